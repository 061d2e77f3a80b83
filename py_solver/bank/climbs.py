"""Makes a toy's climb: a start with one piece missing, then one with two, until one is left."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from functools import cache
from itertools import count
from typing import Any

from .. import catalog
from ..coach.candidates import candidates_in
from ..coach.grading import grade
from ..core.puzzle import State
from ..engine.jobs import finish
from ..generation.dice import Dice
from ..generation.givens import some_solutions
from .codes import BY_KIND, json_code
from .packs import Pack
from .plan import FIRST_DAY

CLIMBS = {f"climb/{card}": card for card in catalog.IDS if catalog.toy(card)}  # by pack

_ANSWERS_COMPARED = 80
_MOST_TRIES = 1_000
_DAYS_APART = 38  # so that the month, the day and the weekday all change


def make_climb(card: str) -> Pack:
    """Each step has an answer of its own, so that the one before gives nothing away."""
    pack: Pack = {}
    used: set[tuple[Any, ...]] = set()
    for missing in range(1, len(_puzzle(card, as_filed=True).pieces)):
        set_up = next(each for each in _set_ups(card, missing) if _answers(each))
        starts = {each[:-missing]: each for each in _answers(set_up) if each not in used}
        state = _gentlest(_puzzle(set_up), starts)
        used.add(starts[state.given])
        level = [*catalog.LEVELS][_difficulty(state)[0]]
        pack[f"{set_up}/{missing}"] = [level, json_code(state, is_in_catalog=True)]
    return pack


def _set_ups(card: str, missing: int) -> Iterator[str]:
    """The ids to try. Blockers stay where they are, so that a child sets them only once."""
    toy, puzzle = catalog.toy(card), _puzzle(card, as_filed=True)
    match toy.get("set_up"):
        case "date":
            form = "%m-%d-%a" if len(puzzle.toy.choices) == 3 else "%m-%d"
            for days in count(missing * _DAYS_APART):
                yield f"{card}-{FIRST_DAY + timedelta(days):{form}}".lower()
        case "pieces":
            dice = Dice(missing)
            while True:
                names = dice.shuffled(puzzle.pieces)[: toy["fewest_pieces"] + missing - 1]
                yield f"{card}-{''.join(sorted(names))}"
        case _:
            yield card


@cache
def _puzzle(puzzle_id: str, *, as_filed: bool = False) -> Any:
    file = catalog.read(puzzle_id) if as_filed else catalog.find(puzzle_id)
    assert file
    return file.state.puzzle


@cache
def _answers(set_up: str) -> list[tuple[Any, ...]]:
    """Some solutions, each in the order in which it is copied."""
    puzzle = _puzzle(set_up)
    encoding, dice = puzzle.encoding, Dice(0)
    answers: dict[tuple[Any, ...], None] = {}
    for _ in range(_MOST_TRIES):
        found = finish(some_solutions(encoding.engine, 1, seed=dice.seed()))
        if found == [] or len(answers) == _ANSWERS_COMPARED:
            break
        for options in found or []:
            if order := BY_KIND[puzzle.kind].copying_order(puzzle, encoding.moves_of(options, ())):
                answers[tuple(order)] = None
    return [*answers]


def _gentlest(puzzle: Any, starts: Iterable[tuple[Any, ...]]) -> State:
    """Of those that are easiest to copy, the easiest to finish."""
    awkwardness = {given: BY_KIND[puzzle.kind].awkwardness(puzzle, given) for given in starts}
    least = min(awkwardness.values())
    tidy = (State(puzzle, given) for given, each in awkwardness.items() if each == least)
    return min(tidy, key=_difficulty)


def _difficulty(state: State) -> tuple[int, int]:
    """The level, and the number of moves to choose from."""
    candidates = candidates_in(state)
    assert candidates
    return grade(candidates).level, candidates.live.bit_count()
