"""Backtracking, for any problem that is solved by a run of choices."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal, NamedTuple


class Step(NamedTuple):
    """`path` is the choices so far. For a try or a prune, it ends with the one being tried."""

    kind: Literal["try", "prune", "place", "backtrack", "solution"]
    path: tuple[Any, ...]
    reason: Any = None


def backtrack(
    candidates: Callable[[tuple[Any, ...]], Iterable[Any]],
    objection: Callable[[tuple[Any, ...]], Any],
    is_goal: Callable[[tuple[Any, ...]], bool],
    path: tuple[Any, ...] = (),
) -> Iterator[Step]:
    """Search depth first, and yield each step.

    `objection` is the promising test: it says why a path's last choice fails, or gives None.
    """
    if is_goal(path):
        yield Step("solution", path)
        return
    for choice in candidates(path):
        longer = (*path, choice)
        yield Step("try", longer)
        reason = objection(longer)
        if reason is not None:
            yield Step("prune", longer, reason)
        else:
            yield Step("place", longer)
            yield from backtrack(candidates, objection, is_goal, longer)
            yield Step("backtrack", longer)
