"""Arguments from the dominoes that fit on a cell, or from the places that a domino has."""

from collections.abc import Iterator
from itertools import combinations

from ....coach.inference import Inference
from ....coach.techniques.cases import MOST_WAYS, outcome_of
from .knowledge import Knowledge, step, technique


def _cramped(known: Knowledge) -> list[int]:
    """Those with no move come first. A cell with few neighbours is the easiest to check."""
    users, live = known.index.users, known.live

    def effort(item: int) -> tuple[bool, int]:
        if item in known.index.pieces:
            return bool(known.of(item)), 5
        return bool(known.of(item)), 1 if item in known.mates else len(known.partners(item))

    return sorted((i for i in known.open_items if (users[i] & live).bit_count() < 2), key=effort)


@technique(_cramped)
def one_fit(known: Knowledge, item: int) -> Inference | None:
    moves = known.of(item)
    if not known.room[item] or moves.bit_count() > 1:
        return None
    return step("one_fit" if moves else "no_fit", [item], place=moves)


@technique(Knowledge.unpaired)
def no_match(known: Knowledge, cell: int) -> Inference | None:
    moves, partners = known.of(cell), known.partners(cell)
    fitting = [other for other in partners if moves & known.index.users[other]]
    if len(fitting) != 1 or len(partners) == 1 or cell in known.mates:
        return None
    others = known.index.cells(other for other in partners if other not in fitting)
    return step("no_match", [cell], notes=known.pairing(cell, *fitting), marked=others)


@technique(lambda known: known.tightest_first)
def few_fit(known: Knowledge, item: int) -> Inference | None:
    ways = known.of(item)
    if 2 <= ways.bit_count() <= MOST_WAYS and (notes := known.shared_by(ways)):
        return step("few_fit", [item], notes=notes, ways=ways)
    return None


def _pieces_for(known: Knowledge, cells: tuple[int, ...]) -> list[int]:
    moves, users = known.of(cells[0]) | known.of(cells[-1]), known.index.users
    return [piece for piece in known.index.pieces if moves & users[piece]]


def _reserved(known: Knowledge, cells: tuple[int, ...]) -> tuple[list[int], int]:
    """The pieces that one cell or two must use up, if any, and those pieces' other moves."""
    pieces, first, last = _pieces_for(known, cells), known.of(cells[0]), known.of(cells[-1])
    are_apart = len(cells) == 1 or not first & last
    if not (first and last and are_apart and [known.room[p] for p in pieces] == [1] * len(cells)):
        return [], 0
    return pieces, (known.of(pieces[0]) | known.of(pieces[-1])) & ~(first | last)


def _robbed(known: Knowledge) -> Iterator[tuple[tuple[int, ...], int]]:
    """Cells that use up some pieces, each time with another subject that then has few moves."""
    few = (cell for cell in known.empty if known.of(cell).bit_count() <= 2 * MOST_WAYS)
    choosy = [cell for cell in few if len(_pieces_for(known, (cell,))) <= 2]
    for cells in (*combinations(choosy, 1), *combinations(choosy, 2)):
        pieces, lost = _reserved(known, cells)
        if lost:
            losers = (i for i in known.open_items if known.of(i) & lost and i not in pieces)
            for item in sorted(losers, key=lambda i: (known.of(i) & ~lost).bit_count()):
                yield cells, item


@technique(_robbed)
def taken(known: Knowledge, about: tuple[tuple[int, ...], int]) -> Inference | None:
    cells, item = about
    pieces, lost = _reserved(known, cells)
    if known.of(item) & lost and (outcome := outcome_of(known, known.of(item) & ~lost)):
        return step("taken", [item], within=(*cells, *pieces), **outcome)
    return None
