"""Finds the item to branch on, while the search is in lists.

A few items are simply scanned. Scanning very many at each node would take quadratic time, so they
play a tournament, in which only the matches of the items that have changed are played again.
"""

from .nodes import NO_ITEM
from .state import KernelState


class Choosing(KernelState):
    def _scan_lists(self) -> int:
        """Return `branches << 32 | item` for the open item with the fewest branches, or NO_ITEM."""
        best = NO_ITEM
        if self.has_tournament:
            for at in range(self.changed_count):
                self._replay(self.changed[at])
            self.changed_count = 0
            best = self.winners[1]
        else:
            self.work -= self.required
            for item in range(self.required):
                if self.room[item]:
                    best = min(best, self._score(item))
        return best

    def _score(self, item: int) -> int:
        """An item that needs k more of its n live options has n - k + 1 choices for the first."""
        return max(self.left[item] - self.room[item] + 1, 0) << 32 | item

    def _start_tournament(self) -> None:
        for node in range(2 * self.required):
            self.winners[node] = NO_ITEM
        for item in range(self.required):
            self.has_changed[item] = 1
            self.changed[item] = item
        self.changed_count = self.required

    def note_changes(self, option: int) -> None:
        for entry in range(self.starts[option], self.starts[option + 1]):
            item = self.entries[entry]
            if item < self.required and not self.has_changed[item]:
                self.has_changed[item] = 1
                self.changed[self.changed_count] = item
                self.changed_count += 1

    def _replay(self, item: int) -> None:
        self.has_changed[item] = 0
        best = NO_ITEM
        if self.room[item]:
            best = self._score(item)
        node = self.required + item
        while node and self.winners[node] != best:
            self.work -= 4
            self.winners[node] = best
            best = min(best, self.winners[node ^ 1])
            node >>= 1
