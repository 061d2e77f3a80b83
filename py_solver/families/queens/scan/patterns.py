"""Gives unsure squares a second look, by comparing them with the board's sure queens and crosses.

Outlines fail where a mark is faint, blurred or among stripes. Its lightness still correlates with
that of the other marks of its kind.
"""

from collections.abc import Collection

from ....scanning.averages import median
from ....scanning.cells import Appearance, Cell, Measurements
from ....scanning.figures import Figure
from ....scanning.relief import Pattern
from .kinds import kinds_of
from .marks import Marks, marks_in, obey_lines
from .pointer import Content

_SAMPLE = 10  # so many marks make a pattern
_UNLIKE, _LIKE, _VERY_LIKE, _COPY = 0.35, 0.6, 0.75, 0.87  # correlations
_USUAL = 1.7  # a mark may fall so many times as far short of its pattern as most do
_FAINTEST, _FAINTEST_QUEEN = 5, 20  # heights
_RIPPLES = (20, 4.5), (40, 3.5)  # what stripes leave: a height, and its ratio to the grain
_BOLD_COLOUR = 62  # ripples are never so far from the colours of their stripes
_BOLD_RIPPLE = 50, 4.5  # unless it is like a mark


class _Mark:
    """A kind of mark, as the squares that surely hold it show it."""

    def __init__(self, measured: Measurements, cells: list[Cell], doubtful: set[Cell]) -> None:
        self._looks = measured.looks
        sure = [cell for cell in cells if cell not in doubtful and not self._looks[cell].stripes]
        self._sample = sure[:: len(sure) // _SAMPLE + 1]
        self._pattern = Pattern(self._looks[cell].relief for cell in self._sample)
        self.usual = median([*map(self.match, self._sample)] or [0])

    def match(self, cell: Cell) -> float:
        """0 if there is no other to compare it with."""
        return self._pattern.match(self._looks[cell].relief) if {*self._sample} - {cell} else 0

    def is_usual(self, match: float) -> bool:
        return len(self._sample) > 2 and match > max(1 - _USUAL * (1.02 - self.usual), _VERY_LIKE)


def checked_marks(measured: Measurements, stars: int) -> Marks:
    looks = {cell: _without_ripples(look) for cell, look in measured.looks.items()}
    marks = marks_in(measured := measured._replace(looks=looks), stars)
    if marks.labels or not (marks.queens or marks.crosses):
        return marks
    held: dict[Cell, Content] = dict.fromkeys(looks, "nothing")
    held.update(dict.fromkeys(marks.queens, "queen"))
    held.update(dict.fromkeys(marks.crosses, "cross"))
    crosses = kinds_of({cell: looks[cell].figure for cell in marks.crosses})
    common = crosses[0].keys() - marks.doubtful if len(marks.crosses) > 2 else set()
    queen, cross = (_Mark(measured, each, marks.doubtful) for each in (marks.queens, marks.crosses))
    doubtful, strange = set(marks.doubtful), []
    # Blur may give some crosses another outline, and then they were taken for queens.
    are_alike = bool(marks.queens) and cross.is_usual(median(map(cross.match, marks.queens)))
    is_crowded = are_alike and not obey_lines(marks.queens, stars)
    for cell, look in looks.items():
        is_plain = cell in common or (held[cell] == "nothing" and look.relief.is_flat)
        if is_plain and not look.stripes:
            continue
        as_queen, as_cross = queen.match(cell), cross.match(cell)
        is_cross = cross.is_usual(as_cross) and as_cross > as_queen
        is_cross |= are_alike and as_cross > _VERY_LIKE
        content = _content(look, held[cell], as_queen, as_cross, is_cross)
        if content == "cross" and cross.usual and not look.stripes and as_cross < _LIKE:
            strange.append(cell)
        match, other = (as_queen, as_cross) if content == "queen" else (as_cross, as_queen)
        is_usual = (queen if content == "queen" else cross).is_usual(match)
        is_clear = bool(look.stripes) and match > _VERY_LIKE and match - other > 1 - _VERY_LIKE
        is_overruled = held[cell] not in (content, "nothing") and not is_crowded
        if content != "nothing" and (is_usual or is_clear) and not is_overruled:
            doubtful.discard(cell)
        elif content != held[cell] or (look.stripes and content != "nothing" and 0 < match < _LIKE):
            doubtful.add(cell)
        held[cell] = content
    if not marks.queens and _are_queens(measured, strange, stars):
        held.update(dict.fromkeys(strange, "queen"))
        doubtful.update(strange)
    queens, crossed = ([at for at in held if held[at] == each] for each in ("queen", "cross"))
    return Marks(queens, crossed, doubtful, [])


def _without_ripples(look: Appearance) -> Appearance:
    """Stripes are seldom quite even, and what is left of them may look like a figure."""
    if not look.stripes:
        return look
    if any(_is_below(look, each) for each in _RIPPLES):
        is_like_a_piece = look.figure.form == "glyph" and not look.figure.is_doubtful
        return look._replace(figure=Figure("none", is_doubtful=is_like_a_piece))
    return look if look.figure.form != "none" else look._replace(figure=Figure("none", True))


def _is_below(look: Appearance, ripple: tuple[float, float]) -> bool:
    """A gold crown may be as light as its stripes, but it has another colour."""
    is_low = look.relief.height < min(ripple[0], ripple[1] * (look.relief.grain + 1))
    return is_low and look.figure.stamp.peak < _BOLD_COLOUR


def _content(
    look: Appearance, held: Content, as_queen: float, as_cross: float, is_usual_cross: bool
) -> Content:
    height = look.relief.height
    is_ripple = look.stripes and _is_below(look, _BOLD_RIPPLE)
    if is_ripple and max(as_queen, as_cross) < _UNLIKE:
        return "nothing"
    if held == "queen":
        is_deformed = look.stripes and as_cross > max(_VERY_LIKE, as_queen)
        return "cross" if is_usual_cross or is_deformed else held
    least = _LIKE if look.stripes else _COPY
    if as_queen > max(least, as_cross) and height > _FAINTEST_QUEEN and not is_usual_cross:
        return "queen"
    if as_cross > _LIKE and height > _FAINTEST:
        return "cross"
    if look.stripes and held == "nothing" and height > _BOLD_RIPPLE[0]:
        return "queen"  # so large that its outline was taken for a stripe's
    return "nothing" if look.stripes and as_cross and as_cross < _UNLIKE else held


def _are_queens(measured: Measurements, cells: Collection[Cell], stars: int) -> bool:
    """Small queens that were taken for crosses are like each other, and don't clash."""
    if len(cells) < 2 or not obey_lines(cells, stars):
        return False
    reliefs = [measured.looks[cell].relief for cell in cells]
    return median(map(Pattern(reliefs).match, reliefs)) > _COPY
