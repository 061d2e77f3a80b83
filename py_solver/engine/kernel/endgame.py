"""Counts a whole subtree in registers, once its options fit in one word and its items in another.

Setting that up costs as much as several nodes. It pays where few options still make a large tree,
as with queens, so it tracks the nodes that it saves, and turns itself off if they are too few.
"""

from .nodes import Nodes
from .primitives import lowest_bit

CREDIT = 512  # in nodes
COST = 24
LONGEST = 1 << 16  # nodes; a larger subtree is left to the memo


class Endgame(Nodes):
    def count_endgame(self, level: int) -> None:
        """If this node is small enough, add its solutions to the total, and skip its branches."""
        count = 0
        for w in range(self.words[level]):
            count += self.bits[self.live_at[level] + w].bit_count()
        if count <= 64:
            open_items = self.bits[self.live_at[level] + self.words[level]]
            self._pack_word(level, count)
            live = (1 << count - 1) - 1 << 1 | 1
            nodes = self.nodes
            solutions = self._count_word(live, open_items, self.word_rows[self.item[level]])
            nodes = self.nodes - nodes
            self.work -= 48 * (nodes + COST)
            self.endgame_credit = min(max(self.endgame_credit + nodes - COST, 0), CREDIT)
            if nodes < LONGEST:
                self._add_to_count(solutions)
                self.tries[level] = 0
            else:
                self.endgame_credit = 0

    def _pack_word(self, level: int, count: int) -> None:
        first = self.packed_at[level] + 64 * self.words[level]
        self._list_live(level, first)
        for item in range(self.items):
            self.word_rows[item] = 0
        for bit in range(count):
            option = self.packed[first + bit]
            for entry in range(self.starts[option], self.starts[option + 1]):
                self.word_rows[self.entries[entry]] |= 1 << bit
        for bit in range(count):
            option = self.packed[first + bit]
            rivals = 0
            for entry in range(self.starts[option], self.starts[option + 1]):
                rivals |= self.word_rows[self.entries[entry]]
            self.word_options[2 * bit] = rivals
            self.word_options[2 * bit + 1] = self.closes[self.closes_at[option]]

    def _count_word(self, live: int, open_items: int, tries: int) -> int:
        rows = self.word_rows
        stack = self.word_stack
        solutions = 0
        nodes = 0
        top = 3  # the frame below it has no tries, and ends the loop
        while tries and nodes < LONGEST:
            nodes += 1
            at = 2 * lowest_bit(tries)
            tries &= tries - 1
            stack[top] = live
            stack[top + 1] = open_items
            stack[top + 2] = tries
            top += 3 * min(tries.bit_count(), 1)
            live &= ~self.word_options[at]
            open_items ^= self.word_options[at + 1]
            best = 1 << 13 if open_items else 0
            solutions += 1 - (best >> 13)
            items = open_items
            while items and best >= 64:
                item = lowest_bit(items)
                items &= items - 1
                best = min(best, (live & rows[item]).bit_count() << 6 | item)
            tries = live & rows[best & 63]
            if best < 64:
                top -= 3
                live = stack[top]
                open_items = stack[top + 1]
                tries = stack[top + 2]
        self.nodes += nodes
        return solutions
