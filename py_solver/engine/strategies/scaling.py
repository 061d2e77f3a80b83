"""Iterative scaling: weighs the options so that those of each item add up to its room.

A weight estimates the share of the solutions that hold the option. If the weights diverge, there
is no solution. The arithmetic is in `kernel/weights.py`.
"""

from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from math import log2
from types import SimpleNamespace
from typing import NamedTuple

from ..jobs import Job
from ..kernel.weights import BIT, HEAVIEST, ONE
from ..machine import Machine, fast_machine
from ..model import Model
from ..outcome import Outcome, Proof, Question
from ..pool import Pool
from ..programs import array_lengths
from ..search import SLICE, Engine

SCALING_MACHINES = Pool(partial(fast_machine, "weights"))
# Past these a dive takes too long to reach the bottom, and too much memory.
_MOST_ITEMS, _MOST_ENTRIES = 2_500, 4_000_000
_MOST_ENTRIES_OF_ANY_MODEL = 250_000  # for a proof, which needs no dive
_MOST_TO_PRUNE = 1 << 16  # live options
_MOST_MATRIX_WORDS = 1 << 19
_STEP = 4.3  # divided by the mean length of an option; a much larger step overshoots
_WORK_OF_AN_ENTRY, _WORK_OF_A_CALL = 5, 60_000  # in the units of backtracking
_MOST_WORK_TO_CONVERGE = 32 * SLICE
_ROUNDS_TO_CONVERGE = 80
_ROUNDS_TO_DIVERGE = 200  # the longer the weights diverge, the plainer their pattern becomes
_FIRST_ROUNDS_OF_DRIFT, _MOST_ROUNDS_OF_DRIFT, _MOST_WORK_OF_DRIFT = 32, 1024, 6 * SLICE
_UNEXAMINED = 1 << 28


class Saved(NamedTuple):
    live_count: int
    room: Sequence[int]
    logs: Sequence[int]
    examined: Sequence[int]
    live: Sequence[int] | None = None  # not needed to return to a position from one below it


class IterativeScaling:
    """One position, and the weights of its live options. Get it from `scaling_for`."""

    def __init__(self, machine: Machine, question: Question) -> None:
        self.question, self._machine = question, machine
        model = question.engine.model
        self._items = len(model.copies)
        self._length = len(model.entries) / max(1, len(model))
        self._zeros = array("i", [0]) * self._items
        self._spent = 0
        self.slices = 0  # yielded so far
        machine["step"], machine["seed"] = int(256 * _STEP / max(2, self._length)), 1
        machine.write("alive", question.survey.alive)
        unexamined = [_UNEXAMINED] * self._items
        self.restore(Saved(len(model), question.survey.room, self._zeros, unexamined))
        self._run("start")

    @property
    def live_count(self) -> int:
        return self._machine["live_count"]

    @property
    def entropy(self) -> float:
        """In bits. Among positions of one depth, each bit more means about twice the solutions."""
        return self._machine["entropy"] / BIT

    @property
    def heaviest(self) -> int:
        return self._machine["heaviest"]

    @property
    def surest(self) -> int | None:
        """The item with room for one option whose weight lies on the fewest."""
        return item if (item := self._machine["surest"]) >= 0 else None

    def save(self, *, with_options: bool = False) -> Saved:
        read, count = self._machine.read, self.live_count
        by_item = (read(name, self._items) for name in ("room", "logs", "examined"))
        return Saved(count, *by_item)._replace(live=read("live", count) if with_options else None)

    def restore(self, saved: Saved) -> None:
        machine = self._machine
        machine["live_count"] = saved.live_count
        for name in ("room", "logs", "examined"):
            machine.write(name, getattr(saved, name))
        machine.write("speeds", self._zeros)
        if saved.live is not None:
            machine.write("live", saved.live)

    def choose(self, option: int) -> None:
        self._machine["option"] = option
        self._machine.write("speeds", self._zeros)
        self._run("choose")

    def ban(self, option: int) -> None:
        self._machine["option"] = option
        self._run("ban")

    def prune(self) -> None:
        """Drop the options that would leave an item with none, unless they are too many."""
        if self.live_count <= 64 * _matrix_row(self._items, _MOST_TO_PRUNE):
            self._run("prune", 5)

    def weigh(self, rounds: int, momentum: float) -> bool:
        """Return False if that proves that the position has no solution."""
        self._machine["rounds"], self._machine["momentum"] = rounds, int(256 * momentum)
        self._run("weigh", rounds + 1)
        return not self._machine["refuted"]

    def converge(self, rounds: int = _ROUNDS_TO_CONVERGE) -> Job[bool]:
        """As `weigh`, for weights that may still be far from balanced. A huge model gets fewer."""
        rounds = max(20, self.rounds_within(_MOST_WORK_TO_CONVERGE, rounds))
        for done in range(0, rounds, step := self.rounds_within(8 * SLICE, 10)):
            if not self.weigh(step, 0.9 if done >= 10 else 0):
                return False
            yield from self.yield_slices()
        self._machine.write("speeds", self._zeros)
        return True

    def diverge(self) -> Job[Sequence[int]]:
        """Go on weighing a refuted position. Return the last logarithms that refute it."""
        logs = self.save().logs
        for _ in range(0, _ROUNDS_TO_DIVERGE, step := self.rounds_within(2 * SLICE, 10)):
            if not self.weigh(step, 0.95):
                logs = self.save().logs
            yield from self.yield_slices()
        return logs

    def drift(self) -> Job[Sequence[int] | None]:
        """How far the logarithms move in some more rounds, if that refutes the position.

        Where only one use in hundreds is lacking, they diverge too slowly to refute it themselves.
        """
        required, rounds = self.question.engine.model.required, _FIRST_ROUNDS_OF_DRIFT
        while rounds <= self.rounds_within(_MOST_WORK_OF_DRIFT, _MOST_ROUNDS_OF_DRIFT):
            before = self.save().logs
            self.weigh(rounds, 0.9)
            after = self.save().logs
            moved = [new - old for new, old in zip(after, before, strict=True)]
            moved[required:] = (min(0, each) for each in moved[required:])
            self._machine.write("logs", moved)
            if not self.weigh(0, 0):
                return moved
            self._machine.write("logs", after)
            rounds *= 2
            yield from self.yield_slices()
        return None

    def rounds_within(self, work: int, most: int) -> int:
        return max(2, min(most, work // (self._work_of_a_pass + 1)))

    def options_of(self, item: int | None) -> Iterator[tuple[int, float]]:
        """An item's live options, or all of them, each with the logarithm of its weight."""
        self._machine["item"] = -1 if item is None else item
        self._run("list_options")
        pairs = self._machine.read("pairs", 2 * self._machine["listed"])
        return zip(pairs[::2], (log / BIT for log in pairs[1::2]), strict=True)

    def conflict_ratios(self) -> Job[dict[int, float]]:
        """For each piece, log2 of the options that it conflicts with for each item shared.

        A piece is an item that options begin with. The ratio is highest for a sprawling shape,
        which overlaps many others a little, and so is hard to place late.
        """
        machine, found = self._machine, {}
        for item, led in enumerate(machine.read("led", self._items)):
            if led:
                machine["item"] = item
                self._run("measure_conflicts", 0)
                found[item] = log2(machine["conflicts"] / machine["shared"])
                yield from self.yield_slices(4 * self.live_count)
        return found

    def yield_slices(self, other_work: int = 0) -> Job[None]:
        """Yield once for each slice of work that has been done, so that turns are fair."""
        slices, self._spent = divmod(self._spent + other_work, SLICE)
        self.slices += slices
        for _ in range(slices):
            yield

    @property
    def _work_of_a_pass(self) -> int:
        return _WORK_OF_AN_ENTRY * (int(self.live_count * self._length) + 2 * self._items)

    def _run(self, method: str, passes: int = 1) -> None:
        self._spent += _WORK_OF_A_CALL + passes * self._work_of_a_pass
        self._machine.call(method)


def can_scale(model: Model) -> bool:
    is_small = len(model.copies) <= _MOST_ITEMS and len(model.entries) <= _MOST_ENTRIES
    return is_small and not model.has_colours


@contextmanager
def scaling_for(question: Question) -> Iterator[IterativeScaling]:
    engine = question.engine
    with SCALING_MACHINES.lent(engine, partial(_load, engine.model)) as machine:
        yield IterativeScaling(machine, question)


def by_scaling(question: Question) -> Job[Outcome | None]:
    """A proof that there is no solution, if the weights diverge.

    Colours are left out, which loses no solution. Of a model with a sweep, that leaves too little.
    """
    model = question.engine.model
    if model.sweep or not (can_scale(model) or len(model.entries) <= _MOST_ENTRIES_OF_ANY_MODEL):
        return None
    with scaling_for(question) as scaling:
        is_unrefuted = yield from scaling.converge()
        numbers = yield from (scaling.drift() if is_unrefuted else scaling.diverge())
        return None if numbers is None else Outcome(True, proof=Proof("weights", numbers))


def estimated_shares(engine: Engine, chosen: Sequence[int]) -> Job[dict[int, float]]:
    """A guess at the share of the solutions that hold each option. Empty if there can be none."""
    if not can_scale(engine.model):
        return {}
    with scaling_for(Question(engine, chosen)) as scaling:
        scaling.prune()
        if not (yield from scaling.converge()):
            return {}
        return {option: 2 ** min(log, 0) for option, log in sorted(scaling.options_of(None))}


def _matrix_row(items: int, options: int) -> int:
    return min(min(options, _MOST_TO_PRUNE) // 64 + 1, _MOST_MATRIX_WORDS // items)


@cache
def _powers() -> list[int]:
    """Rounded coarsely, so that no library's last digit can change a search."""
    return [int(ONE * 2 ** (HEAVIEST / BIT - step / 1024)) >> 20 << 20 for step in range(1024)]


def _without_colours(model: Model) -> Model:
    plain = Model(model.copies[: model.required], model.copies[model.required :])
    for option in range(len(model)):
        plain.add_option(row for row in model.rows_of(option) if row < len(model.copies))
    return plain


def _load(model: Model, machine: Machine) -> None:
    model, items = _without_colours(model) if model.has_colours else model, len(model.copies)
    machine["items"], machine["required"] = items, model.required
    machine.write("starts", model.starts)
    machine.write("entries", model.entries)
    machine.write("powers", _powers())
    sizes = SimpleNamespace(options=len(model), items=items, words=_matrix_row(items, len(model)))
    machine.reserve_all(array_lengths("weights", sizes))
