"""The command that writes a booklet."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from .. import catalog
from ..core.puzzle import PuzzleError, PuzzleFile
from ..core.terms import Level
from ..engine.jobs import Deadline
from ..families import family_of
from ..formats.link import link_fragment
from ..generators import GENERATORS, levels_of
from ..notation.table import quoted
from ..sources import any_seed
from .arguments import Board, From, Output, Seed, Size, Stars, Timeout, interruptible, open_every
from .new_puzzles import MOST_PUZZLES, make_puzzles, source_of
from .terminal import progress_bar, write_file

if TYPE_CHECKING:
    from ..booklet.contents import Entry

_USUAL_COUNT, _USUAL_LEVELS = 12, "easy-hard"
_SOURCES = typer.Argument(
    metavar="TYPE|FILE...", help=f"{', '.join(GENERATORS)}, a toy's catalogue id, or files."
)
_COUNT = typer.Option(
    min=1, max=MOST_PUZZLES, metavar="N", help=f"New puzzles of each type; else {_USUAL_COUNT}."
)
_LEVEL = typer.Option(metavar="LEVEL[-LEVEL]", help=f"One, or a range; else {_USUAL_LEVELS}.")
_PER_PAGE = typer.Option(min=1, max=6, metavar="N", help="Puzzles to a page.")
_COLOUR = typer.Option("--colour", "--color", help="Print in colour.")
_SITE = typer.Option(metavar="ADDRESS", help="Add QR codes that open the puzzles on this site.")


def booklet(
    sources: Annotated[list[str], _SOURCES],
    count: Annotated[int | None, _COUNT] = None,
    level: Annotated[str | None, _LEVEL] = None,
    size: Size = None,
    title: Annotated[str | None, typer.Option(help="It heads the first page.")] = None,
    per_page: Annotated[int | None, _PER_PAGE] = None,
    colour: Annotated[bool, _COLOUR] = False,
    site: Annotated[str | None, _SITE] = None,
    form: From = None,
    stars: Stars = None,
    board: Board = None,
    seed: Seed = None,
    timeout: Timeout = None,
    output: Output = "-",
) -> None:
    """Write many puzzles and their answers as one HTML file, to print from a browser."""
    from ..booklet.contents import solved_in_order  # no other command pays for these imports
    from ..booklet.document import Booklet, has_room_for_code, printing_of, styled_document

    levels, address = _levels_in(level or _USUAL_LEVELS), site and _address_of(site)
    entries: list[Entry] = []
    names = set()
    with interruptible(Deadline(timeout)) as deadline:
        for name in dict.fromkeys(sources):
            if count or level or _is_type(name.lower()):
                source, _ = source_of(name, form, stars, board, timeout)
                possible = [each for each in levels if each in levels_of(source, size)]
                counts = _shared_out(count or _USUAL_COUNT, levels if level else possible or levels)
                made = make_puzzles(source, size, counts, any_seed(seed), deadline)
                entries += (_entry(file._replace(title=""), at, address) for at, file in made)
                names.add(made[0][1].title.rpartition(", ")[0])
            else:
                files = open_every(name, form, stars, board, timeout)
                entries += (_entry(file, None, address) for file in files)
                names.add("")
    with interruptible(Deadline()) as deadline, progress_bar() as show:
        for solved in solved_in_order(entries, deadline):
            if isinstance(solved, float):
                show(solved, "Finding the answers")
    assert not isinstance(solved, float)
    per_page = per_page or min(printing_of(entry).per_page(entry.state.puzzle) for entry in solved)
    for number, entry in enumerate(solved, 1):
        if entry.answer is None:
            _remark(f"no answer was found for puzzle {number}")
        if address and not (entry.qr and has_room_for_code(entry, per_page)):
            _remark(f"puzzle {number} has no QR code: it is too large for {per_page} to a page")
    title = title or (names.pop() if len(names) == 1 else "") or "Puzzles"
    write_file(styled_document(Booklet(title, solved, per_page, colour)), output)


def _is_type(name: str) -> bool:
    return name in GENERATORS or (name in catalog.IDS and bool(catalog.toy(name)))


def _levels_in(text: str) -> list[Level]:
    known, ends = [*catalog.LEVELS], text.lower().split("-")
    if len(ends) > 2 or not all(end in known for end in ends):
        raise PuzzleError(
            f"--level is one of {', '.join(known)}, or a range such as easy-hard; "
            f"not {quoted(text)}"
        )
    places = [at for at, level in enumerate(known) if level in ends]
    return known[places[0] : places[-1] + 1]


def _shared_out(count: int, levels: Sequence[Level]) -> dict[Level, int]:
    """The easier levels get what is left over."""
    each, spare = divmod(count, len(levels))
    return {level: each + (at < spare) for at, level in enumerate(levels)}


def _address_of(site: str) -> str:
    scheme, _, rest = site.partition("#")[0].partition("://")
    if scheme.lower() not in ("http", "https") or rest.split() != [rest]:
        raise PuzzleError(
            f"--site is the page's address, such as https://example.org/; not {quoted(site)}"
        )
    return f"{scheme}://{rest}"


def _entry(file: PuzzleFile, level: Level | None, address: str | None) -> "Entry":
    from ..booklet.contents import Entry

    state = file.state
    kind, rules = family_of(state.puzzle).load_printing().rules(state.puzzle)
    qr = _qr_rows(address + link_fragment(state)) if address else []
    return Entry(state, kind, rules, file.title, level, catalog.letters_for(state.puzzle), qr)


def _qr_rows(link: str) -> list[str]:
    """Empty if no code holds so much."""
    import segno

    try:
        code = segno.make_qr(link, error="L")
    except segno.DataOverflowError:
        return []
    return ["".join(map(str, row)) for row in code.matrix]


def _remark(text: str) -> None:
    print(f"py-solver: {text}", file=sys.stderr)
