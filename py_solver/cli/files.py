"""The commands that print puzzles."""

from typing import Annotated, Literal

import typer

from .. import catalog
from ..core.terms import Level
from ..formats.dlx_writer import dlx_text
from ..formats.pictures import svg_picture
from ..formats.puzzle_file import puzzle_text
from ..formats.puzzlink import puzzlink_text
from ..generators import GENERATORS
from ..sources import any_seed
from .arguments import (
    Board,
    File,
    From,
    Output,
    Seed,
    Size,
    Stars,
    Timeout,
    interruptible,
    open_file,
)
from .new_puzzles import MOST_PUZZLES, make_puzzles, source_of
from .terminal import write_file

_TYPES = f"{', '.join(GENERATORS)}, a tiling's catalogue id, or a FILE to add givens to."
_To = Annotated[Literal["toml", "dlx", "svg", "puzzlink"], typer.Option(case_sensitive=False)]
_COUNT = typer.Option(
    min=1, max=MOST_PUZZLES, metavar="N", help="So many different ones. --board reads one back."
)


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
    size: Size = None,
    level: Annotated[Level, typer.Option(case_sensitive=False)] = "medium",
    count: Annotated[int, _COUNT] = 1,
    form: From = None,
    stars: Stars = None,
    board: Board = None,
    seed: Seed = None,
    timeout: Timeout = None,
    output: Output = "-",
) -> None:
    """Print a new puzzle file that has exactly one solution, or several."""
    source, end = source_of(generator, form, stars, board, timeout)
    with interruptible(end) as deadline:
        made = make_puzzles(source, size, {level: count}, any_seed(seed), deadline)
    write_file("\n".join(puzzle_text(file) for _, file in made), output)


def list_catalog() -> None:
    """List the built-in puzzles, from easy to hard."""
    for level, ids in catalog.LEVELS.items():
        for puzzle_id in ids:
            print(f"{puzzle_id:22}{level:8}{catalog.read(puzzle_id).about}")
