"""From a picture to a position, given a family's way of making sense of the measurements."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ..core.puzzle import Cell, State
from ..engine.jobs import Job
from .cells import Measurements, measure
from .contrast import views_of
from .lattice import Lattice, best_lattice, lattices
from .limits import SIZES
from .picture import Picture, Point
from .straighten import BOARD, Projection, is_convex, straightened

_LATTICES_TO_TRY = 3
_LINED = 0.45  # with a poorer fit, only clear regions show that it is a board
_FAINT = 0.2  # and with one poorer than this, the cells must be flat too
_FLAT, _ROUGH = 3.5, 10


class Interpretation(NamedTuple):
    state: State
    doubtful: list[Cell]
    is_clear: bool
    is_plausible: bool  # false if the grid hardly looks like this family's board at all


Interpreter = Callable[[Measurements], Job[Interpretation]]


class Sighting(NamedTuple):
    state: State
    doubtful: list[Cell]
    corners: list[Point]


def sight(
    picture: Picture, interpret: Interpreter, corners: Sequence[Point] = (), size: int | None = None
) -> Job[Sighting | None]:
    """Within corners that a player gave, even a poor reading is of use: it can be corrected."""
    project: Projection = lambda x, y: (x, y)  # noqa: E731
    if corners:
        if not is_convex(corners):
            return None
        picture, project = straightened(picture, corners)
    unclear = None
    for lattice in _candidates(picture, [size] if size else SIZES, is_straightened=bool(corners)):
        yield
        measured = measure(picture, lattice)
        if corners or measured.roughness < (_ROUGH if lattice.fit >= _FAINT else _FLAT):
            state, doubtful, is_clear, is_plausible = yield from interpret(measured)
            sighting = Sighting(state, doubtful, [project(*at) for at in lattice.box.corners])
            if corners or is_clear:
                return sighting
            if is_plausible and lattice.fit >= _LINED:
                unclear = unclear or sighting
    return unclear


def _candidates(picture: Picture, sizes: Sequence[int], is_straightened: bool) -> Iterator[Lattice]:
    views = views_of(picture)
    found = lattices(picture, views, sizes)
    if not is_straightened:
        yield from islice(found, _LATTICES_TO_TRY)
        return
    slack = (BOARD.right - BOARD.left) / 12
    near = (
        each
        for each in found
        if all(abs(a - b) < slack for a, b in zip(each.box, BOARD, strict=True))
    )
    if lattice := next(near, None) or best_lattice(BOARD, views, sizes)[0]:
        yield lattice
