"""The command line. `docs/command-line.md` describes it."""

import json
import random
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import Annotated, Literal

import typer

from . import catalog, sources
from .coach.hints import advise
from .coach.solutions import completions, model_tallies, tallies
from .coach.verdict import judge_and_explain
from .coach.wording import advice_text, count_text, verdict_text
from .engine.jobs import Deadline, finish
from .engine.restarts import each_solution
from .engine.search import Engine
from .families.base import PuzzleError, State
from .formats.dlx_reader import read_dlx
from .formats.dlx_writer import dlx_text
from .formats.json_form import move_to_json, reason_to_json
from .formats.puzzle_file import MOST_BYTES, PuzzleFile, decoded
from .formats.puzzle_writer import puzzle_text
from .formats.svg_picture import svg_picture
from .generation import generate
from .messages import Form, Level
from .terminal import (
    progress_bar,
    show_board,
    show_options,
    show_solutions,
    write_file,
    write_solutions,
)
from .textbook.narration import step_line, summary_text
from .textbook.tracing import Counters, counted, problem_of, start_of

app = typer.Typer(
    help="Solve queens, tiling and edge-matching puzzles, from any position.",
    context_settings={"help_option_names": ["-h", "--help"]},
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)

File = Annotated[
    str,
    typer.Argument(metavar="FILE", help="A puzzle file, a catalogue id, or - for standard input."),
]
From = Annotated[
    Form, typer.Option("--from", case_sensitive=False, help="The form that FILE is in.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Answer in JSON.")]
Timeout = Annotated[
    float | None,
    typer.Option(min=0, metavar="SECONDS", help="Stop then, and report what is known."),
]


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import PackageNotFoundError, version  # slow to import

        try:
            print(f"py-solver {version('py-solver')}")
        except PackageNotFoundError:
            print("py-solver, run from its source and not installed")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    pass


def _text(file: str) -> str:
    if file == "-":
        return decoded(sys.stdin.buffer.read(MOST_BYTES + 1))
    return sources.read_text(file)


def _open(file: str, form: Form) -> PuzzleFile:
    return sources.parse(_text(file), form) if file == "-" else sources.read(file, form)


@contextmanager
def _deadline(timeout: float | None) -> Iterator[Deadline]:
    """A first Ctrl-C ends the search as a timeout would, and a second ends the program."""
    deadline = Deadline(timeout)

    def interrupt(*_: object) -> None:
        deadline.expire()
        signal.signal(signal.SIGINT, usual)

    usual = signal.signal(signal.SIGINT, interrupt)
    try:
        yield deadline
    finally:
        signal.signal(signal.SIGINT, usual)


def _print_known(answer: dict[str, object]) -> None:
    print(json.dumps({key: value for key, value in answer.items() if value is not None}))


def _whole(state: State) -> list[dict[str, object]]:
    return [{**move_to_json(move), "given": True} for move in state.given] + [
        {**move_to_json(move)} for move in state.moves
    ]


@app.command()
def solve(
    file: File,
    limit: Annotated[int | None, typer.Option(min=1, help="Show up to this many.")] = None,
    every: Annotated[bool, typer.Option("--all", help="Show every solution.")] = False,
    form: From = "toml",
    timeout: Timeout = None,
    as_json: AsJson = False,
) -> None:
    """Finish the position."""
    if every and limit:
        raise PuzzleError("give --limit or --all, not both")
    most = None if every else limit or 1
    if form == "dlx":
        problem = read_dlx(_text(file))
        with _deadline(timeout) as deadline:
            covers = each_solution(Engine(problem.model), (), deadline, problem.numbers_of)
            if as_json:
                write_solutions(covers, most, list)
            elif not show_solutions(covers, most, partial(show_options, problem.options)):
                print("No solution.")
        return
    state = _open(file, form).state
    with _deadline(timeout) as deadline:
        found = completions(state, deadline)
        if as_json:
            write_solutions(found, most, lambda moves: _whole(state.played(moves)))
        elif not show_solutions(found, most, lambda moves: show_board(state.played(moves))):
            print(f"No solution. {verdict_text(finish(judge_and_explain(state, deadline)))}")


@app.command()
def count(
    file: File,
    distinct: Annotated[
        bool, typer.Option("--distinct", help="Also count up to turns and mirror images.")
    ] = False,
    jobs: Annotated[int, typer.Option(min=1, max=256, help="Use this many cores.")] = 1,
    form: From = "toml",
    timeout: Timeout = None,
    as_json: AsJson = False,
) -> None:
    """Count the solutions that the position has left."""
    if form != "dlx":
        growing = partial(tallies, _open(file, form).state, distinct=distinct)
    elif distinct:
        raise PuzzleError("--distinct needs a board to turn, and a dlx problem has none")
    else:
        growing = partial(model_tallies, Engine(read_dlx(_text(file)).model))
    # Threads do run side by side: Python's lock is released while the kernel runs.
    threads = ThreadPoolExecutor(jobs) if jobs > 1 else nullcontext()
    with threads as executor, _deadline(timeout) as deadline, progress_bar() as show:
        for tally in growing(deadline, executor=executor):
            show(tally.progress, f"{tally.solutions:,} found")
    if as_json:
        _print_known({**tally._asdict(), "progress": None})
    else:
        print(count_text(tally))


@app.command()
def check(
    file: File, form: From = "toml", timeout: Timeout = None, as_json: AsJson = False
) -> None:
    """Say whether the position can still be won."""
    state = _open(file, form).state
    with _deadline(timeout) as deadline:
        judgement = finish(judge_and_explain(state, deadline))
    text = verdict_text(judgement)
    if as_json:
        reason = reason_to_json(judgement.reason)
        print(json.dumps({"verdict": judgement.verdict, "reason": reason, "text": text}))
    else:
        show_board(state)
        print(text)


@app.command()
def hint(file: File, form: From = "toml", timeout: Timeout = None, as_json: AsJson = False) -> None:
    """Give a good next move or, at a dead end, the fewest moves to take back."""
    state = _open(file, form).state
    with _deadline(timeout) as deadline:
        advice = finish(advise(state, deadline))
    answer: dict[str, object] = {"verdict": advice.judgement.verdict}
    if advice.move:
        answer["move"] = move_to_json(advice.move)
        state = state.played([advice.move])
    if advice.way_out:
        answer["take_back"] = [*map(move_to_json, advice.way_out.take_back)]
        answer["fewest"] = advice.way_out.fewest
    if as_json:
        print(json.dumps({**answer, "text": advice_text(advice)}))
    else:
        show_board(state)
        print(advice_text(advice))


@app.command()
def trace(
    file: File,
    summary: Annotated[bool, typer.Option("--summary", help="Give only the counts.")] = False,
    dead_ends: Annotated[
        bool, typer.Option("--dead-ends", help="Also prune a move that leaves a cell uncoverable.")
    ] = False,
    by_columns: Annotated[
        bool, typer.Option("--by-columns", help="Number the cells down each column.")
    ] = False,
    form: From = "toml",
    timeout: Timeout = None,
    as_json: AsJson = False,
) -> None:
    """Show the textbook's search, step by step."""
    state = _open(file, form).state
    counters, complete = Counters(nodes=0), True  # at a conflict, not even the root passes
    if not state.puzzle.clashes(state.placed):
        problem = problem_of(state, by_columns=by_columns, detect_dead_ends=dead_ends)
        counters = start_of(problem)
        with _deadline(timeout) as deadline:
            for step, counters in counted(problem, problem.steps()):  # noqa: B007
                if not summary and (line := step_line(problem, step, as_json=as_json)):
                    print(line)
                if deadline.passed:
                    complete = False
                    break
    if not as_json:
        print(summary_text(counters, complete))
    elif summary or not complete:
        _print_known({**counters._asdict(), "complete": complete})


@app.command()
def export(
    file: File,
    form: From = "toml",
    to: Annotated[Literal["toml", "dlx", "svg"], typer.Option(case_sensitive=False)] = "toml",
) -> None:
    """Print the position as a puzzle file, as Knuth's DLX text, or as a picture."""
    opened = _open(file, form)
    if to == "svg":
        write_file(svg_picture(opened.state, opened.title))
    else:
        write_file(puzzle_text(opened) if to == "toml" else dlx_text(opened.state))


@app.command("generate")
def generate_puzzle(
    family: Annotated[
        str,
        typer.Argument(metavar="TYPE", help="regions, queens, edges, or a tiling's catalogue id."),
    ],
    size: Annotated[int | None, typer.Option(help="The board's side; not for tilings.")] = None,
    level: Annotated[Level, typer.Option(case_sensitive=False)] = "medium",
    seed: Annotated[
        int | None, typer.Option(min=0, help="The same one gives the same puzzle.")
    ] = None,
    timeout: Timeout = None,
) -> None:
    """Print a new puzzle file that has exactly one solution."""
    seed = random.randrange(1 << 31) if seed is None else seed
    with _deadline(timeout) as deadline, progress_bar() as show:
        for made in generate(family.lower(), size, level, seed, deadline):
            if isinstance(made, float):
                show(made, "Trying")
    assert not isinstance(made, float)
    write_file(puzzle_text(made))


@app.command("list")
def list_catalog() -> None:
    """List the built-in puzzles, from easy to hard."""
    for level, ids in catalog.LEVELS.items():
        for puzzle_id in ids:
            print(f"{puzzle_id:22}{level:8}{catalog.read(puzzle_id).about}")


def main() -> None:
    try:
        app(prog_name="py-solver")
    except PuzzleError as error:
        print(f"py-solver: {error}", file=sys.stderr)
        sys.exit(2)
