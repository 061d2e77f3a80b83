"""The registry. All other code reaches a family through it, and never imports its folder."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from ..core.puzzle import Puzzle, PuzzleError, State
from ..engine.jobs import Job
from ..family import AnyFamily
from ..textbook.problem import Problem

if TYPE_CHECKING:
    from ..scanning.sighting import PictureReader, Sighting, Viewing

FOLDERS = {"queens": "queens", "tiles": "tiling", "edges": "edges", "pips": "pips"}  # by kind


class _Families(Mapping[str, AnyFamily]):
    """Each is imported when it is first looked up, so that a page waits only for its own."""

    def __getitem__(self, kind: str) -> AnyFamily:
        return _family_in(FOLDERS[kind])

    def __iter__(self) -> Iterator[str]:
        return iter(FOLDERS)

    def __len__(self) -> int:
        return len(FOLDERS)


@cache
def _family_in(folder: str) -> AnyFamily:
    family: AnyFamily = import_module(f".{folder}", __name__).FAMILY
    return family


FAMILIES = _Families()


def family_of(puzzle: Puzzle[Any]) -> AnyFamily:
    return FAMILIES[puzzle.kind]


def picture_readers() -> list["PictureReader"]:
    """The `READER` of each family that has a `scan`. They load late, since they are large."""
    modules = (f"{__name__}.{folder}.scan" for folder in FOLDERS.values())
    return [import_module(module).READER for module in modules if find_spec(module)]


def sightings(viewing: "Viewing") -> Job[list["Sighting"]]:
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
