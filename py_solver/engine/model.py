"""The one model that every family is turned into (Knuth, TAOCP 7.2.2.1)."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import accumulate, chain


class Model:
    """Choose options so that each item is used as often as it asks.

    An option is a list of rows. The first rows are the items: required ones, used exactly
    `copies` times, then optional ones, used at most that often. Later rows are colours of
    optional items: any number of options may share such an item if they agree on its colour.
    Every option must hold a required item to be chosen by the search, and no item twice.

    `sweep` may list required items that are best filled in that order. Each option must then be
    one of those, one other required item, and colours. The options of such an item all colour the
    same items, and the items before it in the order colour at most two of those.
    """

    sweep: Sequence[int] = ()

    def __init__(self, required: Sequence[int], optional: Sequence[int] = ()) -> None:
        self.required = len(required)
        self.copies = array("i", [*required, *optional])
        self.owner = array("i", range(len(self.copies)))  # row -> its item
        self.starts = array("i", [0])  # option -> its first entry
        self.entries = array("i")

    def __len__(self) -> int:
        return len(self.starts) - 1

    @property
    def has_colours(self) -> bool:
        return len(self.owner) > len(self.copies)

    def add_colour(self, item: int) -> int:
        """Return a new row that stands for one more colour of an optional item."""
        self.owner.append(item)
        return len(self.owner) - 1

    def add_option(self, rows: Iterable[int]) -> None:
        self.entries.extend(rows)
        self.starts.append(len(self.entries))

    def add_options(self, options: Sequence[Sequence[int]]) -> None:
        ends = accumulate(map(len, options), initial=self.starts.pop())
        self.starts.fromlist([*ends])
        self.entries.fromlist([*chain.from_iterable(options)])

    def reordered(self, order: Sequence[int]) -> "Model":
        """The same options, with the required items numbered in this order. It has no `sweep`."""
        model = Model([self.copies[item] for item in order], self.copies[self.required :])
        number = [*range(len(self.owner))]
        for at, item in enumerate(order):
            number[item] = at
        model.owner, model.starts = self.owner[:], self.starts[:]
        model.entries.fromlist([number[row] for row in self.entries])
        return model

    def rows_of(self, option: int) -> Sequence[int]:
        return self.entries[self.starts[option] : self.starts[option + 1]]
