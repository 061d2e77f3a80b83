"""Makes region boards: grows regions around a solution, and then moves their borders."""

from collections import Counter
from itertools import groupby

from ....coach.candidates import members
from ....coach.ladder import EASY, EXPERT
from ....core.puzzle import State
from ....engine.jobs import Job
from ....generation.dice import Dice
from .designs import QUICK_DESIGNS, Design, designed_layout
from .layout import Layout, OpenBoard, open_board

_DESIGNED_SIZES = range(7, 11)
_DESIGN_TRIES = 30
_CHANGES_OF_SOLUTION = 4
_EDITS_PER_STAR = 12
_EDITS_PER_STAR_IF_ROOMY = 2  # it succeeds soon or hardly ever
_RIVALS_TO_SAMPLE = 6
_SMALL_FIRST = 3
_LARGE_REGIONS, _SMALL_RATE = 4, 0.2  # on a roomy board
_HARDENING_EDITS = 1_000
_TOLERANCE = 0.97  # an edit may make it a little easier, so that hardening can't get stuck


def attempt_regions(stars: int, size: int, level: int, dice: Dice) -> Job[State | None]:
    """A board with a design, if one turns up soon. Small and crowded boards have no room for it."""
    if stars == 1 and size in _DESIGNED_SIZES:
        name = dice.pick(QUICK_DESIGNS)
        for _ in range(_DESIGN_TRIES):
            design = Design(name, dice.seed())
            if found := (yield from attempt_board(stars, size, level, dice, design)):
                return found
    return (yield from attempt_board(stars, size, level, dice))


def attempt_board(
    stars: int, size: int, level: int, dice: Dice, design: Design | None = None
) -> Job[State | None]:
    board = open_board(size, stars)
    layout = yield from (
        designed_layout(board, design, dice) if design else _first_layout(board, level, dice)
    )
    yield
    if not layout:
        return None
    layout.smallest = (1, 2, 2, min(4, size // 2))[level]
    if not (yield from _make_unique(layout)):
        return None
    needs = yield from soften(layout, level)
    edits = _HARDENING_EDITS // (10 if design else 1)  # more would wear the design away
    if needs != level and not (needs < level and (yield from harden(layout, level, edits))):
        return None
    if stars == 1:
        yield from _tidy(layout, level)
    return State(layout.puzzle())


def _first_layout(board: OpenBoard, level: int, dice: Dice) -> Job[Layout | None]:
    found = yield from board.solutions(((cell, cell[0]) for cell in board.cells), 1, dice)
    if not found:
        return None
    queens = sorted(board.cells_of(found[0]))
    layout = Layout(board, queens, {cell: patch for patch, cell in enumerate(queens)}, dice)
    # An expert puzzle turns up sooner among regions that are large and alike.
    rates = [(1 if level == EXPERT else 0.15) + dice.share() ** 2 for _ in queens]
    if level == EASY and board.stars == 1:
        rates[dice.below(board.size)] = 0  # a region of one square gives an easy first move
    layout.grow(rates)
    if not layout.join_patches():
        return None
    if board.is_roomy:
        _regrow_tighter(layout)
    return layout


def _regrow_tighter(layout: Layout) -> None:
    """Keep most regions small. Among large ones, an edit lets in as many rivals as it spoils."""
    layout.pare()
    area, regions = Counter(layout.owner.values()), range(layout.board.size)
    small = sorted(regions, key=area.__getitem__)[:-_LARGE_REGIONS]
    layout.grow([_SMALL_RATE if region in small else 1 for region in regions])


def _make_unique(layout: Layout) -> Job[bool]:
    """A solution's image solves a symmetric board too, so one last edit may break the symmetry."""
    per_star = _EDITS_PER_STAR_IF_ROOMY if layout.board.is_roomy else _EDITS_PER_STAR
    is_unique = yield from _spoil_rivals(layout, per_star * len(layout.queens))
    if is_unique or not (symmetry := layout.symmetry):
        return is_unique
    layout.symmetry = None
    is_unique = yield from _spoil_rivals(layout, edits=1)
    layout.symmetry = symmetry
    return is_unique


def _spoil_rivals(layout: Layout, edits: int) -> Job[bool]:
    board, changes_left = layout.board, _CHANGES_OF_SOLUTION
    for edits_left in range(edits, -1, -1):
        yield
        rivals = yield from layout.solutions(_RIVALS_TO_SAMPLE)
        if rivals is None or len(rivals) == 1:
            return rivals is not None
        if not edits_left:
            break
        # Several stars leave far more rivals, and only small regions cut those down.
        if not spoil(layout, rivals, _SMALL_FIRST * (board.stars > 1)):
            if not layout.drawn or (changes_left := changes_left - 1) < 0:
                break
            # A motif leaves few squares to move, so try to make another solution the only one.
            layout.queens = board.cells_of(layout.dice.pick(rivals))
    return False


def spoil(layout: Layout, rivals: list[list[int]], small_first: int) -> bool:
    """Spoil rival solutions, by moving a square that many of them use to another region."""
    cells = (cell for rival in rivals for cell in layout.board.cells_of(rival))
    uses = Counter(cell for cell in cells if cell not in layout.queens)
    area = Counter(layout.owner.values())
    gains = {cell: count / area[layout.owner[cell]] ** small_first for cell, count in uses.items()}
    best_first = groupby(sorted(gains, key=gains.__getitem__, reverse=True), gains.get)
    return any(layout.hand_over(equals) for _, equals in best_first)


def soften(layout: Layout, level: int) -> Job[int]:
    """Wherever the techniques get stuck, take a square from the region with the fewest left."""
    board = layout.board
    for _ in range(_EDITS_PER_STAR * board.size):
        yield
        needs, _, stuck, _ = layout.grade(level)
        regions = (stuck.of(item) for item in stuck.tightest_first if item >= 2 * board.size)
        if not any(layout.hand_over(board.cells_of(members(options))) for options in regions):
            break
    return needs


def harden(layout: Layout, level: int, edits: int) -> Job[bool]:
    """Edit at random, and keep what leaves one solution and takes about as much effort."""
    most, kept = 0, dict(layout.owner)
    for _ in range(edits):
        yield
        rivals = yield from layout.solutions(2)
        if rivals and len(rivals) == 1:
            needs, effort, *_ = layout.grade(level)
            if needs == level:
                return True
            if needs < level and effort >= most * _TOLERANCE:
                most, kept = effort, dict(layout.owner)
        layout.owner = dict(kept)
        for _ in range(1 + layout.dice.below(3)):
            layout.hand_over(layout.dice.pick(layout.board.cells) for _ in range(4))
    return False


def _tidy(layout: Layout, level: int) -> Job[None]:
    """Straighten the borders, wherever that leaves one solution and the same level."""
    board, kept, bends = layout.board, layout.kept_cells(), layout.corners()
    for cell in layout.dice.shuffled(board.cells) * 2:
        before = layout.owner
        touches = Counter(before[other] for other in board.beside[cell])
        takers = (r for r in touches if r != before[cell] and touches[r] >= touches[before[cell]])
        is_least = sum(region == before[cell] for region in before.values()) <= 2
        for taker in () if cell in kept or before[cell] in layout.drawn or is_least else takers:
            if taker not in layout.drawn and layout.give(cell, taker) and layout.corners() < bends:
                rivals = yield from layout.solutions(2)
                if rivals and len(rivals) == 1 and layout.grade(level).level == level:
                    bends = layout.corners()
                    break
            layout.owner = before
        yield
