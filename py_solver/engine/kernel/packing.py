"""The part of the kernel that packs a node's live options into a bit matrix.

The matrix has a row for each row of the model: the options that using it rules out.
"""

from .primitives import lowest_bit
from .state import SHORTEST_ROW, KernelState


class Packing(KernelState):
    def pack_if_worthwhile(self, level: int) -> None:
        """Pack if a first matrix would be small enough, or a later one would halve the rows."""
        old_words = self.words[level]
        count = 0 if old_words else self.alive_count
        for w in range(old_words):
            count += self.bits[self.live_at[level] + w].bit_count()
        words = SHORTEST_ROW
        while 64 * words < count:
            words *= 2
        if words > (old_words // 2 if old_words else self.most_words):
            return
        packed_at = self.packed_at[level] + 64 * old_words if old_words else 0
        matrix = self.live_at[level] + old_words + self.open_words if old_words else 0
        self._list_live(level, packed_at)
        live = matrix + self.rows * words
        for at in range(matrix, live + words + self.open_words):
            self.bits[at] = 0
        if old_words:
            for w in range(self.open_words):
                self.bits[live + words + w] = self.bits[self.live_at[level] + old_words + w]
        else:
            for item in range(self.required):
                self.bits[live + words + (item >> 6)] |= min(self.room[item], 1) << (item & 63)
            self._list_closed_items(count)
        for position in range(count):
            option = self.packed[packed_at + position]
            w = position >> 6
            bit = 1 << (position & 63)
            self.bits[live + w] |= bit
            for entry in range(self.starts[option], self.starts[option + 1]):
                row = self.entries[entry]
                self.bits[matrix + row * words + w] |= bit
                if row >= self.items:
                    self.bits[matrix + self.owner[row] * words + w] |= bit
        for row in range(self.items, self.rows):  # a colour rules out its item's other options
            for w in range(words):
                self.bits[matrix + row * words + w] ^= self.bits[
                    matrix + self.owner[row] * words + w
                ]
        self.work -= 2 * self.rows * words + 16 * count
        self.words[level] = words
        self.matrix_at[level] = matrix
        self.live_at[level] = live
        self.packed_at[level] = packed_at

    def _list_closed_items(self, count: int) -> None:
        for at in range(count * self.open_words):
            self.closes[at] = 0
        for position in range(count):
            option = self.packed[position]
            self.closes_at[option] = position * self.open_words
            for entry in range(self.starts[option], self.starts[option + 1]):
                row = self.entries[entry]
                if row < self.required and self.copies[row] == 1:
                    self.closes[self.closes_at[option] + (row >> 6)] |= 1 << (row & 63)

    def _list_live(self, level: int, at: int) -> None:
        if not self.words[level]:
            # Shuffle them: `_scan_bits` ORs a row's words, which undercounts evenly spaced options.
            self.work -= self.options
            count = 0
            for option in range(self.options):
                if self.alive[option]:
                    count += 1
                    other = at + (option * 2654435761 >> 8) % count
                    self.packed[at + count - 1] = self.packed[other]
                    self.packed[other] = option
        for w in range(self.words[level]):
            word = self.bits[self.live_at[level] + w]
            while word:
                self.packed[at] = self.packed[self.packed_at[level] + w * 64 + lowest_bit(word)]
                at += 1
                word &= word - 1
