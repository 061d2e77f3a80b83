"""A toy's labels, blockers and choices in a puzzle file. A cell may go by its label."""

from collections.abc import Iterator, Mapping

from ...core.checks import as_cell
from ...core.puzzle import Cell, PuzzleError
from ...notation.table import Table, inline_value, key_lines, quoted
from .toy import Toy

_Named = dict[str, list[Cell]]


def read_toy(table: Table) -> Toy:
    rows = [words for line in table.get("labels", str, "").splitlines() if (words := line.split())]
    labels: dict[Cell, str] = {
        (row, column): word
        for row, words in enumerate(rows)
        for column, word in enumerate(words)
        if word != "."
    }
    named = _by_label(labels)
    blockers = _cells(table.get("blockers", object, []), named, "blockers")
    choices = [_cells(each, named, "choices") for each in table.get("choices", list, [])]
    beads = table.get("beads", bool, False)
    return Toy(table.get("colours", dict, {}), beads, labels, blockers, choices)


def _by_label(labels: Mapping[Cell, str]) -> _Named:
    named: _Named = {}
    for cell, label in labels.items():
        named.setdefault(label.casefold(), []).append(cell)
    return named


def _cells(values: object, named: _Named, key: str) -> tuple[Cell, ...]:
    if isinstance(values, str):
        values = values.replace(",", " ").split()
    if not isinstance(values, list):
        raise PuzzleError(f'{key}: give labels such as "A1 B2", or a list of cells')
    return tuple(_cell(value, named, key) for value in values)


def _cell(value: object, named: _Named, key: str) -> Cell:
    if not isinstance(value, str):
        return as_cell(value)
    if len(cells := named.get(value.casefold(), [])) != 1:
        raise PuzzleError(f"{key}: {len(cells) or 'no'} cells have the label {quoted(value)}")
    return cells[0]


def toy_lines(toy: Toy) -> Iterator[str]:
    yield from key_lines(beads=toy.beads, labels=_label_drawing(toy.labels))
    named = _by_label(toy.labels)
    names = {cell: text for cell, text in toy.labels.items() if len(named[text.casefold()]) == 1}
    if toy.blockers:
        yield from key_lines(blockers=[names.get(cell, cell) for cell in toy.blockers])
    if toy.choices:
        yield "choices = ["
        for cells in toy.choices:
            yield f"  {inline_value([names.get(cell, cell) for cell in cells])},"
        yield "]"


def _label_drawing(labels: Mapping[Cell, str]) -> str:
    width = max(map(len, labels.values()), default=0)
    lengths = {row: column + 1 for row, column in sorted(labels)}
    rows = (
        (labels.get((row, column), ".") for column in range(lengths.get(row, 1)))
        for row in range(max(lengths, default=-1) + 1)
    )
    return "\n".join(" ".join(word.ljust(width) for word in row).rstrip() for row in rows)
