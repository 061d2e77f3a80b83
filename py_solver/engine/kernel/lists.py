"""The search while options are many: a flag for each, and a trail to undo."""

from .endgame import Endgame
from .nodes import NO_ITEM


class Lists(Endgame):
    def _scan_lists(self) -> int:
        """Return `branches << 32 | item` for the open item with the fewest branches, or NO_ITEM.

        An item that needs k more of its n live options has n - k + 1 choices for the first one.
        """
        self.work -= self.required
        best = NO_ITEM
        for item in range(self.required):
            if self.room[item]:
                best = min(best, max(self.left[item] - self.room[item] + 1, 0) << 32 | item)
        return best

    def _advance_in_lists(self, level: int) -> int:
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
        # Later branches go without it, so no set of options is found in two orders.
        self._kill(option)
        self.path[level] = option
        self.trail_mark[level] = self.alive_count
        self._choose_in_lists(option)
        self._enter_in_lists(level + 1)
        return level + 1

    def _enter_in_lists(self, level: int) -> None:
        self.words[level] = 0
        self._enter(level, self._scan_lists())
        if self.tries[level] > 1:
            self.pack_if_worthwhile(level)

    def _choose_in_lists(self, option: int) -> None:
        for entry in range(self.starts[option], self.starts[option + 1]):
            row = self.entries[entry]
            item = self.owner[row]
            if row != item or self._use_is_last(item):
                self.work -= self.column_starts[item + 1] - self.column_starts[item]
                for at in range(self.column_starts[item], self.column_starts[item + 1]):
                    if row == item or self.column_rows[at] != row:
                        self._kill(self.column_options[at])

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
