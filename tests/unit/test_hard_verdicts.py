"""Verdicts that backtracking never reaches. Each proof is checked with the test's own sums."""

from itertools import product

import pytest

import figures
import oracle
import py_solver
from py_solver import Position, catalog
from py_solver.engine.jobs import finish
from py_solver.engine.outcome import Question
from py_solver.engine.strategies.scaling import by_scaling

L_PIECE = "###\n#.."


def square(side):
    return "\n".join(["#" * side] * side)


@pytest.mark.parametrize(
    "state",
    [
        figures.figure("square", 6, "rotate", 1),
        figures.figure("triangle", 7, "flip", 1),
        figures.framed_edges(7, 8),
    ],
)
def test_a_large_puzzle_is_solved(state):
    assert next(Position(state).solutions(timeout=120)).check().verdict == "solved"


def test_stripes_show_that_49_l_pieces_fill_no_square():
    check = py_solver.tiles(square(14), {"L": L_PIECE}, copies={"L": 49}).check(timeout=120)
    assert (check.verdict, check.reason, len(check.cells)) == ("dead_end", "parity", 98)
    assert {row % 2 for row, _ in check.cells} == {0}
    assert "49 of the pieces left cover an odd number" in check.text


def test_each_room_is_judged_by_itself():
    rooms = "\n".join(["#" * 14 + "." + "#" * 14] * 14)
    check = py_solver.tiles(rooms, {"L": L_PIECE}, copies={"L": 98}).check(timeout=120)
    assert (check.verdict, check.reason, len(check.cells)) == ("dead_end", "pocket", 196)


def test_dominoes_are_matched_or_short_of_partners():
    reasons = set()
    for seed in range(12):
        position = Position(state := figures.dominoes_with_holes(30, seed))
        reasons.add((check := position.check(timeout=120)).reason)
        if check.verdict == "promising":
            assert next(position.solutions()).check().verdict == "solved"
    assert "witness" in reasons and "budget" not in reasons

    board = {*product(range(12), range(25))} - {(row, 12) for row in range(1, 12)}
    board -= {(4, 4), (4, 6), (8, 4), (4, 17), (4, 19), (8, 17), (11, 23)}
    state = state._replace(puzzle=figures.Tiling(board, [figures.Piece("D", figures.DOMINO, 141)]))
    check = Position(state).check(timeout=120)
    assert (check.verdict, check.reason) == ("dead_end", "partners")
    many = {cell for cell in check.cells if sum(cell) % 2 == sum(check.cells[0]) % 2}
    beside = {(r + a, c + b) for r, c in many for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))}
    assert beside & board == set(check.cells) - many
    assert len(beside & board) < len(many)


@pytest.mark.parametrize("spare", [[], [figures.Piece("O", ((0, 0), (0, 1), (1, 0), (1, 1)))]])
def test_numbers_on_the_cells_show_that_some_pentominoes_fill_no_jagged_square(spare):
    board = {(r, c) for r, c in product(range(11), repeat=2) if 0 < abs(r - 5) + abs(c - 5) <= 5}
    shapes = catalog.read("pentominoes-6x10").state.puzzle.pieces
    pieces = [figures.Piece(str(at), shapes[name].shape) for at, name in enumerate("ILNTUV" * 2)]
    pieces += spare
    encoding = figures.Tiling(board, pieces, spares=bool(spare)).encoding
    question = Question(encoding.engine)
    reason = finish(encoding.reason_for(finish(by_scaling(question)).proof, ()))

    number = dict(zip(reason.cells, reason.weights, strict=True))
    assert number.keys() == board and max(map(abs, reason.weights)) < 10
    covered = [
        [0] * len(spare)
        + [
            sum(map(number.get, image.values()))
            for matrix in oracle.motions("square", "flip")
            for image in oracle.images("square", piece.shape, board, matrix)
        ]
        for piece in pieces
    ]
    total, bound = reason.numbers
    assert total == sum(reason.weights)
    assert sum(map(min, covered)) == bound > total or sum(map(max, covered)) == bound < total
