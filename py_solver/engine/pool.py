"""Keeps idle machines, since a new one costs more than a small search does.

It keeps only a few: a browser has room for about a hundred, and their memory never shrinks.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import NamedTuple
from weakref import ref

from .machine import Machine

MOST_IDLE_MACHINES = 8
_MOST_BYTES_TO_RECYCLE = 1 << 21


class _Idle(NamedTuple):
    machine: Machine
    owner: "ref[object]"


class Pool:
    def __init__(self, new_machine: Callable[[], Machine]) -> None:
        self._new_machine = new_machine
        self._idle: list[_Idle] = []  # the oldest first
        self._lock = Lock()

    @property
    def idle_bytes(self) -> int:
        return sum(idle.machine.size for idle in self._idle)

    def take(self, owner: object, load: Callable[[Machine], None]) -> Machine:
        """Return a machine that this owner gave back, or else a blank one that `load` fills."""
        with self._lock:
            idle = self._idle
            for spent in [i for i in idle if not (i.owner() or _is_small(i.machine))]:
                idle.remove(spent)
            for at, (machine, last_owner) in enumerate(idle):
                if last_owner() is owner:
                    del idle[at]
                    return machine
            oldest = idle.pop(0).machine if len(idle) >= MOST_IDLE_MACHINES else None
        if oldest and _is_small(oldest):
            machine = oldest
            machine.clear()
        else:
            machine = self._new_machine()
        load(machine)
        return machine

    @contextmanager
    def lent(self, owner: object, load: Callable[[Machine], None]) -> Iterator[Machine]:
        machine = self.take(owner, load)
        try:
            yield machine
        finally:
            self.give_back(owner, machine)

    @contextmanager
    def blank(self) -> Iterator[Machine]:
        """Lend a machine for one job, and clear it afterwards."""
        machine = self.take(self, lambda _: None)
        try:
            yield machine
        finally:
            if _is_small(machine):
                machine.clear()
                self.give_back(self, machine)

    def give_back(self, owner: object, machine: Machine) -> None:
        self._idle.append(_Idle(machine, ref(owner)))
        # Never wait: the garbage collector may close a forgotten search while `take` has the lock.
        if self._lock.acquire(blocking=False):
            try:
                del self._idle[:-MOST_IDLE_MACHINES]
            finally:
                self._lock.release()


def _is_small(machine: Machine) -> bool:
    return machine.size <= _MOST_BYTES_TO_RECYCLE
