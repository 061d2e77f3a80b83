"""Compares the ink of two cells, point by point.

Each cell is sampled on the same grid. Its points are the bytes of one integer, so a shift moves
all of its ink, and `&` finds what two cells share.
"""

import cmath
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import product
from operator import itemgetter, mul
from typing import Any, NamedTuple

from .picture import at_least

SIDE = 36  # points
_STRIDE = SIDE + 6  # with a blank margin, into which ink may be moved
_BYTES = _STRIDE * (SIDE + 16)
_FULL = 28  # the most ink at a point. Nine such fit in a byte
_BOLD, _FAINT = 14, 7
_SLIP = 2  # points by which a mark may lie elsewhere in its cell
_SLIPS = [*product(range(-_SLIP, _SLIP + 1), repeat=2)]
_DIRECTIONS = [cmath.exp(1j * cmath.pi * at / 8) for at in range(8)]


class Fit(NamedTuple):
    """How a cell's ink differs from a mark's."""

    width: float  # of a thing that would cover all the difference, as a share of the stamp's side
    shown: float  # the share of the mark that shows well away from any difference
    missing: float  # the share of the mark where the cell is bare


class Stamp:
    """The ink in the middle of a cell. Nothing is worked out until it is compared."""

    def __init__(self, rows: list[bytes], peak: int) -> None:
        self._rows, self.peak = rows, peak

    def likeness(self, other: "Stamp") -> float:
        """The share of their ink that both have, with their middles laid on each other."""
        ours, theirs = self._shades, other._shades
        return (ours & theirs).bit_count() / max((ours | theirs).bit_count(), 1)

    def fit(self, marks: Iterable["Stamp"] = ()) -> Fit:
        """With the closest of these marks, or else with a bare cell."""
        bold, faint = self._masks
        misfits = []
        for mark, by in product(marks, _SLIPS):
            ink, halo = (_moved(mask, *by) for mask in mark._masks)
            misfits.append((bold & ~halo | ink & ~faint, ink))
        misfit, ink = min(misfits, key=lambda each: each[0].bit_count(), default=(bold, 0))
        near, total = _grown(_grown(_grown(misfit))), max(ink.bit_count(), 1)
        shown, missing = ((ink & ~mask).bit_count() / total for mask in (near, faint))
        return Fit(_mean_width(misfit) / SIDE, shown, missing)

    @cached_property
    def _points(self) -> bytes:
        across, down = _picker(len(self._rows[0])), _picker(len(self._rows))
        rows = (bytes(across(row)).ljust(_STRIDE, b"\0") for row in down(self._rows))
        return b"".join(rows).center(_BYTES, b"\0").translate(_scaled(self.peak))

    @cached_property
    def _masks(self) -> tuple[int, int]:
        """Where there is surely ink, and where there may be some."""
        bold, faint = (_packed(self._points.translate(at_least(at))) for at in (_BOLD, _FAINT))
        return bold, _grown(faint)

    @cached_property
    def _shades(self) -> int:
        """Blurred and centred, with more bits for more ink."""
        blurred = _blurred(_packed(self._points))
        shades = blurred.translate(_bits(max(blurred)))
        rows = [sum(shades[at : at + _STRIDE]) for at in range(0, _BYTES, _STRIDE)]
        columns = [sum(shades[at::_STRIDE]) for at in range(_STRIDE)]
        return _moved(_packed(shades), _off_middle(columns), _off_middle(rows))


def _packed(points: bytes) -> int:
    return int.from_bytes(points, "little")


def _moved(ink: int, across: int, down: int) -> int:
    bits = 8 * (across + down * _STRIDE)
    return ink << bits if bits > 0 else ink >> -bits


def _blurred(ink: int) -> bytes:
    """The sum of each point and the eight around it."""
    ink += _moved(ink, 1, 0) + _moved(ink, -1, 0)
    return (ink + _moved(ink, 0, 1) + _moved(ink, 0, -1)).to_bytes(_BYTES, "little")


def _grown(mask: int) -> int:
    return _packed(_blurred(mask).translate(at_least(1)))


def _off_middle(sums: list[int]) -> int:
    return round(len(sums) / 2 - sum(map(mul, sums, range(len(sums)))) / max(sum(sums), 1))


def _mean_width(mask: int) -> float:
    """Of the outline around all its points, over every direction."""
    ends = [*_row_ends(mask.to_bytes(_BYTES, "little"))] or [0j]
    shadows = ([(end * turn).real for end in ends] for turn in _DIRECTIONS)
    return sum(max(each) - min(each) for each in shadows) / len(_DIRECTIONS)


def _row_ends(points: bytes) -> Iterator[complex]:
    for y, at in enumerate(range(-_SLIP, _BYTES, _STRIDE)):
        if 1 in (row := points[at : at + _STRIDE]):
            yield from (complex(row.find(1), y), complex(row.rfind(1), y))


@lru_cache(maxsize=64)
def _picker(length: int) -> Callable[[Sequence[Any]], Any]:
    return itemgetter(*(int((at + 0.5) * length / SIDE) for at in range(SIDE)))


@lru_cache(maxsize=256)
def _scaled(peak: int) -> bytes:
    return bytes(min(value * _FULL // peak, _FULL) for value in range(256))


@lru_cache(maxsize=256)
def _bits(peak: int) -> bytes:
    """From no bits for a fifth of the peak, which may be noise, up to all eight."""
    counts = (min(max(10 * value // (peak + 1) - 1, 0), 8) for value in range(256))
    return bytes(2**count - 1 for count in counts)
