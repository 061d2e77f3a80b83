"""The ways out of a dead end."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..core.puzzle import State
from ..engine.jobs import Deadline, Job, OutOfTimeError
from ..engine.model import Model
from ..engine.search import Engine
from ..engine.solving import find_solution
from .verdict import judge


class WayOut(NamedTuple):
    take_back: tuple[Any, ...]  # empty if the puzzle itself has no solution
    fewest: bool  # false if time ran out before a shorter list was ruled out
    rewind_to: int = 0  # the first so many moves are known to be promising
    proved: bool = True  # false if time ran out before the puzzle was seen to have a solution


def way_out(state: State, deadline: Deadline) -> Job[WayOut]:
    """Find the fewest of the player's moves whose removal makes a dead end promising."""
    if not state.moves:
        return WayOut((), True)
    start = yield from judge(state._replace(moves=()), deadline)
    if start.verdict != "promising":
        hopeless = start.verdict == "dead_end"
        return WayOut(() if hopeless else state.moves, hopeless, proved=hopeless)

    # The longest promising run of first moves gives an answer to fall back on.
    kept, too_many, witness = 0, len(state.moves), start.witness
    while kept + 1 < too_many:
        middle = (kept + too_many) // 2
        judged = yield from judge(state._replace(moves=state.moves[:middle]), deadline)
        if judged.verdict == "promising":
            kept, witness = middle, judged.witness
        else:
            too_many = middle
        if judged.verdict == "unknown":
            break

    encoding = state.puzzle.encoding
    options = [encoding.option_of(move) for move in state.moves]
    given = encoding.options_of(state.given)
    allowances = range(1, sum(option not in witness for option in options))
    engine, fewest = encoding.engine, True
    if allowances:
        try:
            engine = Engine(_forgiving(encoding.model, options, deadline))
        except OutOfTimeError:
            allowances, fewest = range(0), False
    for allowance in allowances:
        withheld = range(len(engine.model) - len(options) + allowance, len(engine.model))
        outcome = yield from find_solution(engine, [*given, *withheld], deadline)
        if outcome.solution is not None:
            witness = frozenset(given + [o for o in outcome.solution if o < len(encoding.model)])
            encoding.known_solutions.appendleft(witness)
            break
        if not outcome.settled:
            fewest = False
            break
    pairs = zip(state.moves, options, strict=True)
    return WayOut(tuple(move for move, option in pairs if option not in witness), fewest, kept)


def _forgiving(model: Model, played: Sequence[int | None], deadline: Deadline) -> Model:
    """The same model, where each played option is either kept or pardoned (taken back).

    Each pardon uses one copy of a shared item. The last `len(played)` options only use up a copy
    each, so choosing some of them beforehand sets how many pardons are left.
    """
    shift, items = len(played), len(model.copies)
    pardons = shift + items
    required, optional = model.copies[: model.required], model.copies[model.required :]
    relaxed = Model([*[1] * shift, *required], [*optional, shift])
    row_of = [*range(shift, pardons), *(relaxed.add_colour(shift + i) for i in model.owner[items:])]
    duty = {option: [item] for item, option in enumerate(played)}
    for option in deadline.paced(range(len(model))):
        relaxed.add_option([row_of[row] for row in model.rows_of(option)] + duty.get(option, []))
    for item in range(shift):
        relaxed.add_option([item, pardons])
    for _ in played:
        relaxed.add_option([pardons])
    return relaxed
