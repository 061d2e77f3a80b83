"""What a family provides. Each folder of `families/` defines one, as `FAMILY`."""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from enum import IntEnum
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from .coach.deductions import Deduction
from .core.puzzle import Cell, M, Note, Puzzle, PuzzleError, PuzzleFile, Reason, State
from .core.terms import (
    DetailKind,
    Form,
    Level,
    MendObstacle,
    PruneCode,
    ReasonCode,
    Rule,
    StarsBasis,
)
from .engine.jobs import Deadline, Job
from .generation.dice import Dice
from .notation.links import Packed
from .notation.pictures import Canvas, Line
from .notation.table import Table
from .textbook.problem import Problem

if TYPE_CHECKING:
    from .notation.printing import Printing

P = TypeVar("P", bound=Puzzle[Any])
Read = TypeVar("Read", covariant=True)
# A technique's name, and its sentence, whose fields `formats/technique_wording.py` fills in.
TechniqueWords = tuple[str, str | Callable[[Deduction], str]]
Example = tuple[Puzzle[Any] | str, Sequence[Any]]  # a puzzle or a catalogue id, and moves on it


OTHERS_FAIL = "Every other move for {subjects} fails.\n{trials}\nSo {outcome}."


def after_note(note: str) -> Callable[[Deduction], str]:
    """The words of an argument that rules some moves out with this note, and tries the rest."""
    only = "That leaves one move for {subjects}: {outcome}."
    return lambda step: f"{note} {OTHERS_FAIL if step.trials else only}"


def printing_in(package: str) -> Callable[[], "Printing"]:
    """A family's `printing.py` is imported only when a booklet is made."""
    return lambda: import_module(".printing", package).PRINTING


class SizedGenerator(NamedTuple):
    title: str
    sizes: range
    usual: int
    attempt: Callable[[int, int, Dice], Job[State | None]]  # one try, given the size and level
    hardest: Mapping[int, Level] = {}  # for the sizes that are too small to have every level
    with_stars: Mapping[int, str] = {}  # the generators of the same puzzle with more stars
    size_words: str = "{0}×{0}"


class MendOrder(NamedTuple):
    level: int | None  # None for any
    seed: int
    pinned: frozenset[str]  # the names of the regions that must stay as they are
    deadline: Deadline  # once it has passed, the mender returns the best that it has


class Mended(NamedTuple):
    state: State  # it has one solution, and no givens or moves
    changed: Sequence[Cell]  # none if the puzzle was right already


class UnmendableError(PuzzleError):
    """From a mender that has proved that there is no mend."""

    def __init__(self, obstacle: MendObstacle, message: str) -> None:
        super().__init__(message)
        self.obstacle = obstacle


# Yields a share of its work that never falls, slice by slice. Returns None if it finds nothing.
Mending = Generator[float, None, Mended | None]


class Fit(IntEnum):
    """How well a text fits a form. A mistake in the text should lower it only a little."""

    NONE = 0
    FAINT = 1  # worth offering, but never read unasked
    FAIR = 2
    GOOD = 3
    SURE = 4  # it has a sign that only this form has


class DoubtError(PuzzleError):
    """From a `fit`: the text can be read in that form, but it looks like a mistake."""


class StarGuess(NamedTuple):
    stars: int
    basis: StarsBasis


class PieceChoices(NamedTuple):
    """Choices of pieces, by name, each of which is proved to fill a board in just one way."""

    choices: tuple[tuple[str, ...], ...] = ()
    progress: float = 0
    complete: bool = False  # proved that there is no other


class PastedForm(NamedTuple, Generic[Read]):
    """A way that people write puzzles down. Its name must be in `terms.Form`."""

    noun: str  # as in "if it is a solved tiling"
    read: Callable[[str], Read]
    fit: Callable[[str], Fit]  # any other `PuzzleError` from it means that it doesn't fit
    # Given the text and its puzzle, for a form that need not say how many stars a board takes.
    guess_stars: Callable[[str, Any, Deadline], Job[StarGuess | None]] | None = None


class Family(NamedTuple, Generic[P, M]):
    rules: type[P]
    file_keys: tuple[str, ...]
    read_puzzle: Callable[[Table], P]
    write_keys: Callable[[P], Iterable[str]]  # the lines of a file between `kind` and `placed`
    json_types: tuple[type, type]  # TypedDicts of a puzzle and a move; their module is exported
    pack_link: Callable[[P, Sequence[M]], Packed]  # as the page's link form does
    draw_text: Callable[[P, Sequence[M], Sequence[Cell]], list[Line]]  # with moves and crosses
    draw_svg: Callable[[Canvas, P, Sequence[M], Sequence[Cell]], None]
    load_printing: Callable[[], "Printing"]  # for booklets; see `printing_in`
    noun: Callable[[P], str]  # what a move places: "queen"
    name_move: Callable[[P, M], str]  # "the queen", as in "the queen at [0, 1]"
    technique_words: Mapping[Rule, TechniqueWords] = {}  # for the techniques in its own folder
    note_words: Callable[[Note], str] = str  # what a note says, if its techniques make notes
    detail_words: Mapping[DetailKind, str | Callable[[Deduction], str]] = {}  # and their details
    reason_words: Mapping[ReasonCode, str] = {}  # adds to those in `formats/wording.py`
    # Words for a reason that depend on the position. They come before `reason_words`.
    closer_words: Callable[[P, Sequence[M], Reason], str | None] = lambda *_: None
    # The lines that draw a reason, where it is one that can be seen on the board.
    draw_reason: Callable[[P, Reason], list[str]] = lambda *_: []
    # Adds the pieces that are still to place below a picture, if `draw_svg` leaves them out.
    draw_pieces_left: Callable[[Canvas, P, Sequence[M]], None] = lambda *_: None
    write_tables: Callable[[P], Iterable[str]] = lambda puzzle: ()  # the lines after `placed`
    # Each JSON key is an attribute and an argument of `rules`. These convert those that differ,
    # and give None for a key that is to be left out.
    to_json: Callable[[P], dict[str, object]] = lambda puzzle: {}
    from_json: Callable[[Any], dict[str, object]] = lambda data: {}
    limits: Mapping[str, int] = {}  # exported to the page
    textbook: Callable[[P, Sequence[M], bool, bool], Problem] | None = None  # see `problem_of`
    prune_words: Mapping[PruneCode, str] = {}  # for `trace`; "{}" is the cell that is at fault
    promising_tests: Mapping[str, Callable[..., object]] = {}  # the Learn view shows their source
    generators: Mapping[str, SizedGenerator] = {}
    catalog_generates: bool = False  # whether each of its catalogue ids is a generator too
    mend: Callable[[State, MendOrder], Mending] | None = None  # see `mending.py`
    examples: Mapping[Rule, Example] = {}  # for the page's guide
    pasted_forms: Mapping[Form, PastedForm[PuzzleFile]] = {}
    piece_choices: Callable[[P, Deadline], Generator[PieceChoices | None, None, None]] | None = None
    with_blockers: Callable[[P, Sequence[str]], P] | None = None  # on the cells with these labels
    with_stars: Callable[[P, int], P] | None = None  # the same board with so many
    puzzlink: Callable[[P], str] | None = None  # its address on puzz.link


AnyFamily = Family[Any, Any]
