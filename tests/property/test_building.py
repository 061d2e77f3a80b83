"""No hinted or assembled piece goes where a hand can't put it, unless the page says so."""

import random
from functools import cache
from itertools import islice, product
from math import dist, sqrt

import pytest

from py_solver import catalog
from py_solver.coach.building import assembly, buildable_first
from py_solver.coach.hints import advise
from py_solver.coach.solutions import completions
from py_solver.core.puzzle import State
from py_solver.engine.jobs import Deadline, finish
from py_solver.families.tiling.building import Site, building_order
from py_solver.families.tiling.rules import Piece, PieceMove, Tiling
from py_solver.generators import generate

# What follows, down to the first test, shares no code with the solver: it moves centres in space.
LINES = {
    "ball": list(product((1, 2, 3), range(-4, 5), range(-4, 5))),
    "cube": [(1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)],
}


def centre(grid, cell):
    layer, row, column = cell
    return (layer / sqrt(2), row + layer / 2, column + layer / 2) if grid == "ball" else cell


@cache
def lines_that_hit(grid, offset):
    """Those along which a centre comes closer than one width to the centre at `offset`."""
    other, hit = centre(grid, offset), set()
    for line in LINES[grid]:
        way = centre(grid, line)
        far = sum(a * b for a, b in zip(other, way, strict=True)) / sum(a * a for a in way)
        if dist(other, [max(far, 0) * a for a in way]) < 1 - 1e-9:
            hit.add(line)
    return hit


def slides_in(grid, pieces, earlier):
    moving, still = ([cell for move in moves for cell in move.cells] for moves in (pieces, earlier))
    offsets = {(b[0] - a[0], b[1] - a[1], b[2] - a[2]) for a in moving for b in still}
    return bool(set(LINES[grid]).difference(*(lines_that_hit(grid, to) for to in offsets)))


def missing_under(puzzle, cell, moves):
    layer, row, column = cell
    reach = (0, 1) if puzzle.grid_name == "ball" else (0,)
    under = {(layer - 1, row + down, column + across) for down in reach for across in reach}
    return under.intersection(puzzle.board).difference(*(move.cells for move in moves))


def check_fitting(puzzle, fitting, earlier):
    move, lift, is_held = fitting
    staying = [other for other in earlier if other not in lift]
    assert slides_in(puzzle.grid_name, [move], earlier) == (not lift)
    assert slides_in(puzzle.grid_name, [move, *lift], staying)
    firm = [cell for cell in move.cells if not missing_under(puzzle, cell, [move, *earlier])]
    held_up = [cell for cell in firm if cell[0] == 0 or missing_under(puzzle, cell, [move])]
    assert held_up or is_held
    assert not is_held or len(firm) < len(move.cells)


def hinted(state):
    """Each hint's fitting, with the moves before it, to the end of the game."""
    while steps := finish(advise(state, Deadline(), to_a_move=False)).deductions:
        (move,), fitting = steps[-1].place, steps[-1].fitting
        assert fitting.move == move
        check_fitting(state.puzzle, fitting, state.placed)
        yield fitting, state.placed
        state = state.played([move])
    assert state.puzzle.is_complete(state.placed)


def is_plain(fitting):
    return not (fitting.lift or fitting.is_held)


@cache
def distinct_solutions(puzzle_id):
    state = catalog.read(puzzle_id).state
    return state, list(islice(filter(None, completions(state, Deadline(), distinct=True)), 306))


@pytest.mark.parametrize(
    ("puzzle_id", "sliding", "resting"), [("bead-pyramid", 61, 59), ("rainbow-pyramid", 35, 33)]
)
def test_so_many_pyramids_can_be_built(puzzle_id, sliding, resting):
    state, solutions = distinct_solutions(puzzle_id)
    site = Site(state.puzzle.grid, state.puzzle.board, ())
    free = [moves for moves in solutions if not site.stuck(moves)]
    orders = [order for moves in free if (order := building_order(state.puzzle, moves))]
    assert (len(free), len(orders)) == (sliding, resting)
    for order in orders[::6]:
        assert all(slides_in("ball", [move], order[:at]) for at, move in enumerate(order))


@pytest.mark.parametrize("puzzle_id", ["bead-pyramid", "rainbow-pyramid", "soma-cube"])
def test_hints_build_an_empty_solid_with_nothing_missing_under_a_piece(puzzle_id):
    state = catalog.read(puzzle_id).state
    for fitting, earlier in hinted(state):
        now = [*earlier, fitting.move]
        assert is_plain(fitting)
        assert not any(missing_under(state.puzzle, cell, now) for cell in fitting.move.cells)


@pytest.mark.parametrize("seed", range(6))
def test_hints_need_a_second_hand_only_if_every_solution_does(seed):
    state, solutions = distinct_solutions("bead-pyramid")
    lowest = sorted(random.Random(seed).choice(solutions), key=lambda move: move.cells[-1])
    state = state.played(lowest[: 2 + seed % 3])
    left = filter(None, completions(state, Deadline()))
    can_be_built = any(building_order(state.puzzle, moves, state.placed) for moves in left)
    assert {is_plain(fitting) for fitting, _ in hinted(state)} == {True, can_be_built}


def test_assemblies_begin_with_the_players_own_and_then_the_buildable_ones():
    state, solutions = distinct_solutions("bead-pyramid")
    puzzle = state.puzzle
    locked = [moves for moves in solutions[:30] if not building_order(puzzle, moves)]
    own = locked[-1]
    found = buildable_first(state, puzzle.builder(()), Deadline(), distinct=True, own=own)
    first, *others = filter(None, found)
    assert first == own and own not in others and len(others) == len(solutions) - 1
    for moves, is_buildable in [
        (own, False),
        *((m, True) for m in others[:59:10]),
        *((m, False) for m in others[59::50]),
    ]:
        order, fittings = assembly(state, moves)
        assert set(order) == set(moves)
        for at, fitting in enumerate(fittings):
            check_fitting(puzzle, fitting, order[:at])
        assert all(map(is_plain, fittings)) == is_buildable


@pytest.mark.parametrize("puzzle_id", ["bead-pyramid", "rainbow-pyramid", "soma-cube"])
def test_a_challenge_can_be_built_from_its_first_given_to_its_last_piece(puzzle_id):
    *_, made = generate(puzzle_id, None, "easy", 3, Deadline())
    order = building_order(made.state.puzzle, made.state.given)
    grid = made.state.puzzle.grid_name
    assert all(slides_in(grid, [move], order[:at]) for at, move in enumerate(order))
    assert all(is_plain(fitting) for fitting, _ in hinted(made.state))


def cubes(**pieces):
    moves = [
        PieceMove(name, [tuple(map(int, cell)) for cell in cells.split()])
        for name, cells in pieces.items()
    ]
    board = [cell for move in moves for cell in move.cells]
    shapes = [Piece(move.piece, move.cells) for move in moves]
    return Tiling(board, shapes, grid="cube", turns="none"), moves


def test_a_piece_waits_for_what_lies_under_it_and_a_cube_may_come_from_the_side():
    puzzle, (cap, hook, tower) = cubes(C="200 201", H="000 100 101", T="001 002 102 202 302")
    assert building_order(puzzle, [cap, hook, tower]) == [tower, hook, cap]
    puzzle, (held, clamp) = cubes(H="100", C="000 001 101 201 200")
    assert building_order(puzzle, [held, clamp]) == [clamp, held]


def test_a_piece_that_would_tip_over_does_not_rest():
    puzzle, (plank, post, _) = cubes(P="100 101 102", A="000", B="001 002")
    assert building_order(puzzle, [plank], [post]) is None
    assert puzzle.builder([post]).fitting(plank).is_held


def test_a_solid_of_many_pieces_goes_from_the_bottom_up_and_is_not_called_checked():
    dominoes = Piece("D", ((0, 0, 0), (0, 0, 1)), copies=108)
    state = State(Tiling(product(range(6), repeat=3), [dominoes], grid="cube", turns="rotate"))
    assert is_plain(next(hinted(state))[0])
    order, fittings = assembly(state, next(filter(None, completions(state, Deadline()))))
    layers = [move.cells[0][0] for move in order]
    assert fittings is None and layers == sorted(layers)
