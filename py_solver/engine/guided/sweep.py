"""Works the kernel's sweep, which suits large edge puzzles.

Choosing the item with the fewest options fills a frame first. A frame can be made in very many
ways, and only the middle shows which of them are wrong.
"""

from functools import partial
from types import SimpleNamespace

from ..finding import Finding, Question
from ..jobs import Job
from ..machine import Machine, fast_machine
from ..model import Model
from ..pool import Pool
from ..programs import array_lengths
from ..search import SLICE

SWEEPING_MACHINES = Pool(partial(fast_machine, "sweep"))


def by_sweep(question: Question) -> Job[Finding]:
    engine, _, _, (alive, _, room) = question
    model = engine.model
    order = [item for item in model.sweep if room[item]]
    level_of, reads = [len(order)] * len(model.copies), []
    for level, item in enumerate(order):
        first = engine.options_using(item)[:1]
        coloured = [model.owner[row] for option in first for row in model.rows_of(option)[2:]]
        reads += [*(each for each in coloured if level_of[each] < level), 0, 0][:2]
        for each in item, *coloured:
            level_of[each] = min(level_of[each], level)
    with SWEEPING_MACHINES.lent(engine, partial(_load, model)) as machine:
        machine["levels"] = len(order)
        machine.write("alive", alive)
        machine.write("room", room)
        machine.write("level_of", level_of)
        machine.write("reads", [*reads, 0, 0])
        machine.call("start")
        while 0 <= machine["level"] < len(order):
            yield
            machine["work"] = SLICE
            machine.call("run")
        if machine["level"] < 0:
            return Finding(True)
        return Finding(True, [link - 1 for link in machine.read("path", len(order))])


def _load(model: Model, machine: Machine) -> None:
    buckets = 2 << len(model).bit_length()
    machine["options"], machine["rows"], machine["mask"] = len(model), len(model.owner), buckets - 1
    for name in ("owner", "starts", "entries"):
        machine.write(name, getattr(model, name))
    sizes = SimpleNamespace(
        options=len(model), items=len(model.copies), levels=len(model.sweep) + 1, buckets=buckets
    )
    machine.reserve_all(array_lengths("sweep", sizes))
