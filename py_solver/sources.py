"""Where positions come from: the catalogue, files, text, or arguments."""

import os
import random
import warnings
from collections.abc import Iterable, Mapping, Sequence
from inspect import currentframe
from itertools import takewhile
from pathlib import Path
from traceback import walk_stack
from types import UnionType
from typing import BinaryIO, Literal, get_args

from . import catalog, generators
from .core.puzzle import PuzzleError, PuzzleFile
from .core.terms import Form, Level, Turns
from .engine.jobs import Deadline, finish
from .families import family_of
from .formats.pasted import FORMS, Content, read_pasted, stars_text, with_stars_guessed
from .formats.picture_file import decoded_picture, read_picture
from .formats.puzzle_file import MOST_BYTES, parse_values
from .formats.unread import text_of
from .grids import GRIDS, GridName
from .notation.boards import chosen_board
from .notation.bounds import Copies
from .notation.cell_lists import as_drawing
from .notation.table import Table, nearest, quoted
from .position import Position, deadline_in
from .scanning.limits import MOST_PICTURE_BYTES


def from_stream(
    stream: BinaryIO, form: Form | None, board: int | None, stars: int | None, deadline: Deadline
) -> Content:
    """The bytes of every file, and of standard input, pass through here."""
    data = stream.read(MOST_BYTES + 1)
    if b"\0" in data:  # no text has this byte, and every picture does
        data += stream.read(MOST_PICTURE_BYTES)
        if len(data) > MOST_PICTURE_BYTES:
            raise PuzzleError(
                f"the file is past a picture's limit of {MOST_PICTURE_BYTES >> 20} MB"
            )
        if picture := decoded_picture(data):
            if form:
                raise PuzzleError(f"this is a picture, and not text in the form {quoted(form)}")
            return read_picture(picture, board, deadline)
    return from_text(text_of(data), form, board, stars, deadline)


def from_text(
    text: str, form: Form | None, board: int | None, stars: int | None, deadline: Deadline
) -> Content:
    if form is not None and form not in get_args(Form):
        raise PuzzleError(f"form must be one of {', '.join(FORMS)}; not {quoted(form)}")
    outcome = read_pasted(text, form, board, deadline)
    if form is None and stars is None:
        outcome, guess = finish(with_stars_guessed(outcome, deadline))
        if guess and (guess.stars > 1 or guess.basis == "out_of_time"):
            _warn(stars_text(guess))
    if outcome.content is None:
        offers = (
            f'If it is {FORMS[c].noun}, use --from {c} (in Python, form="{c}")'
            for c in outcome.choices
        )
        raise PuzzleError(". ".join([outcome.problem, *offers]))
    return outcome.content


def _warn(message: str) -> None:
    """The warning names the line that called the library."""
    modules = (frame.f_globals.get("__package__") for frame, _ in walk_stack(currentframe()))
    warnings.warn(
        message, stacklevel=1 + len([*takewhile(lambda name: name == __package__, modules)])
    )


def from_source(
    source: str | os.PathLike[str],
    form: Form | None,
    board: int | None,
    stars: int | None,
    deadline: Deadline,
) -> Content:
    """A file wins over a catalogue id of the same name."""
    _expect(source, str | os.PathLike, "source", "a path or a catalogue id")
    if isinstance(source, str) and not os.path.isfile(source):  # noqa: PTH113
        if "://" in source:  # nothing is fetched: a puzz.link address holds its board
            return from_text(source, "stars", board, stars, deadline)
        if form in (None, "toml") and (found := _from_catalog(source)):
            return chosen_board([found], board)
    try:
        with Path(source).open("rb") as file:
            return from_stream(file, form, board, stars, deadline)
    except OSError as error:
        raise PuzzleError(f"can't read {quoted(os.fspath(source))}: {error.strerror}") from None


def _from_catalog(name: str) -> PuzzleFile | None:
    found = catalog.find(name.lower())
    if not found and name.replace("-", "").isalnum() and not os.path.exists(name):  # noqa: PTH110
        guess = nearest(name, catalog.IDS)
        raise PuzzleError(f"{quoted(name)} is no file; the nearest catalogue id is '{guess}'")
    return found


def board_in(content: Content, stars: int | None) -> PuzzleFile:
    """A plain grid of regions does not say how many stars it takes."""
    if not isinstance(content, PuzzleFile):
        raise PuzzleError(
            "a dlx problem has no board: only the commands solve, count and check read it"
        )
    if stars is None:
        return content
    _expect(stars, int, "stars", "a whole number")
    state = content.state
    if not (change := family_of(state.puzzle).with_stars):
        raise PuzzleError("only regions take a number of stars")
    return content._replace(state=state._replace(puzzle=change(state.puzzle, stars)))


def load(
    source: str | os.PathLike[str],
    *,
    form: Form | None = None,
    stars: int | None = None,
    board: int | None = None,
) -> Position:
    """Open a file, a picture, or a catalogue id such as "pentominoes-6x10" or "queens-12"."""
    return Position(*board_in(from_source(source, form, board, stars, Deadline()), stars))


def loads(
    text: str, *, form: Form | None = None, stars: int | None = None, board: int | None = None
) -> Position:
    """Read a puzzle file's text, or a pasted form. `form` overrules the guess of which it is."""
    _expect(text, str, "text", "a string")
    text = text_of(text.encode(errors="surrogatepass"))
    return Position(*board_in(from_text(text, form, board, stars, Deadline()), stars))


def queens(
    size: int | None = None,
    *,
    board: str | None = None,
    regions: str | None = None,
    stars: int | None = None,
) -> Position:
    """Build a queens puzzle. The arguments are the keys of its puzzle file."""
    return _build(kind="queens", size=size, board=board, regions=regions, stars=stars)


def tiles(
    board: str | Iterable[Sequence[int]],
    pieces: Mapping[str, str | Iterable[Sequence[int]]],
    *,
    copies: Mapping[str, Copies] | None = None,
    grid: GridName = "square",
    turns: Turns | None = None,
    gaps: bool = False,
    spares: bool = False,
) -> Position:
    """Build a tiling puzzle from drawings or lists of cells.

    `pieces` and `copies` are by the piece's name. Copies are a number, a pair or a range.
    """
    _expect(pieces, Mapping, "pieces", "a dictionary of drawings by name")
    _expect(copies, Mapping | None, "copies", "a dictionary of numbers by name")
    for name in pieces:
        _expect(name, str, "a piece's name", "a string")
    lattice = GRIDS[Table({"grid": grid or "square"}).choice("grid", list(GRIDS))]
    board = as_drawing(board, lattice, "board", in_place=True)
    tables: dict[str, dict[str, object]] = {
        name: {"shape": as_drawing(shape, lattice, f"piece {quoted(name)}")}
        for name, shape in pieces.items()
    }
    for name, number in (copies or {}).items():
        if name not in tables:
            raise PuzzleError(f"copies names {quoted(name)}, which is not one of the pieces")
        tables[name]["copies"] = number
    return _build(
        kind="tiles", board=board, pieces=tables, grid=grid, turns=turns, gaps=gaps, spares=spares
    )


def edges(
    rows: int,
    columns: int,
    tiles: Sequence[str],
    *,
    match: Literal["same", "opposite"] = "same",
    turns: Literal["rotate", "none"] = "rotate",
    border: str | None = None,
) -> Position:
    """Build an edge-matching puzzle. A tile is its labels, as in "north east south west"."""
    _expect(tiles, list | tuple, "tiles", "a list of strings")
    rules = {"match": match, "turns": turns, "border": border}
    return _build(kind="edges", rows=rows, columns=columns, tiles=list(tiles), **rules)


def pips(
    regions: str, dominoes: Sequence[Sequence[int]], rules: Mapping[str, str | int] | None = None
) -> Position:
    """Build a puzzle of number dominoes. The arguments are the keys of its puzzle file."""
    _expect(dominoes, list | tuple, "dominoes", "a list of pairs of numbers")
    _expect(rules, Mapping | None, "rules", "a dictionary of rules by region")
    for name in rules or ():
        _expect(name, str, "a region's name", "a string")
    return _build(kind="pips", regions=regions, dominoes=list(dominoes), rules=dict(rules or {}))


def generate(
    type: str | Position,
    *,
    size: int | None = None,
    level: Level = "medium",
    seed: int | None = None,
    stars: int | None = None,
    timeout: float | None = None,
) -> Position:
    """Make a puzzle with exactly one solution. The same seed gives the same puzzle.

    `type` is "regions", "queens", "edges", a tiling's catalogue id, or a puzzle to add givens to.
    """
    _expect(type, str | Position, "type", "a name or a Position")
    for name, number, least in ("size", size, 1), ("seed", seed, 0), ("stars", stars, 1):
        if number is not None and (number.__class__ is not int or number < least):
            raise PuzzleError(
                f"{name} must be a whole number from {least} up, not {quoted(number)}"
            )
    level = Table({"level": level}).choice("level", get_args(Level))
    source: str | PuzzleFile
    if isinstance(type, Position):
        source = board_in(PuzzleFile(type._state, type.title), stars)
    else:
        source = generators.with_stars(type.lower(), stars) if stars else type.lower()
    deadline = deadline_in(timeout)
    try:
        *_, made = generators.generate(source, size, level, any_seed(seed), deadline)
    except generators.StoppedError as error:
        raise TimeoutError(str(error)) from None
    assert isinstance(made, PuzzleFile)
    return Position(*made)


def any_seed(seed: int | None) -> int:
    return random.randrange(1 << 31) if seed is None else seed


def _expect(value: object, types: type | UnionType, name: str, wanted: str) -> None:
    if not isinstance(value, types):
        raise PuzzleError(f"{name} must be {wanted}, not {quoted(value)}")


def _build(**values: object) -> Position:
    return Position(*parse_values({key: v for key, v in values.items() if v is not None}))
