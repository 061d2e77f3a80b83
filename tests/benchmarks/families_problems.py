"""Seeded problems of the classic exact-cover families, as a user would write them.

An option's name begins with its row and column, or with two numbers that stand in for them.
"""

from collections import Counter
from itertools import combinations, product
from random import Random
from typing import NamedTuple

PENTOMINOES = (  # the row and column of each cell
    "01 02 10 11 21,00 01 02 03 04,00 10 20 30 31,00 01 11 12 13,00 01 10 11 20,00 01 02 11 21,"
    "00 02 10 11 12,00 10 20 21 22,00 10 11 21 22,01 10 11 12 21,01 10 11 12 13,00 01 11 21 22"
)


class Problem(NamedTuple):
    options: dict  # name -> its items, or a dictionary of their colours
    optional: tuple = ()
    copies: dict | None = None  # item -> (fewest, most)

    def turned(self):
        """Listed column by column, so that the items too are met in that order."""
        return self._in_order(sorted(self.options, key=lambda name: (name[1], name[0])))

    def shuffled(self):
        return self._in_order(Random(1).sample([*self.options], len(self.options)))

    def _in_order(self, names):
        return self._replace(options={name: self.options[name] for name in names})

    def entries(self, name):
        """An option's items, each with its colour or None."""
        items = self.options[name]
        return items.items() if isinstance(items, dict) else [(item, None) for item in items]

    def bounds(self):
        """The fewest and most uses of each item that is not optional."""
        items = dict.fromkeys((item for items in self.options.values() for item in items), (1, 1))
        for item in self.optional:
            items.pop(item, None)
        return items | (self.copies or {})

    def is_solved_by(self, names):
        entries = [entry for name in names for entry in self.entries(name)]
        coloured = {entry for entry in entries if entry[1] is not None}
        uses = Counter(item for item, colour in entries if colour is None)
        uses.update(item for item, _ in coloured)
        bounds = self.bounds() | dict.fromkeys(self.optional, (0, 1))
        return all(fewest <= uses[item] <= most for item, (fewest, most) in bounds.items())


def _cells(rows, columns):
    return [*product(range(rows), range(columns))]


def langford(n):
    pairs = ((k, at) for k in range(1, n + 1) for at in range(2 * n - k - 1))
    return Problem({(k, at): [("number", k), at, at + k + 1] for k, at in pairs})


def _digits(n, clues, boxes=0):
    return Problem(
        {
            (r, c, d): [(r, c), ("row", r, d), ("column", c, d)]
            + ([("box", r // boxes, c // boxes, d)] if boxes else [])
            for r, c in _cells(n, n)
            for d in ([clues[r, c]] if (r, c) in clues else range(n))
        }
    )


def latin_square(n, given=0.0):
    """The clues are a share of a square that was mixed by swapping cycles between rows."""
    random = Random(n)
    rows = [[(r + c) % n for c in range(n)] for r in range(n)]
    for _ in range(n * n):
        rows = [[*column] for column in zip(*rows, strict=True)]
        (one, other), at = random.sample(rows, 2), random.randrange(n)
        places = {digit: place for place, digit in enumerate(one)}
        while one[at] in places and places[one[at]] == at:
            one[at], other[at] = other[at], one[at]
            at = places[one[at]]
    cells = random.sample(_cells(n, n), int(given * n * n))
    return _digits(n, {(r, c): rows[r][c] for r, c in cells})


def sudoku(box, given):
    n, random = box * box, Random(box)
    rows, columns = (
        [
            box * b + at
            for b in random.sample(range(box), box)
            for at in random.sample(range(box), box)
        ]
        for _ in range(2)
    )
    digits, cells = random.sample(range(n), n), random.sample(_cells(n, n), int(given * n * n))
    clues = {(r, c): digits[(box * rows[r] + rows[r] // box + columns[c]) % n] for r, c in cells}
    return _digits(n, clues, box)


def steiner_triples(n):
    return Problem({triple: [*combinations(triple, 2)] for triple in combinations(range(n), 3)})


def word_square(rows, columns, words):
    """Each row and column is one of so many made-up words of its length."""
    random, options = Random(words), {}
    lines = [[(r, c) for c in range(columns)] for r in range(rows)]
    lines += zip(*lines, strict=True)
    letters, weights = "etaoinsrhldcumfpgwyb", [1 / (3 + rank) for rank in range(20)]
    made_up = {
        length: sorted({"".join(random.choices(letters, weights, k=length)) for _ in range(words)})
        for length in (rows, columns)
    }
    for at, line in enumerate(lines):
        for word in made_up[len(line)]:
            options[*line[0], at, word] = {at: None, **dict(zip(line, word, strict=True))}
    return Problem(options, tuple(_cells(rows, columns)))


def rectangles(rows, columns, largest):
    """Shikaku: cut the board into rectangles, each around one clue, which gives its area."""
    random, clues, uncut = Random(rows), {}, [(0, 0, rows, columns)]
    while uncut:
        r, c, height, width = uncut.pop()
        if height * width <= largest:
            clues[r + random.randrange(height), c + random.randrange(width)] = height * width
        elif random.randrange(height + width - 2) < height - 1:
            cut = random.randrange(1, height)
            uncut += (r, c, cut, width), (r + cut, c, height - cut, width)
        else:
            cut = random.randrange(1, width)
            uncut += (r, c, height, cut), (r, c + cut, height, width - cut)
    options = {}
    for (row, column), area in sorted(clues.items()):
        for height, width in ((h, area // h) for h in range(1, area + 1) if not area % h):
            for r, c in ((row - up, column - left) for up, left in _cells(height, width)):
                cells = [(r + down, c + right) for down, right in _cells(height, width)]
                fits = 0 <= r <= rows - height and 0 <= c <= columns - width
                if fits and sum(cell in clues for cell in cells) == 1:
                    options[r, c, height, width] = cells
    return Problem(options)


def rota(people, days, staff):
    """Three shifts a day, shared evenly. Nobody works twice a day, or a morning after a night."""
    options, copies, optional = {}, {}, {}
    fewest = 3 * days * staff // people
    for person, day, shift in product(range(people), range(days), range(3)):
        rest = [("rest", person, day + shift // 2)] if shift != 1 else []
        limits = [("day", person, day), *rest]
        options[person, day, shift] = [("shift", day, shift), ("person", person), *limits]
        copies |= {("shift", day, shift): (staff, staff), ("person", person): (fewest, fewest + 1)}
        optional |= dict.fromkeys(limits)
    return Problem(options, tuple(optional), copies)


def queens(n):
    options = {
        (r, c): [("row", r), ("column", c), ("up", r + c), ("down", r - c)] for r, c in _cells(n, n)
    }
    return Problem(options, tuple({item: 0 for items in options.values() for item in items[2:]}))


def _placements(shape, board):
    images = set()
    for down, right, swap in product((1, -1), repeat=3):
        cells = sorted((down * r, right * c)[::swap] for r, c in shape)
        images.add(tuple((r - cells[0][0], c - cells[0][1]) for r, c in cells))
    inside = set(board)
    for (row, column), image in product(board, sorted(images)):
        if inside.issuperset(cells := [(row + r, column + c) for r, c in image]):
            yield (row, column, image), cells


def _shape(text):
    return [(int(r), int(c)) for r, c in text.split()]


def pentominoes(rows, columns):
    options = {}
    for piece in PENTOMINOES.split(","):
        for name, cells in _placements(_shape(piece), _cells(rows, columns)):
            options[name] = [piece, *cells]
    return Problem(options)


def one_shape(shape, rows, columns, holes=()):
    board = [cell for cell in _cells(rows, columns) if cell not in holes]
    return Problem(dict(_placements(_shape(shape), board)))


def matching(n, choices):
    """Each of n people takes one of a few jobs. One way to place them all is planted."""
    random = Random(n)
    planted = random.sample(range(n), n)
    jobs = (sorted({job, *random.sample(range(n), choices - 1)}) for job in planted)
    pairs = ((person, job) for person, own in enumerate(jobs) for job in own)
    return Problem({(person, job): [("person", person), ("job", job)] for person, job in pairs})


def colouring(nodes, edges, colours):
    """The ends of an edge differ in colour. One such colouring is planted."""
    pairs = [(a, b) for a, b in combinations(range(nodes), 2) if (a - b) % colours]
    options = {(node, colour): [node] for node, colour in _cells(nodes, colours)}
    limits = [*product(Random(nodes).sample(pairs, edges), range(colours))]
    for edge, colour in limits:
        for node in edge:
            options[node, colour].append((edge, colour))
    return Problem(options, tuple(limits))
