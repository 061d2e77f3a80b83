"""The coach on number dominoes. `domino_reasons.py` checks each step with code of its own."""

import json
from functools import cache
from itertools import islice, pairwise, takewhile

import pytest
from domino_reasons import (
    CHECKS,
    View,
    as_move,
    check_failure,
    check_steps,
    holds_in,
    rules_in,
    seeded_puzzle,
)

from py_solver.coach import note_adviser
from py_solver.coach.candidates import as_bits, candidates_in
from py_solver.coach.deductions import deductions_of
from py_solver.coach.grading import grade
from py_solver.coach.ladder import EXPERT
from py_solver.coach.techniques.cases import what_if
from py_solver.engine.jobs import Deadline, finish
from py_solver.families.pips.examples import EXAMPLES
from py_solver.formats.json_form import position_from_json, puzzle_to_json
from py_solver.page import coach_service
from py_solver.page.guide import guide
from py_solver.page.tutorial import tutorial_json
from py_solver.position import Position

MOST_SOLUTIONS = 24
PUZZLES = [seeded_puzzle(seed, 4 + seed % 3) for seed in range(60)]
NO_HOME_FOR_A_SIX = {
    "kind": "pips",
    "regions": ["#a", "aa"],
    "rules": {"a": "<6"},
    "dominoes": [[0, 6], [1, 6]],
}


def state_of(puzzle, moves=(), notes=()):
    moves = [{"cells": [*dict(move)], "pips": [*dict(move).values()]} for move in moves]
    return position_from_json({"puzzle": puzzle, "given": [], "moves": moves, "notes": notes})


def last(answers):
    return json.loads(json.dumps([*filter(None, answers)][-1]))


def hint(view, **request):
    return last(
        coach_service.hint(state_of(view.puzzle, view.moves, view.notes), request, Deadline())
    )


def explained(view):
    return last(coach_service.explain(state_of(view.puzzle, view.moves), Deadline()))["steps"]


@cache
def solutions_of(number):
    return [*islice(View(PUZZLES[number]).solutions(), MOST_SOLUTIONS + 1)]


def with_solutions(least, most):
    counted = (n for n in range(len(PUZZLES)) if least <= len(solutions_of(n)) <= most)
    return [(View(PUZZLES[number]), solutions_of(number)) for number in counted]


def facts(solution):
    return {fact for move in solution for fact in (*move, frozenset(dict(move)))}


@pytest.mark.parametrize("has_what_ifs", [True, False])
def test_each_step_follows_and_a_choice_comes_only_when_nothing_else_is_sure(
    has_what_ifs, monkeypatch
):
    if not has_what_ifs:
        monkeypatch.setattr(note_adviser, "_LONGEST_WHAT_IF", 0)
    choices = searched_notes = 0
    for view, solutions in with_solutions(1, MOST_SOLUTIONS):
        for step in explained(view):
            solutions = [each for each in solutions if set(view.moves) <= set(each)]
            if step["rule"] == "choice":
                choices += 1
                ways = {as_move(way) for way in step["ways"]}
                assert len(ways & {move for each in solutions for move in each}) == 2
                told = {*view.known.items(), *map(frozenset, view.mate.items())}
                assert set.intersection(*map(facts, solutions)) <= told | facts(view.moves)
            else:
                assert all(holds_in(n, each) for n in step.get("notes", ()) for each in solutions)
            if step["rule"] == "known_solution":
                assert not has_what_ifs
                assert all(as_move(move) in each for move in step["place"] for each in solutions)
                searched_notes += "notes" in step
                view = view.after(map(as_move, step["place"]), step.get("notes", ()))
            else:
                view = check_steps(view, [step])
        assert not view.empty
    assert choices > 20
    assert has_what_ifs or searched_notes


def test_a_pair_that_thousands_of_solutions_share_has_a_reason():
    """Upright dominoes can't fill the equal region, since there is no double twice."""
    dominoes = [[3, 3], [4, 4], [3, 4], *([n, other] for n in (3, 4) for other in (0, 1, 2, 5))]
    puzzle = {"kind": "pips", "regions": ["aa" + "#" * 9] * 2, "rules": {"a": "="}}
    view = View(puzzle | {"dominoes": dominoes})
    steps = takewhile(lambda step: step["rule"] != "choice", explained(view))
    assert check_steps(view, steps).mate[0, 1] == (0, 2)


def test_short_hints_win_and_build_on_their_own_notes():
    noted = 0
    for view, _ in with_solutions(1, 8):
        while view.empty:
            steps = hint(view)["deductions"]
            notes = [note for step in steps for note in step.get("notes", ())]
            assert 1 <= len(steps) <= 4
            assert not any(step["place"] for step in steps[:-1])
            assert not any(note in view.notes for note in notes)
            noted += bool(notes)
            view = check_steps(view, steps)
    assert noted > 30


def test_a_dead_end_that_only_the_search_proves_gets_its_why():
    shown = 0
    for view, solutions in with_solutions(1, 2):
        for move in sorted(view.fitting - {move for each in solutions for move in each})[::4]:
            answer = hint(view.after([move]))
            if answer["reason"]["code"] == "exhausted":
                check_failure(view.after([move]), answer["deductions"])
                shown += 1
    assert shown > 20


def test_whatever_a_technique_finds_follows_even_where_an_easier_one_applies():
    seen = set()
    for puzzle in (*PUZZLES[::2], NO_HOME_FOR_A_SIX):
        for moves in ((), *zip(sorted(View(puzzle).fitting)[::15])):
            view, state = View(puzzle, moves), state_of(puzzle, moves)
            if state.puzzle.clashes(state.moves) or not all(view.numbers.values()):
                continue
            known = candidates_in(state)
            found = [f for each in known.index.ladder.techniques for f in islice(each(known), 2)]
            for inference in filter(
                None, [*found, moves and finish(what_if(known, -1, short=True))]
            ):
                (step,) = deductions_of(state, known, [inference])
                steps = [last([coach_service.deduction_to_json(step)])]
                check_steps(view, steps)
                seen.update(rules_in(steps))
    assert seen == set(CHECKS)


def test_the_check_refuses_a_step_that_lacks_the_note_before_it():
    tried = 0
    for view, _ in with_solutions(1, 2):
        for first, second in pairwise(explained(view)):
            if "notes" in first and second["rule"] == "one_fit":
                tried += 1
                with pytest.raises(AssertionError):
                    check_steps(view, [second])
            view = check_steps(view, [first])
    assert tried > 5


def test_a_note_is_wrong_just_if_no_solution_fits_it():
    for view, solutions in with_solutions(1, 6)[:12]:
        cell = view.empty[0]
        pairs = [[list(cell), list(other)] for other in view.partners(cell)]
        for note in (*pairs, [[*cell, 0], [*cell, 3]], [[*cell, 1], [*cell, 2], [*cell, 4]]):
            is_right = any(holds_in(note, each) for each in solutions)
            assert hint(view.after(notes=[note])).get("wrong_notes", []) == [note] * (not is_right)


@pytest.mark.parametrize(
    "note", [[[0, 0]], [[40, 40, 1]], [[0, 0, 1], [1, 1, 1]], [[0, 0], [5, 5]]]
)
def test_a_note_that_stands_for_no_move_is_wrong(note):
    assert last(coach_service.hint(state_of(PUZZLES[0], notes=[note]), {}, Deadline()))[
        "wrong_notes"
    ] == [note]


def test_hints_go_along_with_a_note_that_only_some_solutions_fit():
    for start, solutions in with_solutions(2, 6)[:8]:
        for solution in (solutions[0], solutions[-1]):
            guesses = [[[*cell, number]] for cell, number in sorted(sum(solution, ()))[::3]]
            view = start.after(notes=guesses)
            for _ in range(40):
                steps = hint(view)["deductions"]
                placed = [as_move(move) for step in steps for move in step["place"]]
                view = view.after(placed, [n for step in steps for n in step.get("notes", ())])
                if not view.empty:
                    break
            assert all(holds_in(note, view.moves) for note in guesses)


def test_a_question_about_a_cell_or_a_domino_is_answered():
    reasoned = 0
    for view, solutions in with_solutions(1, 4)[:8]:
        cells = [{"kind": "cell", "name": "{},{}".format(*cell)} for cell in view.empty]
        pieces = [{"kind": "piece", "name": "{}-{}".format(*each)} for each in view.tray]
        for about in (*cells, *pieces):
            *_, answer = steps = hint(view, about=about)["deductions"]
            for move in map(as_move, answer["place"]):
                assert move in view.moves_for(about)
                assert any(move in each for each in solutions)
            if not answer["place"]:
                cell = view.cell(about)
                assert any(cell == tuple(entry[:2]) for note in answer["notes"] for entry in note)
            if answer["rule"] != "most_solutions":
                check_steps(view, steps)
                reasoned += 1
    assert reasoned > 40


def test_grades_reviews_and_tutorials_follow_the_same_ladder():
    for view, (solution,) in with_solutions(1, 1):
        state, played = state_of(view.puzzle), state_of(view.puzzle, solution)
        found = grade(candidates_in(state), EXPERT)
        right = as_bits(state.puzzle.encoding.options_of(played.moves))
        assert as_bits(found.end.chosen) == right
        assert grade(candidates_in(state), EXPERT, ~right).level == found.level
        tutorial = last([tutorial_json(state)])
        check_steps(view, tutorial["steps"])
        assert tutorial["steps"][tutorial["known"]]["rule"] in {s.rule for _, s in found.steps}
        first, *_, final = (move.technique for move in Position(played).review().moves)
        assert first not in (None, "search", "only choice")
        assert final == "only one fits"


def test_each_example_has_a_solution_and_shows_its_technique():
    shown = {each["deduction"]["rule"]: each["deduction"] for each in last([guide()])}
    for rule, (puzzle, _) in EXAMPLES.items():
        view = View(puzzle_to_json(puzzle))
        assert next(view.solutions())
        check_steps(view, [shown[rule]])


def test_the_library_words_a_note_and_goes_on_to_a_move():
    puzzle, _ = EXAMPLES["pip_total"]
    position = Position(state_of(puzzle_to_json(puzzle)))
    total, fit = position.hint().text.splitlines()
    assert total.startswith("The tray has 21 pips, of which 20 must go to regions a and b.")
    assert total.endswith("So [1, 0] is 1.")
    assert fit.endswith("place the 3-1 at [0, 0] [1, 0].")
    assert position.hint().move.pips == (3, 1)
