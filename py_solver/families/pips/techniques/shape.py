"""Arguments from the shape of the empty cells, whatever the numbers."""

from collections.abc import Iterator
from functools import lru_cache

from ....coach.inference import Inference
from ....core.puzzle import Cell
from .knowledge import Knowledge, step, technique

_ROW = 64  # bits, where a set of cells is an integer. No board is so wide


@technique(Knowledge.unpaired)
def lone_pair(known: Knowledge, cell: int) -> Inference | None:
    partners = known.partners(cell)
    if len(partners) != 1 or not known.room[cell] or cell in known.mates:
        return None
    return step("lone_pair", [cell], notes=known.pairing(cell, *partners))


def _bit(cell: Cell) -> int:
    return 1 << cell[0] * _ROW + cell[1]


def _parts(cells: int) -> Iterator[int]:
    while cells:
        part, before = cells & -cells, 0
        while part != before:
            before = part
            part |= (part << 1 | part >> 1 | part << _ROW | part >> _ROW) & cells
        yield part
        cells ^= part


@lru_cache(maxsize=2_048)
def _smallest_odd_part(cells: int) -> int:
    odd = (part for part in _parts(cells) if part.bit_count() % 2)
    return min(odd, key=int.bit_count, default=0)


@technique(Knowledge.unpaired)
def odd_split(known: Knowledge, cell: int) -> Inference | None:
    if not known.room[cell] or cell in known.mates:
        return None
    board = known.index.board
    if "unpaired" not in known.memo:
        known.memo["unpaired"] = sum(_bit(board[each]) for each in known.unpaired())
    free, own = known.memo["unpaired"], _bit(board[cell])

    def cells_in(part: int) -> tuple[Cell, ...]:
        return tuple(each for each in board if _bit(each) & part)

    if odd := _smallest_odd_part(free):
        return step("odd_part", [cell], marked=cells_in(odd)) if odd & own else None
    cuts = {p: _smallest_odd_part(free ^ own ^ _bit(board[p])) for p in known.partners(cell)}
    *wrong, last = sorted(cuts, key=lambda partner: not cuts[partner])
    if not (wrong and all(cuts[partner] for partner in wrong)):
        return None
    return step(
        "odd_split",
        [cell],
        notes=known.pairing(cell, last),
        marked=known.index.cells(wrong),
        areas=[(cells_in(cuts[partner]), cuts[partner].bit_count()) for partner in wrong],
    )
