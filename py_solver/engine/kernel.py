"""The search: backtracking that always branches on the item with the fewest options.

This is ordinary Python, kept to the subset that `translate.py` turns into WebAssembly.
Its stack lives in flat arrays, so `run` can stop when its work is spent and go on later.

The live options are held in one of two ways. A search starts with *lists*: a flag per option and
a trail to undo, in memory linear in the model. Once few enough options are left, a node *packs*
them into a bit matrix with one row per item, and its subtree needs only AND and popcount.
As the options thin out they are packed again, into shorter rows.
"""

from collections.abc import MutableSequence

Ints = MutableSequence[int]  # signed, 32 bits
Words = MutableSequence[int]  # unsigned, 64 bits

BLOCK = 4  # rows are a multiple of this many words, so that the hot loop can be unrolled
THINNING = 4  # pack again when the live options would fit in rows this many times shorter
NO_ITEM = 1 << 62


def lowest_bit(word: int) -> int:
    return (word & -word).bit_length() - 1


class Kernel:
    # The model: see `Model`. A column lists the options that use an item, and the row they use.
    options: int
    items: int
    required: int
    rows: int
    copies: Ints
    owner: Ints
    starts: Ints
    entries: Ints
    column_starts: Ints
    column_options: Ints
    column_rows: Ints
    most_words: int  # the longest rows that may be packed

    # The request.
    fixed: Ints  # the chosen options, then the banned ones
    chosen: int
    banned: int
    seed: int  # 0 tries options in order
    work: int  # `run` stops when this is spent, at about one unit per word or entry read
    to_record: int  # `run` also stops once it has recorded this many solutions, if any
    tallying: int
    symmetries: int
    images: Ints  # symmetry, option -> option

    # The answer so far.
    nodes: int
    count: int
    self_images: int  # pairs of a solution and a symmetry that leaves it as it is
    tallies: Words  # option -> solutions that hold it
    recorded: Ints  # per solution: its length, then its options
    recorded_size: int

    # The state. The first `open_count[level]` of `open` are the required items with room left.
    level: int  # -1 when the search is over
    room: Ints
    open: Ints
    place_in_open: Ints
    on_path: Ints
    alive: Ints
    alive_count: int
    left: Ints  # item -> its live options, while in lists
    trail: Ints
    bits: Words  # a stack of matrices, each followed by the live bits of the levels that use it
    names: Ints  # bit -> option, for each matrix

    # The stack, by level.
    item: Ints
    branches: Ints
    tries: Ints  # branches not yet taken
    path: Ints
    open_count: Ints
    trail_mark: Ints
    words: Ints  # the length of a row, or 0 while in lists
    matrix_at: Ints
    live_at: Ints
    names_at: Ints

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

    def start(self) -> None:
        self.nodes = 0
        self.count = 0
        self.self_images = 0
        self.alive_count = self.options
        for option in range(self.options):
            self.alive[option] = 1
            self.tallies[option] = 0
        for item in range(self.items):
            self.room[item] = self.copies[item]
            self.left[item] = self.column_starts[item + 1] - self.column_starts[item]
        for item in range(self.required):
            at = self._random(item + 1) if self.seed else item
            self.open[item] = item
            self.place_in_open[item] = item
            self._move_in_open(item, at)
        self.open_count[0] = self.required
        self.words[0] = 0
        self.level = -1
        for at in range(self.chosen, self.chosen + self.banned):
            self._kill(self.fixed[at])
        for at in range(self.chosen):
            if not self.alive[self.fixed[at]]:
                return
            self._kill(self.fixed[at])
            self._choose_in_lists(self.fixed[at], 0)
        self.level = 0

    def run(self) -> None:
        level = self.level
        unvisited = 0 if self.nodes else 1
        while level >= 0 and (unvisited or self.work > 0):
            if unvisited:
                self._visit(level)
                unvisited = 0
            elif self.tries[level]:
                self.tries[level] -= 1
                self.open_count[level + 1] = self.open_count[level]
                skip = 0
                if self.seed:
                    skip = self._random(self.tries[level] + self.room[self.item[level]])
                if self.words[level]:
                    self._branch_in_bits(level, skip)
                else:
                    self._branch_in_lists(level, skip)
                level += 1
                unvisited = 1
            else:
                level -= 1
                if level >= 0:
                    self._undo(level)
        self.level = level

    def _visit(self, level: int) -> None:
        """Enter a node: it is a solution, or has some branches, perhaps none."""
        self.nodes += 1
        if not self.open_count[level]:
            self.tries[level] = 0
            self._found(level)
            return
        best = self._scan_bits(level) if self.words[level] else self._scan_lists(level)
        # An item with room for k options and n to choose from has n - k + 1 first choices.
        branches = best >> 32
        self.item[level] = best & 0xFFFFFFFF
        self.tries[level] = branches
        self.branches[level] = branches
        if branches > 1:
            self._pack_if_worthwhile(level)

    def _undo(self, level: int) -> None:
        option = self.path[level]
        for entry in range(self.starts[option], self.starts[option + 1]):
            if self.entries[entry] < self.items:
                self.room[self.entries[entry]] += 1
        if not self.words[level]:
            while self.alive_count < self.trail_mark[level]:
                self._revive(self.trail[self.alive_count])

    def _use(self, item: int, level: int) -> int:
        """Use an item once, and tell whether that fills it."""
        self.room[item] -= 1
        if self.room[item]:
            return 0
        if item < self.required:
            self.open_count[level] -= 1
            self._move_in_open(item, self.open_count[level])
        return 1

    def _move_in_open(self, item: int, at: int) -> None:
        other = self.open[at]
        self.open[self.place_in_open[item]] = other
        self.place_in_open[other] = self.place_in_open[item]
        self.open[at] = item
        self.place_in_open[item] = at

    def _random(self, bound: int) -> int:
        self.seed = self.seed * 48271 % 0x7FFFFFFF
        return self.seed % bound

    def _found(self, length: int) -> None:
        self.count += 1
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

    # Lists.

    def _scan_lists(self, level: int) -> int:
        """Return `branches << 32 | item` for the open item with the fewest branches."""
        self.work -= self.open_count[level]
        best = NO_ITEM
        for at in range(self.open_count[level]):
            item = self.open[at]
            branches = max(self.left[item] - self.room[item] + 1, 0)
            if branches < best >> 32:
                best = branches << 32 | item
        return best

    def _branch_in_lists(self, level: int, skip: int) -> None:
        at = self.column_starts[self.item[level]]
        while skip or not self.alive[self.column_options[at]]:
            skip -= self.alive[self.column_options[at]]
            at += 1
        option = self.column_options[at]
        # It stays dead for the later branches, so copies are never permuted.
        self._kill(option)
        self.path[level] = option
        self.trail_mark[level] = self.alive_count
        self.words[level + 1] = 0
        self._choose_in_lists(option, level + 1)

    def _choose_in_lists(self, option: int, level: int) -> None:
        for entry in range(self.starts[option], self.starts[option + 1]):
            row = self.entries[entry]
            item = self.owner[row]
            if row != item or self._use(item, level):
                self.work -= self.column_starts[item + 1] - self.column_starts[item]
                for at in range(self.column_starts[item], self.column_starts[item + 1]):
                    if row == item or self.column_rows[at] != row:
                        self._kill(self.column_options[at])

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

    # Bits.

    def _scan_bits(self, level: int) -> int:
        """As `_scan_lists`. The hot loop."""
        bits = self.bits
        words = self.words[level]
        matrix = self.matrix_at[level]
        live = self.live_at[level]
        self.work -= 64 + words * self.open_count[level]
        best = NO_ITEM
        for at in range(self.open_count[level]):
            item = self.open[at]
            row = matrix + item * words
            branches = 1 - self.room[item]
            for w in range(0, words, BLOCK):
                branches += (
                    (bits[live + w] & bits[row + w]).bit_count()
                    + (bits[live + w + 1] & bits[row + w + 1]).bit_count()
                    + (bits[live + w + 2] & bits[row + w + 2]).bit_count()
                    + (bits[live + w + 3] & bits[row + w + 3]).bit_count()
                )
            if branches <= 0:
                return item
            best = min(best, branches << 32 | item)
        return best

    def _branch_in_bits(self, level: int, skip: int) -> None:
        bits = self.bits
        words = self.words[level]
        matrix = self.matrix_at[level]
        live = self.live_at[level]
        row = matrix + self.item[level] * words
        w = 0
        word = bits[live] & bits[row]
        while skip or not word:
            if word:
                word &= word - 1
                skip -= 1
            else:
                w += 1
                word = bits[live + w] & bits[row + w]
        bits[live + w] ^= 1 << lowest_bit(word)
        option = self.names[self.names_at[level] + w * 64 + lowest_bit(word)]
        self.path[level] = option

        child = live + words
        self.words[level + 1] = words
        self.matrix_at[level + 1] = matrix
        self.live_at[level + 1] = child
        self.names_at[level + 1] = self.names_at[level]
        for entry in range(self.starts[option], self.starts[option + 1]):
            used = self.entries[entry]
            row = matrix + used * words
            if used >= self.items:
                any_colour = matrix + self.owner[used] * words
                for w in range(words):
                    bits[child + w] = bits[live + w] & (bits[row + w] | ~bits[any_colour + w])
                live = child
            elif self._use(used, level + 1):
                for w in range(0, words, BLOCK):
                    bits[child + w] = bits[live + w] & ~bits[row + w]
                    bits[child + w + 1] = bits[live + w + 1] & ~bits[row + w + 1]
                    bits[child + w + 2] = bits[live + w + 2] & ~bits[row + w + 2]
                    bits[child + w + 3] = bits[live + w + 3] & ~bits[row + w + 3]
                live = child
        if live != child:
            for w in range(words):
                bits[child + w] = bits[live + w]

    def _pack_if_worthwhile(self, level: int) -> None:
        old_words = self.words[level]
        if old_words and old_words < THINNING * BLOCK:
            return
        count = 0 if old_words else self.alive_count
        for w in range(old_words):
            count += self.bits[self.live_at[level] + w].bit_count()
        words = (count + 64 * BLOCK - 1) // (64 * BLOCK) * BLOCK
        if words > (old_words // THINNING if old_words else self.most_words):
            return
        names = self.names_at[level] + 64 * old_words if old_words else 0
        matrix = self.live_at[level] + old_words if old_words else 0
        self._list_live(level, names)
        live = matrix + self.rows * words
        for at in range(matrix, live + words):
            self.bits[at] = 0
        for position in range(count):
            option = self.names[names + position]
            w = position >> 6
            bit = 1 << (position & 63)
            self.bits[live + w] |= bit
            for entry in range(self.starts[option], self.starts[option + 1]):
                row = self.entries[entry]
                self.bits[matrix + row * words + w] |= bit
                if row >= self.items:
                    self.bits[matrix + self.owner[row] * words + w] |= bit
        self.work -= self.rows * words + 16 * count
        self.words[level] = words
        self.matrix_at[level] = matrix
        self.live_at[level] = live
        self.names_at[level] = names

    def _list_live(self, level: int, at: int) -> None:
        if not self.words[level]:
            self.work -= self.options
            for option in range(self.options):
                if self.alive[option]:
                    self.names[at] = option
                    at += 1
        for w in range(self.words[level]):
            word = self.bits[self.live_at[level] + w]
            while word:
                self.names[at] = self.names[self.names_at[level] + w * 64 + lowest_bit(word)]
                at += 1
                word &= word - 1
