"""Number dominoes are mended by their rules."""

import pytest

from py_solver import Position, PuzzleError
from py_solver.coach.candidates import candidates_in
from py_solver.coach.grading import grade
from py_solver.core.puzzle import State
from py_solver.engine.jobs import Deadline
from py_solver.families.pips.generator.changes import regions_of
from py_solver.families.pips.rules import Pips
from py_solver.family import UnmendableError
from py_solver.mending import mend

BOARD, DOMINOES = ["aab.", "c#bd", ".e#d"], [(0, 1), (2, 2), (3, 6), (4, 5), (1, 6)]
LOOSE = Pips(BOARD, {"a": "=", "b": ">6", "c": "<4", "d": "<9", "e": ">2"}, DOMINOES)
IMPOSSIBLE = Pips(BOARD, {"a": "=", "b": "30", "c": "<4", "d": "<9", "e": "9"}, DOMINOES)


def mended(puzzle, level=None, seed=0, pinned=()):
    *progress, last = mend(State(puzzle), level, seed, pinned, Deadline())
    assert progress == sorted(progress) and progress[0] >= 0 and progress[-1] <= 1
    if last:
        assert Position(last.state).count().solutions == 1
        assert (last.state.puzzle.board, last.state.puzzle.dominoes) == (
            puzzle.board,
            puzzle.dominoes,
        )
    return last


def test_one_rule_changes_where_one_will_do():
    state, changed = mended(Pips(["a#"], {"a": "<9"}, [(1, 2)]))
    assert len(changed) == 1
    assert mended(state.puzzle).changed == []


def test_a_region_is_split_only_if_no_rule_will_do():
    assert mended(Pips(["aa"], {"a": "3"}, [(1, 2)])).state.puzzle.regions[0].count("a") == 1
    puzzle = mended(LOOSE).state.puzzle
    assert all(puzzle.cells_of.get(name, cells) == cells for name, cells in LOOSE.cells_of.items())


def test_rules_that_nothing_can_keep_are_replaced():
    rules = mended(IMPOSSIBLE).state.puzzle.rules
    assert rules.get("b") != "30" and rules.get("e") != "9"


@pytest.mark.parametrize(("rank", "level"), [(0, "easy"), (1, "medium")])
def test_it_reaches_a_level_and_keeps_the_pins(rank, level):
    state, changed = mended(LOOSE, level, pinned=["a"])
    assert grade(candidates_in(state), 3).level == rank
    assert regions_of(state.puzzle)["a"] == regions_of(LOOSE)["a"]
    assert not {*changed} & {*LOOSE.cells_of["a"]}


def test_it_finds_nothing_if_the_level_is_out_of_reach():
    assert mended(Pips(["a#"], {"a": "1"}, [(1, 2)]), "expert") is None


@pytest.mark.parametrize(
    ("puzzle", "pinned", "obstacle"),
    [
        (Pips(["###", ".#."], {}, [(1, 2), (3, 4)]), [], "cover"),
        (Pips(["##", "##"], {}, [(1, 1), (1, 1)]), [], "twins"),
        (Pips(["######"] * 6, {}, [(2, 2)] * 18), [], "twins"),
        (IMPOSSIBLE, ["b"], "pinned"),
        (Pips(["aa"], {"a": "3"}, [(1, 2)]), ["a"], "pinned"),
    ],
)
def test_it_says_why_no_rules_will_do(puzzle, pinned, obstacle):
    with pytest.raises(UnmendableError) as raised:
        mended(puzzle, pinned=pinned)
    assert raised.value.obstacle == obstacle


def test_a_pin_must_name_a_region():
    with pytest.raises(PuzzleError, match=r"no region .z. to pin"):
        mended(LOOSE, pinned=["z"])
