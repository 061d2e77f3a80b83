"""Shares the time for one question among strategies, by weighted round robin."""

from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, closing
from itertools import count
from typing import NamedTuple

from .jobs import Deadline, Job
from .outcome import Outcome, Question

# Yields after each slice: True if it expects to end soon. Returns None if it has no answer to give.
Attempt = Generator[bool | None, None, Outcome | None]
LATE = 6  # a round; backtracking settles nearly every position of a game before it
_COST_NEAR_THE_END = 1 / 32  # so a strategy that expects to end soon gets 32 times its share


class Strategy(NamedTuple):
    attempt: Callable[[Question], Attempt]
    share: int  # slices in each round
    first_round: int = 0


def take_turns(
    strategies: Sequence[Strategy], question: Question, deadline: Deadline
) -> Job[Outcome]:
    """Run them until one answers. Only the deadline reads the clock, so every machine agrees."""
    with ExitStack() as stack:
        going = {each: stack.enter_context(closing(each.attempt(question))) for each in strategies}
        for round_number in count():
            for strategy, attempt in [*going.items()]:
                credit: float = strategy.share if round_number >= strategy.first_round else 0
                while credit > 0:
                    try:
                        credit -= _COST_NEAR_THE_END if next(attempt) else 1
                    except StopIteration as stop:
                        outcome: Outcome | None = stop.value
                        if outcome:
                            return outcome
                        del going[strategy]
                        credit = 0
                    if deadline.passed or not going:
                        return Outcome(False)
                    yield
    raise AssertionError("unreachable")
