import json
import zlib
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

import oracle
import reasons
from puzzles import FAMILIES, play_at_random
from py_solver import PuzzleError
from py_solver.coach.hints import advise
from py_solver.engine.jobs import Deadline, finish
from py_solver.families.base import State
from py_solver.formats.json_form import position_to_json
from py_solver.formats.puzzle_file import PuzzleFile, parse_file
from py_solver.formats.puzzle_writer import puzzle_text
from py_solver.generation import generate
from py_solver.generation.givens import add_givens

LEVELS = ["easy", "medium", "hard"]
USUAL = [("regions", 8), ("queens", 8), ("edges", 3), ("pentominoes-6x10", None)]
RECIPES = [
    *((family, size, level, seed) for family, size in USUAL for level in LEVELS for seed in (1, 2)),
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
def generated(family, size, level, seed):
    *shares, file = generate(family, size, level, seed, Deadline())
    assert shares == sorted(shares)
    return parse_file(puzzle_text(file).encode()).state


@pytest.mark.parametrize("recipe", RECIPES, ids=str)
def test_a_generated_puzzle_has_one_solution_by_brute_force(recipe):
    state = generated(*recipe)
    rules = oracle.rules_of(state.puzzle)
    assert not state.moves
    assert rules.count_by_filling([*map(rules.from_solver, state.given)]) == 1
    assert state.given or recipe[0] == "regions"


def level_of(deduction):
    if deduction.rule in ("most_solutions", "known_solution"):
        return "expert"
    if any(trial.forced for trial in deduction.trials):
        return "hard"
    return "easy" if deduction.rule == "only" else "medium"


@pytest.mark.parametrize("recipe", RECIPES, ids=str)
def test_true_hints_win_it_and_the_hardest_is_its_level(recipe):
    """Played as on the page: one step at a time, with the crosses that hints gave."""
    state, crosses, levels = generated(*recipe), [], set()
    rules = oracle.rules_of(state.puzzle)
    while (advice := finish(advise(state, Deadline(), crosses))).deductions:
        step = advice.deductions[0]
        levels.add(level_of(step))
        if level_of(step) != "expert":
            placed = [*map(rules.from_solver, state.placed)]
            reasons.check_deduction(rules, step, placed, crosses)
        crosses += step.rule_out
        state = state._replace(moves=(*state.moves, step.move)) if step.move else state
    assert advice.judgement.verdict == "solved"
    assert max(levels, key=[*LEVELS, "expert"].index) == recipe[2]


@pytest.mark.parametrize("recipe", [r for r in RECIPES if r[0] == "regions"], ids=str)
def test_regions_are_connected(recipe):
    regions = generated(*recipe).puzzle.regions
    letters = {(r, c): letter for r, row in enumerate(regions) for c, letter in enumerate(row)}
    for letter in set(letters.values()):
        first, *rest = (cell for cell in letters if letters[cell] == letter)
        reached = [first]
        for r, c in reached:
            reached += [x for x in rest if abs(x[0] - r) + abs(x[1] - c) == 1 and x not in reached]
        assert len(reached) == 1 + len(rest)


@pytest.mark.parametrize(("family", "size"), USUAL)
def test_a_seed_fixes_the_puzzle(family, size):
    first, second = (position_to_json(generated(family, size, "medium", s)) for s in (1, 2))
    assert first == position_to_json(generated.__wrapped__(family, size, "medium", 1))
    assert first != second


@pytest.mark.parametrize(
    ("family", "size", "level", "cause"),
    [
        ("queens", 4, "expert", "no puzzle of level expert"),
        ("regions", 13, "easy", "from 5 to 12"),
        ("dominoes", 8, "easy", "no size"),
        ("mutilated-chessboard", None, "easy", "no solution"),
        ("nauck", None, "easy", "not regions, queens, edges"),
        ("region", 8, "easy", "did you mean 'regions'"),
    ],
)
def test_what_cannot_be_had_says_so(family, size, level, cause):
    with pytest.raises(PuzzleError, match=cause):
        generated(family, size, level, 1)


@pytest.mark.parametrize("family", FAMILIES)
@given(data=st.data(), title=st.text(st.characters(codec="utf-8")))
def test_a_written_file_reads_back_the_same(family, data, title):
    rules = data.draw(FAMILIES[family])
    puzzle, _, moves = rules.position(play_at_random(data, rules))._state
    state = State(puzzle, moves[:1], moves[1:])
    again = parse_file(puzzle_text(PuzzleFile(state, title)).encode())
    assert (position_to_json(again.state), again.title) == (position_to_json(state), title)


@pytest.mark.parametrize("family", FAMILIES)
@given(data=st.data())
def test_a_challenge_has_one_answer_and_no_given_to_spare(family, data):
    rules = data.draw(FAMILIES[family].filter(lambda rules: rules.solutions))
    state = finish(add_givens(rules.position([])._state, Deadline()))
    given = [*map(rules.from_solver, state.given)]
    assert len(rules.completions(given)) == 1
    assert all(len(rules.completions([m for m in given if m != spare])) > 1 for spare in given)


# Players keep links that hold only a seed. A change that moves these breaks their links.
FROZEN_SEEDS = {
    ("regions", 7): "c643b75d",
    ("queens", 8): "82f37fd7",
    ("edges", 3): "56c538f7",
    ("pentominoes-6x10", None): "e7176e8c",
}


@pytest.mark.parametrize(("family", "size"), FROZEN_SEEDS)
def test_a_seed_still_gives_the_same_puzzle(family, size):
    *_, made = generate(family, size, "medium", 5, Deadline())
    text = json.dumps(position_to_json(made.state))
    assert f"{zlib.crc32(text.encode()):08x}" == FROZEN_SEEDS[family, size]
