"""A note says that exactly one of some moves is made. It is met once a move covers a cell of it.

Like crosses, notes change no verdict.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from ..core.puzzle import Cell, Note, State
from ..engine.jobs import Deadline, Job, OutOfTimeError
from ..engine.model import Model
from ..engine.search import Engine
from ..engine.solving import find_solution
from .candidates import Candidates, members
from .crosses import crossed_options, judged_from
from .inference import Inference
from .verdict import Judgement

_MOST_TOGETHER = 3


def open_notes(state: State) -> dict[Note, frozenset[int]]:
    """The notes that are not met, oldest first, each with the options that it stands for."""
    puzzle = state.puzzle
    if not (state.notes and puzzle.encoding.takes_notes):
        return {}
    covered = {cell for move in state.placed for cell in move.cells}
    unmet = (n for n in state.notes if covered.isdisjoint(e[: puzzle.dimensions] for e in n))
    return {note: puzzle.encoding.options_of_note(note) for note in unmet}


def wrong_notes(
    state: State, judgement: Judgement, wrong_crosses: Sequence[Cell], deadline: Deadline
) -> Job[tuple[Note, ...]]:
    """Each note that fits no solution, given the crosses and the older notes that stay.

    If time runs out, it gives those that it has proved wrong.
    """
    if not (notes := open_notes(state)):
        return ()
    state, judgement = yield from judged_from(state, judgement, deadline)
    if not (witness := judgement.witness):
        return ()
    encoding = state.puzzle.encoding
    chosen = encoding.options_of(state.placed)
    banned = [o for o, cell in crossed_options(state).items() if cell not in wrong_crosses]
    if not witness.isdisjoint(banned):
        outcome = yield from find_solution(encoding.engine, chosen, deadline, banned)
        if outcome.solution is None:
            return ()
        witness = frozenset(outcome.solution)
    kept: list[frozenset[int]] = []
    wrong = []
    for note, options in notes.items():
        if not options:
            wrong.append(note)
            continue
        if len(options & witness) != 1:
            try:
                engine = Engine(_with_notes(encoding.model, [*kept, options], deadline))
            except OutOfTimeError:
                break
            outcome = yield from find_solution(engine, chosen, deadline, banned)
            if outcome.solution is None:
                if not outcome.settled:
                    break
                wrong.append(note)
                continue
            witness = frozenset(outcome.solution)
        kept.append(options)
    return tuple(wrong)


def _with_notes(model: Model, notes: Sequence[frozenset[int]], deadline: Deadline) -> Model:
    """The same model, with a required item for each note before its own."""
    required, optional = model.copies[: model.required], model.copies[model.required :]
    noted = Model([*[1] * len(notes), *required], optional)
    for item in model.owner[len(model.copies) :]:
        noted.add_colour(item + len(notes))
    for option in deadline.paced(range(len(model))):
        own = (item for item, options in enumerate(notes) if option in options)
        noted.add_option([*own, *(row + len(notes) for row in model.rows_of(option))])
    return noted


def steps_from_notes(notes: Sequence[int], candidates: Candidates) -> list[Inference]:
    """One step that places a move, or a few that rule options out."""
    steps: list[Inference] = []
    while len(steps) < _MOST_TOGETHER and (step := _first(notes, candidates)):
        if step.place:
            return steps or [step]
        steps.append(step)
        candidates = step.apply(candidates)
    return steps


def _from_notes(notes: Sequence[int], candidates: Candidates) -> Iterator[Inference]:
    """What follows at a glance from these sets of options, if every solution has one of each."""

    def step(used: Sequence[int], items: tuple[int, ...] = ()) -> Inference:
        return Inference(
            "noted", items, partial(_first, used), needs=len(used), groups=[(n, 1) for n in used]
        )

    live = candidates.live
    for note in notes:
        if (note & live).bit_count() == 1:
            yield step([note])._replace(place=note & live)
    for item in candidates.open_items:
        options = candidates.of(item)
        inside = [note for note in notes if not note & live & ~options]
        for some in combinations(inside, candidates.room[item]):
            is_apart = not any(one & other & live for one, other in combinations(some, 2))
            if is_apart and (rest := options & ~sum(note & live for note in some)):
                yield step(some, (item,))._replace(rules_out=rest)
    for note in notes:
        fatal = live & ~note
        for option in members(note & live):
            fatal &= candidates.ruled_out_by(option)
        if fatal:
            yield step([note])._replace(rules_out=fatal)


def _first(notes: Sequence[int], candidates: Candidates) -> Inference | None:
    return next(_from_notes(notes, candidates), None)
