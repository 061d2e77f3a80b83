"""What the command line shows. Everything goes out as text, never as markup."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .families.base import State
from .formats.text_picture import picture, plain_picture

# Light backgrounds of the 256-colour palette, in an order that keeps neighbours apart.
_COLOURS = (217, 153, 229, 157, 183, 216, 123, 219, 149, 147, 222, 115, 211, 110, 187, 252)


def show_board(state: State) -> None:
    from rich.console import Console  # only a command that draws pays for these imports
    from rich.text import Text

    console = Console(soft_wrap=True)
    if not console.color_system:
        print(plain_picture(state))
        return
    for line in picture(state):
        spans = [
            (text, "" if at is None else f"color(16) on color({_COLOURS[at % len(_COLOURS)]})")
            for text, at in line
        ]
        console.print(Text.assemble(*spans))


@contextmanager
def progress_bar() -> Iterator[Callable[[float, str], None]]:
    """Give a function that shows a share and some words on standard error, if it is a terminal."""
    if not sys.stderr.isatty():
        yield lambda share, words: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task("", total=1)
        yield lambda share, words: progress.update(task, completed=share, description=words)
