"""Hypothesis strategies for small puzzles of every kind. Most are built around a solution."""

from functools import cache
from itertools import product

from hypothesis import strategies as st

import oracle

BOXES = {
    "square": [(1, 4), (2, 3), (2, 4), (3, 3)],
    "hex": [(2, 3), (2, 4), (3, 3)],
    "triangle": [(1, 6), (2, 4), (2, 5)],
    "cube": [(2, 2, 2), (1, 2, 3)],
    "ball": [(2, 2, 2), (1, 2, 3)],
}


@cache
def squares(size, most):
    """Cached, since Hypothesis is slow to check a new strategy."""
    return st.sets(st.sampled_from([*product(range(size), repeat=2)]), max_size=most)


@cache
def two_star_patterns():
    return st.lists(st.sampled_from(oracle.star_patterns(9, 2)), min_size=1, max_size=3)


@st.composite
def queens(draw):
    size = draw(st.sampled_from([5, 6, 4, 1, 2, 3]))
    blocked = draw(squares(size, size // 2))
    regions = None
    if draw(st.booleans()):
        regions = [[chr(ord("A") + row)] * size for row in range(size)]
        for row, column in draw(squares(size, 2 * size)):
            if row != column:  # each region keeps one cell
                regions[row][column] = draw(st.sampled_from("ABCDEF"[:size]))
        regions = ["".join(row) for row in regions]
    return oracle.Queens(size, blocked, regions)


@st.composite
def stars(draw):
    """Nine is the smallest size with many patterns. Blocked squares keep the searches short."""
    first, *others = draw(two_star_patterns())
    cells = list(product(range(9), repeat=2))
    free = set(first).union(*others, draw(squares(9, 12)))
    pairs = first if draw(st.booleans()) else sorted(first, key=lambda cell: (cell[1] // 3, cell))

    def region(row, column):
        distances = [abs(r - row) + abs(c - column) for r, c in pairs]
        return "ABCDEFGHI"[distances.index(min(distances)) // 2]

    regions = ["".join(region(row, column) for column in range(9)) for row in range(9)]
    lost = draw(st.sampled_from([None, None, None, *first[:1]]))
    return oracle.Queens(9, set(cells) - (free - {lost}), regions, 2)


@st.composite
def tiles(draw):
    grid = draw(st.sampled_from(list(BOXES)))
    turns = draw(st.sampled_from(["rotate", "none"] + ["flip"] * (grid not in ("cube", "ball"))))
    box = list(product(*map(range, draw(st.sampled_from(BOXES[grid])))))
    holes = draw(st.sets(st.sampled_from(box), max_size=2))
    board = [cell for cell in box if cell not in holes]
    slack = draw(st.sampled_from([None, "gaps", "spares", "both"]))
    uncut = list(draw(st.one_of(st.just(board), st.permutations(board))))
    pieces, copies = {}, {}
    for name in "ABCD":
        if uncut:
            size = len(uncut) if name == "D" else draw(st.sampled_from([2, 3, 1, 4]))
            cells, uncut = sorted(uncut[:size]), uncut[size:]
            twins = [
                n
                for n, shape in pieces.items()
                if len(shape) == len(cells)
                and any(
                    any(oracle.images(grid, shape, cells, m)) for m in oracle.motions(grid, turns)
                )
            ]
            if twins and draw(st.booleans()):
                copies[twins[0]] += 1
            else:
                pieces[name], copies[name] = cells, 1
    if slack in ("gaps", "both") or draw(st.integers(0, 9)) == 9:
        for name in list(pieces)[draw(st.integers(1, 3)) :]:
            del pieces[name], copies[name]
    if slack == "spares" or draw(st.integers(0, 9)) == 9:
        copies["A"] += draw(st.integers(0, 2))
    fewest = {}
    for name in pieces if draw(st.integers(0, 2)) == 2 else ():
        if slack in ("gaps", "both"):  # there a range starts at 0
            fewest[name] = draw(st.sampled_from([copies[name], 0]))
        else:
            fewest[name] = draw(st.sampled_from([1, copies[name], 0]))
            copies[name] += draw(st.sampled_from([1, 2, 0]))
    return oracle.Tiling(grid, turns, slack, board, pieces, copies, fewest)


@st.composite
def edges(draw):
    rows, columns = draw(st.sampled_from([(2, 2), (1, 3), (2, 3), (1, 1)]))
    match = draw(st.sampled_from(["same", "opposite"]))
    border = draw(st.sampled_from([None, "x", "a"]))
    alphabet = "aAbB" if match == "opposite" else "abc"
    if rows * columns > 4 and not border:  # else there are too many solutions to list
        alphabet = "aAbBcCdD"
    label = st.sampled_from(alphabet)
    mate = str.swapcase if match == "opposite" else str
    solved = {}
    for r, c in product(range(rows), range(columns)):
        north = mate(solved[r - 1, c][2]) if r else border or draw(label)
        west = mate(solved[r, c - 1][1]) if c else border or draw(label)
        east = (c == columns - 1 and border) or draw(label)
        south = (r == rows - 1 and border) or draw(label)
        solved[r, c] = north, east, south, west
    shuffled = list(draw(st.permutations(list(solved.values()))))
    if draw(st.integers(0, 5)) == 5:
        shuffled[0] = draw(st.tuples(label, label, label, label))
    turns = draw(st.sampled_from(["rotate", "none"]))
    return oracle.Edges(rows, columns, shuffled, match, turns, border)


_PIPS_BOARDS = (  # the two cells of a digit hold one domino
    *("011/022", "00/11", "0011/2233", "012/012", "00.1/22.1", "001/2.1/233", ".01./2013/2..3"),
    *("001122", "00", "001/.21/.2."),
)


@st.composite
def pips(draw):
    """Each rule suits the hidden solution, until the last lines spoil some of the puzzles."""
    rows = draw(st.sampled_from(_PIPS_BOARDS)).split("/")
    owner = {(r, c): n for r, row in enumerate(rows) for c, n in enumerate(row) if n != "."}
    number = st.sampled_from(draw(st.sampled_from([(0, 1, 2, 3, 4, 5, 6), (1, 2), (0, 3, 9)])))
    numbers = {cell: draw(number) for cell in owner}
    dominoes = [[numbers[c] for c in owner if owner[c] == n] for n in sorted({*owner.values()})]
    is_large = len(dominoes) > 3  # loose rules would leave too many solutions to list
    palettes = ["ABCD"] if is_large else ["AB#", "ABCD#", "A", "AAA#", "AB"]
    name = st.sampled_from(draw(st.sampled_from(palettes)))
    names, rules = {cell: draw(name) for cell in owner}, {}
    for region in sorted({*names.values()} - {"#"}):
        held = [numbers[cell] for cell in owner if names[cell] == region]
        total = sum(held)
        tests = str(total), "=", "!=", f"<{total + 1}", f">{abs(total - 2)}", f"<{total + 4}"
        kept = [test for test in tests[: 2 if is_large else None] if oracle.keeps(test, held)]
        rules[region] = draw(st.sampled_from(kept))
    fault = draw(st.integers(0, 11))
    if fault == 9:
        dominoes[0] = [draw(number), draw(number)]
    elif fault == 10 and rules:
        rules[min(rules)] = draw(st.sampled_from(["=", "!=", "5", "<0", ">11"]))
    elif fault == 11:
        dominoes.append([0, 1])
    columns = range(len(rows[0]))
    regions = ["".join(names.get((r, c), ".") for c in columns) for r in range(len(rows))]
    return oracle.Pips(regions, rules, dominoes)


FAMILIES = {
    "queens": queens(),
    "stars": stars(),
    "tiles": tiles(),
    "edges": edges(),
    "pips": pips(),
}


def play_at_random(data, rules, most=5):
    """Some moves that break no rule, in any order."""
    placed = []
    for _ in range(data.draw(st.integers(0, most))):
        if playable := rules.playable(placed):
            placed.append(data.draw(st.sampled_from(playable)))
    return placed


def state_of(rules, placed):
    return rules.position(placed)._state


def solvable(data, family):
    """A position that is promising, and not yet solved."""
    rules = data.draw(
        FAMILIES[family].filter(lambda r: r.solutions and frozenset() not in r.solutions)
    )
    solution = data.draw(
        st.sampled_from(sorted((sorted(s, key=repr) for s in rules.solutions), key=repr))
    )
    placed = data.draw(st.permutations(solution))[data.draw(st.integers(1, len(solution))) :]
    while frozenset(placed) in rules.solutions:
        placed.pop()
    return rules, placed
