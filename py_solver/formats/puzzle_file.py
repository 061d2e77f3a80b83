"""Reads and writes puzzle files. `docs/puzzle-files.md` describes the format."""

import re
import tomllib
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from ..core.checks import as_cell
from ..core.puzzle import Cell, Puzzle, PuzzleError, PuzzleFile, State
from ..families import FAMILIES, family_of
from ..notation.boards import SeveralBoardsError
from ..notation.table import Table, inline_value, key_lines, quoted
from .json_form import move_to_json

FORMAT = 1
MOST_BYTES = 1 << 20
_MOST_BITS = 256
_COMMON_KEYS = ("kind", "format", "title", "about", "placed", "toy")  # the catalogue reads `toy`
_FIRST_LINE = re.compile(r"^format[ \t]*=", re.M)
_KIND_LINE = re.compile(r"^kind[ \t]*=", re.M)
# tomllib's time grows with the square of a dotted key's length.
_ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+){100}""")


def decoded(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise PuzzleError("the file is past the limit of 1 MB")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise PuzzleError("the file is not UTF-8 text: save it as UTF-8") from None


def parse_text(text: str) -> PuzzleFile:
    """Whole files may follow one another, each from its line `format`."""
    try:
        return parse_values(toml_values(text))
    except PuzzleError:
        starts = [match.start() for match in _FIRST_LINE.finditer(text)][1:]
        texts = [text[start:end] for start, end in pairwise([0, *starts, len(text)])]
        if starts and all(map(_KIND_LINE.search, texts)):
            raise SeveralBoardsError(texts) from None
        raise


def toml_values(text: str) -> dict[str, Any]:
    if _ENDLESS_KEY.search(text):
        raise PuzzleError("the file has a key with far too many dots")
    try:
        values = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        # Quoting the line shows what can't be seen in an editor, such as a no-break space.
        at = re.search(r"at line (\d+)", str(error))
        line = ": " + quoted(text.split("\n")[int(at[1]) - 1]) if at else ""
        is_bare = str(error).startswith("Invalid value") and "\\" not in line
        cure = ". Text goes in quotes" * is_bare
        raise PuzzleError(f"the file is not valid TOML: {error}{line}{cure}") from None
    _refuse_endless_numbers(values)
    return values


def _refuse_endless_numbers(values: dict[str, Any]) -> None:
    """In hexadecimal, tomllib reads numbers that are too long for Python to print."""
    found: list[object] = [values]
    for value in found:
        if isinstance(value, dict | list):
            found += value.values() if isinstance(value, dict) else value
        elif isinstance(value, int) and value.bit_length() > _MOST_BITS:
            raise PuzzleError("the file has a number with far too many digits")


def parse_values(values: dict[str, Any]) -> PuzzleFile:
    table = Table(values)
    if (version := table.get("format", int, FORMAT)) != FORMAT:
        raise PuzzleError(f"the file has format {version}, and this version reads format {FORMAT}")
    if "kind" not in table:
        table.allow(*_COMMON_KEYS, *(key for each in FAMILIES.values() for key in each.file_keys))
    family = FAMILIES[table.choice("kind", list(FAMILIES))]
    table.allow(*_COMMON_KEYS, *family.file_keys)
    puzzle = family.read_puzzle(table)
    given: list[Any] = []
    moves: list[Any] = []
    for number, entry in enumerate(table.get("placed", list, []), 1):
        try:
            move = _read_move(puzzle, fields := Table(entry))
            (given if fields.get("given", bool, False) else moves).append(move)
        except PuzzleError as error:
            raise PuzzleError(f"placed move {number}: {error}") from None
    state = State(
        puzzle, tuple(given), tuple(moves), valid_crosses(puzzle, table.get("crossed", list, []))
    )
    return PuzzleFile(state, table.get("title", str, ""), table.get("about", str, ""))


def valid_crosses(puzzle: Puzzle[Any], cells: Iterable[Any]) -> tuple[Cell, ...]:
    try:
        crosses = tuple(dict.fromkeys(map(as_cell, cells)))
        if crosses and "crossed" not in family_of(puzzle).file_keys:
            raise PuzzleError("only a queens board takes crosses")
        for cell in crosses:
            puzzle.validate(move := puzzle.move_type(cell))
            if puzzle.clashes([move]):
                raise PuzzleError(f"{list(cell)} is not a cell of the board")
    except PuzzleError as error:
        raise PuzzleError(f"crossed: {error}") from None
    return crosses


def _read_move(puzzle: Puzzle[Any], table: Table) -> Any:
    """Each field of the move's class is a key: a number, a text, a cell or a list of cells."""
    fields, values = puzzle.move_type.__dataclass_fields__, []
    table.allow(*fields, "given")
    for key, field in fields.items():
        wanted = field.type if field.type in (int, str) else list
        value = table.get(key, wanted, getattr(puzzle.move_type, key, None))
        values.append(as_cell(value) if field.type == Cell else value)
    puzzle.validate(move := puzzle.move_type(*values))
    return move


def puzzle_text(file: PuzzleFile) -> str:
    puzzle, given, moves, crosses, _ = file.state
    head = {"format": FORMAT, "title": file.title, "about": file.about, "kind": puzzle.kind}
    lines = [f"{key} = {inline_value(value)}" for key, value in head.items() if value]
    lines += family_of(puzzle).write_keys(puzzle)
    if given or moves:
        lines.append("placed = [")
        for index, move in enumerate(given + moves):
            fields = key_lines(**move_to_json(move), given=index < len(given))
            lines.append(f"  {{ {', '.join(fields)} }},")
        lines.append("]")
    if crosses:
        lines += key_lines(crossed=crosses)
    lines += family_of(puzzle).write_tables(puzzle)
    return "".join(f"{line}\n" for line in lines)
