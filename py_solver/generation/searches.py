"""The short searches that generation makes, bounded by work and not by time."""

from collections.abc import Sequence

from ..engine.jobs import Job
from ..engine.search import Engine

_MOST_SLICES = 8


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
