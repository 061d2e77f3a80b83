"""Changes a setter's design, as little as it can, until it has exactly one solution."""

from collections.abc import Iterable, Iterator
from typing import get_args

from .core.puzzle import PuzzleError, State
from .core.terms import Level
from .engine.jobs import Deadline
from .families import family_of
from .family import Mended, MendOrder
from .notation.table import Table, quoted


def mend(
    state: State, level: Level | None, seed: int, pinned: Iterable[str], deadline: Deadline
) -> Iterator[float | Mended | None]:
    """Yield the progress, slice by slice, and last the mend, or None if none was found."""
    if not (mender := family_of(state.puzzle).mend):
        raise PuzzleError(
            f"a puzzle of {state.puzzle.kind} can't be mended, but generate can add givens to it"
        )
    if seed.__class__ is not int or seed < 0:
        raise PuzzleError(f"seed must be a whole number from 0 up, not {quoted(seed)}")
    names = [*pinned] if isinstance(pinned, Iterable) and not isinstance(pinned, str) else None
    if names is None or not all(isinstance(name, str) for name in names):
        raise PuzzleError(f"pinned must be a list of regions' names, not {quoted(pinned)}")
    levels = get_args(Level)
    rank = None if level is None else levels.index(Table({"level": level}).choice("level", levels))
    mended = yield from mender(state, MendOrder(rank, seed, frozenset(names), deadline))
    yield mended


def failure_text(level: Level | None, pinned: Iterable[str], deadline: Deadline) -> str:
    if deadline.passed:
        return "stopped before a mend was found"
    tries = ["another seed", *["another level"] * bool(level), *["fewer pins"] * bool(pinned)]
    return f"no mend was found; try {' or '.join(tries)}"
