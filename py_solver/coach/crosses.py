"""Crosses change no verdict, but wrong ones keep the player stuck."""

from collections.abc import Sequence

from ..core.puzzle import Cell, State
from ..engine.jobs import Deadline, Job, OutOfTimeError
from ..engine.model import Model
from ..engine.search import Engine
from ..engine.solving import find_solution
from .verdict import Judgement, judge


def crossed_options(state: State) -> dict[int, Cell]:
    """Leaves out the crosses that lie where no move can go."""
    puzzle = state.puzzle
    if not (state.crosses and puzzle.encoding.takes_crosses):
        return {}
    moves = (puzzle.move_type(cell) for cell in state.crosses)
    free = [move for move in moves if not puzzle.clashes([move]) and move not in state.placed]
    return {puzzle.encoding.options_of([move])[0]: move.cells[0] for move in free}


def judged_from(
    state: State, judgement: Judgement, deadline: Deadline
) -> Job[tuple[State, Judgement]]:
    """A dead end has no solutions, so its crosses and notes are judged by those of the givens."""
    if judgement.verdict != "dead_end" or not state.moves:
        return state, judgement
    covered = {cell for move in state.moves for cell in move.cells}
    in_view = tuple(cell for cell in state.crosses if cell not in covered)
    start = state._replace(moves=(), crosses=in_view)
    return start, (yield from judge(start, deadline))


def wrong_crosses(state: State, judgement: Judgement, deadline: Deadline) -> Job[tuple[Cell, ...]]:
    """The fewest crosses to rub out, if every solution needs a crossed square.

    If time runs out, it gives none unless it has proved that some are wrong.
    """
    if not state.crosses:
        return ()
    state, judgement = yield from judged_from(state, judgement, deadline)
    witness = judgement.witness
    crossed = crossed_options(state) if witness else {}
    if witness.isdisjoint(crossed):
        return ()
    encoding = state.puzzle.encoding
    chosen = encoding.options_of(state.placed)
    outcome = yield from find_solution(encoding.engine, chosen, deadline, [*crossed])
    if outcome.solution is not None or not outcome.settled:
        return ()
    for allowance in range(1, len(witness.intersection(crossed))):
        try:
            engine = Engine(_with_allowance(encoding.model, [*crossed], allowance, deadline))
        except OutOfTimeError:
            break
        outcome = yield from find_solution(engine, chosen, deadline)
        if outcome.solution is not None or not outcome.settled:
            witness = frozenset(outcome.solution or witness)
            break
    return tuple(sorted(crossed[option] for option in witness.intersection(crossed)))


def _with_allowance(model: Model, crossed: Sequence[int], most: int, deadline: Deadline) -> Model:
    """The same model, with one more item that lets only so many crossed options be chosen."""
    limited = Model(model.copies[: model.required], [*model.copies[model.required :], most])
    extra = dict.fromkeys(crossed, (len(model.copies),))
    for option in deadline.paced(range(len(model))):
        limited.add_option([*model.rows_of(option), *extra.get(option, ())])
    return limited
