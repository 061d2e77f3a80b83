"""The search while options are many: a flag for each, and a trail to undo."""

from .choosing import Choosing
from .endgame import Endgame


class Lists(Endgame, Choosing):
    def _advance_in_lists(self, level: int) -> int:
        """Go one level down or up, and return the new level."""
        if not self.tries[level]:
            if self.branches[level]:
                self.first_live[self.item[level]] = self.first_live_before[level]
            if level:
                self._undo(level - 1)
            return level - 1
        alive_before = self.alive_count
        if self.room[self.item[level]] == 1:
            option = self._next_rival(level)
        else:
            option = self._live_option(self.item[level], self._take_try(level))
            # Later branches go without it, so no set of options is found in two orders.
            self._kill(option)
        self.path[level] = option
        self.trail_mark[level] = self.alive_count
        self._choose_in_lists(option)
        if self.has_tournament:
            self.note_changes(option)
            for at in range(self.alive_count, alive_before):
                self.note_changes(self.trail[at])
        self._enter_in_lists(level + 1)
        return level + 1

    def _next_rival(self, level: int) -> int:
        """The options for an item's last use are dead in every branch, so they are killed once.

        Those not yet tried wait on the trail, the first of them the deepest.
        """
        if self.tries[level] == self.branches[level]:
            self._kill_column(self.item[level], self.item[level])
        skip = self._take_try(level)
        self.work -= skip
        first = self.alive_count + self.tries[level]
        option = self.trail[first - skip]
        for at in range(first - skip, first):
            self.trail[at] = self.trail[at + 1]
        self.trail[first] = option
        return option

    def _live_option(self, item: int, skip: int) -> int:
        """Return the item's next live option after `skip` others."""
        start = self.first_live[item]
        at = start
        while not self.alive[self.column_options[at]]:
            at += 1
        self.first_live[item] = at
        while skip or not self.alive[self.column_options[at]]:
            skip -= self.alive[self.column_options[at]]
            at += 1
        self.work -= at - start
        return self.column_options[at]

    def _enter_in_lists(self, level: int) -> None:
        self.words[level] = 0
        self._enter(level, self._scan_lists())
        if self.tries[level]:
            self.first_live_before[level] = self.first_live[self.item[level]]
        if self.tries[level] > 1:
            self.pack_if_worthwhile(level)

    def _choose_in_lists(self, option: int) -> None:
        for entry in range(self.starts[option], self.starts[option + 1]):
            row = self.entries[entry]
            item = self.owner[row]
            if self._use_is_last(item) if row == item else self._colours_first(item):
                self._kill_column(item, row)

    def _kill_column(self, item: int, row: int) -> None:
        """Kill the item's options, except those that agree on the row's colour if it has one."""
        if self.left[item]:
            self.work -= self.column_starts[item + 1] - self.column_starts[item]
            for at in range(self.column_starts[item], self.column_starts[item + 1]):
                if row == item or self.column_rows[at] != row:
                    self._kill(self.column_options[at])

    def _colours_first(self, item: int) -> int:
        """Colour an item, and tell whether that was new. Its other colours die only then."""
        self.colourings[item] += 1
        return 1 if self.colourings[item] == 1 else 0

    def _undo(self, level: int) -> None:
        if not self.words[level]:
            self.undo_in_lists(level)  # public, so that it is not inlined among the bits
        elif self.has_copies:
            option = self.path[level]
            for entry in range(self.starts[option], self.starts[option + 1]):
                row = self.entries[entry]
                if row < self.items and self.copies[row] > 1:
                    self.room[row] += 1

    def undo_in_lists(self, level: int) -> None:
        option = self.path[level]
        for entry in range(self.starts[option], self.starts[option + 1]):
            row = self.entries[entry]
            if row < self.items:
                self.room[row] += 1
            else:
                self.colourings[self.owner[row]] -= 1
        if self.has_tournament:
            self.note_changes(option)
            for at in range(self.alive_count, self.trail_mark[level]):
                self.note_changes(self.trail[at])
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
