import os
import subprocess
import sys
from ast import literal_eval
from functools import cache

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import oracle
import reasons
from puzzles import FAMILIES, play_at_random
from py_solver import Position, PuzzleError, catalog
from py_solver.coach.hints import advise
from py_solver.coach.reasoner import Reasoner
from py_solver.core.puzzle import PuzzleFile, State
from py_solver.engine.jobs import Deadline, finish
from py_solver.formats.json_form import position_to_json
from py_solver.formats.puzzle_file import parse_text, puzzle_text
from py_solver.generation.givens import add_givens
from py_solver.generators import GENERATORS, generate

LEVELS = ["easy", "medium", "hard"]
REGIONS = ("regions", "two-stars")
USUAL = [("regions", 8), ("queens", 8), ("edges", 3), ("pentominoes-6x10", None)]
ROOMY = "two-stars", 12, "hard", 3  # too large for the brute force
RECIPES = [
    *(
        (generator, size, level, seed)
        for generator, size in USUAL
        for level in LEVELS
        for seed in (1, 2)
    ),
    *(("regions", size, "expert", 1) for size in (6, 7, 8, 9)),
    *(("two-stars", 9, level, seed) for level in (*LEVELS, "expert") for seed in (1, 2)),
    ("regions", 5, "easy", 1),
    ("regions", 10, "medium", 1),
    ("edges", 4, "hard", 1),
    ("edges", 3, "expert", 1),
    ("tetrahexes", None, "medium", 1),
    ("hexiamonds", None, "easy", 1),
    ("soma-cube", None, "expert", 1),
    ("dominoes", None, "easy", 1),
    ("calendar-02-29", None, "medium", 1),
]


@cache
def generated(generator, size, level, seed):
    *shares, file = generate(generator, size, level, seed, Deadline())
    assert shares == sorted(shares)
    return parse_text(puzzle_text(file)).state


@pytest.mark.parametrize("recipe", RECIPES, ids=str)
def test_a_generated_puzzle_has_one_solution_by_brute_force(recipe):
    state = generated(*recipe)
    rules = oracle.rules_of(state.puzzle)
    assert not state.moves
    assert rules.count_by_filling([*map(rules.from_solver, state.given)]) == 1
    assert state.given or recipe[0] in REGIONS


def level_of(step, generator):
    """The table in docs/hints.md."""
    size = max(len(step.subjects), len(step.within))
    if step.rule in ("most_solutions", "known_solution"):
        return 3
    if generator not in REGIONS:
        return 2 if step.supposes > 1 else int(step.rule != "only")
    if step.trials:
        return 3
    if generator == "regions":
        return {"only": 0, "confined": (0, 0, 2, 3)[min(size, 3)]}.get(step.rule, 1)
    return 2 if step.rule in ("squeeze", "spill") else min(size, 3) - 1


def hardest_hint(recipe):
    """Played as on the page: one hint at a time, with the crosses that hints gave."""
    state, levels = generated(*recipe), set()
    rules = oracle.rules_of(state.puzzle)
    while steps := finish(advise(state, Deadline(), to_a_move=False)).deductions:
        levels.update(level_of(step, recipe[0]) for step in steps)
        if steps[0].rule in ("most_solutions", "known_solution"):
            assert recipe[0] not in REGIONS
        else:
            reasons.check_steps(
                rules, steps, [*map(rules.from_solver, state.placed)], state.crosses
            )
        for step in steps:
            assert step.rule != "long_chain"
            crosses = (*state.crosses, *(move.cell for move in step.rule_out))
            state = state.played(step.place)._replace(crosses=crosses)
    assert state.puzzle.is_complete(state.placed)
    return [*LEVELS, "expert"][max(levels)]


@pytest.mark.parametrize("recipe", RECIPES, ids=str)
def test_true_hints_win_it_and_the_hardest_is_its_level(recipe, monkeypatch):
    if recipe[0] not in REGIONS:
        assert hardest_hint(recipe) != "expert" or recipe[2] == "expert"
        # Insights make hints easier, but have no part in a level.
        monkeypatch.setattr(Reasoner, "by_insight", lambda *_: (yield))
    assert hardest_hint(recipe) == recipe[2]


@pytest.mark.parametrize("recipe", [r for r in (*RECIPES, ROOMY) if r[0] in REGIONS], ids=str)
def test_regions_are_connected(recipe):
    regions = generated(*recipe).puzzle.regions
    letters = {(r, c): letter for r, row in enumerate(regions) for c, letter in enumerate(row)}
    for letter in set(letters.values()):
        first, *rest = (cell for cell in letters if letters[cell] == letter)
        reached = [first]
        for r, c in reached:
            reached += [x for x in rest if abs(x[0] - r) + abs(x[1] - c) == 1 and x not in reached]
        assert len(reached) == 1 + len(rest)


def test_a_roomy_board_is_made_in_few_slices():
    *shares, file = generate(*ROOMY, Deadline())
    assert len(shares) < 1_000
    assert Position(file.state).count().solutions == 1
    assert hardest_hint(ROOMY) == "hard"


@pytest.mark.parametrize(("generator", "size"), USUAL)
def test_a_seed_fixes_the_puzzle(generator, size):
    first, second = (position_to_json(generated(generator, size, "medium", s)) for s in (1, 2))
    assert first == position_to_json(generated.__wrapped__(generator, size, "medium", 1))
    assert first != second


@pytest.mark.parametrize(
    ("generator", "size", "level", "cause"),
    [
        ("queens", 4, "expert", "no puzzle of level expert"),
        ("regions", 13, "easy", "from 5 to 12"),
        ("dominoes", 8, "easy", "no size"),
        ("mutilated-chessboard", None, "easy", "no solution"),
        ("nauck", None, "easy", "not regions, two-stars"),
        ("region", 8, "easy", "did you mean 'regions'"),
    ],
)
def test_what_cannot_be_had_says_so(generator, size, level, cause):
    with pytest.raises(PuzzleError, match=cause):
        generated(generator, size, level, 1)


@pytest.mark.parametrize("family", FAMILIES)
@given(data=st.data(), title=st.text(st.characters(codec="utf-8")))
def test_a_written_file_reads_back_the_same(family, data, title):
    rules = data.draw(FAMILIES[family])
    puzzle, _, moves, *_ = rules.position(play_at_random(data, rules))._state
    free = [cell for _, (cell,) in rules.moves] if isinstance(rules, oracle.Queens) else []
    state = State(puzzle, moves[:1], moves[1:], tuple(free[::3]))
    again = parse_text(puzzle_text(PuzzleFile(state, title)))
    assert (position_to_json(again.state), again.title) == (position_to_json(state), title)


@pytest.mark.parametrize("family", FAMILIES)
@given(data=st.data())
def test_added_givens_leave_one_answer_and_none_is_spare(family, data):
    rules = data.draw(FAMILIES[family].filter(lambda rules: rules.solutions))
    assume(not getattr(rules.position()._state.puzzle, "is_open_ended", False))
    state = finish(add_givens(rules.position([])._state, Deadline()))
    given = [*map(rules.from_solver, state.given)]
    assert len(rules.completions(given)) == 1
    assert all(len(rules.completions([m for m in given if m != spare])) > 1 for spare in given)


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_seed_gives_the_same_puzzle_in_every_process(hash_seed):
    program = f"from py_solver import generate\nfor name in {[*dict(USUAL)]}:\n"
    program += "    print(repr(generate(name, seed=1).toml()))"
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    lines = subprocess.check_output([sys.executable, "-X", "utf8", "-c", program], env=environment)
    for line, (generator, size) in zip(lines.decode().splitlines(), USUAL, strict=True):
        expected = position_to_json(generated(generator, size, "medium", 1))
        assert position_to_json(parse_text(literal_eval(line)).state) == expected


@pytest.mark.parametrize(
    ("generator", "size"), [(name, size) for name, g in GENERATORS.items() for size in g.hardest]
)
def test_a_small_size_reaches_the_hardest_level_that_is_offered(generator, size):
    assert generated(generator, size, GENERATORS[generator].hardest[size], 1)


@pytest.mark.parametrize("puzzle_id", catalog.CHALLENGE_LEVELS)
def test_a_small_tiling_has_the_levels_that_are_offered(puzzle_id):
    for level in catalog.CHALLENGE_LEVELS[puzzle_id]:
        *_, made = generate(puzzle_id, None, level, 1, Deadline())
        assert made.title.endswith(level)
