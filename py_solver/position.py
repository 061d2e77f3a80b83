"""The public face of the solver: a position, and the answers that it gives."""

import json
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import cached_property
from typing import SupportsIndex

from .coach.crosses import wrong_crosses
from .coach.explanations import explanations
from .coach.hints import advise
from .coach.review import Reviewer
from .coach.solutions import completions, tallies
from .coach.verdict import judge_and_explain
from .core.puzzle import Cell, PuzzleError, PuzzleFile, State
from .core.terms import Level, Verdict
from .engine.jobs import Deadline, T, finish
from .families.edges.rules import TileMove
from .families.pips.dominoes import DominoMove
from .families.queens.rules import QueenMove
from .families.tiling.rules import PieceMove
from .formats.dlx_writer import dlx_text
from .formats.json_form import position_from_json, position_to_json
from .formats.long_numbers import digits
from .formats.pictures import plain_picture, svg_picture
from .formats.puzzle_file import puzzle_text, valid_crosses
from .formats.technique_wording import deduction_text, technique_name
from .formats.wording import advice_text, verdict_text
from .mending import failure_text, mend

Move = QueenMove | PieceMove | TileMove | DominoMove


@dataclass(frozen=True, kw_only=True)
class Check:
    verdict: Verdict
    reason: str  # a code, such as "no_option" or "pocket"
    cells: tuple[Cell, ...]  # those that the reason is about
    text: str
    wrong_crosses: tuple[Cell, ...] = ()  # the fewest, if every solution needs a crossed square
    weights: tuple[int, ...] = ()  # for the reason "weights": the number on each of `cells`


@dataclass(frozen=True, kw_only=True)
class Hint:
    verdict: Verdict
    move: Move | None  # when promising
    take_back: tuple[Move, ...]  # at a dead end; empty if the puzzle itself has no solution
    fewest: bool  # false if time ran out before `take_back` was proved the shortest
    text: str
    suspects: tuple[Move, ...] = ()  # if the givens have no solution: those likely miscopied
    wrong_crosses: tuple[Cell, ...] = ()


@dataclass(frozen=True, kw_only=True)
class ExplainedStep:
    technique: str
    text: str
    place: tuple[Move, ...]
    rule_out: tuple[Move, ...]
    supposes: int  # the most moves that it tries on the board at once
    uses: tuple[tuple[str, int | str], ...] = ()  # such as ("row", 3) and ("region", "A")


@dataclass(frozen=True, kw_only=True)
class Explanation:
    verdict: Verdict
    steps: tuple[ExplainedStep, ...]
    solved: bool  # whether reasons alone reach a solution, with no move taken from the search
    complete: bool  # false: time ran out before the last step
    wrong_crosses: tuple[Cell, ...]


class _Counted:
    """Prints as a dataclass does, however long its counts are."""

    def __repr__(self) -> str:
        shown = (
            f"{k}={digits(v) if isinstance(v, int) else repr(v)}" for k, v in vars(self).items()
        )
        return f"{type(self).__name__}({', '.join(shown)})"


@dataclass(frozen=True, kw_only=True, repr=False)
class Count(_Counted):
    solutions: int
    complete: bool  # false: time ran out or the limit was reached, and there are at least this many
    distinct: int | None  # up to symmetry, if asked for


@dataclass(frozen=True, kw_only=True, repr=False)
class Grade(_Counted):
    solutions: int
    distinct: int  # up to turns and mirror images
    complete: bool  # false: there are at least this many, or the level is not known
    level: Level | None = None  # None unless there is one distinct solution
    techniques: tuple[str, ...] = ()  # hardest first
    hardest_step: str | None = None  # in a hint's words


@dataclass(frozen=True, kw_only=True, repr=False)
class ReviewedMove(_Counted):
    move: Move
    verdict: Verdict  # of the position after it, as are the next three
    solutions: int
    complete: bool  # false: time ran out, and there are at least this many
    text: str
    technique: str | None  # the hardest that a right move needed, if the puzzle has one answer


@dataclass(frozen=True, kw_only=True)
class Review:
    moves: tuple[ReviewedMove, ...]
    first_mistake: int | None  # an index of `moves`; None unless one is proved to have lost
    start: Count  # before the first move
    wrong_crosses: tuple[Cell, ...] = ()  # after the last move


class Position:
    """A puzzle and the moves made on it. It never changes: `play` returns a new position.

    Positions are values: they compare by content, and can be hashed and pickled.
    Get one from `load`, `loads`, `queens`, `tiles`, `edges` or `pips`. A `timeout` is in seconds.
    """

    def __init__(self, state: State, title: str = "", about: str = "") -> None:
        self._state, self._title, self._about = state, title, about

    @property
    def title(self) -> str:
        return self._title

    @property
    def given(self) -> tuple[Move, ...]:
        """The moves that are part of the puzzle."""
        return self._state.given

    @property
    def moves(self) -> tuple[Move, ...]:
        """The player's moves, oldest first."""
        return self._state.moves

    @property
    def crosses(self) -> tuple[Cell, ...]:
        """The squares that the player has crossed out."""
        return self._state.crosses

    def play(self, *moves: Move) -> "Position":
        """A move may break a rule: the verdict is then `conflict`."""
        for move in moves:
            self._state.puzzle.validate(move)
        return self._with(self.moves + moves)

    def take_back(self, *moves: Move) -> "Position":
        kept = list(self.moves)
        for move in moves:
            if move not in kept:
                cause = "is part of the puzzle" if move in self.given else "has not been played"
                raise PuzzleError(f"{move!r} {cause}")
            kept.remove(move)
        return self._with(tuple(kept))

    def with_crosses(self, cells: Iterable[Cell]) -> "Position":
        """The same position with just these squares crossed out."""
        crosses = valid_crosses(self._state.puzzle, cells)
        return Position(self._state._replace(crosses=crosses), self._title, self._about)

    def check(self, *, timeout: float | None = None) -> Check:
        """Can this still be won?"""
        deadline = deadline_in(timeout)
        judgement = finish(judge_and_explain(self._state, deadline))
        wrong = finish(wrong_crosses(self._state, judgement, deadline))
        return Check(
            verdict=judgement.verdict,
            reason=judgement.reason.code,
            cells=judgement.reason.cells,
            text=verdict_text(self._state, judgement, wrong),
            wrong_crosses=wrong,
            weights=judgement.reason.weights,
        )

    def hint(self, *, timeout: float | None = None) -> Hint:
        """A move that keeps this promising or, at a dead end, the fewest moves to take back."""
        advice = finish(advise(self._state, deadline_in(timeout)))
        return Hint(
            verdict=advice.judgement.verdict,
            move=advice.move,
            take_back=advice.way_out.take_back if advice.way_out else (),
            fewest=advice.way_out.fewest if advice.way_out else True,
            text=advice_text(self._state, advice),
            suspects=advice.suspects,
            wrong_crosses=advice.wrong_crosses,
        )

    def explain(self, *, timeout: float | None = None) -> Explanation:
        """The way from here to a solution, step by step. At a dead end, why it fails."""
        return explanation_of(self._state, deadline_in(timeout))

    def review(self, *, timeout: float | None = None) -> Review:
        """What was left after each of the player's moves, and which of them lost the game."""
        return review_of(self._state, deadline_in(timeout))

    def grade(self, *, timeout: float | None = None) -> Grade:
        """The level that the generator would give this puzzle. The player's moves play no part."""
        return grade_of(self._state, deadline_in(timeout))

    def solutions(
        self, *, distinct: bool = False, timeout: float | None = None
    ) -> Iterator["Position"]:
        """Each solved position that this one leads to, found only as it is asked for.

        With `distinct`, the turns and mirror images of earlier ones are left out.
        Raises `TimeoutError` if time runs out before the last one.
        """
        found = completions(self._state, deadline_in(timeout), distinct=distinct)
        for moves in each_found(found):
            yield self._with((*self.moves, *moves))

    def count(
        self,
        *,
        distinct: bool = False,
        limit: int | None = None,
        timeout: float | None = None,
        executor: Executor | None = None,
    ) -> Count:
        """It stops at `limit` solutions, or distinct ones, and is then not `complete`.

        A long count is split into parts, which run on the `executor` if there is one.
        """
        state, end, limit = self._state, deadline_in(timeout), valid_limit(limit)
        for tally in tallies(state, end, distinct=distinct, limit=limit, executor=executor):
            last = tally
        return Count(solutions=last.solutions, complete=last.complete, distinct=last.distinct)

    def mend(
        self,
        *,
        level: Level | None = None,
        seed: int = 0,
        pinned: Iterable[str] = (),
        timeout: float | None = None,
    ) -> "Position":
        """This design, changed as little as was found so that it has one solution and no givens.

        The `pinned` regions stay as they are. Raises `PuzzleError` if no mend is found, and
        `TimeoutError` if time runs out before the first.
        """
        deadline = deadline_in(timeout)
        *_, mended = mend(self._state, level, seed, pinned, deadline)
        if not mended or isinstance(mended, float):
            error = TimeoutError if deadline.passed else PuzzleError
            raise error(failure_text(level, pinned, deadline))
        return Position(mended.state, self._title, self._about)

    def toml(self) -> str:
        """The text of a puzzle file that holds this position."""
        return puzzle_text(PuzzleFile(self._state, self._title, self._about))

    def dlx(self) -> str:
        """This position as an exact-cover problem, in Knuth's text format."""
        return dlx_text(self._state)

    def svg(self) -> str:
        return svg_picture(self._state, self._title)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return plain_picture(self._state)

    def __repr__(self) -> str:
        return f"<Position {self._title!r}: {len(self.given)} given, {len(self.moves)} played>"

    def __eq__(self, other: object) -> bool:
        return self._content == other._content if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._content)

    def __reduce__(self) -> tuple[object, ...]:
        return _from_content, self._content

    @cached_property
    def _content(self) -> tuple[str, str, str]:
        """All that defines it, without the model and the solutions that the puzzle keeps."""
        return json.dumps(position_to_json(self._state)), self._title, self._about

    def _with(self, moves: tuple[Move, ...]) -> "Position":
        return Position(self._state._replace(moves=moves), self._title, self._about)


def each_found(search: Generator[T | None, None, bool]) -> Iterator[T]:
    try:
        while True:
            if (found := next(search)) is not None:
                yield found
    except StopIteration as stop:
        if not stop.value:
            raise TimeoutError("time ran out before every solution was found") from None


def explanation_of(state: State, deadline: Deadline) -> Explanation:
    *_, found = filter(None, explanations(state, deadline))
    steps = (
        ExplainedStep(
            technique=technique_name(step.rule),
            text=deduction_text(state, step),
            place=step.place,
            rule_out=step.rule_out,
            supposes=step.supposes,
            uses=tuple((k, name if k == "region" else int(name)) for k, name, _ in step.uses),
        )
        for step in found.steps
    )
    return Explanation(
        verdict=found.judgement.verdict,
        steps=(*steps,),
        solved=found.is_reasoned,
        complete=found.complete,
        wrong_crosses=found.wrong_crosses,
    )


def grade_of(state: State, deadline: Deadline) -> Grade:
    from .coach.levels import grade_puzzle  # only setters need it

    (solutions, complete, distinct, _), way = finish(grade_puzzle(state, deadline))
    if not way:
        is_settled = complete and distinct != 1
        return Grade(solutions=solutions, distinct=distinct or 0, complete=is_settled)
    names = ["trial and error"] * way.is_stuck + [*map(technique_name, way.techniques)]
    words = None
    if (hardest := way.hardest_step()) and hardest.deduction:
        aside = "Turns and mirror images of a move count as one. " * hardest.up_to_symmetry
        words = aside + deduction_text(hardest.state, hardest.deduction)
    return Grade(
        solutions=solutions,
        distinct=1,
        complete=True,
        level=way.level,
        techniques=(*dict.fromkeys(names),),
        hardest_step=words,
    )


def review_of(state: State, deadline: Deadline) -> Review:
    lengths = range(len(state.moves) + 1)
    reviewer = Reviewer([state._replace(moves=state.moves[:length]) for length in lengths])
    finish(reviewer.work(deadline))
    start, *later = reviewer.assessments
    moves = (
        ReviewedMove(
            move=move,
            verdict=after.judgement.verdict,
            solutions=after.tally.solutions,
            complete=after.tally.complete,
            text=verdict_text(after.state, after.judgement),
            technique=technique_name(rule) if (rule := reviewer.techniques.get(at)) else None,
        )
        for at, (move, after) in enumerate(zip(state.moves, later, strict=True), 1)
    )
    return Review(
        moves=(*moves,),
        first_mistake=next((at - 1 for at in reviewer.mistakes), None),
        start=Count(solutions=start.tally.solutions, complete=start.tally.complete, distinct=None),
        wrong_crosses=reviewer.wrong_crosses or (),
    )


def _from_content(position: str, title: str, about: str) -> Position:
    return Position(position_from_json(json.loads(position)), title, about)


def valid_limit(limit: object) -> int | None:
    if limit is None:
        return None
    if isinstance(limit, bool) or not isinstance(limit, SupportsIndex) or int(limit) < 1:
        raise PuzzleError(f"limit must be a whole number from 1 up, not {limit!r}")
    return int(limit)


def deadline_in(timeout: float | None) -> Deadline:
    if timeout is not None and not (isinstance(timeout, int | float) and timeout >= 0):
        raise PuzzleError(f"timeout must be a number of seconds, 0 or more, not {timeout!r}")
    return Deadline(timeout)
