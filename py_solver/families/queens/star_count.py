"""Chooses the number of stars for a board that does not say it."""

from collections import Counter

from ...coach.solutions import completions
from ...core.puzzle import State
from ...engine.jobs import Deadline, Job
from .rules import MOST_STARS, Queens


def stars_for_one_solution(board: Queens, deadline: Deadline) -> Job[int | None]:
    """A large board may take too long. Then the number that was not ruled out in time is likely."""
    smallest = min(Counter(name for row in board.regions for name in row).values())
    for stars in range(1, min(board.size // 4, smallest, MOST_STARS) + 1):
        search, found = completions(State(board.with_stars(stars)), deadline), 0
        try:
            while found < 2:
                found += next(search) is not None
                yield
        except StopIteration as stop:
            is_finished = stop.value
            if found or not is_finished:
                return stars
    return None
