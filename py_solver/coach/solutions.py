"""Counts and lists the solutions that a position has left, and those that each move keeps."""

from collections.abc import Generator, Sequence
from concurrent.futures import Executor
from contextlib import closing
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

from ..core.puzzle import State
from ..engine.counting import MOST_OPTIONS_TO_FOLD, counts
from ..engine.empty_counts import unless_refuted
from ..engine.jobs import Deadline, Job, OutOfTimeError
from ..engine.search import Engine, Search
from ..engine.solving import each_solution
from ..engine.strategies.scaling import estimated_shares
from .verdict import judge_without_search

_SLICES_BETWEEN_REPORTS = 64
_SLICES_FOR_A_HINT = 256  # about a second
_SLICES_TO_JUDGE_BY = 16
_SLICES_FOR_A_MAP = 4_096
_ESTIMATED_OF = 1_000
_MOST_SYMMETRIES = 48  # a cube's
_HIGHEST_LIMIT_TO_LIST = 1_000


class Tally(NamedTuple):
    solutions: int
    complete: bool
    distinct: int | None = None
    progress: float = 1.0


def tallies(
    state: State,
    deadline: Deadline,
    *,
    distinct: bool = False,
    limit: int | None = None,
    executor: Executor | None = None,
) -> Generator[Tally, None, None]:
    """Yield the count after each slice of work, at least once. The last one is the answer."""
    if limit:
        found = completions(state, deadline, distinct=distinct)
        counted = tallies(state, deadline, distinct=distinct, executor=executor)
        yield from _up_to(limit, found, counted, distinct=distinct)
        return
    state = _for_counting(state)
    if plain := judge_without_search(state, deadline):
        solved = int(plain.verdict == "solved")
        yield Tally(solved, plain.verdict != "unknown", solved if distinct else None)
        return
    encoding = state.puzzle.encoding
    chosen = encoding.options_of(state.placed)
    symmetries = partial(symmetries_of, state, deadline)
    engine = encoding.engine
    growing = counts(engine, chosen, deadline, symmetries, self_images=distinct, executor=executor)
    for count in unless_refuted(growing, engine, chosen, deadline):
        fewest = -(-count.solutions // _MOST_SYMMETRIES)  # even before the symmetries are known
        classes = max(count.distinct, fewest) if distinct else None
        yield Tally(count.solutions, count.complete, classes, count.progress)


def _up_to(
    limit: int,
    found: Generator[object, None, bool],
    counted: Generator[Tally, None, None],
    *,
    distinct: bool = False,
) -> Generator[Tally, None, None]:
    """Stop at so many solutions, or distinct ones.

    A few are listed, since that has every strategy to find them, and a count has only backtracking.
    """

    def at_least(number: int) -> Tally:
        return Tally(number, False, number if distinct else None, number / limit)

    listed = 0
    with closing(found), closing(counted):
        if limit <= _HIGHEST_LIMIT_TO_LIST:
            try:
                while listed < limit:
                    listed += next(found) is not None
                    yield at_least(listed)
                return
            except StopIteration as stop:
                if not (stop.value and distinct and listed):  # else their images are still to count
                    yield at_least(listed)._replace(complete=stop.value)
                    return
        number = 0
        for tally in counted:
            before, number = number, tally.distinct or tally.solutions
            if number == before and not tally.complete:  # it may be lost, so list for a slice too
                listed += sum(1 for _ in takewhile(lambda each: each is not None, found))
            if max(number, listed) >= limit:
                yield at_least(limit)
                return
            yield tally if number >= listed else at_least(listed)


def answer_tallies(
    state: State, deadline: Deadline, *, executor: Executor | None = None
) -> Generator[Tally, None, None]:
    """As `tallies`. The last has `distinct` if some solutions are only turns of others.

    A count finds a small model's symmetries anyway, so there this costs next to nothing.
    """
    puzzle = state.puzzle
    has_model = puzzle.turned_is_same and not judge_without_search(state, deadline)
    distinct = has_model and len(puzzle.encoding.model) < MOST_OPTIONS_TO_FOLD
    for tally in tallies(state, deadline, distinct=distinct, executor=executor):
        has_turns = tally.complete and tally.distinct != tally.solutions
        yield tally if has_turns else tally._replace(distinct=None)


def _for_counting(state: State) -> State:
    return state._replace(puzzle=state.puzzle.for_counting(state.placed))


def symmetries_of(state: State, deadline: Deadline) -> list[Sequence[int]]:
    """Those of the puzzle that also keep the placed moves."""
    encoding = state.puzzle.encoding
    placed = set(encoding.options_of(state.placed))
    return [to for to in encoding.symmetries(deadline) if {to[o] for o in placed} == placed]


def nearest_image(
    state: State, moves: Sequence[Any], other: Sequence[Any], deadline: Deadline
) -> list[Any]:
    """Turns or mirrors one solution's moves, so that the fewest cells differ from another's."""
    state = _for_counting(state)
    encoding = state.puzzle.encoding
    options, shared = encoding.options_of(moves), set(encoding.options_of(other))

    def cells_apart(image: list[int]) -> int:
        apart = (
            encoding.moves_of([o], state.placed)[0] for o in shared.symmetric_difference(image)
        )
        return len({cell for move in apart for cell in move.cells})

    images = ([to[option] for option in options] for to in symmetries_of(state, deadline))
    return encoding.moves_of(min([options, *images], key=cells_apart), state.placed)


def model_tallies(
    engine: Engine,
    deadline: Deadline,
    *,
    limit: int | None = None,
    executor: Executor | None = None,
) -> Generator[Tally, None, None]:
    """As `tallies`, for a problem that has no board."""
    if limit:
        found = each_solution(engine, (), deadline, len)
        yield from _up_to(limit, found, model_tallies(engine, deadline, executor=executor))
        return
    growing = counts(engine, (), deadline, executor=executor)
    for count in unless_refuted(growing, engine, (), deadline):
        yield Tally(count.solutions, count.complete, None, count.progress)


def completions(
    state: State, deadline: Deadline, *, distinct: bool = False, skip: Sequence[Any] = ()
) -> Generator[list[Any] | None, None, bool]:
    """Yield the moves that each solution adds, always in the same order, and None between slices.

    Return whether that was all of them. With `distinct`, skip the images of earlier ones.
    The solution that adds the moves `skip` is taken to have come already.
    """
    state = _for_counting(state)
    if plain := judge_without_search(state, deadline):
        if plain.verdict == "solved":
            yield []
        return plain.verdict != "unknown"
    encoding = state.puzzle.encoding
    chosen = encoding.options_of(state.placed)
    try:
        symmetries = symmetries_of(state, deadline) if distinct else []
    except OutOfTimeError:
        return False

    def least_image(options: list[int]) -> tuple[int, ...]:
        options = [option for option in options if option < encoding.first_helper]
        images = ([to[option] for option in options] for to in symmetries)
        return min(tuple(sorted(image)) for image in (options, *images))

    seen: set[tuple[int, ...]] = set()
    skipped = least_image(encoding.options_of(skip))

    def moves_of(options: list[int]) -> list[Any] | None:
        if symmetries:
            if (least := least_image(options)) in seen:
                return None
            seen.add(least)
        moves = encoding.moves_of(options, state.placed)
        return None if skip and least_image(encoding.options_of(moves)) == skipped else moves

    return (yield from each_solution(encoding.engine, chosen, deadline, moves_of))


class Heat(NamedTuple):
    tally: Tally
    by_option: Sequence[int]
    estimated: bool = False  # then the numbers are guesses, of each thousand solutions


def heat_maps(state: State, deadline: Deadline) -> Generator[Heat | None, None, None]:
    """Yield the map of a promising position now and then as it fills, and None between slices."""
    encoding = state.puzzle.encoding
    with encoding.engine.search(encoding.options_of(state.placed), tally=True) as search:
        slices = 0
        while not (search.finished or deadline.passed):
            search.advance()
            slices += 1
            is_due = slices % _SLICES_BETWEEN_REPORTS == _SLICES_TO_JUDGE_BY
            is_hopeless = is_due and _is_far_behind(search, slices / _SLICES_FOR_A_MAP)
            if is_hopeless and (shares := (yield from estimates(state))):
                guesses = (shares.get(option, 0) for option in range(len(encoding.model)))
                by_option = [round(_ESTIMATED_OF * guess) for guess in guesses]
                yield Heat(Tally(search.count, False), by_option, estimated=True)
                return
            yield Heat(Tally(search.count, False), search.tallies) if is_due else None
        yield Heat(Tally(search.count, search.finished), search.tallies)


def quick_heat_map(state: State, deadline: Deadline) -> Job[Heat | None]:
    """The whole map, or None as soon as that looks out of reach."""
    encoding = state.puzzle.encoding
    with encoding.engine.search(encoding.options_of(state.placed), tally=True) as search:
        for slices in range(_SLICES_FOR_A_HINT):
            search.advance()
            if search.finished:
                return Heat(Tally(search.count, True), search.tallies)
            far_behind = _is_far_behind(search, slices / _SLICES_FOR_A_HINT)
            if deadline.passed or (slices >= _SLICES_TO_JUDGE_BY and far_behind):
                break
            yield
    return None


def _is_far_behind(search: Search, share_spent: float) -> bool:
    return 4 * search.progress < share_spent


def estimates(state: State) -> Job[dict[int, float]]:
    """Roughly what share of the solutions hold each option. Empty if the model can't be weighed."""
    encoding = state.puzzle.encoding
    return estimated_shares(encoding.engine, encoding.options_of(state.placed))
