"""The rules once more, by brute force. It shares no code with the solver, not even geometry.

A move here is `(label, cells)`: the label is None for a queen, a piece's name, the four labels
that an edge tile shows, or a domino's numbers in reading order. A solution is a frozenset of moves.
"""

import cmath
import math
from collections import Counter
from functools import cache, cached_property
from itertools import combinations, combinations_with_replacement, permutations, product
from operator import add

import py_solver

_OMEGA = cmath.rect(1, math.pi / 3)


def _centre(grid, cell):
    row, column = cell
    if grid == "square":
        return complex(column, row)
    if grid == "hex":
        return column + row * _OMEGA
    return column // 2 + row * _OMEGA + (1 + _OMEGA) * (1 + column % 2) / 3


def _key(point):
    return tuple([round(value * 100_000) for value in point])


@cache
def point(grid, cell):
    if grid == "cube":
        return cell
    if grid == "ball":
        layer, row, column = cell
        return layer / math.sqrt(2), row + layer / 2, column + layer / 2
    centre = _centre(grid, cell)
    return centre.real, centre.imag


@cache
def motions(grid, turns):
    """Matrices: the identity, the rotations, or the rotations and the mirrors."""
    if grid == "ball":  # a cube's motions, seen after an eighth of a turn about the upright
        half = math.sqrt(0.5)
        eighth = [[1, 0, 0], [0, half, -half], [0, half, half]]
        return [
            [[_dot(one, _apply(matrix, other)) for other in eighth] for one in eighth]
            for matrix in motions("cube", turns)
        ]
    if grid == "cube":
        matrices = [
            [[sign * (axis == k) for k in range(3)] for axis, sign in zip(axes, signs, strict=True)]
            for axes in permutations(range(3))
            for signs in product((1, -1), repeat=3)
        ]
        hands = [
            sum(a[i] * (b[i - 2] * c[i - 1] - b[i - 1] * c[i - 2]) for i in range(3))
            for a, b, c in matrices
        ]
    else:
        order = 4 if grid == "square" else 6
        angles = [2 * math.pi * k / order for k in range(order)]
        hands = [1] * order + [-1] * order
        matrices = [
            [[math.cos(a), -math.sin(a) * hand], [math.sin(a), math.cos(a) * hand]]
            for a, hand in zip(angles * 2, hands, strict=True)
        ]
    if turns == "none":
        return matrices[:1]
    return [m for m, hand in zip(matrices, hands, strict=True) if hand > 0 or turns == "flip"]


def _pointing(grid, cell, matrix=((1, 0), (0, 1))):
    """Where one corner of a triangle lies, cubed so that all three corners agree."""
    if grid != "triangle":
        return None
    corner = complex(*_apply(matrix, (0, -1 if cell[1] % 2 else 1)))
    return round((corner**3).imag)


def _dot(one, other):
    return sum(a * b for a, b in zip(one, other, strict=True))


def _apply(matrix, vector):
    return [_dot(row, vector) for row in matrix]


def images(grid, cells, board, matrix):
    """Each way to slide the turned cells onto the board, as a map from cell to cell."""
    on_board = {(_key(point(grid, cell)), _pointing(grid, cell)): cell for cell in board}
    turned = [(c, _apply(matrix, point(grid, c)), _pointing(grid, c, matrix)) for c in cells]
    for target in board:
        shift = [a - b for a, b in zip(point(grid, target), turned[0][1], strict=True)]
        image = {}
        for cell, at, pointing in turned:
            image[cell] = on_board.get((_key(map(add, at, shift)), pointing))
            if image[cell] is None:
                break
        else:
            yield image


def draw(cells):
    if len(cells[0]) == 3:
        depth = max(cell[0] for cell in cells) + 1
        return "\n\n".join(
            draw([c[1:] for c in cells if c[0] == z] or [(-1, 0)]) for z in range(depth)
        )
    rows, columns = (max(0, *axis) + 1 for axis in zip(*cells, strict=True))
    return "\n".join("".join(".#"[(r, c) in cells] for c in range(columns)) for r in range(rows))


class Rules:
    grid, symmetry_turns = "square", "flip"

    def __repr__(self):
        facts = {k: v for k, v in vars(self).items() if k not in ("moves", "solutions")}
        return f"{type(self).__name__}({facts})"

    def completions(self, placed):
        return {*filter(set(placed).issubset, self.solutions)}

    def is_legal(self, moves):
        return all(self.fits(moves[:i], move) for i, move in enumerate(moves))

    def playable(self, placed):
        return [move for move in self.moves if self.fits(placed, move)]

    def fillings(self, choices):
        """Each legal way to take one move from every list."""
        partial = [[]]
        for moves in choices:
            partial = [[*p, move] for p in partial for move in moves if self.fits(p, move)]
        return set(map(frozenset, partial))

    def count_by_filling(self, placed, moves=None):
        """For boards too large to list: fill the tightest empty row or cell in every way."""
        if getattr(self, "stars", 1) > 1:
            return len(self.completions(placed))
        moves = [
            move for move in (self.moves if moves is None else moves) if self.fits(placed, move)
        ]
        depth = 1 if isinstance(self, Queens) else None
        filled = {cell[:depth] for _, cells in placed for cell in cells}
        if not (empty := {cell[:depth] for cell in self.board} - filled):
            return 1
        ways = {place: [] for place in empty}
        for move in moves:
            for cell in move[1]:
                ways[cell[:depth]].append(move)
        here = min(ways.values(), key=len)
        return sum(self.count_by_filling([*placed, move], moves) for move in here)

    def distinct(self, placed):
        if len(solutions := self.completions(placed)) < 2:
            return len(solutions)
        turns = [
            turn
            for matrix in motions(self.grid, self.symmetry_turns)
            for image in images(self.grid, self.board, self.board, matrix)
            if (turn := self.symmetry(image, matrix)) and set(map(turn, placed)) == set(placed)
        ]
        return len(
            {frozenset(frozenset(map(t, s)) for t in turns) for s in self.completions(placed)}
        )

    def from_solver(self, move):
        return getattr(move, "piece", None), frozenset(move.cells)


@cache
def star_patterns(size, stars):
    """Every way to put so many in each row and column, with none touching."""
    rows = [set(c) for c in combinations(range(size), stars) if all(x + 1 not in c for x in c)]
    near = [{x + step for x in row for step in (-1, 0, 1)} for row in rows]

    @cache
    def below(banned, used):
        if sum(used) == size * stars:
            return [()]
        return [
            (row, *rest)
            for row, touched in zip(rows, near, strict=True)
            if not row & banned and all(used[x] < stars for x in row)
            for rest in below(frozenset(touched), tuple(n + (x in row) for x, n in enumerate(used)))
        ]

    patterns = below(frozenset(), (0,) * size)
    return [[(r, c) for r, row in enumerate(pattern) for c in row] for pattern in patterns]


class Queens(Rules):
    def __init__(self, size, blocked, regions, stars=1):
        self.size, self.blocked, self.regions, self.stars = size, blocked, regions, stars
        self.board = list(product(range(size), repeat=2))

    def position(self, moves=()):
        span = range(self.size)
        board = "\n".join("".join("#."[(r, c) in self.blocked] for c in span) for r in span)
        regions = self.regions and "\n".join(self.regions)
        start = py_solver.queens(board=board, regions=regions, stars=self.stars)
        return start.play(*(py_solver.QueenMove(cell) for _, (cell,) in moves))

    @cached_property
    def moves(self):
        return [(None, frozenset([cell])) for cell in self.board if cell not in self.blocked]

    def fits(self, placed, move):
        ((r, c),) = move[1]
        in_row = in_column = in_region = 0
        for _, ((row, column),) in placed:
            down, across = abs(r - row), abs(c - column)
            if max(down, across) <= 1 if self.regions else down == across:
                return False
            in_row += not down
            in_column += not across
            in_region += bool(self.regions) and self.regions[r][c] == self.regions[row][column]
        return max(in_row, in_column, in_region) < self.stars and (r, c) not in self.blocked

    @cached_property
    def solutions(self):
        if self.stars == 1:
            return self.fillings(
                [m for m in self.moves if min(m[1])[0] == r] for r in range(self.size)
            )
        free = filter(set(self.blocked).isdisjoint, star_patterns(self.size, self.stars))
        boards = ([(None, frozenset([cell])) for cell in cells] for cells in free)
        return {frozenset(moves) for moves in boards if self.is_legal(moves)}

    def symmetry(self, image, matrix):
        def together(a, b):
            return self.regions and self.regions[a[0]][a[1]] == self.regions[b[0]][b[1]]

        pairs = combinations(self.board, 2)
        if {image[cell] for cell in self.blocked} == set(self.blocked) and all(
            together(a, b) == together(image[a], image[b]) for a, b in pairs
        ):
            return lambda move: (None, frozenset(image[cell] for cell in move[1]))
        return None


class Tiling(Rules):
    def __init__(self, grid, turns, slack, board, pieces, copies, fewest=None):
        """`slack` is None, "gaps", "spares" or "both". `fewest` has the pieces with a range."""
        self.fewest = fewest or {}
        self.gaps, self.spares = slack in ("gaps", "both"), slack in ("spares", "both")
        self.grid, self.turns, self.slack = grid, turns, slack
        self.board, self.pieces, self.copies = board, pieces, copies

    def position(self, moves=()):
        start = py_solver.tiles(
            draw(self.board),
            {name: draw(cells) for name, cells in self.pieces.items()},
            copies=self.copies | {n: (low, self.copies[n]) for n, low in self.fewest.items()},
            grid=self.grid,
            turns=self.turns,
            gaps=self.gaps,
            spares=self.spares,
        )
        return start.play(*(py_solver.PieceMove(name, cells) for name, cells in moves))

    @cached_property
    def moves(self):
        found = (
            (name, frozenset(image.values()))
            for name, cells in self.pieces.items()
            for matrix in motions(self.grid, self.turns)
            for image in images(self.grid, cells, self.board, matrix)
        )
        return list(dict.fromkeys(found))

    def bounds(self, name):
        return self.fewest.get(name, 0 if self.spares else self.copies[name]), self.copies[name]

    def fits(self, placed, move):
        used = sum(name == move[0] for name, _ in placed)
        return used < self.copies[move[0]] and not any(move[1] & cells for _, cells in placed)

    @cached_property
    def solutions(self):
        def grow(placed, rest):
            filled = sum(len(cells) for _, cells in placed) == len(self.board)
            used = Counter(name for name, _ in placed)
            if (filled or self.gaps) and all(used[n] >= self.bounds(n)[0] for n in self.pieces):
                yield frozenset(placed)
            for index, move in enumerate(rest):
                more = [*placed, move]
                yield from grow(more, [m for m in rest[index + 1 :] if self.fits(more, m)])

        return set(grow([], self.playable([])))

    def symmetry(self, image, matrix):
        def moved(cells):
            return frozenset(image[cell] for cell in cells)

        places = {name: {cells for n, cells in self.moves if n == name} for name in self.pieces}
        unpaired, becomes = list(self.pieces), {}
        for name in self.pieces:
            wanted = set(map(moved, places[name])), self.bounds(name)
            twin = next((n for n in unpaired if (places[n], self.bounds(n)) == wanted), None)
            if twin is None:
                return None
            unpaired.remove(twin)
            becomes[name] = twin
        return lambda move: (becomes[move[0]], moved(move[1]))


@cache
def _quarter_turns(labels):
    return [(labels * 2)[4 - k : 8 - k] for k in range(4)]


class Edges(Rules):
    symmetry_turns = "rotate"
    SIDES = ((-1, 0), (0, 1), (1, 0), (0, -1))

    def __init__(self, rows, columns, tiles, match, turns, border):
        self.rows, self.columns, self.tiles = rows, columns, tiles
        self.match, self.turns, self.border = match, turns, border
        self.board = list(product(range(rows), range(columns)))

    def looks(self, labels):
        return _quarter_turns(labels) if self.turns == "rotate" else [labels]

    def position(self, moves=()):
        position = py_solver.edges(
            self.rows,
            self.columns,
            [" ".join(tile) for tile in self.tiles],
            match=self.match,
            turns=self.turns,
            border=self.border,
        )
        unused = dict(enumerate(self.tiles, 1))
        for labels, (cell,) in moves:
            number = next(n for n, tile in unused.items() if labels in self.looks(tile))
            turn = self.looks(unused.pop(number)).index(labels)
            position = position.play(py_solver.TileMove(cell, number, turn))
        return position

    def from_solver(self, move):
        return self.looks(self.tiles[move.tile - 1])[move.turn], frozenset(move.cells)

    @cached_property
    def moves(self):
        looks = dict.fromkeys(look for tile in self.tiles for look in self.looks(tile))
        every = ((look, frozenset([cell])) for cell in self.board for look in looks)
        return [move for move in every if self.fits([], move)]

    def copies(self, labels):
        return sum(labels in self.looks(tile) for tile in self.tiles)

    def fits(self, placed, move):
        labels, ((row, column),) = move
        shown = {cell: look for look, (cell,) in placed}
        if (row, column) in shown:
            return False
        for side, (down, across) in enumerate(self.SIDES):
            beside = row + down, column + across
            wanted = labels[side].swapcase() if self.match == "opposite" else labels[side]
            if beside in shown and shown[beside][(side + 2) % 4] != wanted:
                return False
            if self.border and beside not in self.board and labels[side] != self.border:
                return False
        used = sum(labels in self.looks(look) for look in shown.values())
        return used < self.copies(labels)

    @cached_property
    def solutions(self):
        return self.fillings([m for m in self.moves if cell in m[1]] for cell in self.board)

    def symmetry(self, image, matrix):
        quarters = motions("square", "rotate").index(matrix)

        def turn(move):
            labels, (cell,) = move
            return (labels * 2)[4 - quarters : 8 - quarters], frozenset([image[cell]])

        moves = set(self.moves)
        if all(turn(m) in moves and self.copies(m[0]) == self.copies(turn(m)[0]) for m in moves):
            return turn
        return None


def keeps(rule, numbers):
    if rule in ("=", "!="):
        return len(set(numbers)) == (1 if rule == "=" else len(numbers))
    total, target = sum(numbers), int(rule.lstrip("<>"))
    return {"<": total < target, ">": total > target}.get(rule[0], total == target)


@cache
def _can_mend(rule, numbers, empty, highest):
    fillings = combinations_with_replacement(range(highest + 1), empty)
    return any(keeps(rule, numbers + more) for more in fillings)


class Pips(Rules):
    def __init__(self, regions, rules, dominoes):
        self.regions, self.rules, self.dominoes = regions, rules, dominoes
        names = {(r, c): name for r, row in enumerate(regions) for c, name in enumerate(row)}
        self.board = [cell for cell, name in names.items() if name != "."]
        self.cells_of = {name: [c for c in names if names[c] == name] for name in rules}

    def position(self, moves=()):
        start = py_solver.pips("\n".join(self.regions), self.dominoes, self.rules)
        return start.play(*(py_solver.DominoMove(sorted(cells), pips) for pips, cells in moves))

    def from_solver(self, move):
        return move.pips, frozenset(move.cells)

    @cached_property
    def moves(self):
        ways = dict.fromkeys(way for a, b in self.dominoes for way in ((a, b), (b, a)))
        pairs = (pair for pair in combinations(self.board, 2) if math.dist(*pair) == 1)
        return [(way, frozenset(pair)) for pair in pairs for way in ways]

    def numbers(self, moves):
        return {c: n for pips, cells in moves for c, n in zip(sorted(cells), pips, strict=True)}

    def left(self, placed):
        stock = Counter(tuple(sorted(domino)) for domino in self.dominoes)
        return stock - Counter(tuple(sorted(pips)) for pips, _ in placed)

    def fits(self, placed, move):
        if any(move[1] & cells for _, cells in placed):
            return False
        numbers, highest = self.numbers([*placed, move]), max(6, *map(max, self.dominoes))
        for name, cells in self.cells_of.items():
            held = tuple(numbers[cell] for cell in cells if cell in numbers)
            if held and not _can_mend(self.rules[name], held, len(cells) - len(held), highest):
                return False
        return tuple(sorted(move[0])) in self.left(placed)

    @cached_property
    def solutions(self):
        def grow(placed):
            if free := set(self.board) - self.numbers(placed).keys():
                for move in self.moves:
                    if min(free) in move[1] and self.fits(placed, move):
                        yield from grow([*placed, move])
            elif not self.left(placed):
                yield frozenset(placed)

        return set(grow([]))

    def symmetry(self, image, matrix):
        def turn(move):
            halves = sorted((image[cell], n) for cell, n in self.numbers([move]).items())
            return tuple(n for _, n in halves), frozenset(cell for cell, _ in halves)

        regions = [(set(cells), self.rules[name]) for name, cells in self.cells_of.items()]
        is_kept = all(({*map(image.get, cells)}, rule) in regions for cells, rule in regions)
        return turn if is_kept else None


def rules_of(puzzle):
    """The oracle for one of the solver's puzzles, from nothing but its description."""
    if hasattr(puzzle, "dominoes"):
        return Pips(["".join(row) for row in puzzle.regions], puzzle.rules, puzzle.dominoes)
    if hasattr(puzzle, "regions"):
        regions = ["".join(row) for row in puzzle.regions]
        return Queens(puzzle.size, puzzle.blocked, regions, puzzle.stars)
    if hasattr(puzzle, "tiles"):
        p = puzzle
        return Edges(p.rows, p.columns, list(p.tiles), p.match, p.turns, p.border)
    shapes = {name: list(piece.shape) for name, piece in puzzle.pieces.items()}
    copies = {name: piece.copies for name, piece in puzzle.pieces.items()}
    slack = [None, "gaps", "spares", "both"][puzzle.gaps + 2 * puzzle.spares]
    fewest = {name: p.fewest for name, p in puzzle.pieces.items() if p.fewest is not None}
    board = list(puzzle.board)
    return Tiling(puzzle.grid_name, puzzle.turns, slack, board, shapes, copies, fewest)
