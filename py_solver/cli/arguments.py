"""The arguments that several commands take."""

import io
import math
import signal
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from .. import sources
from ..core.puzzle import PuzzleError, PuzzleFile
from ..core.terms import Form
from ..engine.jobs import Deadline, OutOfTimeError
from ..formats.pasted import Content, read_pasted
from ..formats.puzzle_file import MOST_BYTES
from ..formats.unread import text_of
from ..scanning.limits import MOST_PICTURE_BYTES

_FILE_HELP = "A puzzle file, a picture, a pasted form, a catalogue id, or - for standard input."
_FROM_HELP = "Overrule the guess of which form FILE is in."
_TIMEOUT_HELP = "Stop then, and report what is known."
File = Annotated[str, typer.Argument(metavar="FILE", help=_FILE_HELP)]
From = Annotated[Form | None, typer.Option("--from", case_sensitive=False, help=_FROM_HELP)]
_STARS_HELP = "The stars in each row, column and region of a region board."
Stars = Annotated[int | None, typer.Option(min=1, help=_STARS_HELP)]
_BOARD_HELP = "Which of several boards in FILE: from 1, left to right and then down."
Board = Annotated[int | None, typer.Option(min=1, metavar="N", help=_BOARD_HELP)]
Size = Annotated[int | None, typer.Option(help="The board's side; not for tilings.")]
_OUTPUT_HELP = "Write to this file instead of standard output."
Output = Annotated[str, typer.Option("--output", "-o", metavar="FILE", help=_OUTPUT_HELP)]
Seed = Annotated[int | None, typer.Option(min=0, help="The same one gives the same puzzle.")]
AsJson = Annotated[bool, typer.Option("--json", help="Answer in JSON.")]
Timeout = Annotated[float | None, typer.Option(min=0, metavar="SECONDS", help=_TIMEOUT_HELP)]


def content_of(
    file: str, form: Form | None, stars: int | None, board: int | None, timeout: float | None
) -> tuple[Content, Deadline]:
    """The timeout starts here, once standard input has come, and the search gets what is left."""
    source = _piped() if file == "-" else file
    deadline = Deadline(timeout)
    return _read(source, form, stars, board, deadline), deadline


def _piped() -> bytes:
    return sys.stdin.buffer.read(MOST_BYTES + MOST_PICTURE_BYTES)


def _read(
    file: str | bytes, form: Form | None, stars: int | None, board: int | None, deadline: Deadline
) -> Content:
    with warnings.catch_warnings(record=True, action="always", category=UserWarning) as doubts:
        try:
            if isinstance(file, bytes):
                content = sources.from_stream(io.BytesIO(file), form, board, stars, deadline)
            else:
                content = sources.from_source(file, form, board, stars, deadline)
        except OutOfTimeError:
            raise PuzzleError(
                "time ran out before the file was read: give a longer --timeout"
            ) from None
    for doubt in doubts:
        print(f"py-solver: {doubt.message}", file=sys.stderr)
    return content


def open_file(
    file: str, form: Form | None, stars: int | None, board: int | None, timeout: float | None
) -> tuple[PuzzleFile, Deadline]:
    content, deadline = content_of(file, form, stars, board, timeout)
    return sources.board_in(content, stars), deadline


def open_every(
    file: str, form: Form | None, stars: int | None, board: int | None, timeout: float | None
) -> list[PuzzleFile]:
    """All the boards of a text, unless one is chosen."""
    source = _piped() if file == "-" else file
    deadline, texts = Deadline(timeout), () if board else _boards_in(source, form)
    each: list[str | bytes] = [text.encode() for text in texts] or [source]
    return [sources.board_in(_read(one, form, stars, board, deadline), stars) for one in each]


def _boards_in(file: str | bytes, form: Form | None) -> tuple[str, ...]:
    try:
        if isinstance(file, str):
            with Path(file).open("rb") as opened:
                file = opened.read(MOST_BYTES + 1)
        return read_pasted(text_of(file), form).boards
    except (OSError, PuzzleError):  # a catalogue id or a picture, or else reading it will say why
        return ()


@contextmanager
def interruptible(end: Deadline) -> Iterator[Deadline]:
    """A first Ctrl-C ends the search as a timeout would, and a second ends the program."""
    deadline = end.sooner(math.inf)  # with a grace of its own, however long the reading took

    def interrupt(*_: object) -> None:
        deadline.expire()
        signal.signal(signal.SIGINT, usual)

    usual = signal.signal(signal.SIGINT, interrupt)
    try:
        yield deadline
    finally:
        signal.signal(signal.SIGINT, usual)
