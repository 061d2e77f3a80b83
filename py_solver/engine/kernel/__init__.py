"""The search: backtracking that always branches on the item with the fewest options.

This is ordinary Python, kept to the subset in README.md so that it can become WebAssembly.
Its stack lives in flat arrays, so `run` can stop when its work is spent and go on later.

The live options are held in one of two ways. A search starts with *lists*: a flag per option and
a trail to undo, in memory linear in the model. Once few enough options are left, a node *packs*
them into a bit matrix with one row per item, and its subtree needs only AND and popcount.
A node whose subtree proves large packs what it has left again, into shorter rows.
"""

from .bits import Bits
from .memo import NO_KEY
from .ordering import Ordering
from .state import ROW_LENGTHS, SHORTEST_ROW, WHOLE_TREE


class Kernel(Bits, Ordering):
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
        self._index_keys()

    def start(self) -> None:
        self.uses[0] = NO_KEY + 1
        self.remembered = 0
        self.recalled = 0
        self.nodes = 0
        self.count[0] = 0
        self.limbs = 1
        self.self_images = 0
        self.alive_count = self.options
        for option in range(self.options):
            self.alive[option] = 1
            self.tallies[option] = 0
        for item in range(self.items):
            self.room[item] = self.copies[item]
            self.left[item] = self.column_starts[item + 1] - self.column_starts[item]
            self.colourings[item] = 0
            self.first_live[item] = self.column_starts[item]
        if self.has_tournament:
            self._start_tournament()
        self.progress = 0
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
            self._enter_in_lists(0)
        while level >= 0 and self.work > 0:
            if not self.words[level]:
                level = self._advance_in_lists(level)
            # Unrolled, so that each length of row gets code of its own.
            for doublings in range(ROW_LENGTHS):
                if level >= 0 and self.words[level] == SHORTEST_ROW << doublings:
                    level = self._search_bits(level, SHORTEST_ROW << doublings)
        self.level = level
        self._measure_progress()

    def _measure_progress(self) -> None:
        self.progress = 0
        share = WHOLE_TREE
        level = 0
        while level < self.level and share:
            if self.branches[level] > 1:
                share //= self.branches[level]
                self.progress += share * (self.branches[level] - self.tries[level] - 1)
            level += 1
