"""Counts solutions, and keeps the counts of sub-problems in a hash table, one to a slot.

Different moves often leave the same sub-problem. Its key is exact: the open items, and `uses`, a
number whose digits say how often each other item has been used. A model with colours has no key.
"""

from .state import COUNT_BITS, KernelState

NO_KEY = 0
# The words of a slot. The set of open items follows them, and then the limbs of a count.
SEARCH = 0
USES = 1
SLOT_HEAD = 2
LIMB = 0x1FFFFFFFFFFFFFFF  # COUNT_BITS ones


class Memo(KernelState):
    def _index_keys(self) -> None:
        for option in range(self.options):
            self.option_uses[option] = 0
            self.option_hash[option] = 0
            for entry in range(self.starts[option], self.starts[option + 1]):
                item = self.owner[self.entries[entry]]
                scattered = (item + 1) * 2654435761 & 0x7FFFFFFF
                self.option_uses[option] += self.place_value[item]
                self.option_hash[option] += scattered * scattered >> 24 & 0xFFFFFF

    def _add_to_count(self, solutions: int) -> None:
        for limb in range(self.limbs):
            solutions = self._add_to_limb(limb, solutions)

    def _add_to_limb(self, limb: int, more: int) -> int:
        """Return the carry.

        A recalled count at most doubles the total. So a pause when the last limb is half full
        lets `Search` add another in time.
        """
        total = self.count[limb] + more
        self.count[limb] = total & LIMB
        if total >> COUNT_BITS - 1 and limb + 1 == self.limbs:
            self.work = 0
        return total >> COUNT_BITS

    def _extend_key(self, level: int) -> None:
        """Work out this node's key from its parent's.

        If the parent's item is still open, the options tried before this one are dead although
        nothing used rules them out. The key can't say so, and so this subtree has no key.
        """
        option = self.path[level - 1]
        uses = self.uses[level - 1]
        if self.has_copies and self.copies[self.item[level - 1]] > 1:
            uses = NO_KEY if self.room[self.item[level - 1]] else uses
        self.uses[level] = uses if uses == NO_KEY else uses + self.option_uses[option]
        self.hash[level] = self.hash[level - 1] + self.option_hash[option]
        for limb in range(self.limbs):
            self.count_at[limb * self.levels + level] = self.count[limb]

    def _slot(self, level: int) -> int:
        return (self.hash[level] & self.memo_slots - 1) * (SLOT_HEAD + self.open_words + self.limbs)

    def _recall(self, level: int, open_items: int) -> None:
        """If this node's count is known, add it to the total, and skip the node's branches."""
        slot = self._slot(level)
        differs = self.memo[slot + SEARCH] ^ self.search_number
        differs |= self.memo[slot + USES] ^ self.uses[level]
        for w in range(self.open_words):
            differs |= self.memo[slot + w + SLOT_HEAD] ^ self.bits[open_items + w]
        if not differs:
            self.recalled += 1
            carry = 0
            for limb in range(self.limbs):
                more = self.memo[slot + self.open_words + limb + SLOT_HEAD]
                carry = self._add_to_limb(limb, more + carry)
            self.tries[level] = 0
            self.branches[level] = 0

    def _remember(self, level: int, open_items: int) -> None:
        if self.uses[level] == NO_KEY:
            return
        if self.remembers_counts or self.count[0] == self.count_at[level]:
            self.remembered += 1
            slot = self._slot(level)
            self.memo[slot + SEARCH] = self.search_number
            self.memo[slot + USES] = self.uses[level]
            for w in range(self.open_words):
                self.memo[slot + w + SLOT_HEAD] = self.bits[open_items + w]
            borrow = 0
            for limb in range(self.limbs):
                gain = self.count[limb] - self.count_at[limb * self.levels + level] - borrow
                borrow = 1 if gain < 0 else 0
                self.memo[slot + self.open_words + limb + SLOT_HEAD] = gain & LIMB
