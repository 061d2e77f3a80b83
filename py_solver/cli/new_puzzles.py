"""What `generate` and `booklet` share: a type of puzzle, and several different ones of it."""

import os
import sys
from collections.abc import Mapping

from .. import catalog
from ..core.puzzle import PuzzleError, PuzzleFile
from ..core.terms import Form, Level
from ..engine.jobs import Deadline
from ..generators import GENERATORS, generate_different, with_stars
from .arguments import open_file
from .terminal import progress_bar

MOST_PUZZLES = 500  # their file stays within the limit of what can be read back


def source_of(
    name: str, form: Form | None, stars: int | None, board: int | None, timeout: float | None
) -> tuple[str | PuzzleFile, Deadline]:
    """A type wins over a file of its name, so `generate regions -o regions` can be repeated."""
    is_known = name.lower() in GENERATORS or catalog.find(name.lower())
    is_word = name != "-" and name.replace("-", "").isalnum()
    if form or not (is_known or (is_word and not os.path.exists(name))):  # noqa: PTH110
        return open_file(name, form, stars, board, timeout)
    return with_stars(name.lower(), stars) if stars else name.lower(), Deadline(timeout)


def make_puzzles(
    source: str | PuzzleFile,
    size: int | None,
    counts: Mapping[Level, int],
    seed: int,
    deadline: Deadline,
) -> list[tuple[Level, PuzzleFile]]:
    """If there are fewer than were asked for, it says why. None at all is an error."""
    made: list[tuple[Level, PuzzleFile]] = []
    causes, wanted = [], sum(counts.values())
    with progress_bar() as show:
        # With one seed, the levels would share their boards and their answers.
        for own_seed, (level, count) in enumerate(counts.items(), seed):
            try:
                for found in generate_different(source, size, level, own_seed, count, deadline):
                    if not isinstance(found, float):
                        made.append((level, found))
                    elif wanted == 1:
                        show(found, "Trying")
                    else:
                        show(len(made) / wanted, f"{len(made)} of {wanted} made")
            except PuzzleError as error:
                causes.append(str(error))
    cause = ". ".join(dict.fromkeys(causes))
    if not made:
        raise PuzzleError(cause)
    if causes:
        print(f"py-solver: made only {len(made)} of {wanted}. {cause}", file=sys.stderr)
    return made
