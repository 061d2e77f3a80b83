"""Settles a model whose options pair items off across two sides, as dominoes on a chessboard do."""

from collections.abc import Collection, Iterator

from ..jobs import Job
from ..outcome import Outcome, Proof, Question

_Pairs = dict[int, dict[int, int]]  # item -> each possible partner -> the option that pairs them
_STEPS_IN_A_SLICE = 5_000
_SHORTAGES_COMPARED = 16


def by_matching(question: Question) -> Job[Outcome | None]:
    """None if the model is not of that kind."""
    if not (pairs := _pairs(question)) or not _has_two_sides(pairs):
        return None
    partner: dict[int, int] = {}
    shortages: list[tuple[Collection[int], set[int]]] = []
    steps = 0
    for item in pairs:
        if item not in partner and len(shortages) < _SHORTAGES_COMPARED:
            reached = _find_partner(item, pairs, partner)
            if item not in partner:
                shortages.append((reached, {item, *map(partner.__getitem__, reached)}))
            if (steps := steps + len(reached) + 1) > _STEPS_IN_A_SLICE:
                steps = 0
                yield
    if not shortages:
        return Outcome(True, [pairs[a][b] for a, b in partner.items() if a < b])
    few, many = min(shortages, key=lambda shortage: len(shortage[0]))
    numbers = [(item in many) - (item in few) for item in range(len(question.survey.room))]
    return Outcome(True, proof=Proof("partners", numbers))


def _pairs(question: Question) -> _Pairs | None:
    """An item that every option holds only counts the pairs, as the pile of dominoes does."""
    model, (alive, left, room) = question.engine.model, question.survey
    options = sum(alive)
    counters = {item for item, count in enumerate(left) if count == options}
    pairs: _Pairs = {i: {} for i in range(model.required) if room[i] and i not in counters}
    if any(room[item] > 1 for item in pairs) or any(
        2 * room[item] < len(pairs) or (item < model.required and 2 * room[item] > len(pairs))
        for item in counters
    ):
        return None
    for option in (option for option, is_alive in enumerate(alive) if is_alive):
        match [item for item in model.rows_of(option) if item not in counters]:
            case [a, b] if a in pairs and b in pairs:
                pairs[a][b] = pairs[b][a] = option
            case _:
                return None
    return pairs


def _has_two_sides(pairs: _Pairs) -> bool:
    side: dict[int, bool] = {}
    for first in pairs:
        for item in (queue := [] if first in side else [first]):
            other_side = not side.setdefault(item, True)
            for other in pairs[item]:
                if other not in side:
                    queue.append(other)
                if side.setdefault(other, other_side) != other_side:
                    return False
    return True


def _find_partner(lonely: int, pairs: _Pairs, partner: dict[int, int]) -> dict[int, int]:
    """Pair it off, if others can change partners to allow that. Return all who were asked."""
    asked_by: dict[int, int] = {}
    for item in (queue := [lonely]):
        for other in pairs[item]:
            if other not in asked_by:
                asked_by[other] = item
                if other not in partner:
                    for a, b in [*_changes(other, asked_by, partner)]:
                        partner[a], partner[b] = b, a
                    return asked_by
                queue.append(partner[other])
    return asked_by


def _changes(
    free: int | None, asked_by: dict[int, int], partner: dict[int, int]
) -> Iterator[tuple[int, int]]:
    while free is not None:
        yield free, asked_by[free]
        free = partner.get(asked_by[free])
