"""Moves borders until a layout has a solution, and then until it has only one."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ....core.puzzle import Cell
from ....engine.jobs import Job
from ..generator import spoil
from ..generator.layout import Layout

_MOST_COUNTED = 30_000
_COUNTING_SLICES = 4
_RIVALS_TO_SAMPLE = 12
_EDITS_TO_COMPARE = 8
_SETBACKS = 3


class Census(NamedTuple):
    solutions: int
    uses: dict[Cell, int]  # the solutions that hold each square


def census(layout: Layout) -> Job[Census | None]:
    """None if there are too many solutions to count, or if they are too hard to find."""
    board, squares = layout.board, layout.open_squares()
    with board.engine.search(banned=board.all_but(squares), tally=True) as search:
        for _ in range(_COUNTING_SLICES):
            search.advance()
            yield
            if search.finished:
                tallies, options = search.tallies, board.options_of(squares)
                uses = zip(board.cells_of(options), map(tallies.__getitem__, options), strict=True)
                return Census(search.count, {cell: count for cell, count in uses if count})
            if search.count > _MOST_COUNTED:
                break
    return None


def make_solvable(layout: Layout) -> Job[bool]:
    """Let every border square be in either region, and withdraw the offers that aren't needed."""
    board, dice = layout.board, layout.dice
    for _ in board.cells:
        found = yield from layout.solutions(1)
        yield
        if found:
            return True
        offers = [
            offer for offer, _ in _edits(layout, board.cells) if offer[0] not in layout.blocked
        ]
        if not offers:
            return False
        if found := (yield from board.solutions(layout.open_squares() + offers, 1, dice)):
            needed = yield from _fewest_offers(layout, offers, found[0])
        else:
            area = Counter(layout.owner.values())
            needed = [min(offers, key=lambda offer: area[offer[1]] * (1 + 2 * dice.share()))]
        for cell, region in needed:
            if (cell, region) in layout.offers([cell]):
                layout.give(cell, region)
    return False


def _fewest_offers(
    layout: Layout, offers: list[tuple[Cell, int]], solution: list[int]
) -> Job[list[tuple[Cell, int]]]:
    board, kept = layout.board, layout.dice.shuffled(offers)
    for offer in kept.copy():
        fewer = [other for other in kept if other != offer]
        if board.options_of([offer])[0] in solution:
            found = yield from board.solutions(layout.open_squares() + fewer, 1, layout.dice)
            yield
            if not found:
                continue
            solution = found[0]
        kept = fewer
    return kept


def narrow(layout: Layout, most_edits: int) -> Job[bool]:
    """Make the edits that leave the fewest solutions. Return whether only one is left.

    The layout's queens stay a solution. If it has none, any solution may be the one.
    """
    now, setbacks = (yield from census(layout)), 0 if layout.symmetry else _SETBACKS
    for _ in range(most_edits):
        if not now:
            if not (yield from _spoil_a_sample(layout)):
                return False
            now = yield from census(layout)
        elif now.solutions > 1 and (best := (yield from _best_edit(layout, now))):
            if best[0].solutions >= now.solutions and (setbacks := setbacks - 1) < 0:
                return False
            now, layout.owner = best
        else:
            break
    return bool(now and now.solutions == 1)


def _spoil_a_sample(layout: Layout) -> Job[bool]:
    rivals: list[list[int]] = []
    for _ in range(_RIVALS_TO_SAMPLE):  # one search's solutions would be too much alike
        if not (found := (yield from layout.solutions(1))):
            break
        rivals += found
    yield
    if not rivals:
        return False
    queens = layout.queens
    layout.queens = queens or layout.board.cells_of(rivals[0])
    is_spoilt = spoil(layout, rivals, small_first=1)
    layout.queens = queens
    return is_spoilt


def _best_edit(layout: Layout, now: Census) -> Job[tuple[Census, dict[Cell, int]] | None]:
    """An edit spoils the solutions on its square, but only a count shows how many it lets in."""
    before, best = layout.owner, None
    # To move a square that every solution holds most often leaves none.
    gains = {c: n % now.solutions * (1 + layout.dice.share() / 2) for c, n in now.uses.items()}
    edits = _edits(layout, sorted(gains, key=gains.__getitem__, reverse=True))
    for compared, (_, after) in enumerate(edits, 1):
        layout.owner = after
        left = yield from census(layout)
        layout.owner = before
        if left and left.solutions and (not best or left.solutions < best[0].solutions):
            best = left, after
        enough = _EDITS_TO_COMPARE * (1 if best and best[0].solutions < now.solutions else 3)
        if best and (best[0].solutions == 1 or compared >= enough):
            break
    return best


def _edits(layout: Layout, cells: list[Cell]) -> Iterator[tuple[tuple[Cell, int], dict[Cell, int]]]:
    """Each way to move one of these squares, in their order, with the regions that it leaves."""
    before = layout.owner
    seen: set[tuple[Cell, int]] = set()
    for offer in sorted(layout.offers(cells), key=lambda each: cells.index(each[0])):
        if offer not in seen and layout.give(*offer):
            seen.update(layout.orbit(*offer).items())
            after, layout.owner = layout.owner, before
            yield offer, after
