"""What the kernel remembers, and the helpers that become WebAssembly instructions."""

from collections.abc import MutableSequence

Ints = MutableSequence[int]  # signed, 32 bits
Words = MutableSequence[int]  # unsigned, 64 bits

SHORTEST_ROW = 2  # words
ROW_LENGTHS = 5  # each twice the last
COUNT_BITS = 61


def lowest_bit(word: int) -> int:
    return (word & -word).bit_length() - 1


def span(words: Words, at: int, length: int) -> int:
    """An even number of words as one number, which WebAssembly holds in vector registers."""
    return sum(words[at + w] << 64 * w for w in range(length))


def set_span(words: Words, at: int, value: int, length: int) -> None:
    for w in range(length):
        words[at + w] = value >> 64 * w & (1 << 64) - 1


def fold(value: int) -> int:
    """The OR of a span's 128-bit parts."""
    return value and value & (1 << 128) - 1 | fold(value >> 128)


class KernelState:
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
    has_copies: int  # whether any item has more than one
    open_words: int  # the length of a set of required items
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
    live_nodes: int  # those where no item is seen to have run out
    count: int  # its lowest COUNT_BITS
    count_carries: int  # the rest
    self_images: int  # pairs of a solution and a symmetry that leaves it as it is
    tallies: Words  # option -> solutions that hold it
    recorded: Ints  # per solution: its length, then its options
    recorded_size: int

    # The state.
    level: int  # -1 when the search is over
    room: Ints  # item -> uses left; among bits, kept up only for items with copies
    on_path: Ints
    alive: Ints
    alive_count: int
    left: Ints  # item -> its live options, while in lists
    trail: Ints
    bits: Words  # a stack of matrices, each followed by its levels' live options and open items
    names: Ints  # bit -> option, for each matrix
    closes: Words  # for each packed option, the required items that it alone uses up
    closes_at: Ints

    # The memo.
    memo: Words
    memo_slots: int  # a power of two, or 0 to remember nothing
    most_remembered: int  # larger counts are not stored
    search_number: int  # entries of other searches don't count
    remembered: int
    recalled: int
    place_value: Words  # item -> what one use adds to a key; 0 if being open says it all
    option_uses: Words
    option_hash: Words

    # The stack, by level.
    item: Ints
    branches: Ints
    tries: Ints  # branches not yet taken
    path: Ints
    entered_at: Words  # the count of nodes then
    trail_mark: Ints
    words: Ints  # the length of a row, or 0 while in lists
    matrix_at: Ints
    live_at: Ints
    names_at: Ints
    uses: Words  # with the open items, the key to the memo
    hash: Words
    count_at: Words
    carries_at: Words
