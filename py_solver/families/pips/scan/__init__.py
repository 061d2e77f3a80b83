"""Reads a screenshot of the puzzle that is published as Pips."""

from string import ascii_letters

from ....core.puzzle import Cell, State
from ....engine.jobs import Job
from ....scanning.picture import Box, lightness
from ....scanning.sighting import PictureReader, Sighting, Viewing
from ..dominoes import DominoMove
from ..rules import LONGEST_SIDE, MOST_CELLS, MOST_DOMINOES, NO_CELL, NO_RULE, Pips
from .cells import Board, Survey, find_board
from .choice import choose_rules
from .diamonds import find_diamonds, grid_of
from .glyphs import Readings, is_legible, read_rule
from .regions import find_regions
from .shades import Shades
from .tray import Half, read_half, read_tray

_ILLEGIBLE = [(9.0, "=")]  # a region needs some rule, until the player corrects it
_LEAST_CELLS = 4
_LEAST_SIGNS = 3  # rules and dominoes. Fewer may be chance, in a picture of something else


def _read(viewing: Viewing) -> Job[list[Sighting]]:
    picture = viewing.picture
    xs, ys = zip(*viewing.corners or Box(0, 0, picture.width, picture.height).corners, strict=True)
    area = Box(
        max(min(xs), 0), max(min(ys), 0), min(max(xs), picture.width), min(max(ys), picture.height)
    )
    diamonds = [
        each
        for each in find_diamonds(picture)
        if area.left < each.x < area.right + each.reach
        and area.top < each.y < area.bottom + each.reach
    ]
    yield
    if not diamonds:
        return []
    shades = Shades(picture.width, picture.height, picture.lightnesses())
    survey = Survey(picture, shades, grid_of(diamonds), area)
    yield
    board = find_board(survey)
    if not _LEAST_CELLS <= len(board.cells) <= MOST_CELLS:
        return []
    sighting = yield from _sighting(survey, board)
    return [sighting] if sighting else []


def _sighting(survey: Survey, board: Board) -> Job[Sighting | None]:
    grid = survey.grid
    rows, columns = (range(min(each), max(each) + 1) for each in zip(*board.cells, strict=True))
    box = Box(*grid.point((rows.start, columns.start)), *grid.point((rows.stop, columns.stop)))
    regions, doubtful = find_regions(survey, board)
    placed = [(_half_on(survey, a), _half_on(survey, b)) for a, b in board.dominoes]
    halves = read_tray(survey.shades, box, grid.pitch) + placed
    is_too_large = max(len(rows), len(columns)) > LONGEST_SIDE or len(halves) > MOST_DOMINOES
    if is_too_large or len(regions) > len(ascii_letters):
        return None
    named = dict(zip(ascii_letters.swapcase(), regions, strict=False))
    readings = {}
    for name, cells in named.items():
        yield
        readings[name] = _rule_of(survey, cells)
    legible = sum(map(is_legible, readings.values()))
    if 2 * legible < len(readings) or legible + len(halves) < _LEAST_SIGNS or not legible:
        return None

    def on_board(cell: Cell) -> Cell:
        return cell[0] - rows.start, cell[1] - columns.start

    name_at = dict.fromkeys(board.cells, NO_RULE) | {c: n for n, cs in named.items() for c in cs}
    drawing = [[name_at.get((row, column), NO_CELL) for column in columns] for row in rows]
    dominoes = [[half.number for half in each] for each in halves]
    choice = yield from choose_rules(
        {name: each or _ILLEGIBLE for name, each in readings.items()},
        lambda rules: Pips(drawing, rules, dominoes),
    )
    moves = tuple(
        DominoMove((*map(on_board, cells),), (first.number, second.number))
        for cells, (first, second) in zip(board.dominoes, placed, strict=True)
    )
    doubtful.update((named[name][-1] for name in choice.doubtful), *board.dominoes)
    warning = _warning(len(board.cells), len(dominoes)) if choice.has_no_solution else ""
    return Sighting(
        State(Pips(drawing, choice.rules, dominoes), moves=moves),
        box.corners,
        sorted(map(on_board, doubtful)),
        [index for index, each in enumerate(halves) if any(half.is_doubtful for half in each)],
        "new_screenshot" if warning else None,
        warning,
    )


def _rule_of(survey: Survey, cells: list[Cell]) -> Readings:
    grid = survey.grid
    for cell in cells:
        if paint := survey.paints.get(cell):
            return read_rule(survey.shades, grid.point(cell, 1, 1), grid.pitch, lightness(paint))
    return []


def _half_on(survey: Survey, cell: Cell) -> Half:
    middle, face = survey.grid.point(cell, 0.5, 0.48), lightness(survey.squares[cell].colour)
    return read_half(survey.shades, middle, survey.grid.pitch, face)


def _warning(cells: int, dominoes: int) -> str:
    if cells == 2 * dominoes:
        return "the puzzle has no solution as it was read: compare it with the picture"
    return (
        f"the picture has {cells} cells, and its dominoes cover {2 * dominoes}: "
        "take a new screenshot, with the whole board and the whole tray"
    )


READER = PictureReader(("Pips",), _read, is_quick_to_refuse=True)
