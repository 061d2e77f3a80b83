"""Moves borders until a layout has a solution, and then until it has only one."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ....core.puzzle import Cell
from ....engine.jobs import Deadline, Job
from ....engine.solving import find_solution
from ..generator import spoil
from ..generator.layout import Layout

_MOST_COUNTED = 30_000
_COUNTING_SLICES = 4
_RIVALS_TO_SAMPLE = 12
_SMALL_FIRST = 2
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
        if (yield from _any_solution(layout)):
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
            layout.offer(cell, region)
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


def narrow(layout: Layout) -> Job[bool]:
    """Make the edits that leave the fewest solutions. Return whether only one is left.

    The layout's queens stay a solution. If it has none, any solution may be the one.
    """
    now = (yield from census(layout)) or (yield from _make_countable(layout))
    start, setbacks = layout.owner, 0 if layout.symmetry else _SETBACKS
    while now and now.solutions > 1 and (best := (yield from _best_edit(layout, now, start))):
        if best[0].solutions >= now.solutions and (setbacks := setbacks - 1) < 0:
            break
        now, layout.owner = best
    return bool(now and now.solutions == 1)


def _make_countable(layout: Layout) -> Job[Census | None]:
    """Keep one solution, and shrink the small regions where a sample of the others has stars."""
    board, queens, now = layout.board, layout.queens, None
    layout.queens = queens or (yield from _any_solution(layout))
    start = {*board.options_of(layout.open_squares())}
    while not now:
        rivals = [sorted(start)]  # any square, if the sample is empty
        for _ in range(_RIVALS_TO_SAMPLE):  # one search's solutions would be too much alike
            if not (found := (yield from layout.solutions(1))):
                break
            rivals += found
        # A square moves only once, or the edits may go in circles.
        unmoved = start.intersection(board.options_of(layout.open_squares()))
        if not spoil(
            layout, [[o for o in rival if o in unmoved] for rival in rivals], _SMALL_FIRST
        ):
            break
        now = yield from census(layout)
    layout.queens = queens
    return now


def _any_solution(layout: Layout) -> Job[list[Cell]]:
    """With all the solver's strategies, since backtracking gets lost on a large board."""
    board = layout.board
    found = yield from find_solution(
        board.engine, (), Deadline(), board.all_but(layout.open_squares())
    )
    yield
    return board.cells_of(found.solution or ())


def _best_edit(
    layout: Layout, now: Census, start: dict[Cell, int]
) -> Job[tuple[Census, dict[Cell, int]] | None]:
    """An edit spoils the solutions on its square, but only a count shows how many it lets in."""
    before, best = layout.owner, None
    # To move a square that every solution holds most often leaves none.
    gains = {c: n % now.solutions * (1 + layout.dice.share() / 2) for c, n in now.uses.items()}
    unmoved = (cell for cell in gains if before[cell] == start[cell])  # or it may go in circles
    edits = _edits(layout, sorted(unmoved, key=gains.__getitem__, reverse=True))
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
