"""Drops each option that would leave some required item with no option at all.

Scaling alone would weigh them highly: they lie along the walls, where a cell has few options.
"""

from typing import Annotated

from .primitives import Ints, Words, lowest_bit
from .weights import Weights


class Kernel(Weights):
    seed: int
    examined: Ints  # how many options the item had when it was last examined
    # These hold a bit for each place in `live`.
    matrix: Annotated[Words, lambda n: n.items * n.words]  # a row for each item
    kept: Annotated[Words, lambda n: n.words]
    suspects: Annotated[Words, lambda n: n.words]  # only the words that are not 0
    suspects_at: Annotated[Ints, lambda n: n.words]

    def prune(self) -> None:
        words = self.live_count + 63 >> 6
        self._sort_by_last_item()
        self._fill_matrix(words)
        has_dropped = 1
        while has_dropped:
            has_dropped = 0
            for item in range(self.required):
                if self.room[item]:
                    left = 0
                    for w in range(words):
                        left += (self.matrix[item * words + w] & self.kept[w]).bit_count()
                    if not left:
                        self.live_count = 0
                        return
                    if 4 * left < 3 * self.examined[item]:
                        self.examined[item] = left
                        has_dropped |= self._drop_those_that_starve(item, words)
        for at in range(self.live_count):
            self.alive[at] = self.kept[at >> 6] >> (at & 63) & 1
        self.drop_dead()

    def _sort_by_last_item(self) -> None:
        """Options that overlap then lie close together, so an item's suspects fill few words."""
        for item in range(self.items + 1):
            self.sums[item] = 0
        for at in range(self.live_count):
            self.dead[at] = self.live[at]
            self.sums[self.entries[self.starts[self.live[at] + 1] - 1] + 1] += 1
        for item in range(self.items):
            self.sums[item + 1] += self.sums[item]
        for at in range(self.live_count):
            last = self.entries[self.starts[self.dead[at] + 1] - 1]
            self.live[self.sums[last]] = self.dead[at]
            self.sums[last] += 1

    def _fill_matrix(self, words: int) -> None:
        for at in range(self.items * words):
            self.matrix[at] = 0
        for w in range(words):
            self.kept[w] = 0
        for at in range(self.live_count):
            option = self.live[at]
            bit = 1 << (at & 63)
            self.kept[at >> 6] |= bit
            for entry in range(self.starts[option], self.starts[option + 1]):
                self.matrix[self.entries[entry] * words + (at >> 6)] |= bit

    def _drop_those_that_starve(self, item: int, words: int) -> int:
        """Drop the options that conflict with all of the item's. Return 1 if there were any.

        Every other option starts as a suspect, and is cleared by one that it is compatible with.
        """
        own = 0
        for w in range(words):
            self.suspects_at[w] = w
            self.suspects[w] = self.kept[w] & ~self.matrix[item * words + w]
            word = self.kept[w] & self.matrix[item * words + w]
            while word:
                self.dead[own] = self.live[64 * w + lowest_bit(word)]
                own += 1
                word &= word - 1
        count = words
        while own and count:
            self.seed = self.seed * 48271 % 0x7FFFFFFF  # a random order clears them sooner
            pick = self.seed % own
            count = self._keep_suspects_against(self.dead[pick], count, words)
            own -= 1
            self.dead[pick] = self.dead[own]
        for at in range(count):
            self.kept[self.suspects_at[at]] ^= self.suspects[at]
        return min(count, 1)

    def _keep_suspects_against(self, option: int, count: int, words: int) -> int:
        remaining = 0
        for at in range(count):
            w = self.suspects_at[at]
            clashing = 0
            for entry in range(self.starts[option], self.starts[option + 1]):
                if self.room[self.entries[entry]] == 1:
                    clashing |= self.matrix[self.entries[entry] * words + w]
            clashing &= self.suspects[at]
            self.suspects[remaining] = clashing
            self.suspects_at[remaining] = w
            remaining += 1 if clashing else 0
        return remaining
