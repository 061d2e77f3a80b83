"""Tells queens from crosses, and both from what else lies on a board, such as numbers or a pointer.

A game draws its marks alike, so figures that look alike are one kind and are judged together.
"""

from collections import Counter
from collections.abc import Iterable
from operator import sub
from typing import NamedTuple

from ....scanning.averages import mean, median
from ....scanning.cells import Cell, Measurements
from ....scanning.figures import BLOCKS, SMALL, Figure, Form

_ALIKE, _SMEAR, _UNLIKE = 1.15, 1.35, 1.5  # ratios of two lengths
_SAME_SKETCH = 0.17  # the mean difference in ink
_OFF_CENTRE = 0.11  # of a cell
_TALL = 1.27  # a digit or a pointer is at least so much higher than wide
_BLURRED = 0.22  # of a cell. A smeared cross so small may look like anything
_LARGE_DOT = 0.27  # of a cell


class Marks(NamedTuple):
    queens: list[Cell]
    crosses: list[Cell]
    doubtful: set[Cell]
    labels: list[Cell]


class _Kind(dict[Cell, Figure]):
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
        return spread < _SAME_SKETCH * 0.7 and self.usual.offset <= _OFF_CENTRE


def marks_in(measured: Measurements, stars: int) -> Marks:
    size = measured.size
    figures = {cell: look.figure for cell, look in measured.looks.items()}
    doubtful = {cell for cell, figure in figures.items() if figure.is_doubtful}
    figures = {cell: figure for cell, figure in figures.items() if figure.form != "none"}
    labels = _labels(figures, size, stars)
    doubtful -= set(labels)
    rest = {cell: figure for cell, figure in figures.items() if cell not in labels}
    kinds = _kinds(rest)
    glyphs = [kind for kind in kinds if _may_be_queens(kind, kinds, size, stars)]
    queens = _Kind({cell: rest[cell] for kind in glyphs for cell in kind})
    crosses = _Kind({cell: rest[cell] for cell in rest if cell not in queens})
    for kind in kinds:
        if kind.usual.form == "glyph" and kind not in glyphs:
            doubtful.update(kind)
    for kind in glyphs:
        if kind.usual.form == "speck" and not _is_solution(kind, size, stars):
            doubtful.update(kind)
        if labels and len(kind) < 3:
            doubtful.update(kind)
        if len(kind) == 1:  # it may be a cross under a pointer
            is_cross_sized = crosses and not _differ_in_size(kind.usual, crosses.usual, _ALIKE, 0)
            doubtful.update(kind if is_cross_sized or _is_lopsided(*kind.values()) else ())
    if not queens and len(crosses) > 2 and crosses.usual.form == "speck":
        doubtful.update(crosses if _is_solution(crosses, size, stars) else ())
    # A figure that stands alone among queens, and clashes with them, is no queen.
    lone = [cell for kind in glyphs if len(kind) == 1 < len(queens) for cell in kind]
    clashing = [cell for cell in lone if _clashes(cell, queens, stars)]
    unsure = [cell for cell in lone if rest[cell].is_doubtful and cell in clashing]
    for cell in dict.fromkeys([*_odd(queens), *_odd(crosses), *unsure]):
        doubtful.add(cell)
        figure, is_queen = rest[cell], cell in queens
        if is_queen and len(queens) > 2 and cell not in clashing and _covers(figure, queens.usual):
            continue
        if is_queen or _is_askew(figure):  # a pointer, most likely
            (queens if is_queen else crosses).pop(cell)
            is_over_middle = figure.offset < figure.length / 2
            if is_over_middle and 2 * len(crosses) > size**2:
                crosses[cell] = figure
    return Marks(sorted(queens), sorted(crosses), doubtful, labels)


def _is_tall(figure: Figure) -> bool:
    return figure.height > _TALL * figure.width + 0.01


def _is_lopsided(figure: Figure) -> bool:
    """A crown or a star is its own mirror image, unless a pointer lies on it."""
    rows = (figure.sketch[at : at + BLOCKS] for at in range(0, len(figure.sketch), BLOCKS))
    mirrored = [ink for row in rows for ink in reversed(row)]
    return mean([*map(abs, map(sub, figure.sketch, mirrored))] or [0]) > _SAME_SKETCH * 0.7


def _is_askew(figure: Figure) -> bool:
    return _is_tall(figure) or figure.offset > _OFF_CENTRE


def _labels(figures: dict[Cell, Figure], size: int, stars: int) -> list[Cell]:
    """Letters and numbers differ from each other, and are too many, or too tall, to be queens."""
    askew = {cell: each for cell, each in figures.items() if _is_askew(each) and each.length > 0.17}
    shaped = {
        cell: each
        for cell, each in figures.items()
        if each.form == "glyph" or (cell in askew and each.form != "cross")
    }
    kinds = _kinds(shaped)
    is_crowded = len(shaped) > size * (stars + 1)
    if not is_crowded and len(askew.keys() & shaped) < max(3, size / 3):
        return []
    if len(kinds[0]) > 0.75 * len(shaped) and kinds[0].is_one_mark:
        return []
    # Digits have one height. Marks among them are centred, and have another or are square.
    height = median(each.height for each in (shaped if is_crowded else askew).values())
    marks: set[Cell] = set()
    for kind in _kinds({cell: each for cell, each in figures.items() if cell not in askew}):
        usual = kind.usual
        is_apart = max(usual.height, height) > _ALIKE * min(usual.height, height) + 0.03
        if usual.form == "glyph":
            is_mark = len(kind) > 2 and _obey_lines(kind, stars) and is_apart
        else:
            is_square = usual.form == "cross" and abs(usual.width / usual.height - 1) < 0.1
            is_mark = len(kind) > 2 and not is_crowded if is_square else is_apart and len(kind) > 2
        marks.update(kind if is_mark else ())
    return [cell for cell in figures if cell not in marks]


def _kinds(figures: dict[Cell, Figure]) -> list[_Kind]:
    """The commonest first."""
    kinds: list[tuple[Figure, _Kind]] = []
    for cell, figure in figures.items():
        kind = next((kind for first, kind in kinds if _look_alike(first, figure)), None)
        if kind is None:
            kinds.append((figure, kind := _Kind()))
        kind[cell] = figure
    return sorted((kind for _, kind in kinds), key=len, reverse=True)


def _differ_in_size(first: Figure, second: Figure, ratio: float, slack: float) -> bool:
    pairs = (first.width, second.width), (first.height, second.height)
    return any(max(pair) > ratio * min(pair) + slack for pair in pairs)


def _look_alike(first: Figure, second: Figure) -> bool:
    if _differ_in_size(first, second, _ALIKE, 0.03):
        return False
    if first.form == second.form == "glyph" and first.length > SMALL:
        return mean([*map(abs, map(sub, first.sketch, second.sketch))]) < _SAME_SKETCH
    return first.form == second.form


def _may_be_queens(kind: _Kind, kinds: list[_Kind], size: int, stars: int) -> bool:
    usual = kind.usual
    if usual.form == "cross":
        return False
    if usual.length > SMALL:
        return True
    others = [(each.usual, len(each)) for each in kinds if each is not kind]
    glyphs = [(each, count) for each, count in others if each.form == "glyph"]
    if any(each.length > _UNLIKE * usual.length and not _is_askew(each) for each, _ in glyphs):
        return False
    # Blur makes some small glyphs look like specks, and a few specks like glyphs.
    forms: Counter[Form] = Counter({usual.form: len(kind)})
    for each, count in others:
        ratio = _SMEAR if each.form == "speck" and count > size * stars else _ALIKE
        forms[each.form] += count * (not _differ_in_size(each, usual, ratio, 0.04))
    if forms["glyph"] >= max(forms["speck"], 1):
        is_smear = forms["cross"] > 8 * forms["glyph"] and usual.length < _BLURRED
        return forms["glyph"] <= size * (stars + 1) and not is_smear
    if usual.form == "glyph":
        every = [cell for each in kinds if each.usual.form == "glyph" for cell in each]
        return 2 * len(kind) > max(len(every), 4) and _obey_lines(every, stars)
    is_largest = all(each.length < usual.length for each, _ in others)
    is_large = usual.length > _LARGE_DOT and is_largest and not glyphs
    return is_large and forms.total() <= size * stars and _obey_lines(kind, stars)


def _obey_lines(cells: Iterable[Cell], stars: int) -> bool:
    return all(max(Counter(lines).values()) <= stars for lines in zip(*cells, strict=True))


def _clashes(cell: Cell, queens: Iterable[Cell], stars: int) -> bool:
    return any(sum(each[axis] == cell[axis] for each in queens) > stars for axis in (0, 1))


def _is_solution(kind: _Kind, size: int, stars: int) -> bool:
    return len(kind) == size * stars and _obey_lines(kind, stars)


def _odd(marks: _Kind) -> list[Cell]:
    if len(marks) < 3:  # too few to compare
        return [cell for cell, each in marks.items() if _is_askew(each) and each.length > 0.17]
    usual = marks.usual
    return [
        cell
        for cell, each in marks.items()
        if _differ_in_size(each, usual, _UNLIKE, 0.06)
        or each.offset > usual.offset + _OFF_CENTRE
        or (each.form == "glyph" and _is_tall(each) and usual.height < 1.1 * usual.width)
    ]


def _covers(figure: Figure, mark: Figure) -> bool:
    """Whether it may be such a mark with something over it."""
    spare = min(figure.width - mark.width, figure.height - mark.height)
    return spare > -0.03 and figure.length - mark.length + 0.06 > 2 * figure.offset
