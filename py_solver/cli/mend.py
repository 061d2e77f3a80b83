"""The command that mends a design."""

from typing import Annotated

import typer

from .. import mending
from ..core.puzzle import PuzzleError
from ..core.terms import Level
from ..formats.puzzle_file import puzzle_text
from .arguments import Board, File, From, Output, Stars, Timeout, interruptible, open_file
from .terminal import progress_bar, write_file

_LEVEL = typer.Option(case_sensitive=False, help="The level that it must have; else any.")
_PIN = typer.Option(metavar="REGION", help="Leave this region as it is. It may be repeated.")


def mend(
    file: File,
    level: Annotated[Level | None, _LEVEL] = None,
    seed: Annotated[int, typer.Option(min=0, help="Another one gives another mend.")] = 0,
    pin: Annotated[list[str] | None, _PIN] = None,
    form: From = None,
    stars: Stars = None,
    board: Board = None,
    timeout: Timeout = None,
    output: Output = "-",
) -> None:
    """Print the puzzle, changed a little so that it has one solution and no givens."""
    opened, end = open_file(file, form, stars, board, timeout)
    pinned = pin or ()
    with interruptible(end) as deadline, progress_bar() as show:
        for made in mending.mend(opened.state, level, seed, pinned, deadline):
            if isinstance(made, float):
                show(made, "Mending")
    if not made or isinstance(made, float):
        raise PuzzleError(mending.failure_text(level, pinned, deadline))
    write_file(puzzle_text(opened._replace(state=made.state)), output)
