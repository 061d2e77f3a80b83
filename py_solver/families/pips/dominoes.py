"""Dominoes, and the move that lays one."""

from collections.abc import Iterable
from dataclasses import dataclass

from ...core.checks import as_cell
from ...core.puzzle import Cell, PuzzleError

HIGHEST_NUMBER = 12
Domino = tuple[int, int]  # the lower number first


def domino_of(pips: Iterable[int]) -> Domino:
    low, high = sorted(pips)
    return low, high


def domino_name(domino: Domino) -> str:
    return "{}-{}".format(*domino)


def either_way(domino: Domino) -> list[tuple[int, int]]:
    """A double turned round is the same move."""
    low, high = domino
    return [domino] if low == high else [domino, (high, low)]


def as_pips(value: object) -> tuple[int, ...]:
    is_pair = isinstance(value, list | tuple) and [*map(type, value)] == [int, int]
    if not (is_pair and isinstance(value, list | tuple)):
        raise PuzzleError(f"a domino is two whole numbers, such as [0, 6], not {value!r:.40}")
    if not all(0 <= number <= HIGHEST_NUMBER for number in value):
        raise PuzzleError(f"a domino's numbers are 0 to {HIGHEST_NUMBER}, not {value!r:.40}")
    return tuple(value)


@dataclass(frozen=True)
class DominoMove:
    """`pips[i]` lies on `cells[i]`. The cells are kept in reading order."""

    cells: tuple[Cell, ...]
    pips: tuple[int, ...]

    def __post_init__(self) -> None:
        if not isinstance(self.cells, list | tuple) or len(self.cells) != 2:
            raise PuzzleError(f"a domino lies on two cells, not on {self.cells!r:.40}")
        halves = sorted(zip(map(as_cell, self.cells), as_pips(self.pips), strict=True))
        object.__setattr__(self, "cells", tuple(cell for cell, _ in halves))
        object.__setattr__(self, "pips", tuple(number for _, number in halves))


def numbers_of(moves: Iterable[DominoMove]) -> dict[Cell, int]:
    return {cell: n for move in moves for cell, n in zip(move.cells, move.pips, strict=True)}
