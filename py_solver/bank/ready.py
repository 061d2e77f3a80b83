"""The first few puzzles of each generator, size and level, so that the page need not make them.

A key is a recipe, as in an address. A code is the JSON of the givens, and of the puzzle too unless
the catalogue has it.
"""

import json
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache, partial
from itertools import product
from pathlib import Path

from .. import catalog
from ..coach.verdict import judge_without_search
from ..core.puzzle import PuzzleFile
from ..core.terms import Level
from ..engine.jobs import Deadline
from ..families import GENERATORS, family_of
from ..formats.json_form import position_to_json
from ..generators import generate
from .packs import read_pack, write_pack

FOLDER = "ready"
_OF_A_LEVEL = 5
_SET_UP_ANEW = [
    i for i in catalog.IDS if i.startswith(("calendar", "seven-blockers", "pentomino-rows"))
]
_LEAP_YEAR = [date(2000, 1, 1) + timedelta(days) for days in range(366)]

Recipe = tuple[str, int | None, Level, int]


def recipes() -> Iterator[tuple[str, Recipe]]:
    """Each with the name of its pack."""
    levels, seeds = [*catalog.LEVELS], range(1, _OF_A_LEVEL + 1)
    for day, level in product(_LEAP_YEAR, levels):
        yield f"calendar-{day:%m}", (f"calendar-{day:%m-%d}", None, level, 1)
    for name in catalog.IDS:
        state = catalog.read(name).state
        makes_challenges = family_of(state.puzzle).catalog_generates and name not in _SET_UP_ANEW
        if makes_challenges and not judge_without_search(state):
            for level, seed in product(catalog.CHALLENGE_LEVELS.get(name, levels), seeds):
                yield name, (name, None, level, seed)
    for name, generator in GENERATORS.items():
        for size in generator.sizes:
            hardest = levels.index(generator.hardest.get(size, levels[-1]))
            for level, seed in product(levels[: hardest + 1], seeds):
                yield name, (name, size, level, seed)


def key_of(recipe: Recipe) -> str:
    return "/".join(str(part) for part in recipe if part is not None)


def _code(recipe: Recipe) -> str:
    *_, made = generate(*recipe, Deadline())
    assert isinstance(made, PuzzleFile)
    position = position_to_json(made.state)
    puzzle = {"puzzle": position["puzzle"]} if recipe[0] in GENERATORS else {}
    return json.dumps({**puzzle, "given": position["given"]}, separators=(",", ":"))


def fill_ready(bank: Path, names: list[str]) -> None:
    folder = bank / FOLDER
    folder.mkdir(exist_ok=True)
    pack_named = cache(partial(read_pack, folder))
    for name, recipe in recipes():
        if not f"{FOLDER}/{name}".startswith((*names,) or ""):
            continue
        pack, key = pack_named(name), key_of(recipe)
        if key in pack:
            continue
        code = _code(recipe)
        alike = (entry[1] for each, entry in pack.items() if each.startswith(f"{recipe[0]}/"))
        if code not in alike:  # a small board has few challenges
            pack[key] = [recipe[2], code]
            write_pack(folder, name, pack)
            print(f"{FOLDER}/{name} {key}", flush=True)
