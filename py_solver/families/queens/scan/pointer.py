"""Finds what lies under a mouse pointer, by comparing what still shows with the other marks.

A square holds whichever mark leaves the least for the pointer to account for.
"""

import math
from typing import Literal

from ....scanning.cells import Cell
from ....scanning.figures import SMALL, Figure
from ....scanning.stamps import Fit
from .kinds import OFF_CENTRE, RELATED, Kind, is_askew, leans

Content = Literal["queen", "cross", "nothing"]
Models = dict[Content, dict[Cell, Figure]]  # the marks on which no pointer lies

_COMPARED = 4  # the nearest marks, since they lie alike in their squares
_SPECK = 0.08  # of a stamp's side. No pointer is so narrow
_EVIDENCE, _ODDS = 0.2, 0.04  # what these are worth, beside the pointer's width
_HALF, _MOSTLY = 0.5, 0.6  # of a figure
_FEW = 4  # a pointer reaches into no more squares


class _Fits(dict[Content, Fit]):
    """How a square fits each content. A mark that the board shows nowhere else is left out."""

    def __init__(self, cell: Cell, figure: Figure, models: Models) -> None:
        super().__init__({"nothing": figure.stamp.fit()})
        for content, marks in models.items():
            nearest = sorted((math.dist(other, cell), other) for other in marks if other != cell)
            if nearest:
                self[content] = figure.stamp.fit(marks[at].stamp for _, at in nearest[:_COMPARED])

    def is_just(self, content: Content) -> bool:
        """Whether the square shows this mark, and no pointer."""
        return content in self and self[content].width < min(_SPECK, self["nothing"].width / 2)

    def explained_by(self, content: Content) -> float:
        """The share of the ink's width that needs no pointer."""
        return 1 - self[content].width / (self["nothing"].width or 1)

    def likeliest(self, crossed: int, empty: int) -> Content:
        """Where a mark would be wholly hidden, only the board's other squares are left to go by."""

        def cost(content: Content) -> float:
            width, shown, missing = self[content]
            if content == "nothing":
                return width + _ODDS * math.log((crossed + 1) / (empty + 1))
            return width + _EVIDENCE * (missing - shown)

        return min(self, key=cost)


def contents(queens: Kind, crosses: Kind) -> dict[Cell, Content]:
    return {cell: "queen" if cell in queens else "cross" for cell in queens | crosses}


def under_pointer(
    queens: Kind, crosses: Kind, odd: set[Cell], rare: set[Cell], size: int
) -> dict[Cell, Content]:
    """What the squares hold whose figure is no mark, or more than a mark."""
    figures, held = queens | crosses, contents(queens, crosses)
    for marks in filter(None, (queens, crosses)):
        furthest = marks.usual.offset + OFF_CENTRE / 2
        rare = rare | {cell for cell, each in marks.items() if each.offset > furthest}
    rare |= {cell for cell, each in queens.items() if queens.likeness(each) < RELATED}
    models: Models = {"queen": _models(queens, odd, rare), "cross": _models(crosses, odd, rare)}
    fits = {cell: _Fits(cell, figures[cell], models) for cell in odd | rare}
    misfits = {cell for cell in fits if not fits[cell].is_just(held[cell])}
    if len(misfits) > _FEW:  # the marks are drawn by hand, and no two are the same
        misfits &= odd
    found = {}
    for cell in misfits:
        figure, fit = figures[cell], fits[cell]
        content = fit.likeliest(len(crosses.keys() - misfits), size**2 - len(figures))
        if held[cell] in fit:
            is_covered = content not in ("nothing", held[cell])
        else:  # it may be the board's only mark of its kind
            gain = fit.explained_by(content)
            is_more = _is_more_than_a_mark(figure, fit[content].shown, gain)
            is_covered = figure.length > SMALL and gain > (0 if is_more else _MOSTLY)
        if is_covered or is_askew(figure):
            found[cell] = content
    return found


def _is_more_than_a_mark(figure: Figure, shown: float, gain: float) -> bool:
    """A Q leans too, but it is centred, and shows little of the mark that it is compared with."""
    if leans(figure):
        return figure.offset > OFF_CENTRE / 2 or shown > _HALF
    return figure.height > SMALL and shown > _MOSTLY and gain > _MOSTLY / 3


def _models(marks: Kind, odd: set[Cell], rare: set[Cell]) -> dict[Cell, Figure]:
    """The marks on which no pointer lies."""
    common = {cell: each for cell, each in marks.items() if cell not in odd and cell not in rare}
    upright = Kind({cell: each for cell, each in marks.items() if not is_askew(each)})
    twins = (cell for cell, each in upright.items() if upright.likeness(each) > RELATED)
    return common or {cell: marks[cell] for cell in twins}
