"""What happens at a node of the search, however its live options are held."""

from .memo import Memo
from .packing import Packing

NO_ITEM = 1 << 62  # what a scan returns when no item is open, which means a solution


class Nodes(Packing, Memo):
    def _enter(self, level: int, best: int) -> None:
        """Push a node that is a solution, or that may branch on the item that a scan found."""
        branches = 0 if best == NO_ITEM else best >> 32
        self.item[level] = best & 0xFFFFFFFF
        self.tries[level] = branches
        self.branches[level] = branches
        self.entered_at[level] = self.nodes
        if best == NO_ITEM:
            self.found(level)
        elif self.memo_slots and level:
            self._extend_key(level)

    def _take_try(self, level: int) -> int:
        """Return how many of the item's live options to pass over for the next branch."""
        self.nodes += 1
        self.tries[level] -= 1
        return self._random(self.tries[level] + self.room[self.item[level]]) if self.seed else 0

    def _use_is_last(self, item: int) -> int:
        """Use an item once, and tell whether that was its last use."""
        self.room[item] -= 1
        return 0 if self.room[item] else 1

    def _random(self, bound: int) -> int:
        self.seed = self.seed * 48271 % 0x7FFFFFFF
        return self.seed % bound

    def found(self, length: int) -> None:
        self._add_to_count(1)
        self.work -= length * (self.tallying + self.symmetries)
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
