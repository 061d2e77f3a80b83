"""The built-in puzzles. Each is a puzzle file in this folder."""

import pkgutil
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from ..core.puzzle import Puzzle, PuzzleFile, State
from ..core.terms import Level, Toy
from ..families import family_of
from ..formats.json_form import puzzle_to_json
from ..formats.puzzle_file import decoded, parse_values, toml_values
from .variants import variant

LEVELS: dict[Level, tuple[str, ...]] = {
    "easy": (
        *("first-tiling", "first-hexagons", "first-triangles", "dominoes", "no-turning"),
        *("loose-fit", "spare-pieces", "regions-6", "number-edges", "seven-blockers"),
        "number-dominoes",
    ),
    "medium": (
        *("queens-8", "nauck", "blocked-queens", "regions-9", "islands", "one-sided"),
        *("mutilated-chessboard", "calendar", "tetrahexes", "soma-cube", "two-stars-9"),
        *("calendar-with-t", "calendar-with-w", "calendar-nine", "calendar-weekday"),
        *("pentomino-rows", "ball-tetrahedron", "domino-ring"),
    ),
    "hard": (
        *("heads-and-tails", "soma-steps", "soma-bathtub", "six-blocks", "domino-house"),
        *(
            "twelve-pieces",
            "twelve-more-pieces",
            "bead-triangle",
            "rainbow-diagonal",
            "two-stars-10",
        ),
        *("pentominoes-6x10", "pentominoes-5x12", "pentominoes-4x15", "scott-8x8"),
    ),
    "expert": (
        *("hexiamonds", "pentominoes-3x20", "macmahon-squares", "framed-edges", "regions-18"),
        *("bead-pyramid", "rainbow-pyramid", "twelve-cube", "thirteen-cube"),
    ),
}
# Challenges made from any other tiling come in every level.
CHALLENGE_LEVELS: dict[str, tuple[Level, ...]] = {
    "first-tiling": ("medium", "hard", "expert"),
    "first-hexagons": ("easy", "medium"),
    "dominoes": ("easy",),
    "no-turning": ("easy", "medium"),
    "loose-fit": ("expert",),
    "spare-pieces": ("easy", "medium"),
    "six-blocks": ("expert",),
    "ball-tetrahedron": ("easy", "medium", "hard"),
}
IDS = tuple(puzzle_id for ids in LEVELS.values() for puzzle_id in ids)


def read(puzzle_id: str) -> PuzzleFile:
    """One of `IDS`, just as its file has it."""
    return parse_values(_values(puzzle_id))


def toy(puzzle_id: str) -> Toy:
    """Empty for a puzzle that is no toy."""
    table: Toy = _values(puzzle_id).get("toy", {})
    return table


def letters_for(puzzle: Puzzle[Any]) -> Mapping[str, str]:
    """What a toy's own booklet calls these pieces, on any of its boards. Else it is empty."""
    return _letters_by_set().get(_set_of(puzzle), {})


@cache
def _letters_by_set() -> dict[frozenset[tuple[str, int]], Mapping[str, str]]:
    lettered = (each for each in IDS if "letters" in toy(each))
    return {_set_of(read(each).state.puzzle): toy(each)["letters"] for each in lettered}


def _set_of(puzzle: Puzzle[Any]) -> frozenset[tuple[str, int]]:
    pieces = puzzle_to_json(puzzle).get("pieces", ())
    return frozenset((piece["name"], len(piece["cells"])) for piece in pieces)


@cache
def _values(puzzle_id: str) -> dict[str, Any]:
    return toml_values(decoded(pkgutil.get_data(__name__, f"{puzzle_id}.toml") or b""))


def find(puzzle_id: str) -> PuzzleFile | None:
    """Also knows `queens-N` and the toys' variants, and that a calendar alone means today's."""
    if match := re.fullmatch(r"queens-([0-9]{1,18})", puzzle_id):
        size = int(match[1])
        return parse_values({"kind": "queens", "size": size, "title": f"{size} queens"})
    known = [each for each in IDS if f"{puzzle_id}-".startswith(f"{each}-")]
    if not (base := max(known, key=len, default=None)):
        return None
    values = variant(base, _values(base), puzzle_id.removeprefix(base).split("-")[1:])
    if values and toy(base).get("set_up") == "date":
        return _dated(base, values["title"], values["blockers"])
    return parse_values(values) if values else None


def _dated(calendar: str, title: str, labels: list[str]) -> PuzzleFile:
    """A calendar is read once for all its dates."""
    state, _, about = _calendar(calendar)
    with_blockers = family_of(state.puzzle).with_blockers
    assert with_blockers
    return PuzzleFile(State(with_blockers(state.puzzle, labels)), title, about)


_calendar = cache(read)
