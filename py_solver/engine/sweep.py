"""Runs the kernel's sweep, which suits large edge puzzles.

Choosing the item with the fewest options fills a frame first. A frame can be made in very many
ways, and only the middle shows which of them are wrong.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace

from .machine import Machine, fast_machine
from .model import Model
from .pool import Pool
from .programs import array_lengths
from .search import SLICE, Engine

SWEEPING_MACHINES = Pool(partial(fast_machine, "sweep"))
_LEVELS_OF_PROGRESS = 16


class Sweep:
    """One sweep under way. Get it from `sweep`. Its members mean what those of `Search` do."""

    self_images = 0
    mostly_recalled = False

    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    @property
    def finished(self) -> bool:
        return self._machine["level"] < 0

    @property
    def count(self) -> int:
        return self._machine["count"]

    @property
    def progress(self) -> float:
        machine, done, share = self._machine, 0.0, 1.0
        for level in range(min(machine["level"], _LEVELS_OF_PROGRESS)):
            machine["asked_level"] = level
            machine.call("locate")
            share /= machine["passed"] + machine["ahead"]
            done += share * machine["passed"]
        return 1.0 if self.finished else done

    def advance(self, work: int = SLICE) -> list[int] | None:
        """Return a solution, unless this sweep only counts them."""
        machine = self._machine
        machine["work"] = work
        machine.call("run")
        if machine["counting"] or machine["level"] < machine["levels"]:
            return None
        return [link - 1 for link in machine.read("path", machine["levels"])]


@contextmanager
def sweep(
    engine: Engine, chosen: Sequence[int], banned: Sequence[int], *, counting: bool
) -> Iterator[Sweep]:
    model, (alive, _, room) = engine.model, engine.survey(chosen, banned)
    order = [item for item in model.sweep if room[item]]
    level_of, reads = [len(order)] * len(model.copies), []
    for level, item in enumerate(order):
        first = engine.options_using(item)[:1]
        coloured = [model.owner[row] for option in first for row in model.rows_of(option)[2:]]
        reads += [*(each for each in coloured if level_of[each] < level), 0, 0][:2]
        for each in item, *coloured:
            level_of[each] = min(level_of[each], level)
    with SWEEPING_MACHINES.lent(engine, partial(_load, model)) as machine:
        machine["levels"], machine["counting"] = len(order), int(counting)
        machine.write("alive", alive)
        machine.write("room", room)
        machine.write("level_of", level_of)
        machine.write("reads", [*reads, 0, 0])
        machine.call("start")
        yield Sweep(machine)


def _load(model: Model, machine: Machine) -> None:
    buckets = 2 << len(model).bit_length()
    machine["options"], machine["rows"], machine["mask"] = len(model), len(model.owner), buckets - 1
    for name in ("owner", "starts", "entries"):
        machine.write(name, getattr(model, name))
    sizes = SimpleNamespace(
        options=len(model), items=len(model.copies), levels=len(model.sweep) + 1, buckets=buckets
    )
    machine.reserve_all(array_lengths("sweep", sizes))
