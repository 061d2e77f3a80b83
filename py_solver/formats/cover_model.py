"""Turns an exact-cover problem with names, colours and ranges into a model."""

from collections import Counter
from collections.abc import Collection, Hashable, Mapping, Sequence
from itertools import chain
from operator import countOf
from typing import Any, NamedTuple

from ..engine.model import Model

Option = Mapping[Any, Hashable]  # item -> its colour, or None
Bounds = Mapping[Any, tuple[int, int]]  # item -> its fewest and most uses


class Cover(NamedTuple):
    model: Model
    numbers: list[int]  # the model's option -> its place among those given; the rest are fillers

    def numbers_of(self, solution: list[int]) -> list[int]:
        return sorted(self.numbers[option] for option in solution if option < len(self.numbers))


def cover_of(primary: Bounds, secondary: Collection[Hashable], options: Sequence[Option]) -> Cover:
    """As in Knuth's programs, an option with no primary item is passed over."""
    banned = {name for name, (_, most) in primary.items() if not most}
    numbers = [
        at
        for at, option in enumerate(options)
        if not primary.keys().isdisjoint(option) and banned.isdisjoint(option)
    ]
    return Cover(_model(primary, secondary, [options[at] for at in numbers]), numbers)


def _model(primary: Bounds, secondary: Collection[Hashable], options: Sequence[Option]) -> Model:
    """The model has no ranges, so an item wanted u to v times is used v times, some by fillers."""
    uses = Counter(chain.from_iterable(options))
    needed = {name for name, (least, _) in primary.items() if least}
    unled = {name for option in options if needed.isdisjoint(option) for name in option}
    required, optional, slack = {}, dict.fromkeys(secondary, 1), {}
    for name, (least, most) in primary.items():
        least = min(least, uses[name] + 1)
        most = max(least, min(most, uses[name]))
        if least or name in unled:
            required[name], slack[name] = most, most - least
        else:
            optional[name] = max(1, most)
    fillers, links = sum(slack.values()), sum(length - 1 for length in slack.values() if length)
    model = Model([*required.values(), *[1] * fillers], [*optional.values(), *[1] * links])
    first_optional = len(required) + fillers
    rows: dict[tuple[Hashable, Hashable], int] = {
        (name, None): item for item, name in enumerate(required)
    }
    rows |= {(name, None): item for item, name in enumerate(optional, first_optional)}
    plain = {name: item for (name, _), item in rows.items()}
    for option in options:
        if countOf(option.values(), None) == len(option):  # the quick way, without colours
            model.add_option(map(plain.__getitem__, option))
            continue
        for name, colour in option.items():
            if (name, colour) not in rows:
                rows[name, colour] = model.add_colour(rows[name, None])
        model.add_option(map(rows.__getitem__, option.items()))
    switch, link = len(required), first_optional + len(optional)
    for name, length in slack.items():
        _add_fillers(model, rows[name, None], range(switch, switch + length), link)
        switch, link = switch + length, link + max(0, length - 1)
    return model


def _add_fillers(model: Model, item: int, switches: range, first_link: int) -> None:
    """A filler can be on only if the one before it is, so each total is reached in one way.

    The links that say so are plain items, since colours would rule out the memo and the weights.
    """
    previous: list[int] = []
    for link, switch in enumerate(switches, first_link):
        following = [link] if switch + 1 in switches else []
        model.add_option([switch, item, *previous])
        model.add_option([switch, *following])
        previous = following
