"""Local search: holds any set of options, and adds or drops one at a time until no item is faulty.

An item's *faults* are the uses that it lacks or has too many, and the pairs of options that
disagree on its colour. Each costs the item's *price*, which rises while it is hard to put right.
"""

from typing import Annotated

from .primitives import Ints, Words

NO_COST = 1 << 60  # beyond any sum of prices
JUST_FLIPPED = 1 << 50  # added to the cost of undoing a recent step
RECENT = 3  # steps
WORK_OF_AN_ENTRY = 8  # in the units of backtracking
WORK_OF_A_STEP = 100


class Kernel:
    options: int
    items: int
    required: int
    rows: int
    owner: Ints
    starts: Ints
    entries: Ints
    column_starts: Ints
    column_options: Ints

    # The request.
    alive: Ints
    room: Ints
    work: int

    # The set of options.
    held: Annotated[Ints, lambda n: n.options]
    row_uses: Annotated[Ints, lambda n: n.rows]
    item_uses: Annotated[Ints, lambda n: n.items]  # in any colour, or none
    faults: Annotated[Words, lambda n: n.items]
    faulty: Annotated[Ints, lambda n: n.items]  # the items that have faults, in no order
    faulty_at: Annotated[Ints, lambda n: n.items]
    faulty_count: int
    fewest_faulty: int  # so far

    prices: Annotated[Words, lambda n: n.items]
    flipped_at: Annotated[Words, lambda n: n.options]
    step: int
    seed: int

    def start(self) -> None:
        self.step = RECENT
        self.seed = 1
        self.faulty_count = 0
        for option in range(self.options):
            self.held[option] = 0
            self.flipped_at[option] = 0
        for row in range(self.rows):
            self.row_uses[row] = 0
        for item in range(self.items):
            self.item_uses[item] = 0
            self.faults[item] = 0
            self.prices[item] = 1
            if item < self.required:
                self._add_faults(item, self.room[item])
        self.fewest_faulty = self.faulty_count

    def run(self) -> None:
        while self.faulty_count and self.work > 0:
            self.step += 1
            self.work -= WORK_OF_A_STEP
            self.seed = self.seed * 48271 % 0x7FFFFFFF
            self._mend(self.faulty[self.seed % self.faulty_count])
            self.fewest_faulty = min(self.fewest_faulty, self.faulty_count)

    def _mend(self, item: int) -> None:
        """Flip the cheapest option that helps the item. Ties go to the one left alone longest."""
        is_short = 1 if item < self.required and self.item_uses[item] < self.room[item] else 0
        best = -1
        least = NO_COST
        self.work -= 2 * (self.column_starts[item + 1] - self.column_starts[item])
        for at in range(self.column_starts[item], self.column_starts[item + 1]):
            option = self.column_options[at]
            if self.held[option] != is_short and self.alive[option]:
                cost = self._cost_of_flipping(option)
                cost += JUST_FLIPPED if self.step - self.flipped_at[option] < RECENT else 0
                if cost < least or (
                    cost == least and self.flipped_at[option] < self.flipped_at[best]
                ):
                    best = option
                    least = cost
        if least >= 0:
            self.prices[item] += 1
        if least < 0:
            self._flip(best)

    def _cost_of_flipping(self, option: int) -> int:
        cost = 0
        for entry in range(self.starts[option], self.starts[option + 1]):
            row = self.entries[entry]
            cost += self.prices[self.owner[row]] * self._new_faults(row, self.held[option])
        self.work -= WORK_OF_AN_ENTRY * (self.starts[option + 1] - self.starts[option])
        return cost

    def _new_faults(self, row: int, is_held: int) -> int:
        """What one more use of a row adds to its item's faults, or one fewer if `is_held`."""
        item = self.owner[row]
        more = self.item_uses[item] - self.row_uses[row]
        if row == item:
            if self.row_uses[row] - is_held >= self.room[item]:
                more += 1
            elif item < self.required:
                more -= 1
        return more * (1 - 2 * is_held)

    def _flip(self, option: int) -> None:
        is_held = self.held[option]
        for entry in range(self.starts[option], self.starts[option + 1]):
            row = self.entries[entry]
            item = self.owner[row]
            self._add_faults(item, self._new_faults(row, is_held))
            self.row_uses[row] += 1 - 2 * is_held
            self.item_uses[item] += 1 - 2 * is_held
        self.held[option] = 1 - is_held
        self.flipped_at[option] = self.step

    def _add_faults(self, item: int, more: int) -> None:
        if more and not self.faults[item]:
            self.faulty[self.faulty_count] = item
            self.faulty_at[item] = self.faulty_count
            self.faulty_count += 1
        self.faults[item] += more
        if more and not self.faults[item]:
            self.faulty_count -= 1
            last = self.faulty[self.faulty_count]
            self.faulty[self.faulty_at[item]] = last
            self.faulty_at[last] = self.faulty_at[item]
