"""What a family's reader is asked about a picture, and what it answers."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..core.puzzle import Cell, State
from ..core.terms import Cure
from ..engine.jobs import Job
from .picture import Picture, Point


class Viewing(NamedTuple):
    picture: Picture
    corners: Sequence[Point] = ()  # where the player says that the board is
    size: int | None = None  # the player's word on its rows
    report: Callable[[int], None] = lambda _: None  # told how many boards have been found so far


class Sighting(NamedTuple):
    state: State
    corners: Sequence[Point]  # of the board's grid, clockwise from the top left
    doubtful: Sequence[Cell] = ()
    doubtful_pieces: Sequence[int] = ()
    cure: Cure | None = None  # for a poor reading, what would help more than correcting it
    warning: str = ""  # about the reading as a whole, for the command line and the library


class PictureReader(NamedTuple):
    puzzles: tuple[str, ...]  # the names that they are published under
    read: Callable[[Viewing], Job[list[Sighting]]]  # from left to right and then down
    is_quick_to_refuse: bool = False  # those that are get asked first
