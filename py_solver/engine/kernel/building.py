"""The long loops of building a model: sliding patterns along a line, and finding mirror images."""

from .primitives import Ints, Words

EMPTY = 0  # a slot holds an index plus one


class Kernel:
    slots: Ints  # a hash table, with room to spare
    mask: int
    starts: Ints
    entries: Ints
    options: int
    work: int

    # Sliding. Each place has a number, a kind and an item. The first item is `first_item`.
    places: int
    numbers: Words
    kinds: Ints
    first_item: int
    groups: int
    group_items: Ints
    group_starts: Ints  # group -> its first pattern
    pattern_starts: Ints  # pattern -> its first offset
    pattern_kinds: Ints
    offsets: Words
    fitted: Ints  # pattern -> 1 once it has fitted somewhere
    done: int  # pairs of a group and a place
    most_written: int
    written: int
    written_before: int  # by earlier calls

    # Mirroring.
    item_images: Ints
    images: Ints
    marks: Ints

    def index_places(self) -> None:
        for place in range(self.places):
            slot = self._free_slot(self.numbers[place])
            self.slots[slot] = place + 1

    def slide(self) -> None:
        """Go on until the work is spent or the arrays are full. `starts` gets the options' ends."""
        self.options = 0
        self.written = 0
        end = self.groups * self.places
        while self.done < end and self.work > 0 and self.written < self.most_written:
            group = self.done // self.places
            place = self.done % self.places
            self.done += 1
            self.work -= 16
            for pattern in range(self.group_starts[group], self.group_starts[group + 1]):
                if self.pattern_kinds[pattern] == self.kinds[place]:
                    self._lay(pattern, self.numbers[place], self.group_items[group])

    def _lay(self, pattern: int, number: int, item: int) -> None:
        at = self.written
        self.entries[at] = item
        for offset in range(self.pattern_starts[pattern], self.pattern_starts[pattern + 1]):
            self.work -= 16
            wanted = number + self.offsets[offset]
            slot = self._slot(wanted)
            while self.slots[slot] and self.numbers[self.slots[slot] - 1] != wanted:
                slot = slot + 1 & self.mask
            if self.slots[slot] == EMPTY:
                return
            at += 1
            self.entries[at] = self.first_item + self.slots[slot] - 1
        self.fitted[pattern] = 1
        self.written = at + 1
        self.starts[self.options] = self.written_before + self.written
        self.options += 1

    def index_options(self) -> None:
        for option in range(self.options):
            key = 0
            for entry in range(self.starts[option], self.starts[option + 1]):
                key += self._scatter(self.entries[entry])
            slot = self._free_slot(key)
            self.slots[slot] = option + 1

    def mirror(self) -> None:
        """Find the option that each one becomes under `item_images`, or -1."""
        for option in range(self.options):
            key = 0
            for entry in range(self.starts[option], self.starts[option + 1]):
                image = self.item_images[self.entries[entry]]
                self.marks[image] = option + 1
                key += self._scatter(image)
            slot = self._slot(key)
            while self.slots[slot] and self._differs(self.slots[slot] - 1, option):
                slot = slot + 1 & self.mask
            self.images[option] = self.slots[slot] - 1

    def _differs(self, other: int, marked: int) -> int:
        differs = self.starts[other + 1] - self.starts[other]
        differs ^= self.starts[marked + 1] - self.starts[marked]
        for entry in range(self.starts[other], self.starts[other + 1]):
            differs |= self.marks[self.entries[entry]] ^ marked + 1
        return differs

    def _free_slot(self, key: int) -> int:
        slot = self._slot(key)
        while self.slots[slot]:
            slot = slot + 1 & self.mask
        return slot

    def _scatter(self, item: int) -> int:
        scattered = (item + 1) * 2654435761 & 0x7FFFFFFF
        return scattered * scattered >> 24

    def _slot(self, key: int) -> int:
        return ((key ^ key >> 31) & 0x7FFFFFFF) * 2654435761 >> 24 & self.mask
