"""The kernel's fields. An array's length stands beside it, in terms of the sizes in `Engine._load`.

An array without a length is as long as what `Engine` writes into it.
"""

from typing import Annotated

from .primitives import Ints, Words

SHORTEST_ROW = 2  # words
ROW_LENGTHS = 5  # each twice the last
COUNT_BITS = 61
WHOLE_TREE = 1 << 62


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
    column_starts: Annotated[Ints, lambda n: n.items + 1]
    column_options: Annotated[Ints, lambda n: n.entries]
    column_rows: Annotated[Ints, lambda n: n.entries]
    has_copies: int  # whether any item has more than one
    open_words: int  # the words in a set of open items: required items that still have room
    most_words: int  # the words in the longest row that a bit matrix may have

    # The request.
    fixed: Annotated[Ints, lambda n: n.options]  # the chosen options, then the banned ones
    chosen: int
    banned: int
    seed: int  # 0 tries options in order
    in_order: int  # in bits, branch on the first open item, and not on the tightest
    work: int  # `run` stops when this is spent, at about one unit per word or entry read
    to_record: int  # `run` also stops once it has recorded this many solutions, if any
    tallying: int
    symmetries: int
    images: Ints  # symmetry, option -> the option that it becomes

    # The answer so far.
    nodes: int
    progress: int  # out of WHOLE_TREE
    limbs: int
    count: Words  # the number of solutions, COUNT_BITS to a limb, the lowest first
    self_images: int  # pairs of a solution and a symmetry that leaves it as it is
    tallies: Annotated[Words, lambda n: n.options]  # how many solutions hold the option
    recorded: Annotated[Ints, lambda n: n.batch * n.levels]  # each solution's length, then options
    recorded_size: int

    # The position that the search has reached.
    level: int  # -1 when the search is over
    room: Annotated[Ints, lambda n: n.items]  # uses left; in bits, only for items with copies
    colourings: Annotated[Ints, lambda n: n.items]  # the chosen options that colour it, in lists
    on_path: Annotated[Ints, lambda n: n.options]
    alive: Annotated[Ints, lambda n: n.options]
    alive_count: int
    left: Annotated[Ints, lambda n: n.items]  # the item's live options, while in lists
    first_live: Annotated[Ints, lambda n: n.items]  # its column has no live option before this
    trail: Annotated[Ints, lambda n: n.options]  # the dead options, the newest at `alive_count`
    # A stack of matrices, each followed by the live options and open items of its levels.
    # Each packing at least halves the rows' length, so all matrices fit in twice the first.
    bits: Annotated[Words, lambda n: 2 * n.rows * n.most_words + (n.bit_levels + 16) * n.node_words]
    packed: Annotated[
        Ints, lambda n: 2 * 64 * n.most_words
    ]  # for each matrix, the option of each bit
    # For each packed option, the set of required items that have one copy and that it uses.
    closes: Annotated[Words, lambda n: 64 * n.most_words * n.open_words]
    closes_at: Annotated[Ints, lambda n: n.options]

    # The tournament: a binary tree whose root is node 1, and whose leaves are the required items.
    has_tournament: int
    winners: Annotated[Words, lambda n: 2 * n.players]
    has_changed: Annotated[Ints, lambda n: n.players]
    changed: Annotated[Ints, lambda n: n.players]
    changed_count: int

    # The order of the items. These arrays are reserved only when it is asked for.
    order: Ints
    neighbours: Ints
    item_pass: Ints
    option_pass: Ints
    width: int  # of the frontier in `order`
    own_width: int  # of the frontier in the model's own order
    hubs: int

    # The memo.
    memo: Words  # `memo_slots` slots; it may grow during a search
    memo_slots: int  # a power of two, or 0 to remember nothing
    remembers_counts: int  # and not only dead ends
    search_number: int  # slots that other searches filled are ignored
    remembered: int
    recalled: int
    place_value: Words  # item -> what one use adds to `uses`; 0 for a required item with one copy
    option_uses: Annotated[Words, lambda n: n.options]
    option_hash: Annotated[Words, lambda n: n.options]

    # The endgame.
    endgame_credit: int  # 0 turns it off
    word_rows: Annotated[Words, lambda n: n.items]  # item -> its options
    word_options: Annotated[Words, lambda n: 2 * 64]  # the options and the items that one takes
    word_stack: Annotated[Words, lambda n: 3 * 66]

    # The stack, by level.
    item: Annotated[Ints, lambda n: n.levels]
    branches: Annotated[Ints, lambda n: n.levels]
    tries: Annotated[Ints, lambda n: n.levels]  # branches not yet taken
    path: Annotated[Ints, lambda n: n.levels]  # the option being tried
    entered_at: Annotated[Words, lambda n: n.levels]  # `nodes` when the level was entered
    trail_mark: Annotated[Ints, lambda n: n.levels]
    first_live_before: Annotated[Ints, lambda n: n.levels]  # of the level's item
    words: Annotated[Ints, lambda n: n.levels]  # the length of a row, or 0 while in lists
    matrix_at: Annotated[Ints, lambda n: n.levels]
    live_at: Annotated[Ints, lambda n: n.levels]
    packed_at: Annotated[Ints, lambda n: n.levels]
    uses: Annotated[Words, lambda n: n.levels]  # with the open items, the key to the memo
    hash: Annotated[Words, lambda n: n.levels]
    levels: int
    count_at: Words  # limb, level -> that limb of `count` when the level was entered
