"""The textbook's own routine, and a way to watch it a few steps at a time.

The Learn view shows `checknode`, and every step on the page comes from running it.
"""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from .backtrack import Step

Path = list[Any]
_STEPS_AT_ONCE = 64
_NOTHING = object()


def routine(
    candidates: Callable[[Path], Iterable[Any]],
    promising: Callable[[Path], bool],
    is_goal: Callable[[Path], bool],
    report: Callable[[Path], None],
) -> Callable[[Path], None]:
    def checknode(path: Path) -> None:
        if promising(path):
            if is_goal(path):
                report(path)
            else:
                for choice in candidates(path):
                    checknode([*path, choice])

    return checknode


def watched_steps(
    candidates: Callable[[tuple[Any, ...]], Iterable[Any]],
    objection: Callable[[tuple[Any, ...]], Any],
    is_goal: Callable[[tuple[Any, ...]], bool],
    on_step: Callable[[Step], None] = lambda step: None,
) -> Iterator[tuple[Step, int]]:
    """The steps that `backtrack` gives, each with its line in `checknode`, counted from 1.

    The search runs ahead of them, but `on_step` hears of each one as it is taken.
    """
    watcher = _Watcher(candidates, objection, is_goal, on_step)
    while not watcher.is_over:
        yield from watcher.run_on()


class _PauseError(Exception):
    pass


@dataclass
class _Level:
    rest: Iterator[Any]
    choice: Any = _NOTHING  # the one that the search is below
    passed: bool = False


class _Watcher:
    """Stands between the routine and the problem, and notes each call.

    A plain function can't be paused. So the watcher stops it with an exception, and later leads it
    straight back down to the same node, without asking the problem anything twice.
    """

    def __init__(
        self,
        candidates: Callable[[tuple[Any, ...]], Iterable[Any]],
        objection: Callable[[tuple[Any, ...]], Any],
        is_goal: Callable[[tuple[Any, ...]], bool],
        on_step: Callable[[Step], None],
    ) -> None:
        self._on_step = on_step
        self._own_candidates, self._objection, self._own_is_goal = candidates, objection, is_goal
        self._checknode = routine(self._candidates, self._promising, self._is_goal, self._report)
        self._levels: list[_Level] = []
        self._steps: list[tuple[Step, int]] = []
        self.is_over = False

    def run_on(self) -> list[tuple[Step, int]]:
        self._steps = []
        with suppress(_PauseError):
            self._checknode([])
            self.is_over = True
        return self._steps

    def _is_known(self, path: Path) -> bool:
        return len(path) < len(self._levels)

    def _promising(self, path: Path) -> bool:
        if not path or self._is_known(path):
            return True
        self._note(Step("try", whole := tuple(path)), calls_up=1)
        reason = self._objection(whole)
        self._levels[-1].passed = reason is None
        self._note(Step("place", whole) if reason is None else Step("prune", whole, reason))
        return reason is None

    def _is_goal(self, path: Path) -> bool:
        return not self._is_known(path) and self._own_is_goal(tuple(path))

    def _report(self, path: Path) -> None:
        self._note(Step("solution", tuple(path)))

    def _candidates(self, path: Path) -> Iterator[Any]:
        if not self._is_known(path):
            self._levels.append(_Level(iter(self._own_candidates(tuple(path)))))
        level = self._levels[len(path)]
        while True:
            if level.choice is _NOTHING:
                if len(self._steps) >= _STEPS_AT_ONCE:
                    raise _PauseError
                level.choice = next(level.rest, _NOTHING)
            if level.choice is _NOTHING:
                self._levels.pop()
                return
            yield level.choice
            if level.passed:
                self._note(Step("backtrack", (*path, level.choice)))
            level.choice = _NOTHING

    def _note(self, step: Step, calls_up: int = 0) -> None:
        frame = sys._getframe(2 + calls_up)  # the routine's, above this and its caller
        self._steps.append((step, frame.f_lineno - frame.f_code.co_firstlineno + 1))
        self._on_step(step)
