"""Leaves any puzzle one solution, by giving just enough of its moves."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import Any

from ..coach.candidates import candidates_in
from ..coach.grading import grade
from ..coach.ladder import EXPERT
from ..coach.verdict import judge
from ..core.puzzle import Puzzle, PuzzleError, State
from ..engine.jobs import Deadline, Job
from ..engine.search import Engine
from .dice import Dice

_MOST_SLICES = 8  # searches are bounded by work, not time, so that a seed is repeatable
_FEWEST_MOVES_LEFT = 3
_ATTEMPTS_BY_HAND, _TRIES_FOR_A_BUILDABLE = 100, 20
_HAS_ROOM = "more pieces fit into a solution, so givens can't make it the only one"
_TOO_LONG = "this puzzle takes too long to search"


def challenges_of(
    puzzle: Puzzle[Any], kept: Sequence[Any] = ()
) -> Callable[[int, Dice], Job[State | None]]:
    """The first attempts must be buildable. Some solids have no such challenge of some level."""
    tried = count()
    return lambda level, dice: attempt_with_givens(
        puzzle, level, dice, kept, by_hand=next(tried) < _ATTEMPTS_BY_HAND
    )


def attempt_with_givens(
    puzzle: Puzzle[Any], level: int, dice: Dice, kept: Sequence[Any] = (), *, by_hand: bool = False
) -> Job[State | None]:
    """The `kept` moves are among the givens."""
    encoding = puzzle.encoding
    if not candidates_in(State(puzzle)):
        raise PuzzleError("this puzzle is too large to be given a level")
    fixed = encoding.options_of(kept)
    for _ in range(_TRIES_FOR_A_BUILDABLE):
        found = yield from some_solutions(encoding.engine, 1, fixed, seed=dice.seed())
        if found == []:
            raise PuzzleError("this puzzle has no solution to make a challenge of")
        if not found:
            return None
        solution = [*kept, *encoding.moves_of(found[0], kept)]
        if not by_hand or _can_add(puzzle, kept, solution):
            break
        yield
    else:
        return None
    made = yield from thin_out(puzzle, solution, level, dice, 0, kept, by_hand=by_hand)
    return made if made and not puzzle.is_complete(made.given) else None


def add_givens(state: State, deadline: Deadline) -> Job[State]:
    """Give moves of one solution until it is the only one, then drop those that are not needed."""
    state = state._replace(moves=())
    judgement = yield from judge(state, deadline)
    if judgement.verdict == "solved":
        encoding = state.puzzle.encoding
        found = yield from some_solutions(encoding.engine, 2, encoding.options_of(state.given))
        if found and len(found) > 1:
            raise PuzzleError(_HAS_ROOM)
        return state
    if judgement.verdict != "promising":
        unsettled = judgement.verdict == "unknown"
        raise PuzzleError(_TOO_LONG if unsettled else "this puzzle has no solution to keep")
    encoding = state.puzzle.encoding
    fixed = encoding.options_of(state.given)
    missing = encoding.moves_of(judgement.witness.difference(fixed), state.given)
    options = dict(zip(missing, encoding.options_of(missing), strict=True))

    def rivals(given: Iterable[Any]) -> Job[list[list[int]] | None]:
        if deadline.passed:
            raise PuzzleError(_TOO_LONG)
        found = yield from some_solutions(encoding.engine, 2, fixed + [options[m] for m in given])
        yield
        return found and [other for other in found if not judgement.witness.issuperset(other)]

    added: list[Any] = []
    unused = Dice(0).shuffled(missing)
    while (others := (yield from rivals(added))) != []:
        telling = [move for move in unused if not others or options[move] not in others[0]]
        if not telling:
            raise PuzzleError(_HAS_ROOM)
        added.append(telling[0])
        unused.remove(added[-1])
    for move in list(added):
        if (yield from rivals(other for other in added if other != move)) == []:
            added.remove(move)
    return state._replace(given=(*state.given, *added))


def thin_out(
    puzzle: Puzzle[Any],
    solution: Sequence[Any],
    level: int,
    dice: Dice,
    fewest_given: int,
    kept: Sequence[Any] = (),
    *,
    by_hand: bool = False,
) -> Job[State | None]:
    """Take moves off in random order, while one solution is left and the level is not passed."""
    encoding = puzzle.encoding
    empty = candidates_in(State(puzzle))
    assert empty
    options = dict(zip(solution, encoding.options_of(solution), strict=True))
    given, reached = list(solution), 0
    untried = dice.shuffled([move for move in solution if move not in kept])

    def is_loose(move: Any) -> bool:
        """No given is left in mid-air, and `by_hand`, both the start and the rest can be built."""
        start = [other for other in given if other != move]
        return puzzle.stands(start) and (
            not by_hand or (_can_add(puzzle, kept, start) and _can_add(puzzle, start, solution))
        )

    while len(given) > fewest_given and (move := next(filter(is_loose, untried), None)):
        untried.remove(move)
        fewer = [options[other] for other in given if other != move]
        found = yield from some_solutions(encoding.engine, 2, fewer)
        if found and len(found) == 1:
            needs = 0 if level == EXPERT else grade(empty.index.start(fewer), level).level
            if needs <= level:
                given.remove(move)
                reached = needs
        yield
    if level == EXPERT:
        reached = grade(empty.index.start(options[move] for move in given)).level
    fewest_left = min(_FEWEST_MOVES_LEFT, len(solution) - max(1, len(kept)))
    if reached != level or len(solution) - len(given) < fewest_left:
        return None
    return State(puzzle, tuple(sorted(given, key=lambda move: move.cells)))


def _can_add(puzzle: Puzzle[Any], placed: Sequence[Any], whole: Sequence[Any]) -> bool:
    """Whether a hand can build `whole` on `placed`, which is a part of it."""
    builder = puzzle.builder(placed)
    return not builder or builder.effort([m for m in whole if m not in placed]).is_buildable


def some_solutions(
    engine: Engine,
    wanted: int,
    chosen: Sequence[int] = (),
    banned: Sequence[int] = (),
    seed: int = 0,
) -> Job[list[list[int]] | None]:
    """This many solutions, or all if there are fewer; None if that takes too long to settle."""
    found: list[list[int]] = []
    with engine.search(chosen, banned, seed=seed) as search:
        for _ in range(_MOST_SLICES):
            found += search.advance(record=wanted - len(found))
            if search.finished or len(found) == wanted:
                return found
            yield
    return None
