"""Sorts figures into kinds. A game draws its marks alike, so a kind is judged as a whole."""

from collections import Counter
from operator import sub

from ....scanning.averages import mean, median
from ....scanning.cells import Cell
from ....scanning.figures import BLOCKS, SMALL, Figure

ALIKE, SMEAR, UNLIKE = 1.15, 1.35, 1.5  # ratios of two lengths
_SAME_SKETCH = 0.17  # the mean difference in ink
OFF_CENTRE = 0.11  # of a cell
_TALL = 1.27  # a digit or a pointer is at least so much higher than wide
_SAMPLE = 6  # so many figures stand for their kind
_TWINS = 0.8  # the likeness of two figures of one mark, where there are no two to measure
_PASSES = 0.88  # of the likeness that a kind's figures have to each other
RELATED = 0.3  # figures with less likeness are not one mark


class Kind(dict[Cell, Figure]):
    """Figures that look alike."""

    @property
    def usual(self) -> Figure:
        """A figure of the commonest form and the middle measures."""
        figures = self.values()
        form = Counter(figure.form for figure in figures).most_common(1)[0][0]
        measures = zip(*((each.width, each.height, each.offset) for each in figures), strict=True)
        width, height, offset = map(median, measures)
        return Figure(form, False, width, height, offset)

    @property
    def is_one_mark(self) -> bool:
        """Small digits are alike in size, but not in their sketches."""
        sketches = [each.sketch for each in self.values() if each.sketch]
        usual = [*map(mean, zip(*sketches, strict=True))]
        spread = mean([abs(d) for each in sketches for d in map(sub, each, usual)] or [0])
        return spread < _SAME_SKETCH * 0.7 and self.usual.offset <= OFF_CENTRE

    @property
    def sample(self) -> list[Figure]:
        return [*self.values()][:: len(self) // _SAMPLE + 1]

    def likeness(self, figure: Figure) -> float:
        """That of the most similar other figure."""
        others = (each for each in self.sample if each is not figure)
        return max((figure.stamp.likeness(each.stamp) for each in others), default=_TWINS)

    def passes_for(self, other: "Kind") -> bool:
        """Whether its figures are about as like the other's as those are like each other."""
        ours, theirs = (median(map(other.likeness, kind.sample)) for kind in (self, other))
        return ours > max(_PASSES * theirs, RELATED)


def kinds_of(figures: dict[Cell, Figure]) -> list[Kind]:
    """The commonest first."""
    kinds: list[tuple[Figure, Kind]] = []
    for cell, figure in figures.items():
        kind = next((kind for first, kind in kinds if _look_alike(first, figure)), None)
        if kind is None:
            kinds.append((figure, kind := Kind()))
        kind[cell] = figure
    return sorted((kind for _, kind in kinds), key=len, reverse=True)


def differ_in_size(first: Figure, second: Figure, ratio: float, slack: float) -> bool:
    pairs = (first.width, second.width), (first.height, second.height)
    return any(max(pair) > ratio * min(pair) + slack for pair in pairs)


def _look_alike(first: Figure, second: Figure) -> bool:
    if differ_in_size(first, second, ALIKE, 0.03):
        return False
    if first.form == second.form == "glyph" and first.length > SMALL:
        return mean([*map(abs, map(sub, first.sketch, second.sketch))]) < _SAME_SKETCH
    return first.form == second.form


def is_tall(figure: Figure) -> bool:
    return figure.height > _TALL * figure.width + 0.01


def leans(figure: Figure) -> bool:
    """A crown or a star is centred and its own mirror image, unless a pointer lies on it."""
    if figure.offset > 0.6 * OFF_CENTRE:
        return True
    rows = (figure.sketch[at : at + BLOCKS] for at in range(0, len(figure.sketch), BLOCKS))
    mirrored = [ink for row in rows for ink in reversed(row)]
    return mean([*map(abs, map(sub, figure.sketch, mirrored))] or [0]) > _SAME_SKETCH * 0.7


def is_askew(figure: Figure) -> bool:
    return is_tall(figure) or figure.offset > OFF_CENTRE
