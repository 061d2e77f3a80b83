"""The rules of edge matching, and their encoding as a model."""

from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import product
from operator import eq, ge
from typing import Any, Literal

from ...coach.ladder import ELIMINATION
from ...core.checks import OneCellMove, clashes_by_sharing, refuse_unprintable
from ...core.puzzle import Cell, Clash, Encoding, Puzzle, PuzzleError, Reason, Subject
from ...engine.jobs import Deadline
from ...engine.model import Model
from ...grids import SQUARES
from .insights import EdgeInsights

MOST_TILES = 1_024
Labels = tuple[str, ...]  # north, east, south, west: the order of `SQUARES.neighbours`


@dataclass(frozen=True)
class TileMove(OneCellMove):
    """Tile number `tile` (from 1) on `cell`, after `turn` clockwise quarter turns."""

    cell: Cell
    tile: int
    turn: int = 0


def turned(labels: Labels, turn: int) -> Labels:
    return labels[-turn:] + labels[:-turn]


class Edges(Puzzle[TileMove]):
    kind = "edges"
    move_type = TileMove

    def __init__(
        self,
        rows: int,
        columns: int,
        tiles: Sequence[Sequence[str]],
        *,
        match: Literal["same", "opposite"] = "same",
        turns: Literal["rotate", "none"] = "rotate",
        border: str | None = None,
    ) -> None:
        if max(rows * columns, len(tiles)) > MOST_TILES:
            raise PuzzleError(f"the board or the tiles are past the limit of {MOST_TILES:,} tiles")
        if len(tiles) != rows * columns:
            raise PuzzleError(
                f"{rows} rows × {columns} columns need {rows * columns} tiles, not {len(tiles)}"
            )
        self.rows, self.columns = rows, columns
        self.tiles: tuple[Labels, ...] = tuple(map(tuple, tiles))
        self.match, self.turns, self.border = match, turns, border
        self.turned_is_same = turns == "rotate"
        self.allowed_turns = range(4 if turns == "rotate" else 1)
        self.board: tuple[Cell, ...] = tuple(product(range(rows), range(columns)))
        refuse_unprintable([] if border is None else [border], "border")
        for number, labels in enumerate(self.tiles, 1):
            refuse_unprintable(labels, f"tile {number}")
            for label in labels:
                if self.mate(self.mate(label)) != label:
                    raise PuzzleError(f"tile {number}: {label!r} has no clear other case to meet")

    def mate(self, label: str) -> str:
        return label.swapcase() if self.match == "opposite" else label

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns

    def facing(self, move: TileMove) -> Labels:
        return turned(self.tiles[move.tile - 1], move.turn)

    def outer_sides(self, cell: Cell) -> list[bool]:
        return [not self.holds(neighbour) for neighbour in SQUARES.neighbours(cell)]

    def validate(self, move: Any) -> None:
        super().validate(move)
        if type(move.tile) is not int or not 1 <= move.tile <= len(self.tiles):
            raise PuzzleError(f"there is no tile {move.tile!r}: they are 1 to {len(self.tiles)}")
        if type(move.turn) is not int or not 0 <= move.turn < 4:
            raise PuzzleError(f"turn must be 0, 1, 2 or 3, not {move.turn!r}")

    def clashes(self, moves: Sequence[TileMove]) -> list[Clash]:
        clashes = clashes_by_sharing("overlap", moves, (move.cells for move in moves))
        clashes += clashes_by_sharing("too_many", moves, ([move.tile] for move in moves))
        at = {move.cell: index for index, move in enumerate(moves)}
        for index, move in enumerate(moves):
            if move.turn and self.turns == "none":
                clashes.append(Clash("forbidden_turn", (index,), move.cells))
            if not self.holds(move.cell):
                clashes.append(Clash("off_board", (index,), move.cells))
                continue
            for side, cell in enumerate(SQUARES.neighbours(move.cell)):
                label = self.facing(move)[side]
                if not self.holds(cell):
                    if self.border not in (None, label):
                        clashes.append(Clash("border", (index,), move.cells))
                elif cell in at and self.facing(moves[at[cell]])[side - 2] != self.mate(label):
                    clashes.append(Clash("mismatch", (index, at[cell]), (move.cell, cell)))
        return clashes

    def is_complete(self, moves: Sequence[TileMove]) -> bool:
        return len(moves) == len(self.board)

    def obstacle(self, moves: Sequence[TileMove]) -> Reason | None:
        if self.border is None:
            return None
        covered = sum(sum(self.outer_sides(move.cell)) for move in moves)
        needed = 2 * (self.rows + self.columns) - covered
        used = {move.tile for move in moves}
        left = sum(t.count(self.border) for n, t in enumerate(self.tiles, 1) if n not in used)
        if left >= needed:
            return None
        wasteful = tuple(
            move.cell
            for move in moves
            if self.facing(move).count(self.border) > sum(self.outer_sides(move.cell))
        )
        return Reason("few_borders", wasteful, numbers=(needed, left))

    def concerns(self, move: TileMove, subject: Subject) -> bool:
        if subject.kind != "tile":
            return super().concerns(move, subject)
        asked = self.tiles[int(subject.name) - 1]
        return any(self.facing(move) == turned(asked, turn) for turn in self.allowed_turns)

    def _encode(self, deadline: Deadline) -> "_EdgesEncoding":
        return _EdgesEncoding(self, deadline)


class _EdgesEncoding(Encoding[TileMove]):
    """Cells and designs are required. Each inner seam is an item coloured by its label.

    Identical tiles share a design. A face is a design's labels after one of its turns.
    """

    def __init__(self, puzzle: Edges, deadline: Deadline) -> None:
        self._puzzle = puzzle
        turns, designs = puzzle.allowed_turns, defaultdict(list)
        for number, labels in enumerate(puzzle.tiles, 1):
            designs[min(turned(labels, turn) for turn in turns)].append(number)
        self._numbers = list(designs.values())
        self._design = {turned(first, t): at for at, first in enumerate(designs) for t in turns}
        self._faces = list(self._design)
        self._face_with = {face: index for index, face in enumerate(self._faces)}
        self.subjects = [
            *map(Subject.of_cell, puzzle.board),
            *(Subject("tile", str(numbers[0])) for numbers in self._numbers),
        ]
        required = [1] * len(puzzle.board) + [len(numbers) for numbers in self._numbers]
        self.model = Model(required, [1] * 2 * len(puzzle.board))  # each cell's east, then south
        self._keys = array("i")  # option -> cell × faces + face, ascending
        self._add_options(deadline)
        # The sweep goes along the shorter side, so that a mismatch shows sooner.
        across = puzzle.columns > puzzle.rows
        in_order = sorted(puzzle.board, key=lambda cell: cell[::-1] if across else cell)
        self.model.sweep = [*map(self._index_of, in_order)]
        by_item = dict(enumerate(designs, len(puzzle.board)))
        mates = [tuple(map(puzzle.mate, face)) for face in self._faces]
        insights = EdgeInsights(puzzle.board, by_item, self._keys, mates)
        self.ladder = ELIMINATION._replace(insights=insights)

    def _add_options(self, deadline: Deadline) -> None:
        puzzle, model = self._puzzle, self.model
        borders = sum(labels.count(puzzle.border or "") for labels in puzzle.tiles)
        none_to_spare = borders == 2 * (puzzle.rows + puzzle.columns)
        colours: dict[tuple[int, str], int] = {}

        def colour(seam: int, label: str) -> int:
            if (seam, label) not in colours:
                colours[seam, label] = model.add_colour(seam)
            return colours[seam, label]

        @cache
        def fitting(outer: tuple[bool, ...]) -> list[int]:
            """The faces that may lie on a cell with these outer sides."""
            shown = (tuple(label == puzzle.border for label in face) for face in self._faces)
            allows = eq if none_to_spare else ge
            is_free = puzzle.border is None
            return [at for at, s in enumerate(shown) if is_free or all(map(allows, s, outer))]

        designs = [len(puzzle.board) + self._design[face] for face in self._faces]
        by_side = [*zip(*self._faces, strict=True)]
        for index, cell in enumerate(deadline.paced(puzzle.board)):
            east = model.required + 2 * index
            seams = east + 1 - 2 * puzzle.columns, east, east + 1, east - 2
            faces = fitting(outer := tuple(puzzle.outer_sides(cell)))
            rows = [[index] * len(faces), [*map(designs.__getitem__, faces)]]
            for side in (side for side in range(4) if not outer[side]):
                labels = [*map(by_side[side].__getitem__, faces)]
                row_of = {
                    label: colour(seams[side], label if side in (1, 2) else puzzle.mate(label))
                    for label in dict.fromkeys(labels)
                }
                rows.append([*map(row_of.__getitem__, labels)])
            model.add_options([*zip(*rows, strict=True)])
            self._keys.extend(map((index * len(self._faces)).__add__, faces))

    def _index_of(self, cell: Cell) -> int:
        return cell[0] * self._puzzle.columns + cell[1]

    def _option_with(self, cell: Cell, labels: Labels) -> int | None:
        if labels not in self._face_with:
            return None
        key = self._index_of(cell) * len(self._faces) + self._face_with[labels]
        option = bisect_left(self._keys, key)
        return option if key in self._keys[option : option + 1] else None

    def _decode(self, option: int) -> tuple[Cell, Labels]:
        index, face = divmod(self._keys[option], len(self._faces))
        return self._puzzle.board[index], self._faces[face]

    def option_of(self, move: TileMove) -> int | None:
        return self._option_with(move.cell, self._puzzle.facing(move))

    def moves_of(self, options: Iterable[int], placed: Sequence[TileMove]) -> list[TileMove]:
        used, moves = {move.tile for move in placed}, []
        for cell, face in map(self._decode, sorted(options)):
            number = next(n for n in self._numbers[self._design[face]] if n not in used)
            labels = self._puzzle.tiles[number - 1]
            turn = next(t for t in self._puzzle.allowed_turns if turned(labels, t) == face)
            used.add(number)
            moves.append(TileMove(cell, number, turn))
        return moves

    def item_names(self) -> list[str]:
        cells = [Subject.of_cell(cell).name for cell in self._puzzle.board]
        tiles = (f"t{numbers[0]}" for numbers in self._numbers)
        return [*cells, *tiles, *(side + cell for cell in cells for side in "es")]

    def _find_symmetries(self, deadline: Deadline) -> Iterator[Sequence[int]]:
        board, faces = self._puzzle.board, len(self._faces)
        option_with = {key: option for option, key in enumerate(deadline.paced(self._keys))}
        for transform, image in SQUARES.symmetries(board):
            if transform not in SQUARES.rotations:
                continue
            turn = SQUARES.rotations.index(transform)
            cell_to = [self._index_of(image[cell]) * faces for cell in board]
            face_to = [self._turned_face(face, turn) for face in self._faces]
            images = (cell_to[key // faces] + face_to[key % faces] for key in self._keys)
            with suppress(KeyError):  # some option has no image
                yield array("i", [option_with[key] for key in deadline.paced(images)])

    def _turned_face(self, face: Labels, turn: int) -> int:
        """The turned face's number. Negative if no design with as many copies has that face."""
        image = turned(face, turn)
        if image in self._design and self._copies(image) == self._copies(face):
            return self._face_with[image]
        return -len(self._puzzle.board) * len(self._faces)

    def _copies(self, face: Labels) -> int:
        return len(self._numbers[self._design[face]])
