"""Makes a region board of what was measured in a picture."""

from ....coach.solutions import completions
from ....core.puzzle import State
from ....engine.jobs import Deadline, Job
from ....grids import SQUARES
from ....scanning.cells import Cell, Measurements
from ....scanning.sighting import PictureReader
from ....scanning.square_boards import Interpretation, square_boards
from ..rules import QueenMove, Queens, region_name
from ..star_count import stars_for_one_solution
from .grouping import (
    CLEAR,
    SURE,
    Grouping,
    Regions,
    differences,
    in_order,
    is_colourful,
    parts,
    strays,
    usual_colour,
)
from .marks import Marks
from .patterns import checked_marks
from .readings import clearest_reading

_CLOSE_CALL = 4.0  # between the costs of two explanations
_ONE_SOLUTION = 0.4  # what that is worth for each row. On a small board it may be chance
_SECONDS_FOR_STARS, _SECONDS_FOR_RIVALS = 2.0, 0.5
_RIVALS_TO_COMPARE = 4
_BARELY_CLEAR, _BEYOND_DOUBT = 2.1, 4.5
_MOST_DOUBTFUL = 0.25  # of the squares
_OPEN_RIM = 0.1
_FAINT_FIT, _SHARP_FIT = 0.2, 0.7
_SMALL_BOARD = 6  # up to this size, one solution may be chance
_OUT_OF_TIME = (
    "the stars were guessed, and the search for the right number ran out of time. "
    "To choose, use --stars (in Python, stars=)"
)

READER = PictureReader(("Queens", "Star Battle"), lambda viewing: square_boards(viewing, interpret))


def interpret(measured: Measurements) -> Job[Interpretation]:
    measured, every, costs, _ = clearest_reading(measured)
    plausible = [each for each in every if each.is_plausible]
    least = min(max(CLEAR, every[0].clarity / 2), SURE)
    clear = [each.regions for each in every if each.clarity >= least]
    doubted = plausible or every[:1]
    likely = clear or [*(e.ways[0] for e in doubted), *(way for e in doubted for way in e.ways)]
    near = [each for each in costs if costs[each] < _ONE_SOLUTION * measured.size]
    regions, stars, is_guess = yield from _first_with_one_solution(
        measured, [*dict.fromkeys([likely[0], *near] if likely[0] in costs else likely)]
    )
    if clear and not stars and (yield from _has_no_solution(_board(measured, regions))):
        # Light may have made the colours, and then the lines know better.
        lined = [e.regions for e in plausible if e.is_by_lines and e.regions not in clear]
        if lined and (other := (yield from _first_with_one_solution(measured, lined)))[1]:
            (regions, stars, is_guess), likely, clear = other, lined, []
            likely += [way for each in every if each.is_by_lines for way in each.ways]
    # The doubtful squares are those where the most similar other reading differs.
    rivals = [each for each in likely if each != regions and not (stars and clear)]
    if stars and measured.size <= _SMALL_BOARD:
        rivals += [e.regions for e in every if e.clarity >= SURE and e.regions != regions]
    if not stars and every[0].clarity < (SURE if every[0].is_in_uneven_light else _BARELY_CLEAR):
        rivals += [each for each in every[0].ways if each != regions]
    doubts = (differences(regions, rival) for rival in rivals[:_RIVALS_TO_COMPARE])
    doubtful = min(doubts, key=len, default=set())
    if 0 < len(odd := strays(measured, regions)) < len(doubtful):
        doubtful = odd

    agreeing = [each for each in every if each.regions == regions and each.clarity >= CLEAR]
    if regions in costs:
        doubtful = set()  # the close calls come last, since they don't make it any less a board
    elif not any(each.is_by_lines for each in agreeing):  # the colours under stripes are a guess
        doubtful.update(cell for cell, look in measured.looks.items() if look.stripes)

    puzzle = _board(measured, regions).with_stars(stars or 1)
    marks = checked_marks(measured, stars or 1 + (puzzle.size >= 8))
    if marks.doubtful:
        # Something may lie over the board, such as a message. Queens seldom stand side by side.
        pairs = (pair for pair in measured.lines if all(cell in marks.queens for cell in pair))
        beside = {near for pair in pairs for cell in pair for near in SQUARES.neighbours(cell)}
        doubtful.update(marks.doubtful, (cell for cell in measured.looks if cell in beside))
        doubtful.update(odd if len(odd) <= puzzle.size else ())
    forms = [measured.looks[cell].figure.form for cell in marks.labels]
    if forms and "glyph" not in forms:
        doubtful.update(marks.labels)  # no numbers, but marks that the lattice has put off centre
    state = State(puzzle, moves=tuple(map(QueenMove, marks.queens)), crosses=tuple(marks.crosses))
    warning = _OUT_OF_TIME if is_guess else ""
    read = Interpretation(state, sorted(doubtful), bool(clear), bool(plausible), warning)
    if _is_board(measured, regions, marks, read, agreeing, has_one_solution=bool(stars)):
        if regions in costs:
            doubtful |= yield from _close_calls(measured, regions, costs, bool(stars))
        return read._replace(doubtful=sorted(doubtful))
    return read._replace(is_clear=False, is_plausible=False)


def _close_calls(
    measured: Measurements, regions: Regions, costs: dict[Regions, float], has_one_solution: bool
) -> Job[set[Cell]]:
    """Where another explanation is nearly as good, unless the rules tell against it."""
    doubtful: set[Cell] = set()
    for rival, cost in costs.items():
        lead = cost - costs[regions]
        if lead < _CLOSE_CALL and (moved := differences(regions, rival) - doubtful):
            is_settled = has_one_solution and lead + _ONE_SOLUTION * measured.size > _CLOSE_CALL / 2
            if not is_settled or (yield from _first_with_one_solution(measured, [rival]))[1]:
                doubtful |= moved
            if len(doubtful) > measured.size:
                break
    return doubtful


def _is_board(
    measured: Measurements,
    regions: Regions,
    marks: Marks,
    read: Interpretation,
    agreeing: list[Grouping],
    has_one_solution: bool,
) -> bool:
    """Menus, sudokus and other games have grids too."""
    size = measured.size
    if len(read.doubtful) > max(_MOST_DOUBTFUL * size**2, size):
        return has_one_solution and read.is_clear and size > _SMALL_BOARD
    if measured.open_rim > _OPEN_RIM and not (read.is_clear and measured.fit > _SHARP_FIT):
        return has_one_solution and read.is_clear and size > _SMALL_BOARD
    is_scattered = parts(measured, regions) > size + max(3, size // 2)
    if has_one_solution and (read.is_clear or size > _SMALL_BOARD):
        return not is_scattered or measured.fit > _SHARP_FIT
    areas = sorted(map(len, regions))
    is_lopsided = areas[size * 2 // 3 - 1] == 1 or areas[-1] > 0.75 * size**2
    if len({each.is_by_lines for each in agreeing}) == 2 and is_colourful(measured, regions):
        is_lopsided = False  # both colours and borders show these regions
    if any(each.clarity > _BEYOND_DOUBT for each in agreeing) and parts(measured, regions) == size:
        is_lopsided = False
    is_faint = measured.fit < _FAINT_FIT and size <= _SMALL_BOARD and bool(read.doubtful)
    if is_lopsided or is_scattered or is_faint or len(marks.queens) > size * (1 + size // 4):
        return False
    if not read.is_clear:
        return size >= _SMALL_BOARD and len(marks.labels) <= 2 * size
    is_boxed = areas[0] == areas[-1] and not is_colourful(measured, regions)
    return not is_boxed and (size > 4 or measured.fit > _SHARP_FIT)


def _has_no_solution(board: Queens) -> Job[bool]:
    for found in completions(State(board), Deadline(_SECONDS_FOR_RIVALS)):
        if found is not None:
            return False
        yield
    return True


def _first_with_one_solution(
    measured: Measurements, likely: list[Regions]
) -> Job[tuple[Regions, int | None, bool]]:
    """The first regions with one solution, and their stars. Else the likeliest, and None.

    The last value says that time ran out, so the stars are only likely.
    """
    deadline = Deadline(_SECONDS_FOR_STARS)
    for regions in likely:
        stars = yield from stars_for_one_solution(_board(measured, regions), deadline)
        if stars and (regions == likely[0] or not deadline.passed):
            return regions, stars, deadline.passed
        if regions == likely[0]:
            deadline = Deadline(_SECONDS_FOR_RIVALS)
        if deadline.passed:
            break
    return likely[0], None, False


def _board(measured: Measurements, regions: Regions) -> Queens:
    named = {region_name(number): cells for number, cells in enumerate(in_order(regions))}
    name_of = {cell: name for name, cells in named.items() for cell in cells}
    span = range(measured.size)
    colours = {name: f"#{usual_colour(measured, cells).hex()}" for name, cells in named.items()}
    own = colours if is_colourful(measured, regions) else {}
    return Queens(measured.size, (), [[name_of[r, c] for c in span] for r in span], colours=own)
