"""Makes a region board of what was measured in a picture."""

import math

from ....core.puzzle import State
from ....engine.jobs import Deadline, Job
from ....grids import SQUARES
from ....scanning.cells import Measurements
from ....scanning.sighting import Interpretation
from ..rules import QueenMove, Queens, region_name
from ..star_count import stars_for_one_solution
from .grouping import Regions, differences, groupings, in_order, strays, usual_colour

_CLEAR = 1.7
_SECONDS_FOR_STARS, _SECONDS_FOR_RIVALS = 2.0, 0.5
_RIVALS_TO_COMPARE = 4
_COLOURFUL = 30


def interpret(measured: Measurements) -> Job[Interpretation]:
    every = groupings(measured)
    plausible = [each for each in every if each.is_plausible]
    clear = [each.regions for each in every if each.clarity >= max(_CLEAR, every[0].clarity / 2)]
    doubted = plausible or every[:1]
    likely = clear or [*(e.ways[0] for e in doubted), *(way for e in doubted for way in e.ways)]
    regions, stars = yield from _first_with_one_solution(measured, [*dict.fromkeys(likely)])
    # The doubtful squares are those where the most similar other reading differs.
    rivals = [each for each in likely if each != regions and not (stars and clear)]
    doubts = (differences(regions, rival) for rival in rivals[:_RIVALS_TO_COMPARE])
    doubtful = min(doubts, key=len, default=set())
    if 0 < len(odd := strays(measured, regions)) < len(doubtful):
        doubtful = odd

    figures = [(cell, look.figure) for cell, look in measured.looks.items()]
    queens = [cell for cell, figure in figures if figure.mark == "piece"]
    if unclear := [cell for cell, figure in figures if figure.is_doubtful]:
        # Something may lie over the board, such as a message. Queens seldom stand side by side.
        pairs = (pair for pair in measured.lines if all(cell in queens for cell in pair))
        beside = {near for pair in pairs for cell in pair for near in SQUARES.neighbours(cell)}
        doubtful.update(unclear, odd, (cell for cell in measured.looks if cell in beside))
    puzzle = _board(measured, regions).with_stars(stars or 1)
    if len(queens) > puzzle.size * (puzzle.stars + 1):  # they are labels or digits
        doubtful.update(queens)
        queens = []
    crosses = tuple(cell for cell, figure in figures if figure.mark == "note")
    state = State(puzzle, moves=tuple(map(QueenMove, queens)), crosses=crosses)
    return Interpretation(state, sorted(doubtful), bool(clear), bool(plausible))


def _first_with_one_solution(
    measured: Measurements, likely: list[Regions]
) -> Job[tuple[Regions, int | None]]:
    """The first regions with one solution, and their stars. Else the likeliest, and None."""
    deadline = Deadline(_SECONDS_FOR_STARS)
    for regions in likely:
        if stars := (yield from stars_for_one_solution(_board(measured, regions), deadline)):
            return regions, stars
        if regions == likely[0]:
            deadline = Deadline(_SECONDS_FOR_RIVALS)
        if deadline.passed:
            break
    return likely[0], None


def _board(measured: Measurements, regions: Regions) -> Queens:
    named = {region_name(number): cells for number, cells in enumerate(in_order(regions))}
    name_of = {cell: name for name, cells in named.items() for cell in cells}
    span = range(measured.size)
    colours = {name: usual_colour(measured, cells) for name, cells in named.items()}
    # On plain paper the regions differ only in light and shade. The game's own colours do better.
    tints = [[value - sum(colour) / 3 for value in colour] for colour in colours.values()]
    is_colourful = max(math.dist(tint, tints[0]) for tint in tints) > _COLOURFUL
    own = {name: f"#{colour.hex()}" for name, colour in colours.items() if is_colourful}
    return Queens(measured.size, (), [[name_of[r, c] for c in span] for r in span], colours=own)
