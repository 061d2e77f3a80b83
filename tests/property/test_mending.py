import json
from itertools import pairwise, product

import pytest
from benchmarks.drawn_boards import KINDS, drawn_board

import oracle
import py_solver
from command_line import run
from py_solver import Position, PuzzleError, QueenMove
from py_solver.core.puzzle import State
from py_solver.engine.jobs import Deadline
from py_solver.families.queens import mender
from py_solver.families.queens.rules import Queens
from py_solver.formats.json_form import position_from_json, position_to_json
from py_solver.grids import SQUARES
from py_solver.mending import mend
from py_solver.page import service

STRIPES = "\n".join(letter * 6 for letter in "UVWXYZ")


@pytest.fixture(autouse=True)
def little_improving(monkeypatch):
    monkeypatch.setattr(mender, "_SLICES_TO_IMPROVE", 100)


def regions_of(position):
    regions = {}
    for row, names in enumerate(position._state.puzzle.regions):
        for column, name in enumerate(names):
            regions.setdefault(name, set()).add((row, column))
    return regions


def moved(before, after):
    old, new = regions_of(before), regions_of(after)
    return {cell for name in old for cell in old[name] - new[name]}


def mended(position, **order):
    """A mend, with all that is promised of any."""
    after = position.mend(**order)
    was, puzzle = position._state.puzzle, after._state.puzzle
    assert oracle.rules_of(puzzle).count_by_filling([]) == 1
    assert not after.given + after.moves + after.crosses
    assert (puzzle.blocked, puzzle.stars, puzzle.colours) == (was.blocked, was.stars, was.colours)
    old, new = regions_of(position), regions_of(after)
    assert old.keys() == new.keys()
    for name, cells in old.items():
        assert len(SQUARES.parts(new[name])) == 1 or len(SQUARES.parts(cells)) > 1
        assert new[name] == cells or name not in order.get("pinned", ())
    return after


@pytest.mark.parametrize(("kind", "shape"), [*product(KINDS, [(6, 1), (9, 2)])], ids=str)
def test_a_drawn_board_is_mended_once_and_for_all(kind, shape):
    after = mended(Position(drawn_board(kind, *shape, seed=1)))
    assert after.mend(seed=5) == after


@pytest.mark.parametrize(("size", "stars"), [(10, 2), (12, 3)])
def test_plain_rows_on_a_board_too_large_for_the_brute_force(size, stars):
    rows = "\n".join(letter * size for letter in "ABCDEFGHIJKL"[:size])
    after = py_solver.queens(regions=rows, stars=stars).mend()
    assert after.count().solutions == 1


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_mend_has_the_level_that_was_asked_for(level):
    after = mended(Position(drawn_board("blobs", 7, 1, seed=2)), level=level)
    assert after.grade().level == level
    assert after.mend(level=level, seed=1) == after


def test_a_board_with_one_solution_changes_for_another_level():
    board = py_solver.load("regions-6")
    level = "medium" if board.grade().level == "easy" else "easy"
    assert mended(board, level=level).grade().level == level


@pytest.mark.parametrize("seed", range(3))
def test_pins_blocked_squares_colours_and_scattered_regions(seed):
    board = py_solver.loads("""
        format = 1
        kind = "queens"
        board = "#.####\\n######\\n###.##\\n######\\n.#####\\n######"
        regions = "AAABBB\\nAAABBB\\nCCCDDD\\nCCCDDD\\nEEEFFF\\nEEEFFA"
        placed = [{cell = [0, 0], given = true}]
        colours = {B = "#ff0000"}
    """)
    mended(board.play(QueenMove((5, 5))), seed=seed, pinned=["ABC"[seed]])


@pytest.mark.parametrize(
    ("seed", "image"), [(0, lambda r, c: (r, 7 - c)), (1, lambda r, c: (7 - r, 7 - c))]
)
def test_the_symmetry_stays_but_for_a_flaw(seed, image, monkeypatch):
    monkeypatch.undo()
    board = Position(drawn_board("symmetric", 8, 1, seed))
    squares = moved(board, mended(board))
    assert len(squares) > 4
    assert sum(image(*cell) not in squares for cell in squares) <= 1


def test_a_seed_decides_the_mend():
    board = py_solver.queens(regions=STRIPES)
    assert mended(board, seed=1) == board.mend(seed=1) != mended(board, seed=2)


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ({"pinned": [*"UVWXYZ"]}, "no mend was found; try another seed or fewer pins"),
        ({"pinned": ["Q"]}, "no region 'Q' to pin"),
        ({"pinned": "UV"}, "pinned must be a list"),
        ({"level": "tricky"}, "level"),
        ({"seed": -1}, "seed must be"),
    ],
)
def test_an_order_that_cannot_be_met(order, words):
    with pytest.raises(PuzzleError, match=words):
        py_solver.queens(regions=STRIPES).mend(**order)


def test_no_time():
    with pytest.raises(TimeoutError):
        py_solver.queens(regions=STRIPES).mend(timeout=0)


def test_the_command():
    done = run(
        "mend", "-", "--seed", 3, "--pin", "U", "--level", "easy", "--stars", 1, text=STRIPES
    )
    board = py_solver.loads(STRIPES, stars=1)
    assert py_solver.loads(done.stdout) == mended(board, seed=3, pinned=["U"], level="easy")
    for words, text, cause in (
        (["soma-cube"], "", "can't be mended"),
        (["queens-8"], "", "no borders"),
        (["-", "--stars", 2], STRIPES, "no mend was found"),
    ):
        refused = run("mend", *words, text=text)
        assert (refused.returncode, refused.stdout) == (2, "")
        assert cause in refused.stderr


def test_the_page_gets_the_mend_and_its_changed_squares():
    board = py_solver.queens(regions=STRIPES)
    order = {"level": None, "seed": 0, "pinned": []}
    service.start(
        1, json.dumps({"type": "mend", "position": position_to_json(board._state), **order})
    )
    slices = [json.loads(service.step(1))]
    while not slices[-1]["done"]:
        slices.append(json.loads(service.step(1)))
    answers = [each["answer"] for each in slices if "answer" in each]
    shares = [answer["progress"] for answer in answers]
    assert shares == sorted(shares)
    after = Position(position_from_json(answers[-1]["position"]))
    assert after == board.mend()
    assert {*map(tuple, answers[-1]["changed"])} == moved(board, after)


def test_a_large_board_shows_steady_progress_and_gives_up(monkeypatch):
    monkeypatch.setattr(mender, "_MOST_SLICES", 40)
    state = State(Queens(21, regions=[[str(row)] * 21 for row in range(21)], stars=2))
    *shares, mended = mend(state, None, 0, (), Deadline())
    assert mended is None
    assert len(shares) == 40
    assert all(later - share >= 0.5 / 40 for share, later in pairwise(shares))
