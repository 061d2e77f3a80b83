"""Runs the kernel's program that builds models."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate, chain
from typing import NamedTuple

from .jobs import Deadline
from .machine import Machine, fast_machine
from .model import Model
from .pool import Pool
from .search import SLICE

BUILDING_MACHINES = Pool(partial(fast_machine, "building"))
_ENTRIES_AT_ONCE = 1 << 13


class Places(NamedTuple):
    """Numbered points on a line. Their items follow one another, from `first_item`."""

    numbers: Sequence[int]  # from 0 to below 2**62
    kinds: Sequence[int]
    first_item: int


class Pattern(NamedTuple):
    offsets: Sequence[int]  # from its first place; none is negative
    kind: int  # of the places where it may begin


def add_slides(
    model: Model, places: Places, groups: dict[int, Sequence[Pattern]], deadline: Deadline
) -> Sequence[int]:
    """Add an option wherever a pattern fits: its group's item, and then the places that it covers.

    They come by group, then by first place, then by pattern. Return 1 for each pattern that fits.
    """
    patterns = [*chain.from_iterable(groups.values())]
    lengths = [len(pattern.offsets) for pattern in patterns]
    with BUILDING_MACHINES.blank() as machine:
        machine["places"], machine["first_item"] = len(places.numbers), places.first_item
        machine["groups"], machine["most_written"] = len(groups), _ENTRIES_AT_ONCE
        machine["done"] = 0
        machine.write("numbers", places.numbers)
        machine.write("kinds", places.kinds)
        machine.write("group_items", groups)
        machine.write("group_starts", accumulate(map(len, groups.values()), initial=0))
        machine.write("pattern_starts", accumulate(lengths, initial=0))
        machine.write("pattern_kinds", [pattern.kind for pattern in patterns])
        machine.write("offsets", chain.from_iterable(pattern.offsets for pattern in patterns))
        machine.reserve("fitted", len(patterns))
        for name in ("starts", "entries"):
            machine.reserve(name, _ENTRIES_AT_ONCE + sum(lengths) + len(patterns) + 1)
        _make_table(machine, len(places.numbers))
        machine.call("index_places")
        for _ in deadline.paced(iter(lambda: machine["done"], len(groups) * len(places.numbers))):
            machine["work"], machine["written_before"] = SLICE, len(model.entries)
            machine.call("slide")
            model.starts.extend(machine.read("starts", machine["options"]))
            model.entries.extend(machine.read("entries", machine["written"]))
        return machine.read("fitted", len(patterns))


def option_images(model: Model, item_images: Iterable[Sequence[int]]) -> Iterator[Sequence[int]]:
    """For each symmetry of the items, the option that each option becomes."""
    with BUILDING_MACHINES.blank() as machine:
        for at, images in enumerate(item_images):
            if not at:
                machine["options"] = len(model)
                machine.write("starts", model.starts)
                machine.write("entries", model.entries)
                machine.reserve("images", len(model))
                _make_table(machine, len(model))
                machine.call("index_options")
            machine.write("item_images", images)
            machine.write("marks", array("i", [0]) * len(images))
            machine.call("mirror")
            found = machine.read("images", len(model))
            assert -1 not in found, "an option has no image"
            yield found


def _make_table(machine: Machine, keys: int) -> None:
    slots = 2 << keys.bit_length()
    machine["mask"] = slots - 1
    machine.reserve("slots", slots)
