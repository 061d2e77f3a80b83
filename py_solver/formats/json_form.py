"""Puzzles, moves and reasons in the shapes that `core/terms.py` gives them."""

import json
from functools import lru_cache, partial
from typing import Any

from ..core import terms
from ..core.puzzle import Move, Puzzle, Reason, State, Subject
from ..families import FAMILIES, family_of


def move_to_json(move: Move) -> terms.Move:
    return dict(vars(move))


def move_from_json(puzzle: Puzzle[Any], data: terms.Move) -> Any:
    keys = puzzle.move_type.__dataclass_fields__
    is_whole = all(key in data for key in keys)
    move = puzzle.move_type(*(data[key] for key in keys)) if is_whole else None
    puzzle.validate(move)
    return move


def subject_to_json(subject: Subject) -> terms.Subject:
    return {"kind": subject.kind, "name": subject.name}


def position_to_json(state: State) -> terms.Position:
    given, moves = [*map(move_to_json, state.given)], [*map(move_to_json, state.moves)]
    data = terms.Position(puzzle=puzzle_to_json(state.puzzle), given=given, moves=moves)
    if state.crosses:
        data["crosses"] = [*map(list, state.crosses)]
    return data


def reason_to_json(reason: Reason) -> terms.Reason:
    data = terms.Reason(code=reason.code, cells=[*map(list, reason.cells)])
    if reason.subject:
        data["subject"] = subject_to_json(reason.subject)
    if reason.numbers:
        data["numbers"] = list(reason.numbers)
    if reason.weights:
        data["weights"] = list(reason.weights)
    if reason.flip_would_help:
        data["flip_would_help"] = True
    return data


def puzzle_to_json(puzzle: Puzzle[Any]) -> terms.Puzzle:
    family = family_of(puzzle)
    keys = family.json_types[0].__annotations__
    data = {key: getattr(puzzle, key, None) for key in keys} | family.to_json(puzzle)
    optional = vars(family.json_types[0])["__optional_keys__"]
    return {key: value for key, value in data.items() if value is not None or key not in optional}


def puzzle_from_json(data: terms.Puzzle) -> Puzzle[Any]:
    family = FAMILIES[data["kind"]]
    keys = family.json_types[0].__annotations__
    arguments = {key: data[key] for key in keys if key != "kind" and key in data}
    converted = (arguments | family.from_json(data)).items()
    puzzle: Puzzle[Any] = family.rules(**{k: value for k, value in converted if value is not None})
    return puzzle


@lru_cache(maxsize=4)
def _cached_puzzle(puzzle_json: str) -> Puzzle[Any]:
    """Cached, because a puzzle holds its model and the solutions found so far."""
    return puzzle_from_json(json.loads(puzzle_json))


def position_from_json(position: terms.Position) -> State:
    puzzle = _cached_puzzle(json.dumps(position["puzzle"]))
    read = partial(move_from_json, puzzle)
    given, moves = tuple(map(read, position["given"])), tuple(map(read, position["moves"]))
    notes = tuple(tuple(map(tuple, note)) for note in position.get("notes", ()))
    return State(puzzle, given, moves, tuple(map(tuple, position.get("crosses", ()))), notes)
