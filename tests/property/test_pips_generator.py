"""New number dominoes, and those in the bank."""

from collections import Counter

import pytest
from banked import SLOTS, code_of, sample

from py_solver import Position
from py_solver.bank.codes import state_of
from py_solver.catalog import LEVELS
from py_solver.coach.candidates import candidates_in
from py_solver.coach.grading import grade
from py_solver.core.puzzle import State
from py_solver.engine.jobs import Deadline
from py_solver.families.pips.generator import SIZES
from py_solver.families.pips.generator.drawings import PICTURES
from py_solver.families.pips.generator.silhouettes import LONGEST_SIDE, paired, silhouette
from py_solver.families.pips.rules import Pips
from py_solver.generation.dice import Dice
from py_solver.generators import generate
from py_solver.grids import SQUARES
from py_solver.notation.drawings import cells_by_name


def made(size, level, seed):
    *_, file = generate("pips", size, level, seed, Deadline())
    return file.state


def answers(puzzle):
    return Position(State(puzzle)).count().solutions


def level_of(puzzle):
    return grade(candidates_in(State(puzzle)), 3).level


def without_each_rule(puzzle):
    for name in puzzle.rules:
        regions = [["#" if each == name else each for each in row] for row in puzzle.regions]
        rules = {each: rule for each, rule in puzzle.rules.items() if each != name}
        yield Pips(regions, rules, puzzle.dominoes)


def check(state, size, level):
    puzzle = state.puzzle
    assert not state.placed
    assert len(puzzle.stock) == len(puzzle.dominoes) == size
    assert all(len(SQUARES.parts(cells)) == 1 for cells in puzzle.cells_of.values())
    assert (answers(puzzle), level_of(puzzle)) == (1, level)
    assert all(answers(less) > 1 or level_of(less) > level for less in without_each_rule(puzzle))


@pytest.mark.parametrize("level", LEVELS)
def test_a_new_puzzle_has_one_answer_its_level_and_no_spare_rule(level):
    check(made(7, level, 1), 7, [*LEVELS].index(level))


def test_so_has_a_banked_one():
    for slot in sample("pips", 8):
        if not slot.chapter:  # those keep the rules that spare a harder technique
            check(state_of(code_of(slot)), slot.size, slot.level)


def test_the_seed_decides():
    first, again, other = (vars(made(5, "easy", seed).puzzle) for seed in (1, 1, 2))
    assert (first["regions"], first["rules"]) == (again["regions"], again["rules"])
    assert (first["regions"], first["rules"]) != (other["regions"], other["rules"])


def test_the_bank_has_all_five_kinds_of_rule():
    puzzles = (state_of(code_of(slot)).puzzle for slot in SLOTS if slot.series == "pips")
    kinds = Counter(rule.test for puzzle in puzzles for rule in puzzle.rule_of.values())
    assert len(kinds) == 5
    assert min(kinds.values()) > 0.03 * kinds.total()


@pytest.mark.parametrize("size", SIZES)
def test_a_silhouette_is_in_one_piece_and_fits_a_phone(size):
    for seed in range(3):
        _, cells = silhouette(size, Dice(seed))
        assert (len(cells), len(SQUARES.parts(cells))) == (2 * size, 1)
        assert max(map(max, cells)) < LONGEST_SIDE


def test_dominoes_can_cover_each_picture():
    for name, rows in PICTURES.items():
        assert paired(cells_by_name(rows.split("/"), holes=".")["#"], Dice(1)), name
