"""What the reader makes of measurements that allow more than one grouping."""

import math
from itertools import product

import py_solver
from py_solver.engine.jobs import finish
from py_solver.families.queens.scan import interpret
from py_solver.scanning.cells import Appearance, Measurements
from py_solver.scanning.figures import Figure

REGIONS = py_solver.load("regions-6")._state.puzzle.regions
CELLS = [*product(range(6), repeat=2)]
COLOURS = [(240, 90, 90), (90, 240, 90), (90, 90, 240), (230, 230, 60), (60, 230, 230), (99,) * 3]


def read(colour_at, thick):
    """A board whose lines are `thick` between the regions, and 1 within them."""
    looks = {
        cell: Appearance(colour, Figure("none", False), 0, [colour] * 28, None)
        for cell in CELLS
        for colour in [tuple(map(round, colour_at(*cell)))]
    }
    lines = {
        (a, b): 1 if REGIONS[a[0]][a[1]] == REGIONS[b[0]][b[1]] else thick
        for a in CELLS
        for b in ((a[0], a[1] + 1), (a[0] + 1, a[1]))
        if b in looks
    }
    return finish(interpret(Measurements(6, looks, lines, open_rim=0, fit=1)))


def test_a_grouping_with_no_solution_is_not_clear_while_another_has_one():
    def colour_at(row, column):  # two regions lie within the top row
        return COLOURS[column // 3 if row == 0 else min(row + 1, 5)]

    by_colour, by_lines = read(colour_at, thick=1), read(colour_at, thick=2.5)
    assert by_colour.is_clear
    assert by_colour.state.puzzle.regions != REGIONS
    assert by_lines.state.puzzle.regions == REGIONS
    assert not by_lines.is_clear


def test_a_slanted_shine_is_taken_away():
    names = sorted({name for row in REGIONS for name in row})

    def colour_at(row, column):
        left = 1 - 0.55 * math.exp(-(((row + column / 2 - 4) / 1.5) ** 2))
        return [255 - (255 - value) * left for value in COLOURS[names.index(REGIONS[row][column])]]

    found = read(colour_at, thick=1)
    assert found.state.puzzle.regions == REGIONS
    assert not found.doubtful
