"""What the command line shows. Everything goes out as text, never as markup."""

import io
import json
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from ..core.puzzle import PuzzleError, State
from ..engine.jobs import T
from ..families import family_of
from ..formats.json_form import move_to_json
from ..formats.pictures import plain_picture, text_picture
from ..notation.table import quoted
from ..notation.text import printable
from ..textbook.backtrack import Step
from ..textbook.problem import Counters, Problem

# Light backgrounds of the 256-colour palette, in an order that keeps neighbours apart.
_COLOURS = (217, 153, 229, 157, 183, 216, 123, 219, 149, 147, 222, 115, 211, 110, 187, 252)
_DEAD_END = "a dead end: nothing left can go on {}"


def show_board(state: State) -> None:
    from rich.console import Console  # only a command that draws pays for these imports
    from rich.text import Text

    console = Console(soft_wrap=True)
    if not console.color_system:
        print(plain_picture(state))
        return
    for line in text_picture(state):
        spans = [
            (text, "" if at is None else f"color(16) on color({_COLOURS[at % len(_COLOURS)]})")
            for text, at in line
        ]
        console.print(Text.assemble(*spans))


def show_options(options: Sequence[str], numbers: list[int]) -> None:
    for number in numbers:
        print(f"{number}: {printable(options[number])}")


def prepare_output() -> None:
    """A file or a pipe gets UTF-8. A terminal keeps its own encoding, and shows what it can."""
    if isinstance(stream := sys.stdout, io.TextIOWrapper):
        stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def write_file(text: str, output: str) -> None:
    """As UTF-8 whatever the system's own encoding is, since that is what we read."""
    if output == "-":
        sys.stdout.buffer.write(text.encode())
        return
    try:
        Path(output).write_bytes(text.encode())
    except OSError as error:
        raise PuzzleError(f"can't write {quoted(output)}: {error.strerror}") from None


Solutions = Generator[T | None, None, bool]  # None between slices; returns whether that was all


def write_solutions(found: Solutions[T], most: int | None, as_json: Callable[[T], object]) -> None:
    """Solutions go out as they come, since all of them may not fit in memory."""
    print('{"solutions": [', end="")
    _, complete = _take(
        found, most, lambda at, each: print(", " * bool(at) + json.dumps(as_json(each)), end="")
    )
    print(f'], "complete": {json.dumps(complete)}}}')


def show_solutions(found: Solutions[T], most: int | None, show: Callable[[T], None]) -> bool:
    """Return False, having shown nothing, if there is provably none."""

    def show_numbered(at: int, solution: T) -> None:
        print("\n" * bool(at) + f"Solution {at + 1}")
        show(solution)

    shown, complete = _take(found, most, show_numbered)
    if not complete:
        print(f"The search stopped early, with {shown:,} found.")
    return bool(shown) or not complete


def _take(found: Solutions[T], most: int | None, use: Callable[[int, T], None]) -> tuple[int, bool]:
    taken = 0
    try:
        while taken != most:
            if (solution := next(found)) is not None:
                use(taken, solution)
                taken += 1
    except StopIteration as stop:
        return taken, stop.value
    return taken, True


@contextmanager
def progress_bar() -> Iterator[Callable[[float | None, str], None]]:
    """Give a function that shows a share, if known, and some words on a terminal's stderr."""
    if not sys.stderr.isatty():
        yield lambda share, words: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task("", total=None)

        def show(share: float | None, words: str) -> None:
            progress.update(
                task, total=None if share is None else 1, completed=share, description=words
            )

        yield show


def step_line(state: State, problem: Problem, step: Step, as_json: bool) -> str | None:
    """None for a step that the indented tree shows anyway."""
    if as_json:
        return json.dumps(_step_to_json(step))
    indent = "  " * len(step.path)
    if step.kind == "solution":
        return f"{indent}solution"
    if step.kind not in ("place", "prune"):
        return None
    choice = step.path[-1]
    line = f"{indent[2:]}{printable(choice.label)} at {problem.place_name(choice.cell)}"
    if step.kind == "place":
        return line
    where = problem.place_name(step.reason.cells[0]) if step.reason.cells else ""
    words = {"dead_end": _DEAD_END, **family_of(state.puzzle).prune_words}
    return f"{line}: pruned, {words[step.reason.code].format(where)}"


def _step_to_json(step: Step) -> dict[str, object]:
    data: dict[str, object] = {"step": step.kind, "depth": len(step.path)}
    if step.path and step.kind != "solution":
        label, cell, move = step.path[-1]
        data |= {"label": label, "cell": cell, "move": move and move_to_json(move)}
    if step.reason:
        data["reason"] = step.reason._asdict()
    return data


def summary_text(counters: Counters, complete: bool) -> str:
    counts = ((name.replace("_", " "), n) for name, n in counters._asdict().items())
    text = ", ".join(f"{name}: {n:,}" for name, n in counts if n is not None).capitalize()
    return f"{text}." if complete else f"{text}. The search stopped early."
