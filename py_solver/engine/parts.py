"""Divides a count into independent parts, whose weighted counts add up to the whole."""

from collections import defaultdict, deque
from collections.abc import Sequence
from typing import NamedTuple

from .jobs import Deadline
from .search import Engine

Symmetries = Sequence[Sequence[int]]  # permutations of the options; with the identity, a group
_MOST_ITEMS_SURVEYED = 2_000_000  # in all the steps of a split
_MOST_BRANCHES = 1_024  # each bans those before it, which takes quadratic memory; the rest are one


class Part(NamedTuple):
    chosen: tuple[int, ...]
    banned: tuple[int, ...] = ()
    weight: int = 1


def fold(engine: Engine, whole: Part, symmetries: Symmetries, deadline: Deadline) -> list[Part]:
    """Use symmetry to count less.

    Among the options of one item, only one of each set of mirror images is searched. Its count is
    then multiplied by the size of the set.
    """
    alive, _, room = engine.survey(whole.chosen, whole.banned)
    choices = []
    for item in deadline.paced(range(engine.model.required if symmetries else 0)):
        options = {o for o in engine.options_using(item) if alive[o]} if room[item] == 1 else set()
        preserving = [images for images in symmetries if all(images[o] in options for o in options)]
        if options and preserving:
            choices.append((-len(preserving), len(options), item, options, preserving))
    if not choices:
        return [whole]
    *_, options, preserving = min(choices)
    kept_by_size = defaultdict(set)
    for option in sorted(options):
        orbit = {option, *(images[option] for images in preserving)}
        kept_by_size[len(orbit)].add(min(orbit))
    return [
        Part(whole.chosen, (*whole.banned, *sorted(options - kept)), whole.weight * size)
        for size, kept in kept_by_size.items()
    ]


def split(engine: Engine, parts: Sequence[Part], wanted: int, deadline: Deadline) -> list[Part]:
    """Branch as the kernel does, until there are this many parts."""
    queue = deque(parts)
    solved: list[Part] = []
    steps = min(4 * wanted, _MOST_ITEMS_SURVEYED // (engine.model.required + 1))
    for _ in deadline.paced(range(steps)):  # bounded, as forced moves make no new part
        if not queue or len(queue) + len(solved) >= wanted:
            break
        chosen, banned, weight = part = queue.popleft()
        alive, left, room = engine.survey(chosen, banned)
        if not (open_items := [item for item in range(engine.model.required) if room[item]]):
            solved.append(part)
            continue
        item = min(open_items, key=lambda item: left[item] - room[item])
        options = [option for option in engine.options_using(item) if alive[option]]
        for index, option in enumerate(options[:_MOST_BRANCHES]):
            queue.append(Part((*chosen, option), (*banned, *options[:index]), weight))
        if len(options) > _MOST_BRANCHES:
            queue.append(Part(chosen, (*banned, *options[:_MOST_BRANCHES]), weight))
    return [*queue, *solved]
