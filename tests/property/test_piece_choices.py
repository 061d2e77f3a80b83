"""The choices of pieces that fill a board in one way, against the brute force."""

import json
from itertools import combinations

import pytest

import oracle
import py_solver
from py_solver.engine.jobs import Deadline
from py_solver.families.tiling import choices
from py_solver.formats.json_form import puzzle_to_json
from py_solver.page import pieces_service, service

FLAT = {"D": "##", "I": "###", "V": "##\n#.", "L": "###\n#..", "J": "###\n..#", "O": "##\n##"}
STRIPS = {"D": "##", "E": ".##", "I": "###", "R": "####", "S": ".####", "T": ".#.\n###"}
SOLID = {"D": "##", "V": "##\n#.", "O": "##\n##", "A": "##\n#.\n\n.#", "B": "##\n#.\n\n..\n#."}
PENTOMINOES = py_solver.load("pentominoes-6x10")._state.puzzle.pieces.values()


def listed(puzzle, deadline):
    return [*filter(None, choices.piece_choices(puzzle, deadline))][-1]


@pytest.mark.parametrize(
    ("grid", "turns", "board", "pieces"),
    [
        ("square", "flip", "###\n###\n###", FLAT),
        ("square", "rotate", "###\n###\n###", FLAT),
        ("square", "none", "###\n###\n##.", FLAT),
        ("hex", "flip", "###\n###\n##.", FLAT),
        ("triangle", "flip", ".###\n###.", STRIPS),
        ("cube", "rotate", "##\n##\n\n##\n#.", SOLID | {"M": "#"}),
        ("ball", "rotate", "##\n##\n\n#", FLAT | {"M": "#"}),
    ],
)
def test_the_list_is_the_brute_forces(grid, turns, board, pieces, monkeypatch):
    puzzle = py_solver.tiles(board, pieces, grid=grid, turns=turns)._state.puzzle
    shapes = {name: [*piece.shape] for name, piece in puzzle.pieces.items()}

    def has_one_answer(names):
        own, once = {name: shapes[name] for name in names}, dict.fromkeys(names, 1)
        fills = sum(map(len, own.values())) == len(puzzle.board)
        return fills and oracle.Tiling(grid, turns, None, puzzle.board, own, once).distinct([]) == 1

    every = (names for count in range(len(shapes)) for names in combinations(shapes, count + 1))
    wanted = sorted(filter(has_one_answer, every))
    assert wanted
    for few in 0, 1_000:  # found among the solutions, and tried in turn
        monkeypatch.setattr(choices, "_FEW", few)
        found = listed(puzzle, Deadline())
        assert (sorted(found.choices), found.complete) == (wanted, True)


def pentominoes_on(rows, columns):
    board = [(row, column) for row in range(rows) for column in range(columns)]
    return choices.Tiling(board, [*PENTOMINOES])


def last_answer(puzzle):
    service.start(1, json.dumps({"type": "pieces", "puzzle": puzzle_to_json(puzzle)}))
    slices = [json.loads(service.step(1))]
    while not slices[-1]["done"]:
        slices.append(json.loads(service.step(1)))
    return [each["answer"] for each in slices if "answer" in each][-1]


@pytest.mark.parametrize(("rows", "columns", "count"), [(5, 5, 19), (3, 20, 0), (4, 4, 0)])
def test_the_page_gets_a_whole_list(rows, columns, count):
    answer = last_answer(pentominoes_on(rows, columns))
    assert (len(answer["choices"]), answer["complete"]) == (count, True)


def test_a_list_that_is_cut_short_is_not_complete(monkeypatch):
    monkeypatch.setattr(pieces_service, "MOST_CHOICES", 3)
    answer = last_answer(pentominoes_on(5, 5))
    assert (len(answer["choices"]), answer["complete"]) == (3, False)


def test_a_choice_is_not_listed_if_time_runs_out_before_its_proof():
    deadline = Deadline()
    search = choices.piece_choices(pentominoes_on(3, 20), deadline)  # it has two solutions
    first = next(search)
    next(search)
    deadline.expire()
    assert {first, *filter(None, search)} == {((), 0, False)}
