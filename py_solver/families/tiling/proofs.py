"""Turns the engine's proofs into reasons that can be drawn on the board, and checked by hand."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from ...core.puzzle import Cell, Reason
from ...engine.jobs import Job
from ...engine.outcome import Proof
from ...engine.search import Engine

_HIGHEST = (1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 16, 24, 36, 60, 99, 250, 999, 9_999)
_OPTIONS_IN_A_SLICE = 5_000


def reason_on_board(
    proof: Proof,
    engine: Engine,
    chosen: Sequence[int],
    cells: Mapping[int, Cell],
    pieces: Collection[int],
) -> Job[Reason | None]:
    """`cells` is by item, and `pieces` lists items."""
    model, (alive, _, room) = engine.model, engine.survey(chosen)
    numbers = {cell: proof.numbers[item] for item, cell in cells.items() if room[item]}
    marked = tuple(cell for cell, number in numbers.items() if number > 0)
    if proof.kind == "partners":
        partners = tuple(cell for cell, number in numbers.items() if number < 0)
        is_of_cells = len(marked) + len(partners) == sum(map(abs, proof.numbers))
        reason = Reason("partners", marked + partners, numbers=(len(marked), len(partners)))
        return reason if is_of_cells else None
    if proof.kind == "parity":
        odd = sum(room[item] * proof.numbers[item] for item in pieces)
        reason = Reason("parity", marked, numbers=(len(marked), odd))
        return reason if _fills_exactly(engine, cells, pieces) else None

    free = [item for item in cells if room[item]]
    must_fill = _fills_exactly(engine, cells, pieces)
    placements = [model.rows_of(option) for option, is_alive in enumerate(alive) if is_alive]
    for weights in _roundings([proof.numbers[item] for item in free], must_fill):
        if must_fill and max(pieces) < model.required:  # fixed area: adding a constant is safe
            lowest = min(weights)
            weights = tuple(number - lowest for number in weights)
        weight = dict(zip(free, weights, strict=True)).__getitem__
        covered: dict[int, set[int]] = {piece: set() for piece in pieces}
        for at, (piece, *items) in enumerate(placements):
            if piece in covered:
                covered[piece].add(sum(map(weight, items)))
            if not at % _OPTIONS_IN_A_SLICE:
                yield
        for piece in pieces:
            if piece >= model.required or not room[piece]:
                covered[piece].add(0)
        least, most = (sum(room[p] * end(covered[p]) for p in pieces) for end in (min, max))
        total = sum(weights)
        if least > total or (must_fill and most < total):
            bound = least if least > total else most
            shown = tuple(map(cells.__getitem__, free))
            return Reason("weights", shown, numbers=(total, bound), weights=weights)
    return None


def _fills_exactly(engine: Engine, cells: Collection[int], pieces: Collection[int]) -> bool:
    """False with gaps, where cells are optional or else a further item fills them."""
    model = engine.model
    return max(cells) < model.required and len(model.copies) == len(cells) + len(pieces)


def _roundings(logs: Sequence[int], must_fill: bool) -> Iterator[tuple[int, ...]]:
    """Small whole numbers in the same pattern, the smallest first. With gaps none is negative."""
    low, high = min(logs), max(logs)
    zeros = [(high, -1), (low, 1), (0, 1)] if must_fill else [(high, -1), (max(high, 0), -1)]
    for highest in _HIGHEST:
        for zero, sign in dict.fromkeys(zeros):
            unit = max(abs(high - zero), abs(low - zero), 1) / highest
            yield tuple(round(sign * (log - zero) / unit) for log in logs)
