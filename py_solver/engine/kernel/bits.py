"""The search once options are few: a set of them is a row of bits, held in vector registers."""

from .lists import Lists
from .nodes import NO_ITEM
from .primitives import lowest_bit, or_parts, set_span, span
from .state import SHORTEST_ROW

SHORT_ROW = 4  # words; with rows this short, `_drop_above` costs more than it saves
WORTH_PACKING = 48  # repack if more nodes than this are expected for each word of a row


class Bits(Lists):
    def _search_bits(self, level: int, words: int) -> int:
        """Search for as long as the level uses the same matrix, and return the level then."""
        matrix = self.matrix_at[level]
        packed_at = self.packed_at[level]
        while level >= 0 and self.work > 0 and self.words[level] == words:
            if self.tries[level]:
                live = self.live_at[level]
                child = live + words + self.open_words
                row = matrix + self.item[level] * words
                bit = self._take_bit(live, row, self._take_try(level))
                option = self.packed[packed_at + bit]
                self.path[level] = option
                self._choose_in_bits(option, matrix, live, child, words)
                best = self._scan_bits(matrix, child, words)
                if best >> 32:
                    level += 1
                    self.words[level] = words
                    self.matrix_at[level] = matrix
                    self.packed_at[level] = packed_at
                    self.live_at[level] = child
                    self._enter(level, best)
                    if self.memo_slots and self.tries[level] > 1:
                        self._recall(level, child + words)
                    if self.endgame_credit and self.tries[level] > 1:
                        self.count_endgame(level)
                elif self.has_copies:
                    self._undo(level)
                elif words > SHORT_ROW and self.rows == self.items:
                    self._drop_above(level, bit, matrix, best, words)
            else:
                if self.memo_slots and self.branches[level] > 1:
                    self._remember(level, self.live_at[level] + words)
                level -= 1
                if level >= 0:
                    self._undo(level)
                    if words > SHORTEST_ROW and self.words[level] == words:
                        self._pack_if_large(level)
        return level

    def _drop_above(self, level: int, bit: int, matrix: int, starved: int, words: int) -> None:
        """The option just tried leaves an item with none. Drop it from the levels above where it
        would do so too, so that their later branches neither try it nor count it."""
        bits = self.bits
        option = self.path[level]
        compatible = span(bits, matrix + starved * words, words)
        for entry in range(self.starts[option], self.starts[option + 1]):
            compatible &= ~span(bits, matrix + self.entries[entry] * words, words)
        live = self.live_at[level] - words - self.open_words
        while live >= matrix + self.rows * words and not compatible & span(bits, live, words):
            bits[live + (bit >> 6)] &= ~(1 << (bit & 63))
            live -= words + self.open_words

    def _pack_if_large(self, level: int) -> None:
        words = self.words
        if (self.nodes - self.entered_at[level]) * self.tries[level] > WORTH_PACKING * words[level]:
            self.pack_if_worthwhile(level)

    def _take_bit(self, live: int, row: int, skip: int) -> int:
        """Return a row's next live bit after `skip` others, and clear it for later branches."""
        w = 0
        word = self.bits[live] & self.bits[row]
        while skip or not word:
            if word:
                word &= word - 1
                skip -= 1
            else:
                w += 1
                word = self.bits[live + w] & self.bits[row + w]
        self.bits[live + w] ^= 1 << lowest_bit(word)
        return 64 * w + lowest_bit(word)

    def _choose_in_bits(self, option: int, matrix: int, live: int, child: int, words: int) -> None:
        bits = self.bits
        kept = span(bits, live, words)
        closes = self.closes_at[option]
        for w in range(self.open_words):
            bits[child + words + w] = bits[live + words + w] ^ self.closes[closes + w]
        if self.has_copies:
            for entry in range(self.starts[option], self.starts[option + 1]):
                used = self.entries[entry]
                copies = self.copies[used] if used < self.items else 1
                if copies == 1 or self._use_is_last(used):
                    kept &= ~span(bits, matrix + used * words, words)
                    if copies > 1 and used < self.required:
                        bits[child + words + (used >> 6)] ^= 1 << (used & 63)
        else:
            for entry in range(self.starts[option], self.starts[option + 1]):
                kept &= ~span(bits, matrix + self.entries[entry] * words, words)
        set_span(bits, child, kept, words)

    def _scan_bits(self, matrix: int, at: int, words: int) -> int:
        """As `_scan_lists`, but stop at the first item with no branch. Most time is spent here.

        Items are compared by a quick count of their live options, ORed into 128 bits. That may
        be too low, but it is 0 only if the true count is. The item chosen is then counted in full.
        """
        bits = self.bits
        live = span(bits, at, words)
        best = NO_ITEM
        if self.in_order:
            best = self._first_open(at + words)
        else:
            for group in range(self.open_words):
                open_items = bits[at + words + group]
                self.work -= 32 + words * open_items.bit_count()
                while open_items:
                    item = 64 * group + lowest_bit(open_items)
                    open_items &= open_items - 1
                    row = matrix + item * words
                    merged = or_parts(live & span(bits, row, words))
                    if not merged:
                        return item
                    best = min(best, merged.bit_count() << 32 | item)
        if best == NO_ITEM:
            return best
        item = best & 0xFFFFFFFF
        row = matrix + item * words
        options = live & span(bits, row, words)
        branches = options.bit_count() - self.room[item] + 1
        return branches << 32 | item if branches > 0 else item

    def _first_open(self, open_items: int) -> int:
        self.work -= 128 + 2 * self.open_words
        for group in range(self.open_words):
            if self.bits[open_items + group]:
                return 64 * group + lowest_bit(self.bits[open_items + group])
        return NO_ITEM
