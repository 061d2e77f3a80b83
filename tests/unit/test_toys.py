"""The toys of the catalogue, their variants, and what the puzzle file keeps of a toy."""

import datetime
import json
import random

import pytest

import py_solver
from py_solver import PieceMove, Position, PuzzleError, catalog
from py_solver.coach.hints import advise
from py_solver.core.puzzle import State
from py_solver.engine.jobs import Deadline, finish
from py_solver.formats.json_form import position_from_json, position_to_json
from py_solver.formats.puzzle_file import parse_text, puzzle_text
from py_solver.generators import generate
from py_solver.grids import GRIDS

STRIP = """
kind = "tiles"
board = "###\\n###"
labels = "a b c\\nd . <f>"
{}
[pieces]
D = {{ shape = "##", copies = 2 }}
[colours]
D = "#FF8800"
"""


@pytest.mark.parametrize(
    ("puzzle_id", "solutions"),
    [
        ("calendar-01-01", 64),
        ("calendar-with-t-12-25", 119),
        ("calendar-with-w-1-1", 13),
        ("calendar-nine-01-01", 1095),
        ("calendar-weekday-01-01-thu", 2562),
        ("seven-blockers-A3-A5-B4-C6-E2-E6-F1", 11),
        ("seven-blockers-a1-a3-a4-a5-a6-e3-e4", 22317),
        ("pentomino-rows", 24),
        ("pentomino-rows-vlp", 4),
        ("bead-triangle", 32288),
        ("ball-tetrahedron", 48),
    ],
)
def test_a_toy_has_its_known_count(puzzle_id, solutions):
    assert py_solver.load(puzzle_id).count().solutions == solutions


def test_a_calendar_alone_is_todays():
    before = datetime.date.today()
    puzzle = catalog.find("calendar-weekday").state.puzzle
    days = before, datetime.date.today()  # midnight may come between them
    shown = [puzzle.toy.labels[cell] for cell in puzzle.toy.blockers]
    assert shown in ([f"{day:%b}", str(day.day), f"{day:%a}"] for day in days)


@pytest.mark.parametrize(
    ("puzzle_id", "cause"),
    [
        ("calendar-nine-02-30", "no such date"),
        ("calendar-01-01-thu", "no such date"),
        ("calendar-weekday-01-01", "WEEKDAY"),
        ("calendar-weekday-01-01-feb", "WEEKDAY"),
        ("seven-blockers-A1", "takes 7 cells"),
        ("seven-blockers-A1-A1-A2-A3-A4-A5-A6", "two blockers are on one cell"),
        ("seven-blockers-A1-G1-A2-A3-A4-A5-A6", "no cells have the label"),
        ("pentomino-rows-LL", "different letters"),
        ("pentomino-rows-LPQ", "different letters"),
    ],
)
def test_a_wrong_variant_says_why(puzzle_id, cause):
    with pytest.raises(PuzzleError, match=cause):
        py_solver.load(puzzle_id)


@pytest.mark.parametrize("puzzle_id", ["seven-blockers", "calendar-weekday", "twelve-pieces"])
def test_a_toy_survives_its_file_and_its_json(puzzle_id):
    file = catalog.find(puzzle_id)
    as_json = json.loads(json.dumps(position_to_json(file.state)))
    for again in parse_text(puzzle_text(file)).state, position_from_json(as_json):
        assert json.loads(json.dumps(position_to_json(again))) == as_json
    assert {"colours", "labels"} & as_json["puzzle"].keys()


def test_a_plain_tiling_gains_no_keys():
    puzzle = position_to_json(catalog.find("first-tiling").state)["puzzle"]
    assert [*puzzle] == ["kind", "grid", "turns", "gaps", "spares", "board", "pieces"]


@pytest.mark.parametrize(
    "keys",
    [
        'blockers = ["A", "d"]',
        'blockers = "a, d"',
        "blockers = [[0, 0], [1, 0]]",
        'blockers = ["a", "d"]\nchoices = ["a c", ["d", [1, 1]]]',
    ],
)
def test_blockers_go_by_label_or_by_cell(keys):
    file = parse_text(STRIP.format(keys))
    assert file.state.puzzle.toy.blockers == ((0, 0), (1, 0))
    assert Position(file.state).count().solutions == 2
    assert parse_text(puzzle_text(file)).state.puzzle.toy == file.state.puzzle.toy


def test_a_picture_has_the_colours_and_the_labels_as_text():
    position = Position(parse_text(STRIP.format('blockers = "a d"')).state)
    svg = position.play(PieceMove("D", [(0, 1), (0, 2)])).svg()
    assert "#ff8800" in svg
    assert ">&lt;f&gt;<" in svg
    assert ">b<" not in svg


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ('blockers = ["z"]', "no cells have the label"),
        ("blockers = [[0, -1]]", "not a cell of the board"),
        ("blockers = [[0, 0, 0]]", "not a cell of the board"),
        ('blockers = ["a"]\nchoices = [[[5, 5]]]', "not a cell of the board"),
        ('blockers = ["a"]\nchoices = ["a", "b"]', "for each blocker"),
        ('blockers = ["a"]\nchoices = [[]]', "for each blocker"),
        ('blockers = ["a"]\nchoices = [3]', "give labels"),
        ('grid = "cube"', "only a flat board"),
    ],
)
def test_a_mistake_in_a_toy_is_named(keys, cause):
    with pytest.raises(PuzzleError, match=cause):
        parse_text(STRIP.format(keys))


def test_balls_touch_twelve_others_however_they_are_turned():
    balls = GRIDS["ball"]
    around = set(balls.neighbours((0, 0, 0)))
    assert len(around) == 12
    images = [tuple(map(turn, sorted(around))) for turn in balls.rotations + balls.mirrors]
    assert len(set(images)) == 48
    assert all(set(image) == around for image in images)


def test_three_balls_that_all_touch_get_no_chessboard_proof():
    pyramid = py_solver.tiles("##\n##\n\n#", {"T": "##\n\n#", "D": "##"}, grid="ball")
    assert pyramid.count().solutions == 4


def miscopied(dice):
    """Five pieces of a solution, with one slid aside so that there is no solution."""
    start = catalog.find("twelve-pieces").state
    solutions = Position(start).solutions()
    while True:
        *right, true = dice.sample(next(solutions).moves, 5)
        down, across = dice.choice([(0, 1), (0, -1), (1, 0), (-1, 0)])
        slid = PieceMove(true.piece, [(r + down, c + across) for r, c in true.cells])
        state = State(start.puzzle, tuple(dice.sample([*right, slid], 5)))
        if Position(state).check().verdict == "dead_end":
            yield state, slid


def test_the_suspect_of_a_start_with_no_solution_is_mostly_the_piece_that_slipped():
    starts, hits = miscopied(random.Random(1)), 0
    for _ in range(30):
        state, slid = next(starts)
        [suspect] = finish(advise(state, Deadline())).suspects
        rest = tuple(move for move in state.given if move != suspect)
        assert Position(state._replace(given=rest)).check().verdict == "promising"
        hits += suspect == slid
    assert hits >= 24
    hint = Position(state).hint()
    assert (hint.take_back, hint.suspects) == ((), (suspect,))
    assert f"probably copied wrongly. Check piece {suspect.piece}" in hint.text


def test_no_given_is_blamed_for_a_board_that_can_never_be_filled():
    puzzle = catalog.find("mutilated-chessboard").state.puzzle
    given = (PieceMove(next(iter(puzzle.pieces)), [(3, 3), (3, 4)]),)
    assert Position(State(puzzle, given)).hint().suspects == ()


def in_mid_air(moves, reach):
    """The moves that no chain of others joins to the ground. A cell rests on `reach`² cells."""
    filled, waiting = set(), list(moves)

    def is_held(layer, row, column):
        steps = range(reach)
        under = {(layer - 1, row + down, column + across) for down in steps for across in steps}
        return layer == 0 or under <= filled

    while held := [move for move in waiting if any(is_held(*cell) for cell in move.cells)]:
        filled.update(*(move.cells for move in held))
        waiting = [move for move in waiting if move not in held]
    return waiting


@pytest.mark.parametrize(("toy", "reach"), [("bead-pyramid", 2), ("soma-cube", 1)])
def test_a_challenge_and_the_searched_hints_can_be_built_on_a_table(toy, reach):
    for seed in range(4):
        *_, made = generate(toy, None, "medium", seed, Deadline())
        assert in_mid_air(made.state.given, reach) == []
    state = catalog.find(toy).state
    for _ in range(3):
        state = state.played([Position(state).hint().move])
        assert in_mid_air(state.moves, reach) == []


def test_a_date_gives_the_puzzle_that_its_file_holds():
    for puzzle_id in ("calendar-02-29", "calendar-weekday-12-25-fri", "calendar-nine-01-01"):
        position = py_solver.load(puzzle_id)
        again = py_solver.loads(position.toml())
        assert (again, again.count()) == (position, position.count())
