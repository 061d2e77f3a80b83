"""The commands that print puzzles."""

import os
from typing import Annotated, Literal

import typer

from .. import catalog
from ..core.puzzle import PuzzleFile
from ..core.terms import Form, Level
from ..engine.jobs import Deadline
from ..families import GENERATORS
from ..formats.dlx_writer import dlx_text
from ..formats.pictures import svg_picture
from ..formats.puzzle_file import puzzle_text
from ..formats.puzzlink import puzzlink_text
from ..generators import generate, with_stars
from ..sources import any_seed
from .arguments import Board, File, From, Output, Stars, Timeout, interruptible, open_file
from .terminal import progress_bar, write_file

_TYPES = f"{', '.join(GENERATORS)}, a tiling's catalogue id, or a FILE to add givens to."
_To = Annotated[Literal["toml", "dlx", "svg", "puzzlink"], typer.Option(case_sensitive=False)]
_Seed = Annotated[int | None, typer.Option(min=0, help="The same one gives the same puzzle.")]


def export(
    file: File,
    form: From = None,
    stars: Stars = None,
    board: Board = None,
    to: _To = "toml",
    output: Output = "-",
) -> None:
    """Print the position as a puzzle file, Knuth's DLX text, a picture or a puzz.link address."""
    opened, _ = open_file(file, form, stars, board, timeout=None)
    if to == "svg":
        write_file(svg_picture(opened.state, opened.title), output)
    elif to == "puzzlink":
        write_file(f"{puzzlink_text(opened.state)}\n", output)
    else:
        write_file(puzzle_text(opened) if to == "toml" else dlx_text(opened.state), output)


def generate_puzzle(
    generator: Annotated[str, typer.Argument(metavar="TYPE", help=_TYPES)],
    size: Annotated[int | None, typer.Option(help="The board's side; not for tilings.")] = None,
    level: Annotated[Level, typer.Option(case_sensitive=False)] = "medium",
    form: From = None,
    stars: Stars = None,
    board: Board = None,
    seed: _Seed = None,
    timeout: Timeout = None,
    output: Output = "-",
) -> None:
    """Print a new puzzle file that has exactly one solution."""
    source, end = _source(generator, form, stars, board, timeout)
    with interruptible(end) as deadline, progress_bar() as show:
        for made in generate(source, size, level, any_seed(seed), deadline):
            if isinstance(made, float):
                show(made, "Trying")
    assert not isinstance(made, float)
    write_file(puzzle_text(made), output)


def _source(
    name: str, form: Form | None, stars: int | None, board: int | None, timeout: float | None
) -> tuple[str | PuzzleFile, Deadline]:
    """A type wins over a file of its name, so `generate regions -o regions` can be repeated."""
    is_known = name.lower() in GENERATORS or catalog.find(name.lower())
    is_word = name != "-" and name.replace("-", "").isalnum()
    if form or not (is_known or (is_word and not os.path.exists(name))):  # noqa: PTH110
        return open_file(name, form, stars, board, timeout)
    return with_stars(name.lower(), stars) if stars else name.lower(), Deadline(timeout)


def list_catalog() -> None:
    """List the built-in puzzles, from easy to hard."""
    for level, ids in catalog.LEVELS.items():
        for puzzle_id in ids:
            print(f"{puzzle_id:22}{level:8}{catalog.read(puzzle_id).about}")
