"""The search: backtracking that always branches on the item with the fewest options.

This is ordinary Python, kept to the subset that `translate.py` turns into WebAssembly.
Its stack lives in flat arrays, so `run` can stop when its work is spent and go on later.

The live options are held in one of two ways. A search starts with *lists*: a flag per option and
a trail to undo, in memory linear in the model. Once few enough options are left, a node *packs*
them into a bit matrix with one row per item, and its subtree needs only AND and popcount.
A node whose subtree proves large packs what it has left again, into shorter rows.
"""

from .kernel_packing import Packing
from .kernel_state import BLOCK, lowest_bit, pair, set_pair

WORTH_PACKING = 128  # nodes still to come, judging by the branches done
NO_ITEM = 1 << 62  # see `_scan_lists`


class Kernel(Packing):
    def index_columns(self) -> None:
        for entry in range(self.starts[self.options]):
            self.left[self.owner[self.entries[entry]]] += 1
        for item in range(self.items):
            self.column_starts[item + 1] = self.column_starts[item] + self.left[item]
        for option in range(self.options):
            for entry in range(self.starts[option], self.starts[option + 1]):
                item = self.owner[self.entries[entry]]
                at = self.column_starts[item + 1] - self.left[item]
                self.left[item] -= 1
                self.column_options[at] = option
                self.column_rows[at] = self.entries[entry]

    def start(self) -> None:
        self.nodes = 0
        self.live_nodes = 0
        self.count = 0
        self.self_images = 0
        self.alive_count = self.options
        for option in range(self.options):
            self.alive[option] = 1
            self.tallies[option] = 0
        for item in range(self.items):
            self.room[item] = self.copies[item]
            self.left[item] = self.column_starts[item + 1] - self.column_starts[item]
        self.words[0] = 0
        self.level = -1
        for at in range(self.chosen, self.chosen + self.banned):
            self._kill(self.fixed[at])
        for at in range(self.chosen):
            if not self.alive[self.fixed[at]]:
                return
            self._kill(self.fixed[at])
            self._choose_in_lists(self.fixed[at])
        self.level = 0

    def run(self) -> None:
        level = self.level
        if level == 0 and not self.nodes:
            self.nodes = 1
            self.tries[0] = 0
            self._enter(0, self._scan_lists())
        while level >= 0 and self.work > 0:
            words = self.words[level]
            # Nearly all nodes have the two shortest rows, so each gets code of its own.
            if words == BLOCK:
                level = self._search_bits(level, BLOCK)
            elif words == 2 * BLOCK:
                level = self._search_bits(level, 2 * BLOCK)
            elif words:
                level = self._search_bits(level, words)
            else:
                level = self._step_in_lists(level)
        self.level = level

    def _enter(self, level: int, best: int) -> None:
        """Push a node that is a solution, or that may branch on the item that a scan found."""
        branches = 0 if best == NO_ITEM else best >> 32
        self.item[level] = best & 0xFFFFFFFF
        self.tries[level] = branches
        self.branches[level] = branches
        self.entered_at[level] = self.nodes
        self.live_nodes += min(best >> 32, 1)
        if best == NO_ITEM:
            self._found(level)
        elif branches > 1 and not self.words[level]:
            self._pack_if_worthwhile(level)

    def _take_try(self, level: int) -> int:
        """Return how many of the item's live options to pass over for the next branch."""
        self.nodes += 1
        self.tries[level] -= 1
        return self._random(self.tries[level] + self.room[self.item[level]]) if self.seed else 0

    def _undo(self, level: int) -> None:
        option = self.path[level]
        if self.has_copies or not self.words[level]:
            for entry in range(self.starts[option], self.starts[option + 1]):
                row = self.entries[entry]
                if row < self.items and (self.copies[row] > 1 or not self.words[level]):
                    self.room[row] += 1
        if not self.words[level]:
            while self.alive_count < self.trail_mark[level]:
                self._revive(self.trail[self.alive_count])

    def _fills(self, item: int) -> int:
        """Use an item once, and tell whether that was its last use."""
        self.room[item] -= 1
        return 0 if self.room[item] else 1

    def _random(self, bound: int) -> int:
        self.seed = self.seed * 48271 % 0x7FFFFFFF
        return self.seed % bound

    def _found(self, length: int) -> None:
        self.count += 1
        if self.tallying:
            for level in range(length):
                self.tallies[self.path[level]] += 1
        if self.symmetries:
            self._count_self_images(length)
        if self.to_record:
            self.recorded[self.recorded_size] = length
            for level in range(length):
                self.recorded[self.recorded_size + 1 + level] = self.path[level]
            self.recorded_size += length + 1
            self.to_record -= 1
            if not self.to_record:
                self.work = 0

    def _count_self_images(self, length: int) -> None:
        for at in range(self.chosen):
            self.path[length + at] = self.fixed[at]
        length += self.chosen
        for at in range(length):
            self.on_path[self.path[at]] = 1
        for symmetry in range(self.symmetries):
            images = symmetry * self.options
            at = 0
            while at < length and self.on_path[self.images[images + self.path[at]]]:
                at += 1
            if at == length:
                self.self_images += 1
        for at in range(length):
            self.on_path[self.path[at]] = 0

    # Lists.

    def _scan_lists(self) -> int:
        """Return `branches << 32 | item` for the open item with the fewest, or else NO_ITEM.

        An item with room for k options, and n to choose from, has n - k + 1 first choices.
        """
        self.work -= self.required
        best = NO_ITEM
        for item in range(self.required):
            if self.room[item]:
                best = min(best, max(self.left[item] - self.room[item] + 1, 0) << 32 | item)
        return best

    def _step_in_lists(self, level: int) -> int:
        """Go one level down or up, and return the new level."""
        if not self.tries[level]:
            if level:
                self._undo(level - 1)
            return level - 1
        skip = self._take_try(level)
        at = self.column_starts[self.item[level]]
        while skip or not self.alive[self.column_options[at]]:
            skip -= self.alive[self.column_options[at]]
            at += 1
        option = self.column_options[at]
        # It stays dead for the later branches, so copies are never permuted.
        self._kill(option)
        self.path[level] = option
        self.trail_mark[level] = self.alive_count
        self._choose_in_lists(option)
        self.words[level + 1] = 0
        self._enter(level + 1, self._scan_lists())
        return level + 1

    def _choose_in_lists(self, option: int) -> None:
        for entry in range(self.starts[option], self.starts[option + 1]):
            row = self.entries[entry]
            item = self.owner[row]
            if row != item or self._fills(item):
                self.work -= self.column_starts[item + 1] - self.column_starts[item]
                for at in range(self.column_starts[item], self.column_starts[item + 1]):
                    if row == item or self.column_rows[at] != row:
                        self._kill(self.column_options[at])

    def _kill(self, option: int) -> None:
        if self.alive[option]:
            self.alive[option] = 0
            self.alive_count -= 1
            self.trail[self.alive_count] = option
            self.work -= 8 * (self.starts[option + 1] - self.starts[option])
            for entry in range(self.starts[option], self.starts[option + 1]):
                self.left[self.owner[self.entries[entry]]] -= 1

    def _revive(self, option: int) -> None:
        self.alive[option] = 1
        self.alive_count += 1
        for entry in range(self.starts[option], self.starts[option + 1]):
            self.left[self.owner[self.entries[entry]]] += 1

    # Bits.

    def _search_bits(self, level: int, words: int) -> int:
        """Search for as long as the level uses the same matrix, and return the level then."""
        matrix = self.matrix_at[level]
        names = self.names_at[level]
        while level >= 0 and self.work > 0 and self.words[level] == words:
            if self.tries[level]:
                live = self.live_at[level]
                child = live + words + self.open_words
                row = matrix + self.item[level] * words
                option = self.names[names + self._take_bit(live, row, self._take_try(level))]
                self.path[level] = option
                self._choose_in_bits(option, matrix, live, child, words)
                best = self._scan_bits(matrix, child, words)
                if best:
                    level += 1
                    self.words[level] = words
                    self.matrix_at[level] = matrix
                    self.names_at[level] = names
                    self.live_at[level] = child
                    self._enter(level, best)
                elif self.has_copies:
                    self._undo(level)
            else:
                level -= 1
                if level >= 0:
                    self._undo(level)
                    to_come = (self.nodes - self.entered_at[level]) * self.tries[level]
                    if words > BLOCK and self.words[level] == words and to_come > WORTH_PACKING:
                        self._pack_if_worthwhile(level)
        return level

    def _take_bit(self, live: int, row: int, skip: int) -> int:
        """Clear one live bit of a row, so that later branches go without it, and return it."""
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
        for block in range(0, words, BLOCK):
            for w in range(0, BLOCK, 2):
                set_pair(bits, child + block + w, pair(bits, live + block + w))
        for w in range(self.open_words):
            bits[child + words + w] = bits[live + words + w]
        for entry in range(self.starts[option], self.starts[option + 1]):
            used = self.entries[entry]
            copies = self.copies[used] if self.has_copies and used < self.items else 1
            if copies == 1 or self._fills(used):
                row = matrix + used * words
                for block in range(0, words, BLOCK):
                    for w in range(0, BLOCK, 2):
                        kept = pair(bits, child + block + w) & ~pair(bits, row + block + w)
                        set_pair(bits, child + block + w, kept)
                if used < self.required:
                    bits[child + words + (used >> 6)] ^= 1 << (used & 63)

    def _scan_bits(self, matrix: int, live: int, words: int) -> int:
        """As `_scan_lists`, but 0 at a dead end. The hot loop.

        Items are compared by a quick count, of their live bits folded into one pair. That may be
        too low, but it is 0 only if the true count is. The item chosen is then counted in full.
        """
        bits = self.bits
        best = NO_ITEM
        for group in range(self.open_words):
            open_items = bits[live + words + group]
            self.work -= 32 + words * open_items.bit_count()
            while open_items:
                item = 64 * group + lowest_bit(open_items)
                open_items &= open_items - 1
                row = matrix + item * words
                folded = pair(bits, live) & pair(bits, row)
                for block in range(0, words, BLOCK):
                    for w in range(0, BLOCK, 2):
                        folded |= pair(bits, live + block + w) & pair(bits, row + block + w)
                if not folded:
                    return 0
                best = min(best, folded.bit_count() << 32 | item)
        if best == NO_ITEM:
            return best
        item = best & 0xFFFFFFFF
        branches = 1 - self.room[item]
        for w in range(words):
            branches += (bits[live + w] & bits[matrix + item * words + w]).bit_count()
        return branches << 32 | item if branches > 0 else 0
