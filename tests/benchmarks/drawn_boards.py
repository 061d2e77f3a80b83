"""Seeded region boards, as a setter first draws them. This file also runs in Pyodide."""

import time

from py_solver.core.puzzle import State
from py_solver.engine.jobs import Deadline
from py_solver.families.queens.generator.layout import Layout, open_board
from py_solver.families.queens.generator.symmetry import seeded
from py_solver.generation.dice import Dice
from py_solver.mending import mend
from py_solver.position import Position

KINDS = ("symmetric", "blobs", "no solution")


def drawn_board(kind, size, stars, seed):
    """A symmetric board has 1,000 solutions or more from 10×10 up, and blobs have at least two."""
    board, dice = open_board(size, stars), Dice(seed)
    while True:
        layout = Layout(board, [], {}, dice)
        if kind == "symmetric":
            layout.symmetry, layout.owner = seeded(("mirror", "half-turn")[seed % 2], size, dice)
        else:
            layout.owner = {cell: n for n, cell in enumerate(dice.shuffled(board.cells)[:size])}
        least_rate = 0.2 if kind == "no solution" else 1
        rates = [least_rate + dice.share() ** 3 for _ in range(size)]
        layout.grow(rates, in_strips=kind == "symmetric")
        if len(layout.owner) < size * size:
            continue
        state = State(layout.puzzle())
        least = 1_000 if kind == "symmetric" and size >= 10 else 2
        found = sum(1 for _ in zip(range(least), Position(state).solutions(), strict=False))
        if found == (0 if kind == "no solution" else least):
            return state


def timed_mend(kind, size, stars, level, seed, clock=time.perf_counter):
    """The seconds taken, and the share of the squares that moved or None."""
    state = drawn_board(kind, size, stars, seed)
    open_board.cache_clear()
    start = clock()
    *_, mended = mend(state, level, seed, (), Deadline())
    return clock() - start, mended and len(mended.changed) / size**2
