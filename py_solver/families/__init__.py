"""The registry. All other code reaches a family through it, and never imports its folder."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from ..core.puzzle import Puzzle, PuzzleError, State
from ..engine.jobs import Job
from ..family import AnyFamily
from ..scanning.sighting import PictureReader, Sighting, Viewing
from ..textbook.problem import Problem

FOLDERS = ("queens", "tiling", "edges", "pips")

_found = (import_module(f".{folder}", __name__).FAMILY for folder in FOLDERS)
FAMILIES: dict[str, AnyFamily] = {family.rules.kind: family for family in _found}
GENERATORS = {name: each for f in FAMILIES.values() for name, each in f.generators.items()}


def family_of(puzzle: Puzzle[Any]) -> AnyFamily:
    return FAMILIES[puzzle.kind]


def picture_readers() -> list[PictureReader]:
    """The `READER` of each family that has a `scan`. They load late, since they are large."""
    modules = (f"{__name__}.{folder}.scan" for folder in FOLDERS)
    return [import_module(module).READER for module in modules if find_spec(module)]


def sightings(viewing: Viewing) -> Job[list[Sighting]]:
    """The boards of the first family that finds any in a picture."""
    for reader in sorted(picture_readers(), key=lambda each: not each.is_quick_to_refuse):
        if found := (yield from reader.read(viewing)):
            return found
    return []


def problem_of(state: State, *, by_columns: bool = False, dead_ends: bool = False) -> Problem:
    """The textbook's search from this position. With `dead_ends` it also prunes those."""
    if not (textbook := family_of(state.puzzle).textbook):
        raise PuzzleError(f"there is no textbook search for {state.puzzle.kind}")
    if state.puzzle.clashes(state.placed):
        raise PuzzleError("the placed moves break a rule, so there is nothing to search")
    return textbook(state.puzzle, state.placed, by_columns, dead_ends)
