"""Bipartite matching, for a model whose options are pairs, as dominoes on a chessboard are."""

from collections.abc import Collection, Iterator

from ..jobs import Job
from ..outcome import Outcome, Proof, Question

_Pairs = dict[int, dict[int, int]]  # item -> each possible partner -> the option that pairs them
_STEPS_IN_A_SLICE = 5_000
_SHORTAGES_COMPARED = 16


def by_matching(question: Question) -> Job[Outcome | None]:
    """A perfect matching, or a set of items with too few partners (Hall's theorem)."""
    if question.engine.model.has_colours:
        return None
    if not (pairs := _pairs(question)) or not _is_bipartite(pairs):
        return None
    partner: dict[int, int] = {}
    shortages: list[tuple[Collection[int], set[int]]] = []
    steps = 0
    for item in pairs:
        if item not in partner and len(shortages) < _SHORTAGES_COMPARED:
            reached = _augment(item, pairs, partner)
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
    """The model as a graph, if it is one. An item in every option (the piece) is left out."""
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


def _is_bipartite(pairs: _Pairs) -> bool:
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


def _augment(unmatched: int, pairs: _Pairs, partner: dict[int, int]) -> dict[int, int]:
    """Match it along an augmenting path, if there is one. Return the items reached."""
    reached_from: dict[int, int] = {}
    for item in (queue := [unmatched]):
        for other in pairs[item]:
            if other not in reached_from:
                reached_from[other] = item
                if other not in partner:
                    for a, b in [*_new_pairs(other, reached_from, partner)]:
                        partner[a], partner[b] = b, a
                    return reached_from
                queue.append(partner[other])
    return reached_from


def _new_pairs(
    free: int | None, reached_from: dict[int, int], partner: dict[int, int]
) -> Iterator[tuple[int, int]]:
    while free is not None:
        yield free, reached_from[free]
        free = partner.get(reached_from[free])
