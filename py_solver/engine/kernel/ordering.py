"""Looks for an order of the items that keeps the memo's frontier narrow (Cuthill and McKee).

The frontier is the items still to come that share an option with those behind. The memo needs a
slot for each way to cover a part of it, so a count's time grows exponentially with its width.
A hub is an item that joins far parts of the model, as a piece does. It is always in the frontier.
"""

from .state import KernelState

# Each pass marks the items and options that it has reached with its own number.
SCOUTED = 1
ORDERED = 2
OLD_MEASURED = 3
NEW_MEASURED = 4
HUB = 5
HUB_COLUMNS = 4  # an item is a hub if it has copies, or this many times the mean of options
MOST_SORTED = 64  # neighbours; with more, no order is narrow


class Ordering(KernelState):
    def order_items(self) -> None:
        """Fill `order`, with the hubs last. A search under way is not disturbed."""
        for option in range(self.options):
            self.option_pass[option] = 0
        self.hubs = 0
        for item in range(self.items):
            self.item_pass[item] = 0
            means = self._column_length(item) * self.items // (self.starts[self.options] + 1)
            if self.copies[item] > 1 or means >= HUB_COLUMNS:
                self.item_pass[item] = HUB
                self.hubs += 1
                self.order[self.items - self.hubs] = item
        placed = 0
        for item in range(self.items):
            if not self.item_pass[item]:
                end = self._walk(item, placed, SCOUTED)
                placed = self._walk(self.order[end - 1], placed, ORDERED)
        self.own_width = self._width(OLD_MEASURED)
        self.width = self._width(NEW_MEASURED)

    def _column_length(self, item: int) -> int:
        return self.column_starts[item + 1] - self.column_starts[item]

    def _walk(self, first: int, at: int, mark: int) -> int:
        """List the items joined to the first, the nearest first, from `at`. Return their end."""
        self.item_pass[first] = mark
        self.order[at] = first
        end = at + 1
        while at < end:
            count = self._reach_from(self.order[at], mark)
            for new in range(count):
                self._insert(self.neighbours[new], end + new, end + max(new - MOST_SORTED, 0))
            end += count
            at += 1
        return end

    def _insert(self, item: int, at: int, lowest: int) -> None:
        """Those with the fewest options go first, so each layer is crossed from wall to wall."""
        length = self._column_length(item)
        while at > lowest and self._column_length(self.order[at - 1]) > length:
            self.order[at] = self.order[at - 1]
            at -= 1
        self.order[at] = item

    def _reach_from(self, item: int, mark: int) -> int:
        """List the item's neighbours that are new to this pass, and return how many they are."""
        count = 0
        for at in range(self.column_starts[item], self.column_starts[item + 1]):
            option = self.column_options[at]
            if self.option_pass[option] < mark:
                self.option_pass[option] = mark
                for entry in range(self.starts[option], self.starts[option + 1]):
                    other = self.owner[self.entries[entry]]
                    if self.item_pass[other] < mark:
                        self.item_pass[other] = mark
                        self.neighbours[count] = other
                        count += 1
        return count

    def _width(self, mark: int) -> int:
        widest = 0
        width = 0
        for at in range(self.items):
            item = self.order[at] if mark == NEW_MEASURED else at
            if item < self.required and self.item_pass[item] != HUB:
                if self.item_pass[item] == mark:
                    width -= 1
                self.item_pass[item] = mark
                width += self._reach_from(item, mark)
                widest = max(widest, width)
        return widest
