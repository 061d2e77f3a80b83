"""The command line. `docs/command-line.md` describes it."""

import sys
from typing import Annotated

import typer

from ..core.puzzle import PuzzleError
from . import booklet, files, grade, mend, review, searches, terminal

app = typer.Typer(
    help="Solve queens, tiling and edge-matching puzzles, from any position.",
    context_settings={"help_option_names": ["-h", "--help"]},
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for command in (searches.solve, searches.count, searches.check, searches.hint, searches.explain):
    app.command()(command)
app.command()(review.review)
app.command()(grade.grade)
app.command()(searches.trace)
app.command()(files.export)
app.command("generate")(files.generate_puzzle)
app.command()(mend.mend)
app.command()(booklet.booklet)
app.command("list")(files.list_catalog)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import PackageNotFoundError, version  # slow to import

        try:
            print(f"py-solver {version('py-solver')}")
        except PackageNotFoundError:
            print("py-solver, run from its source and not installed")
        raise typer.Exit


_VERSION = typer.Option("--version", callback=_show_version, help="Show the version.")


@app.callback()
def _options(version: Annotated[bool, _VERSION] = False) -> None:
    pass


def main() -> None:
    terminal.prepare_output()
    try:
        app(prog_name="py-solver")
    except PuzzleError as error:
        print(f"py-solver: {error}", file=sys.stderr)
        sys.exit(2)
    except MemoryError:
        sys.exit("py-solver: there is not enough memory for this puzzle")
