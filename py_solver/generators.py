"""New puzzles with exactly one solution, graded by the hardest technique that they need."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from . import catalog
from .coach.verdict import judge_without_search
from .core.puzzle import PuzzleError, PuzzleFile, State
from .core.terms import Level
from .engine.jobs import Deadline, Job
from .families import FAMILIES, family_of
from .formats.puzzle_file import puzzle_text
from .generation.dice import Dice
from .generation.givens import challenges_of
from .notation.table import nearest, quoted

GENERATORS = {name: each for f in FAMILIES.values() for name, each in f.generators.items()}

Attempt = Callable[[int, Dice], Job[State | None]]  # one try, given the level
# Effort is counted, not timed, so that a seed gives the same answer on every machine.
_MOST_ATTEMPTS = 300
_MOST_SLICES = 30_000
_MOST_REPEATS, _MOST_FAILURES = 40, 2  # in a row, before a batch stops short


class StoppedError(PuzzleError):
    """The deadline came first."""


def generate(
    generator: str | PuzzleFile, size: int | None, level: Level, seed: int, deadline: Deadline
) -> Iterator[float | PuzzleFile]:
    """Yield the share of the allowed effort that is spent, slice by slice, and last the puzzle."""
    title, attempt = _recipe(generator, size)
    dice, slices = Dice(seed), 0
    for attempts in range(_MOST_ATTEMPTS):
        job = attempt(list(catalog.LEVELS).index(level), dice)
        try:
            while slices < _MOST_SLICES:
                if deadline.passed:
                    raise StoppedError(f"{title}: stopped before a puzzle of that level was found")
                yield max(attempts / _MOST_ATTEMPTS, slices / _MOST_SLICES)
                slices += 1
                next(job)
            break
        except StopIteration as stop:
            if stop.value:
                about = f"It has exactly one solution. Made from seed {seed}."
                yield PuzzleFile(stop.value, f"{title}, {level}", about)
                return
    other = "level or size" if isinstance(generator, str) and generator in GENERATORS else "level"
    raise PuzzleError(f"{title}: no puzzle of level {level} was found; try another {other}")


def generate_different(
    generator: str | PuzzleFile,
    size: int | None,
    level: Level,
    seed: int,
    count: int,
    deadline: Deadline,
) -> Iterator[float | PuzzleFile]:
    """As `generate`, for several. The first is the seed's own. It raises if they run out."""
    seen: set[str] = set()
    dice, repeats, failures = Dice(seed), 0, 0
    while len(seen) < count:
        try:
            for made in generate(generator, size, level, seed, deadline):
                if isinstance(made, float):
                    yield made
        except PuzzleError as error:
            failures += 1
            if isinstance(error, StoppedError) or failures > min(len(seen), _MOST_FAILURES):
                raise
        else:
            assert isinstance(made, PuzzleFile)
            if (text := puzzle_text(PuzzleFile(made.state))) not in seen:
                seen.add(text)
                repeats = failures = 0
                yield made
            elif (repeats := repeats + 1) == _MOST_REPEATS:
                raise PuzzleError(f"{made.title}: no more different ones were found")
        seed = dice.seed()


def levels_of(generator: str | PuzzleFile, size: int | None) -> Sequence[Level]:
    """All but those that are known to be out of reach."""
    levels = [*catalog.LEVELS]
    if isinstance(generator, PuzzleFile):
        return levels
    if sized := GENERATORS.get(generator):
        return levels[: levels.index(sized.hardest.get(size or sized.usual, levels[-1])) + 1]
    return catalog.CHALLENGE_LEVELS.get(generator, levels)


def with_stars(name: str, stars: int) -> str:
    """The name of the generator that makes these puzzles with so many stars."""
    if any(name in each.with_stars.values() for each in GENERATORS.values()):
        raise PuzzleError(f"{name} has its number of stars already: give regions with --stars")
    others = GENERATORS[name].with_stars if name in GENERATORS else {}
    if stars > 1 and not others:
        raise PuzzleError("only regions take a number of stars")
    if stars > 1 and stars not in others:
        raise PuzzleError(f"new boards can have up to {max(others)} stars, not {stars}")
    return others.get(stars, name)


def _recipe(name: str | PuzzleFile, size: int | None) -> tuple[str, Attempt]:
    if isinstance(name, PuzzleFile):
        return _own_recipe(name, size)
    if not (generator := GENERATORS.get(name)):
        return _catalog_recipe(name, size)
    size = generator.usual if size is None else size
    if size not in (sizes := generator.sizes):
        allowed = f"from {sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else sizes[0]
        raise PuzzleError(f"the size for {name} must be {allowed}")
    return f"{generator.title} {generator.size_words.format(size)}", partial(
        generator.attempt, size
    )


def _own_recipe(file: PuzzleFile, size: int | None) -> tuple[str, Attempt]:
    """Its givens stay, and the player's moves are dropped."""
    title, start = file.title or "Your puzzle", State(file.state.puzzle, file.state.given)
    if size is not None:
        raise PuzzleError("a puzzle of your own takes no size")
    if plain := judge_without_search(start):
        cause = "is solved as it stands" if plain.verdict == "solved" else "has no solution"
        raise PuzzleError(f"{title} {cause}, so it makes no challenge")
    return title, challenges_of(start.puzzle, start.given)


def _catalog_recipe(puzzle_id: str, size: int | None) -> tuple[str, Attempt]:
    file = catalog.find(puzzle_id)
    if not file or not family_of(file.state.puzzle).catalog_generates:
        known = f"{', '.join(GENERATORS)} or a tiling's catalogue id"
        guess = f"; did you mean '{nearest(puzzle_id, [*GENERATORS, *catalog.IDS])}'?"
        raise PuzzleError(f"{quoted(puzzle_id)} is not {known}{'' if file else guess}")
    if size is not None:
        raise PuzzleError("a tiling takes no size")
    if judge_without_search(file.state):
        raise PuzzleError(f"{file.title} has no solution to make a challenge of")
    return file.title, challenges_of(file.state.puzzle)
