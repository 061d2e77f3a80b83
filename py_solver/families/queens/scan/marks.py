"""Tells queens from crosses, and both from what else lies on a board, such as numbers."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ....scanning.averages import median
from ....scanning.cells import Cell, Measurements
from ....scanning.figures import SMALL, Figure, Form
from .kinds import (
    ALIKE,
    OFF_CENTRE,
    RELATED,
    SMEAR,
    UNLIKE,
    Kind,
    differ_in_size,
    is_askew,
    is_tall,
    kinds_of,
    leans,
)
from .pointer import contents, under_pointer

_BLURRED = 0.22  # of a cell. A smeared cross so small may look like anything
_COPY = 0.7  # a likeness
_TINY, _LARGE_DOT = 0.15, 0.27  # of a cell


class Marks(NamedTuple):
    queens: list[Cell]
    crosses: list[Cell]
    doubtful: set[Cell]
    labels: list[Cell]


def marks_in(measured: Measurements, stars: int) -> Marks:
    size = measured.size
    figures = {cell: look.figure for cell, look in measured.looks.items()}
    doubtful = {cell for cell, figure in figures.items() if figure.is_doubtful}
    figures = {cell: figure for cell, figure in figures.items() if figure.form != "none"}
    # Stripes give one mark many outlines, so only the other cells can show that these are numbers.
    plain = {cell: each for cell, each in figures.items() if not measured.looks[cell].stripes}
    if labels := _labels(plain, size, stars):
        labels += sorted(figures.keys() - plain)
    doubtful -= set(labels)
    rest = {cell: figure for cell, figure in figures.items() if cell not in labels}
    kinds = kinds_of(rest)
    glyphs = [kind for kind in kinds if _may_be_queens(kind, kinds, size, stars)]
    queens = Kind({cell: rest[cell] for kind in glyphs for cell in kind})
    queens.update(_blurred_queens(queens, [kind for kind in kinds if kind not in glyphs], stars))
    crosses = Kind({cell: rest[cell] for cell in rest if cell not in queens})
    sure = Kind({cell: each for cell, each in queens.items() if cell not in doubtful})
    if len(sure) > 2:  # a close copy of these is no less sure
        doubtful -= {cell for cell in doubtful & {*queens} if sure.likeness(rest[cell]) > _COPY}
    for kind in kinds:
        if kind.usual.form == "glyph" and kind not in glyphs:
            doubtful.update(kind.keys() - queens)
    for kind in glyphs:
        if kind.usual.form == "speck" and not _is_solution(kind, size, stars):
            doubtful.update(kind)
        if labels and len(kind) < 3:
            doubtful.update(kind)
        if len(kind) == 1:  # it may be a cross under a pointer
            is_cross_sized = crosses and not differ_in_size(kind.usual, crosses.usual, ALIKE, 0)
            doubtful.update(kind if is_cross_sized or leans(*kind.values()) else ())
    if len(crosses) == 1 and crosses.usual.length < _TINY:  # it may be the tip of a pointer
        doubtful.update(crosses)
    if len(crosses) <= 2 < len(queens):  # where a queen is missing, one of her size may be her
        alike = (at for at in crosses if not differ_in_size(rest[at], queens.usual, SMEAR, 0))
        doubtful.update(at for at in alike if not _clashes(at, [at, *queens], stars))
    if not queens and len(crosses) > 2 and crosses.usual.form == "speck":
        doubtful.update(crosses if _is_solution(crosses, size, stars) else ())
    # A figure that stands alone among queens, and clashes with them, is no queen.
    lone = [cell for kind in glyphs if len(kind) == 1 < len(queens) for cell in kind]
    clashing = [cell for cell in lone if _clashes(cell, queens, stars)]
    unsure = [cell for cell in lone if rest[cell].is_doubtful and cell in clashing]
    odd = {*_odd(queens), *_odd(crosses), *unsure}
    rare = {cell for kind in kinds if len(kind) <= 2 for cell in kind}
    covered = under_pointer(queens, crosses, odd, rare, size)
    held = contents(queens, crosses) | covered
    return Marks(
        sorted(cell for cell in held if held[cell] == "queen"),
        sorted(cell for cell in held if held[cell] == "cross"),
        doubtful.union(odd, covered),
        labels,
    )


def _blurred_queens(queens: Kind, others: list[Kind], stars: int) -> dict[Cell, Figure]:
    """A small queen may have lost its form, but is still more like the queens than the crosses."""
    if not queens or max(each.length for each in queens.values()) > SMEAR * SMALL:
        return {}
    found: dict[Cell, Figure] = {}
    crosses = Kind()
    for kind in others:
        is_few = len(kind) <= 2 * len(queens)
        (found if is_few and kind.passes_for(queens) else crosses).update(kind)
    for cell, figure in crosses.items():
        if not _clashes(cell, [cell, *queens], stars):
            likeness = queens.likeness(figure)
            is_alone = len(crosses) == 1 and figure.is_doubtful
            if likeness > RELATED and (is_alone or likeness > ALIKE * crosses.likeness(figure)):
                found[cell] = figure
    return found


def _labels(figures: dict[Cell, Figure], size: int, stars: int) -> list[Cell]:
    """Letters and numbers differ from each other, and are too many, or too tall, to be queens."""
    askew = {
        cell: each
        for cell, each in figures.items()
        # One pixel more makes a small dot tall.
        if is_askew(each) and each.length > (0.17 if each.offset > OFF_CENTRE else _BLURRED)
    }
    shaped = {
        cell: each
        for cell, each in figures.items()
        if each.form == "glyph" or (cell in askew and each.form != "cross")
    }
    kinds = kinds_of(shaped)
    # Among so many crosses, blur gives some another shape.
    crosses = sum(each.form == "cross" and not is_tall(each) for each in figures.values())
    is_crowded = len(shaped) > max(size * (stars + 1), crosses)
    if not is_crowded and len(askew.keys() & shaped) < max(3, size / 3):
        return []
    usual = kinds[0].usual
    is_in_a_corner = is_tall(usual) and usual.offset > OFF_CENTRE
    if obey_lines(shaped, 1) and not is_in_a_corner:
        return []
    has_a_one = any(
        abs(each.height - usual.height) < 0.02 and usual.width > UNLIKE * each.width
        for each in shaped.values()
    )
    is_digit = is_tall(usual) and (is_crowded or has_a_one)
    if len(kinds[0]) > 0.75 * len(shaped) and kinds[0].is_one_mark and not is_digit:
        return []
    # Digits have one height. Marks among them are centred, and have another or are square.
    height = median(each.height for each in (shaped if is_crowded else askew).values())
    marks: set[Cell] = set()
    for kind in kinds_of({cell: each for cell, each in figures.items() if cell not in askew}):
        usual = kind.usual
        is_apart = max(usual.height, height) > ALIKE * min(usual.height, height) + 0.03
        if usual.form == "glyph":
            is_mark = len(kind) > 2 and obey_lines(kind, stars) and is_apart
        else:
            is_square = usual.form == "cross" and abs(usual.width / usual.height - 1) < 0.1
            is_mark = len(kind) > 2 and not is_crowded if is_square else is_apart and len(kind) > 2
        is_sure = not all(each.is_doubtful for each in kind.values())  # a thin 3 may seem a cross
        marks.update(kind if is_mark and is_sure else ())
    labels = Kind({cell: each for cell, each in figures.items() if cell not in marks})
    are_dots = labels and labels.usual.form == "speck" and not is_askew(labels.usual)
    return [] if are_dots else [*labels]


def _may_be_queens(kind: Kind, kinds: list[Kind], size: int, stars: int) -> bool:
    usual = kind.usual
    if usual.form == "cross":
        return False
    if usual.length > SMALL:
        return True
    if min(usual.width, usual.height) < _TINY:  # what stripes or blur have left of a cross
        return False
    others = [(each.usual, len(each)) for each in kinds if each is not kind]
    glyphs = [(each, count) for each, count in others if each.form == "glyph"]
    if any(each.length > UNLIKE * usual.length and not is_askew(each) for each, _ in glyphs):
        return False
    # Blur makes some small glyphs look like specks, and a few specks like glyphs.
    forms: Counter[Form] = Counter({usual.form: len(kind)})
    for other in kinds:
        each, count = other.usual, len(other)
        ratio = SMEAR if each.form == "speck" and count > size * stars else ALIKE
        if other is not kind and not differ_in_size(each, usual, ratio, 0.04):
            forms[each.form] += count * kind.passes_for(other)
    if forms["glyph"] >= max(forms["speck"], 1):
        is_smear = forms["cross"] > 8 * forms["glyph"] and usual.length < _BLURRED
        return forms["glyph"] <= size * (stars + 1) and not is_smear
    if usual.form == "glyph":
        every = [cell for each in kinds if each.usual.form == "glyph" for cell in each]
        return 2 * len(kind) > max(len(every), 4) and obey_lines(every, stars)
    is_largest = all(each.length < usual.length for each, _ in others)
    is_large = usual.length > _LARGE_DOT and is_largest and not glyphs
    return is_large and forms.total() <= size * stars and obey_lines(kind, stars)


def obey_lines(cells: Iterable[Cell], stars: int) -> bool:
    return all(max(Counter(lines).values()) <= stars for lines in zip(*cells, strict=True))


def _clashes(cell: Cell, queens: Iterable[Cell], stars: int) -> bool:
    return any(sum(each[axis] == cell[axis] for each in queens) > stars for axis in (0, 1))


def _is_solution(kind: Kind, size: int, stars: int) -> bool:
    return len(kind) == size * stars and obey_lines(kind, stars)


def _odd(marks: Kind) -> list[Cell]:
    if len(marks) < 3:  # too few to compare
        return [cell for cell, each in marks.items() if is_askew(each) and each.length > 0.17]
    usual = marks.usual
    return [
        cell
        for cell, each in marks.items()
        if differ_in_size(each, usual, UNLIKE, 0.06)
        or each.offset > usual.offset + OFF_CENTRE
        or (each.form == "glyph" and is_tall(each) and usual.height < 1.1 * usual.width)
    ]
