"""Edge puzzles for the bank. A code is `edges:MATCH:TILE/…:ROW,COLUMN,TILE,TURN/…`."""

from collections.abc import Sequence
from math import isqrt

from ...core.puzzle import State
from ...engine.jobs import finish
from ...generation.dice import Dice
from ...generation.series import Draft, Look, Series, piece_chapters
from .generator import attempt_edges
from .rules import Edges, TileMove


def read_code(fields: Sequence[str]) -> State:
    match, tiles, givens = fields[0], fields[1].split("/"), fields[2].split("/")
    side = isqrt(len(tiles))
    puzzle = Edges(side, side, tiles, match="same" if match == "same" else "opposite")
    numbers = (map(int, given.split(",")) for given in givens if given)
    return State(puzzle, tuple(TileMove((row, at), tile, turn) for row, at, tile, turn in numbers))


def _attempt(size: int, level: int, look: Look, dice: Dice) -> Draft | None:
    if not (state := finish(attempt_edges(size, level, dice))) or len(state.given) > size:
        return None
    assert isinstance(state.puzzle, Edges)
    tiles = "/".join(map("".join, state.puzzle.tiles))
    givens = "/".join(
        ",".join(map(str, (*move.cell, move.tile, move.turn))) for move in state.given
    )
    return Draft(f"edges:{state.puzzle.match}:{tiles}:{givens}")


SERIES = {
    "edges": Series(
        _attempt,
        week=(3, 4, 3, 4, 3, 4, 4),
        chapters=piece_chapters(*[[3] * 6 + [4] * 4] * 4),
    )
}
