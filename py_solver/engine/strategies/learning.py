"""Runs the kernel's search that learns from its conflicts."""

from functools import partial
from types import SimpleNamespace

from ..jobs import Job
from ..kernel.learning import SEARCHING, SOLVED
from ..machine import fast_machine
from ..outcome import Outcome, Question
from ..pool import Pool
from ..programs import array_lengths
from ..search import SLICE

LEARNING_MACHINES = Pool(partial(fast_machine, "learning"))
_MOST_OPTIONS_OF_AN_ITEM = 32  # on average; with more, a nogood is too long to apply again


def by_learning(question: Question) -> Job[Outcome | None]:
    """It suits large, sparse problems, where a wrong choice shows only many choices later.

    Copies make long nogoods too: on large star boards it settled less than the descent.
    """
    model = question.engine.model
    if model.has_colours or question.engine.has_copies:
        return None
    alive, left, room = question.survey
    choices = [left[item] for item in range(model.required) if room[item]]
    if sum(choices) > _MOST_OPTIONS_OF_AN_ITEM * len(choices):
        return None
    starts, options = question.engine.columns
    spare: list[int] = []
    for item, uses in enumerate(room):
        length = starts[item + 1] - starts[item]
        spare += uses, length - uses if item < model.required else length + 1
    with LEARNING_MACHINES.blank() as machine:
        sizes = SimpleNamespace(options=len(model), items=len(room))
        machine["options"], machine["items"] = sizes.options, sizes.items
        machine["required"] = model.required
        machine.write("starts", model.starts)
        machine.write("entries", model.entries)
        machine.write("column_starts", starts)
        machine.write("column_options", options)
        machine.write("alive", alive)
        machine.write("spare", spare)
        machine.reserve_all(array_lengths("learning", sizes))
        machine["work"] = 0
        machine.call("start")
        while machine["status"] == SEARCHING:
            yield
            machine["work"] = SLICE
            machine.call("run")
        if machine["status"] != SOLVED:
            return Outcome(True)
        is_in = machine.read("holds", 2 * len(model))[::2]
        return Outcome(True, [option for option, chosen in enumerate(is_in) if chosen])
