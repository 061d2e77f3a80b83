"""New puzzles with exactly one solution, graded by the hardest rule that solving them needs."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from .. import catalog
from ..coach.verdict import judge_without_search
from ..engine.jobs import Deadline, Job
from ..families.base import PuzzleError, State
from ..families.queens import Queens
from ..families.tiles import Tiles
from ..formats.puzzle_file import PuzzleFile
from ..formats.table import nearest, quoted
from ..messages import Level
from .dice import Dice
from .givens import attempt_challenge, attempt_edges
from .regions import attempt_regions

Attempt = Callable[[int, Dice], Job[State | None]]

_SIZES = {"regions": range(5, 13), "queens": range(4, 17), "edges": range(3, 6)}
_USUAL_SIZES = {"regions": 8, "queens": 8, "edges": 3}
_TITLES = {"regions": "Region queens", "queens": "Queens", "edges": "Edge matching"}
# Effort is counted, not timed, so that a seed gives the same answer on every machine.
_MOST_ATTEMPTS = 300
_MOST_SLICES = 30_000


def generate(
    family: str, size: int | None, level: Level, seed: int, deadline: Deadline
) -> Iterator[float | PuzzleFile]:
    """Yield the share of the allowed effort that is spent, slice by slice, and last the puzzle."""
    title, attempt = _recipe(family, size)
    dice, slices = Dice(seed), 0
    for attempts in range(_MOST_ATTEMPTS):
        job = attempt(get_args(Level).index(level), dice)
        try:
            while slices < _MOST_SLICES:
                if deadline.passed:
                    raise PuzzleError(f"{title}: stopped before a puzzle of that level was found")
                yield max(attempts / _MOST_ATTEMPTS, slices / _MOST_SLICES)
                slices += 1
                next(job)
            break
        except StopIteration as stop:
            if stop.value:
                about = f"It has exactly one solution. Made from seed {seed}."
                yield PuzzleFile(stop.value, f"{title}, {level}", about)
                return
    raise PuzzleError(f"{title}: no puzzle of level {level} was found; try another level or size")


def _recipe(family: str, size: int | None) -> tuple[str, Attempt]:
    if family not in _SIZES:
        return _tiling_recipe(family, size)
    size = _USUAL_SIZES[family] if size is None else size
    if size not in (sizes := _SIZES[family]):
        raise PuzzleError(f"the size for {family} must be from {sizes[0]} to {sizes[-1]}")
    title = f"{_TITLES[family]} {size}×{size}"
    if family == "queens":
        return title, partial(attempt_challenge, Queens(size))
    return title, partial(attempt_regions if family == "regions" else attempt_edges, size)


def _tiling_recipe(puzzle_id: str, size: int | None) -> tuple[str, Attempt]:
    file = catalog.find(puzzle_id)
    if not file or not isinstance(file.state.puzzle, Tiles):
        guess = "" if file else f"; did you mean '{nearest(puzzle_id, [*_SIZES, *catalog.IDS])}'?"
        raise PuzzleError(
            f"{quoted(puzzle_id)} is not regions, queens, edges or a tiling's catalogue id{guess}"
        )
    if size is not None:
        raise PuzzleError("a tiling takes no size")
    if judge_without_search(file.state):
        raise PuzzleError(f"{file.title} has no solution to make a challenge of")
    return file.title, partial(attempt_challenge, file.state.puzzle)
