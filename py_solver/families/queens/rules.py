"""The rules of queens, and their encoding as a model."""

from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from string import ascii_lowercase, ascii_uppercase

from ...core.checks import OneCellMove, clashes_by_sharing, refuse_unprintable, valid_colours
from ...core.puzzle import Cell, Clash, Encoding, Note, Puzzle, PuzzleError, Subject
from ...engine.jobs import Deadline
from ...engine.model import Model
from ...grids import SQUARES
from ...grids.base import Transform
from ...notation.drawings import cells_by_name
from .techniques import CLASSIC, ONE_STAR, SEVERAL_STARS

MOST_QUEENS = 1_000
MOST_STARS = 6


def region_name(number: int) -> str:
    """A to Z, a to z, and then numbers."""
    letters = ascii_uppercase + ascii_lowercase
    return letters[number] if number < len(letters) else str(number + 1)


@dataclass(frozen=True)
class QueenMove(OneCellMove):
    """A queen on `cell`: `(row, column)`, from 0."""

    cell: Cell


class Queens(Puzzle[QueenMove]):
    kind = "queens"
    move_type = QueenMove

    def __init__(
        self,
        size: int,
        blocked: Iterable[Cell] = (),
        regions: Sequence[Sequence[str]] = (),
        stars: int = 1,
        colours: Mapping[str, object] = {},
    ) -> None:
        if size < 1:
            raise PuzzleError(f"size must be at least 1, not {size}")
        if size > MOST_QUEENS:
            raise PuzzleError(f"size {size:,} is past the limit of {MOST_QUEENS:,} queens")
        if not 1 <= stars <= MOST_STARS:
            raise PuzzleError(f"stars must be from 1 to {MOST_STARS}, not {stars}")
        if stars > 1 and not regions:
            raise PuzzleError("stars needs regions")
        self.size, self.stars = size, stars
        self.blocked = frozenset(blocked)
        self.regions = tuple(map(tuple, regions))
        refuse_unprintable((name for row in regions for name in row), "regions")
        sizes = Counter(name for row in regions for name in row)
        if regions and len(sizes) != size:
            smallest = f"; the smallest is {min(sizes, key=sizes.__getitem__)!r:.40}"
            raise PuzzleError(
                f"a {size}×{size} board needs {size} regions, and this has {len(sizes)}"
                + smallest * (len(sizes) > size)
            )
        self.colours = valid_colours(colours, sizes)

    def with_stars(self, stars: int) -> "Queens":
        return Queens(self.size, self.blocked, self.regions, stars, self.colours)

    def holds(self, cell: Cell) -> bool:
        return min(cell) >= 0 and max(cell) < self.size and cell not in self.blocked

    def clashes(self, moves: Sequence[QueenMove]) -> list[Clash]:
        outside = (index for index, move in enumerate(moves) if not self.holds(move.cell))
        stray = [Clash("off_board", (index,), moves[index].cells) for index in outside]
        claims = (self._reach(move.cell) for move in moves)
        return stray + clashes_by_sharing("attack", moves, claims, self._room)

    def _room(self, claim: tuple[object, ...]) -> int:
        return self.stars if isinstance(claim[0], str) else 1

    def _reach(self, cell: Cell) -> Iterator[Hashable]:
        row, column = cell
        yield from (("row", row), ("column", column))
        if not self.regions:
            yield from (("rising", row + column), ("falling", row - column))
            return
        yield from product((row, row + 1), (column, column + 1))  # touching cells share a corner
        if min(cell) >= 0 and max(cell) < self.size:
            yield "region", self.regions[row][column]

    def is_complete(self, moves: Sequence[QueenMove]) -> bool:
        return len(moves) == self.size * self.stars

    def _encode(self, deadline: Deadline) -> "_QueensEncoding":
        return _QueensEncoding(self, deadline)


class _QueensEncoding(Encoding[QueenMove]):
    """Rows, columns and regions are required. Diagonals, or else cells' corners, are optional."""

    takes_crosses = takes_notes = True

    def __init__(self, puzzle: Queens, deadline: Deadline) -> None:
        self._puzzle = puzzle
        n = puzzle.size
        grid = [[(row, column) for column in range(n)] for row in deadline.paced(range(n))]
        squares = [
            cell for line in deadline.paced(grid) for cell in line if cell not in puzzle.blocked
        ]
        self._squares = array("i", (row * n + column for row, column in squares))
        self._regions = cells_by_name(puzzle.regions)
        self.subjects = [
            *(Subject("row", str(i), tuple(line)) for i, line in enumerate(grid)),
            *(Subject("column", str(i), line) for i, line in enumerate(zip(*grid, strict=True))),
            *(Subject("region", name, tuple(cells)) for name, cells in self._regions.items()),
        ]
        if puzzle.regions:
            self.ladder = ONE_STAR if puzzle.stars == 1 else SEVERAL_STARS
            self.model = Model([puzzle.stars] * 3 * n, [1] * (n + 1) ** 2)
            item_of = {name: 2 * n + index for index, name in enumerate(self._regions)}
            for row, column in deadline.paced(squares):
                top = 3 * n + row * (n + 1) + column
                corners = top, top + 1, top + n + 1, top + n + 2
                region = item_of[puzzle.regions[row][column]]
                self.model.add_option((row, n + column, region, *corners))
        else:
            self.ladder = CLASSIC
            self.model = Model([1] * 2 * n, [1] * 4 * n)
            for row, column in deadline.paced(squares):
                self.model.add_option((row, n + column, 2 * n + row + column, 5 * n + row - column))

    def option_of(self, move: QueenMove) -> int:
        return bisect_left(self._squares, move.cell[0] * self._puzzle.size + move.cell[1])

    def options_of_note(self, note: Note) -> frozenset[int]:
        moves = (move for move in map(QueenMove, note) if not self._puzzle.clashes([move]))
        return frozenset(self.options_of(moves))

    def moves_of(self, options: Iterable[int], placed: Sequence[QueenMove]) -> list[QueenMove]:
        return [QueenMove(divmod(self._squares[o], self._puzzle.size)) for o in sorted(options)]

    def item_names(self) -> list[str]:
        n = self._puzzle.size
        lines = [f"{axis}{index}" for axis in "rc" for index in range(n)]
        if not self._regions:
            return lines + [f"{diagonal}{index}" for diagonal in "ab" for index in range(2 * n)]
        corners = (f"x{row},{column}" for row, column in product(range(n + 1), repeat=2))
        return [*lines, *(f"g{name}" for name in self._regions), *corners]

    def _find_symmetries(self, deadline: Deadline) -> Iterator[Sequence[int]]:
        n, puzzle = self._puzzle.size, self._puzzle
        # Squares go by number: a million of them are too many for `SQUARES.symmetries`.
        option_at = [-1] * n * n
        for option, square in enumerate(self._squares):
            option_at[square] = option
        names = [name for row in puzzle.regions for name in row]
        for transform in SQUARES.rotations[1:] + SQUARES.mirrors:
            image = _square_images(n, transform, deadline)
            images = array("i", [option_at[image[square]] for square in self._squares])
            renamings = {(name, names[to]) for name, to in zip(names, image, strict=False)}
            if -1 not in images and len(renamings) == len(self._regions):
                yield images


def _square_images(n: int, transform: Transform, deadline: Deadline) -> list[int]:
    """Where each square goes, if they are numbered row by row."""
    top, left = SQUARES.corner([transform((0, 0)), transform((n - 1, n - 1))])
    down, across = (row * n + column for row, column in map(transform, ((1, 0), (0, 1))))
    starts = (row * down - top * n - left for row in deadline.paced(range(n)))
    return [start + column * across for start in starts for column in range(n)]
