"""Finds full square grids, given a family's way of making sense of the measurements.

Boards are first sought upright, which is quick. Unless that finds one clear board in a screenshot,
they are sought within frames too, as in a photo.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ..core.puzzle import Cell, State
from ..core.terms import Cure
from ..engine.jobs import Job
from .boxes import square_boxes
from .cells import Measurements, measure
from .contrast import Views, views_of
from .frames import Frame, frames, is_convex, middle_of, overlap, side_of
from .lattice import LEAST_FIT, Lattice, lattices
from .limits import SIZES
from .photo import framed_lattice, is_photo, measurements
from .picture import Box, Picture, Point
from .sighting import Sighting, Viewing
from .straighten import squared_up, straightened

_LATTICES_TO_TRY = 3
_TINY, _LARGE = 4, 9  # cells along a side
_FRAMES_TO_MISS = 6  # so many may hold no board before the search ends
_SMALLEST_FRAME = 1 / 7  # of the picture. A smaller one is an example or an icon
_LINED = 0.45  # with a poorer fit, the regions must be clear, or nearly so on a large grid
_FAINT = 0.2  # and with one poorer than this, the cells must be flat too
_FLAT, _ROUGH = 6, 10
_AS_LARGE = 0.7  # of the largest board's side. A smaller one is an answer or an example


class Interpretation(NamedTuple):
    state: State
    doubtful: list[Cell]
    is_clear: bool
    is_plausible: bool  # false if the grid hardly looks like this family's board at all
    warning: str


Interpreter = Callable[[Measurements], Job[Interpretation]]


class _Board(NamedTuple):
    state: State
    doubtful: list[Cell]
    corners: Frame
    lattice: Lattice
    is_clear: bool
    is_plausible: bool  # false only within corners that a player gave
    warning: str

    @property
    def is_good(self) -> bool:
        is_mostly_sure = len(self.doubtful) <= self.lattice.size / 2
        return self.is_clear and self.lattice.is_whole and is_mostly_sure

    @property
    def is_sure(self) -> bool:
        return self.is_good and not self.doubtful

    def cure(self, picture: Picture) -> Cure | None:
        """For a poor reading, what would help more than correcting its squares."""
        if self.is_plausible and len(self.doubtful) <= self.lattice.size:
            return None
        if not (self.is_plausible and self.lattice.is_whole):
            return "corners"
        return "new_photo" if is_photo(picture) else "new_screenshot"


def square_boards(viewing: Viewing, interpret: Interpreter) -> Job[list[Sighting]]:
    """The largest board and those about as large, from left to right and then down."""
    return [
        Sighting(
            each.state,
            each.corners,
            each.doubtful,
            cure=each.cure(viewing.picture),
            warning=each.warning,
        )
        for each in (yield from _boards(viewing, interpret))
    ]


def _boards(viewing: Viewing, interpret: Interpreter) -> Job[list[_Board]]:
    picture, corners, size, report = viewing
    if corners:
        board = yield from _pointed_out(picture, interpret, corners, size)
        return [board] if board else []
    found = yield from _upright(picture, interpret)
    if is_photo(picture):  # a slant leaves only a part of a board upright
        found = [each for each in found if _may_be_whole(each, picture)]
    elif len(found) == 1 and found[0].is_clear and found[0].lattice.is_whole:
        return found
    found = yield from _with_framed(picture, interpret, found, report)
    return _in_reading_order([each for each in found if side_of(each.corners) >= _least(found)])


def _pointed_out(
    picture: Picture, interpret: Interpreter, corners: Sequence[Point], size: int | None
) -> Job[_Board | None]:
    """Within corners that a player gave, even a poor reading is of use: it can be corrected."""
    if not is_convex(corners):
        return None
    straight, project = straightened(picture, squared_up(picture, corners))
    if not (lattice := framed_lattice(straight, [size] if size else SIZES)):
        return None
    frame = [project(*at) for at in lattice.box.corners]
    ways = ((lattice, measured, frame) for measured in measurements(straight, lattice))
    return (yield from _likeliest(ways, interpret, is_pointed_out=True))


def _likeliest(
    ways: Iterable[tuple[Lattice, Measurements, Frame]],
    interpret: Interpreter,
    is_pointed_out: bool = False,
) -> Job[_Board | None]:
    """The first clear reading, or else the first that looks like a board."""
    unclear = None
    for lattice, measured, frame in ways:
        yield
        if is_pointed_out or measured.roughness < (_ROUGH if lattice.fit >= _FAINT else _FLAT):
            read = yield from interpret(measured)
            board = _Board(
                read.state,
                read.doubtful,
                frame,
                lattice,
                read.is_clear,
                read.is_clear or read.is_plausible,
                read.warning,
            )
            if read.is_clear:
                return board
            is_nearly_clear = lattice.size >= _LARGE and 0 < len(read.doubtful) <= lattice.size / 2
            is_grid = lattice.fit >= _LINED or (lattice.is_whole and is_nearly_clear)
            if is_pointed_out or (read.is_plausible and is_grid):
                unclear = unclear or board
    return unclear


def _upright(picture: Picture, interpret: Interpreter) -> Job[list[_Board]]:
    views = views_of(picture)
    yield
    boxes = [*square_boxes(picture, views)]
    yield
    found: list[_Board] = []
    while boxes and (board := (yield from _in_boxes(picture, views, boxes, interpret))):
        found.append(board)
        least, taken = _least(found), board.lattice.box
        boxes = [box for box in boxes if box.right - box.left >= least and box.is_beside(taken)]
    return found


def _in_boxes(
    picture: Picture, views: Views, boxes: list[Box], interpret: Interpreter
) -> Job[_Board | None]:
    likeliest = lattices(boxes, views, SIZES)[:_LATTICES_TO_TRY]
    # A tiny corner of a board may have one solution by chance, so it must fit best to go first.
    best_fit = max((each.fit for each in likeliest), default=0)
    likeliest.sort(key=lambda each: each.size <= _TINY and each.fit < best_fit)
    ways = ((each, measure(picture, each), each.box.corners) for each in likeliest)
    return (yield from _likeliest(ways, interpret))


def _with_framed(
    picture: Picture, interpret: Interpreter, found: list[_Board], report: Callable[[int], None]
) -> Job[list[_Board]]:
    """Adds the boards in frames, and puts them in the place of poorer readings."""
    misses, least = 0, _SMALLEST_FRAME * min(picture.width, picture.height)
    for batch in frames(picture):
        for frame in batch:
            rivals = [each for each in found if overlap(each.corners, frame)]
            is_read = any(each.is_sure and not _is_part(each, frame) for each in rivals)
            if is_read or side_of(frame) < max(least, _least(found)) or misses == _FRAMES_TO_MISS:
                continue
            yield
            straight, project = straightened(picture, frame)
            lattice = framed_lattice(straight, SIZES)
            if not lattice or lattice.fit < LEAST_FIT:
                misses += 1
                continue
            corners = [project(*at) for at in lattice.box.corners]
            if rivals and _has_line_outside(picture, corners, lattice.size):
                continue
            if lattice.fit >= _LINED:  # a part of a grid is no board, whatever the whole is
                parts = [each for each in rivals if _is_part(each, corners)]
                found = [each for each in found if each not in parts]
                rivals = [each for each in rivals if each not in parts]
            ways = ((lattice, each, corners) for each in measurements(straight, lattice))
            board = yield from _likeliest(ways, interpret)
            misses += not board
            board = board and _in_doubt(board, rivals)
            if board and all(
                _is_part(each, corners) or _merit(board) > _merit(each) for each in rivals
            ):
                found = [*(each for each in found if each not in rivals), board]
                report(len(found))
        if found and all(each.is_sure for each in found) and batch:
            break
    return found


def _has_line_outside(picture: Picture, frame: Frame, size: int) -> bool:
    """Beyond a tight crop, the picture's edge can pass for one more row or column."""
    half = side_of(frame) / size / 2
    beyond = ((-x, -y, x - picture.width, y - picture.height) for x, y in frame)
    return any(sum(by > half for by in edge) >= 2 for edge in zip(*beyond, strict=True))


def _in_doubt(board: _Board, rivals: list[_Board]) -> _Board:
    """Straightening blurs small marks, so doubt those that a good reading saw otherwise."""

    def marks(state: State) -> set[tuple[Cell, bool]]:
        moves = ((cell, True) for move in state.moves for cell in move.cells)
        return {*moves, *((cell, False) for cell in state.crosses)}

    doubtful = set(board.doubtful)
    for each in rivals:
        if each.is_good and each.lattice.size == board.lattice.size:
            doubtful.update(cell for cell, _ in marks(each.state) ^ marks(board.state))
    return board._replace(doubtful=sorted(doubtful))


def _is_part(board: _Board, frame: Frame) -> bool:
    return side_of(board.corners) * (1 + 0.7 / board.lattice.size) < side_of(frame)


def _may_be_whole(board: _Board, picture: Picture) -> bool:
    """A large part of a board would not have just as many regions as rows."""
    if board.lattice.is_whole or (board.is_clear and board.lattice.size >= _LARGE):
        return True
    return not _is_part(board, Box(0, 0, picture.width, picture.height).corners)


def _merit(board: _Board) -> tuple[bool, bool, int]:
    return board.is_clear, board.lattice.is_whole, -len(board.doubtful)


def _least(found: list[_Board]) -> float:
    return _AS_LARGE * max((side_of(each.corners) for each in found), default=0)


def _in_reading_order(found: list[_Board]) -> list[_Board]:
    """The rows of a page run as the tops of its boards do."""
    tops = [each.corners[:2] for each in found]
    turn = math.atan2(sum(b[1] - a[1] for a, b in tops), sum(b[0] - a[0] for a, b in tops))

    def place(board: _Board) -> Point:
        x, y = middle_of(board.corners)
        return x * math.cos(turn) + y * math.sin(turn), y * math.cos(turn) - x * math.sin(turn)

    ordered: list[_Board] = []
    rest = sorted(found, key=lambda each: place(each)[1])
    while rest:
        bottom = place(rest[0])[1] + side_of(rest[0].corners) / 2
        row = [each for each in rest if place(each)[1] < bottom]
        ordered += sorted(row, key=place)
        rest = rest[len(row) :]
    return ordered
