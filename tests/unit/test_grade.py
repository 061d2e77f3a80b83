"""Grades: a puzzle gets back the level that it was made with, and is counted as a setter counts."""

import json

import pytest
from banked import PACKS, code_of, sample

import py_solver
from command_line import run
from py_solver.bank.codes import SERIES, state_of
from py_solver.coach.levels import grade_puzzle
from py_solver.coach.verdict import judge
from py_solver.engine.jobs import Deadline, finish

MIRRORED_STARS = "AAAA\nBBBB\nCCCC\nDDDD"


@pytest.mark.parametrize("series", SERIES)
def test_a_banked_puzzle_gets_its_own_level(series):
    by_level = {PACKS[slot.pack][slot.key][0]: slot for slot in sample(series, 40)}
    assert len(by_level) == 4
    for level, slot in by_level.items():
        state = state_of(code_of(slot))
        tally, way = finish(grade_puzzle(state, Deadline()))
        assert (tally.solutions, way.level) == (1, level), slot
        before, step, _ = way.hardest_step()
        assert way.is_stuck == (step is None)
        if step:
            assert step.rule == way.techniques[0]
            after = before.played(step.place)
            assert finish(judge(after, Deadline())).verdict in ("promising", "solved")


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
@pytest.mark.parametrize(("kind", "size"), [("queens", 10), ("edges", 3), ("soma-cube", None)])
def test_a_generated_puzzle_gets_its_own_level(kind, size, level):
    found = py_solver.generate(kind, size=size, level=level, seed=1).grade()
    assert (found.solutions, found.level, found.complete) == (1, level, True)


def test_only_one_solution_has_a_level():
    assert py_solver.queens(8).grade() == py_solver.Grade(solutions=92, distinct=12, complete=True)
    assert py_solver.queens(3).grade() == py_solver.Grade(solutions=0, distinct=0, complete=True)


def test_the_players_moves_play_no_part():
    board = py_solver.load("regions-9")
    assert board.play(board.hint().move).grade() == board.grade()


@pytest.mark.parametrize(
    ("position", "solutions", "level"),
    [
        (py_solver.tiles("##\n##", {"D": "##"}, copies={"D": 2}), 2, "easy"),
        (py_solver.tiles("####\n####", {"D": "##", "I": "###"}, copies={"I": 2}), 2, "easy"),
        (py_solver.queens(4, regions=MIRRORED_STARS), 2, "expert"),
        (py_solver.pips("##", [(1, 2)], {}), 2, "easy"),
        (py_solver.edges(2, 2, ["e a b a", "a a a a", "b d c d", "a e c d"]), 4, "medium"),
        (py_solver.load("first-tiling"), 8, "hard"),
        (py_solver.load("six-blocks"), 8, "expert"),
        (py_solver.load("heads-and-tails"), 4, "expert"),
    ],
)
def test_the_images_of_one_answer_are_graded_as_one(position, solutions, level):
    found = position.grade()
    assert (found.solutions, found.distinct, found.level) == (solutions, 1, level)
    assert {"a choice", "trial and error"} & {*found.techniques}


def test_the_command_answers_in_json_and_in_words():
    answer = json.loads(run("grade", "regions-9", "--json").stdout)
    found = py_solver.load("regions-9").grade()
    assert (answer["solutions"], answer["level"]) == (1, found.level)
    assert answer["techniques"] == [*found.techniques]
    assert "only choice" in found.techniques
    words = run("grade", "-", text=MIRRORED_STARS).stdout
    assert "1 solution up to turns and mirror images, and 2 in all." in words
    assert "a player must pick one" in words


def test_out_of_time_there_is_no_level():
    answer = json.loads(run("grade", "two-stars-10", "--json", "--timeout", 0).stdout)
    assert (answer["level"], answer["complete"]) == (None, False)
