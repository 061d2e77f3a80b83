"""A puzzle, its encoding as a model, and the moves made on it."""

import sys
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, NamedTuple, Protocol, TypeVar

from ..engine.jobs import Deadline, Job
from ..engine.model import Model
from ..engine.outcome import Proof
from ..engine.search import Engine
from .building import Builder
from .terms import ReasonCode

if TYPE_CHECKING:
    from ..coach.ladder import Ladder

_REMEMBERED_SOLUTIONS = 32
Cell = tuple[int, ...]
# The player's claim that exactly one of some moves is made. Each entry starts with a cell.
Note = tuple[Cell, ...]


class PuzzleError(ValueError):
    """A puzzle or a move can't be understood, or is past a limit. The message names the cause."""


class Move(Protocol):
    """A frozen dataclass. Its fields are its keys in files and in JSON."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def cells(self) -> tuple[Cell, ...]: ...


M = TypeVar("M", bound=Move)


class Subject(NamedTuple):
    """Something that every solution must fill or use."""

    kind: Literal["row", "column", "region", "cell", "piece", "tile"]
    name: str
    cells: tuple[Cell, ...] = ()

    @staticmethod
    @lru_cache(maxsize=512)  # board after board has the same cells
    def of_cell(cell: Cell) -> "Subject":
        return Subject("cell", ",".join(map(str, cell)), (cell,))


class Reason(NamedTuple):
    """Why a verdict holds. `terms.ReasonCode` explains each code."""

    code: ReasonCode
    cells: tuple[Cell, ...] = ()
    subject: Subject | None = None
    numbers: tuple[int, ...] = ()
    flip_would_help: bool = False
    weights: tuple[int, ...] = ()  # one for each of `cells`


class Clash(NamedTuple):
    code: ReasonCode
    moves: tuple[int, ...]  # indices into the list of moves
    cells: tuple[Cell, ...]


class Encoding(ABC, Generic[M]):
    """A puzzle as a model, with the way back from options to moves."""

    takes_crosses = False  # whether a move is one cell, which a player can cross out
    takes_notes = False
    ladder: "Ladder"  # the techniques by which a person solves it
    model: Model
    subjects: Sequence[Subject | None]  # by required item; None if it means nothing to a player
    # The options from this one on follow from the moves, and a symmetry leaves them in place.
    first_helper = sys.maxsize
    _symmetries: list[Sequence[int]] | None = None

    @cached_property
    def engine(self) -> Engine:
        return Engine(self.model)

    @cached_property
    def known_solutions(self) -> deque[frozenset[int]]:
        """The latest found, newest first. While one still fits, a verdict needs no search."""
        return deque(maxlen=_REMEMBERED_SOLUTIONS)

    @abstractmethod
    def option_of(self, move: M) -> int | None:
        """None for a legal move that no solution can hold; `Puzzle.obstacle` then says why."""

    @abstractmethod
    def moves_of(self, options: Iterable[int], placed: Sequence[M]) -> list[M]:
        """The moves for these options, given those placed. An option for a gap has no move."""

    @abstractmethod
    def item_names(self) -> list[str]:
        """Short names, so that a person can read the model in another solver."""

    def options_of_note(self, note: Note) -> frozenset[int]:
        """The moves that it stands for, where the puzzle `takes_notes`."""
        return frozenset()

    def reason_for(self, proof: Proof, chosen: Sequence[int]) -> Job[Reason | None]:
        """The engine's proof as a player could check it, if it can be put that way."""
        yield from ()
        return None

    def symmetries(self, deadline: Deadline) -> list[Sequence[int]]:
        """Each symmetry of the puzzle but the identity, as a permutation of the options."""
        if self._symmetries is None:
            self._symmetries = list(self._find_symmetries(deadline))
        return self._symmetries

    @abstractmethod
    def _find_symmetries(self, deadline: Deadline) -> Iterator[Sequence[int]]: ...

    def options_of(self, moves: Iterable[M]) -> list[int]:
        return [option for option in map(self.option_of, moves) if option is not None]


class Puzzle(ABC, Generic[M]):
    """A board, pieces and rules. Immutable."""

    kind: str  # names its family, in files and in JSON
    move_type: type[M]
    dimensions = 2
    turned_is_same = False  # whether a player takes a solution, turned as a whole, for the same one
    _encoding: Encoding[M] | None = None

    def validate(self, move: Any) -> None:
        """Raise `PuzzleError` for a malformed move. One that only breaks a rule passes."""
        if not isinstance(move, self.move_type):
            keys = ", ".join(self.move_type.__dataclass_fields__)
            raise PuzzleError(f"a move of this puzzle is a {self.move_type.__name__}({keys})")
        for cell in move.cells:
            if len(cell) != self.dimensions:
                axes = ", ".join(("layer", "row", "column")[-self.dimensions :])
                raise PuzzleError(f"a cell of this puzzle is [{axes}], not {list(cell)!r:.40}")

    @abstractmethod
    def clashes(self, moves: Sequence[M]) -> list[Clash]:
        """The rules that these moves break."""

    @abstractmethod
    def is_complete(self, moves: Sequence[M]) -> bool:
        """Whether these moves, which break no rule, are a solution."""

    def for_counting(self, moves: Sequence[M]) -> "Puzzle[M]":
        """The puzzle to count in. It differs if further moves can turn a solution into another."""
        return self

    def obstacle(self, moves: Sequence[M]) -> Reason | None:
        """A proof by counting that these moves, which break no rule, can't be completed."""
        return None

    def parts(self, moves: Sequence[M]) -> Iterable[tuple["Puzzle[M]", Reason]]:
        """Smaller puzzles that a solution must solve too, each with the reason if it can't be."""
        return ()

    def concerns(self, move: M, subject: Subject) -> bool:
        """Whether a move covers this cell, or uses this piece or tile."""
        return any(cell in move.cells for cell in subject.cells)

    def rests(self, move: M, on: Iterable[M]) -> bool:
        """Whether a move would be held up by the ground or by these, on a real table."""
        return True

    def stands(self, moves: Iterable[M]) -> bool:
        """Whether these moves can be made in some order, with none left in mid-air."""
        made: list[M] = []
        waiting = list(moves)
        while resting := {move for move in waiting if self.rests(move, made)}:
            made += resting
            waiting = [move for move in waiting if move not in resting]
        return not waiting

    def builder(self, placed: Sequence[M]) -> Builder | None:
        """None unless, with the real toy, the order of the moves matters."""
        return None

    @property
    def with_flipping(self) -> "Puzzle[M] | None":
        """The same puzzle with flipping allowed, if it is forbidden here and could matter."""
        return None

    @abstractmethod
    def _encode(self, deadline: Deadline) -> Encoding[M]: ...

    def encoded(self, deadline: Deadline) -> Encoding[M]:
        """Built once. Near the limits that takes seconds, and may raise `OutOfTimeError`."""
        if self._encoding is None:
            self._encoding = self._encode(deadline)
        return self._encoding

    @property
    def encoding(self) -> Encoding[M]:
        return self._encoding or self.encoded(Deadline())

    def known_solution(self, moves: Sequence[M]) -> frozenset[int] | None:
        """One found earlier that holds these moves, which break no rule. It builds no model."""
        if not self._encoding:
            return None
        known = [*self._encoding.known_solutions.copy()]  # another thread may add one
        for move in reversed(moves):  # the last move is the likeliest to rule them all out
            option = self._encoding.option_of(move)
            if not (known := [solution for solution in known if option in solution]):
                break
        return known[0] if known else None


class State(NamedTuple):
    """A puzzle, the moves that belong to it, and the player's, oldest first."""

    puzzle: Puzzle[Any]
    given: tuple[Any, ...] = ()
    moves: tuple[Any, ...] = ()
    crosses: tuple[Cell, ...] = ()  # no verdict or count depends on these, or on the notes
    notes: tuple[Note, ...] = ()

    @property
    def placed(self) -> tuple[Any, ...]:
        return self.given + self.moves

    def played(self, moves: Iterable[Any]) -> "State":
        return self._replace(moves=(*self.moves, *moves))


class PuzzleFile(NamedTuple):
    state: State
    title: str = ""
    about: str = ""
