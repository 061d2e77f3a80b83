"""Puzzles, moves and reasons in the shapes that `messages.py` gives them."""

import json
from functools import lru_cache
from typing import Any

from .. import messages
from ..families.base import Puzzle, Reason, State, Subject, cell_subject
from ..families.edges import Edges, TileMove
from ..families.queens import QueenMove, Queens
from ..families.tiles import Piece, PieceMove, Tiles
from .puzzle_file import PuzzleFile


def move_to_json(move: QueenMove | PieceMove | TileMove) -> messages.Move:
    if isinstance(move, PieceMove):
        return messages.PieceMove(piece=move.piece, cells=[*map(list, move.cells)])
    if isinstance(move, TileMove):
        return messages.TileMove(cell=list(move.cell), tile=move.tile, turn=move.turn)
    return messages.QueenMove(cell=list(move.cell))


def move_from_json(data: Any) -> QueenMove | PieceMove | TileMove:
    if "piece" in data:
        return PieceMove(data["piece"], data["cells"])
    if "tile" in data:
        return TileMove(data["cell"], data["tile"], data["turn"])
    return QueenMove(data["cell"])


def subject_to_json(subject: Subject) -> messages.Subject:
    return {"kind": subject.kind, "name": subject.name}


def subject_from_json(data: messages.Subject) -> Subject:
    if data["kind"] == "cell":
        return cell_subject(tuple(map(int, data["name"].split(","))))
    return Subject(data["kind"], data["name"])


def position_to_json(state: State) -> messages.Position:
    return {
        "puzzle": puzzle_to_json(state.puzzle),
        "given": [*map(move_to_json, state.given)],
        "moves": [*map(move_to_json, state.moves)],
    }


def file_to_json(file: PuzzleFile) -> messages.PuzzleFile:
    return {"title": file.title, "about": file.about, "position": position_to_json(file.state)}


def reason_to_json(reason: Reason) -> messages.Reason:
    data = messages.Reason(code=reason.code, cells=[*map(list, reason.cells)])
    if reason.subject:
        data["subject"] = subject_to_json(reason.subject)
    if reason.numbers:
        data["numbers"] = list(reason.numbers)
    if reason.flip_would_help:
        data["flip_would_help"] = True
    return data


def puzzle_to_json(puzzle: Puzzle[Any]) -> messages.Puzzle:
    if isinstance(puzzle, Queens):
        return messages.QueensPuzzle(
            kind="queens",
            size=puzzle.size,
            blocked=sorted(map(list, puzzle.blocked)),
            regions=[*map(list, puzzle.regions)] or None,
        )
    if isinstance(puzzle, Tiles):
        return messages.TilesPuzzle(
            kind="tiles",
            grid=puzzle.grid_name,
            turns=puzzle.turns,
            gaps=puzzle.gaps,
            spares=puzzle.spares,
            board=[*map(list, puzzle.board)],
            pieces=[
                {"name": piece.name, "cells": [*map(list, piece.shape)], "copies": piece.copies}
                for piece in puzzle.pieces.values()
            ],
        )
    assert isinstance(puzzle, Edges)
    return messages.EdgesPuzzle(
        kind="edges",
        rows=puzzle.rows,
        columns=puzzle.columns,
        match=puzzle.match,
        turns=puzzle.turns,
        border=puzzle.border,
        tiles=[*map(list, puzzle.tiles)],
    )


def puzzle_from_json(data: messages.Puzzle) -> Puzzle[Any]:
    if data["kind"] == "queens":
        return Queens(data["size"], map(tuple, data["blocked"]), data["regions"] or ())
    if data["kind"] == "tiles":
        return Tiles(
            map(tuple, data["board"]),
            [Piece(p["name"], tuple(map(tuple, p["cells"])), p["copies"]) for p in data["pieces"]],
            grid=data["grid"],
            turns=data["turns"],
            gaps=data["gaps"],
            spares=data["spares"],
        )
    return Edges(
        data["rows"],
        data["columns"],
        data["tiles"],
        match=data["match"],
        turns=data["turns"],
        border=data["border"],
    )


@lru_cache(maxsize=4)
def _cached_puzzle(puzzle_json: str) -> Puzzle[Any]:
    """A puzzle keeps its model and the solutions found so far, so it is worth keeping."""
    return puzzle_from_json(json.loads(puzzle_json))


def position_from_json(position: messages.Position) -> State:
    state = State(
        _cached_puzzle(json.dumps(position["puzzle"])),
        tuple(map(move_from_json, position["given"])),
        tuple(map(move_from_json, position["moves"])),
    )
    for move in state.placed:
        state.puzzle.validate(move)
    return state
