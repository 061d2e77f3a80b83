"""Reasons for covers, counts with a limit, matrices, and pieces with no copies."""

import json
from concurrent.futures import ThreadPoolExecutor
from enum import IntEnum
from itertools import product

import pytest
from typer.testing import CliRunner

from py_solver import Count, ExactCover, exact_cover, load, loads, queens, tiles
from py_solver.cli import app
from py_solver.engine.jobs import Deadline
from py_solver.page import file_service

CLUES = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


def run(*words, text=None):
    return CliRunner().invoke(app, words, input=text, catch_exceptions=False).stdout


def sudoku(clues):
    return {
        (r, c, d): [("cell", r, c), ("row", r, d), ("column", c, d), ("box", r // 3, c // 3, d)]
        for r, c in product(range(9), repeat=2)
        for d in clues[9 * r + c].strip(".") or "123456789"
    }


def test_two_clues_that_clash_are_named():
    check = exact_cover(sudoku("55" + CLUES[2:])).check()
    assert check.text == "Dead end: ('cell', 0, 0) and ('cell', 0, 1) can't both be covered."


def test_a_mistyped_clue_is_among_the_items():
    options = sudoku("1" + CLUES[1:])
    check = exact_cover(options).check()
    assert (check.verdict, check.minimal) == ("dead_end", True)
    assert ("cell", 0, 0) in check.items
    assert len(check.items) < 20
    others = {item for items in options.values() for item in items}.difference(check.items)
    assert exact_cover(options, optional=others).count().solutions == 0


@pytest.mark.parametrize(
    ("problem", "words"),
    [
        (exact_cover([["a"]], required=["b"]), "nothing can cover 'b'"),
        (exact_cover([["a", "b"]], copies={"b": 0}), "nothing can cover 'a'"),
        (exact_cover([["a", "b"]] * 2, copies={"a": (2, 5)}), "'a' can't be covered 2 times"),
        (exact_cover([[1, 2], [2, 3], [3, 1]]), "these 3 items can't all be covered: 1, 2 and 3"),
    ],
)
def test_the_words_of_a_dead_end(problem, words):
    assert problem.check().text == f"Dead end: {words}."


def test_a_check_that_runs_out_of_time():
    hurried = exact_cover(sudoku("1" + CLUES[1:])).check(timeout=0)
    assert (hurried.verdict, hurried.minimal, len(hurried.items)) == ("dead_end", False, 324)
    assert hurried.text.endswith("294 more. Fewer may be to blame: the search stopped early.")
    pigeons = [[pigeon, -hole] for pigeon in range(41) for hole in range(1, 41)]
    assert exact_cover(pigeons, optional=range(-40, 0)).check(timeout=0).verdict == "unknown"


def test_check_reads_dlx_text():
    text = "a b c | x\na x:red\nb x:blue\nc\n"
    assert run("check", "-", text=text) == "Dead end: 'a' and 'b' can't both be covered.\n"
    answer = json.loads(run("check", "-", "--json", text=text))
    assert answer["reason"] == {"code": "exhausted", "items": ["a", "b"], "minimal": True}
    assert run("check", "-", text=text.replace("blue", "red")).startswith("Promising")


@pytest.mark.parametrize(
    ("size", "limit", "distinct", "expected"),
    [
        (3, 2, True, (0, True, 0)),
        (6, 2, False, (2, False, None)),
        (6, 2, True, (4, True, 1)),
        (8, 92, False, (92, False, None)),
        (8, 93, False, (92, True, None)),
        (8, 12, True, (12, False, 12)),
        (11, 2_000, False, (2_000, False, None)),
        (11, 2_000, True, (2_680, True, 341)),
        (12, 1_500, True, (1_500, False, 1_500)),
        (60, 2, False, (2, False, None)),
    ],
)
def test_a_count_stops_at_its_limit(size, limit, distinct, expected):
    count = queens(size).count(limit=limit, distinct=distinct)
    assert (count.solutions, count.complete, count.distinct) == expected


def test_a_limit_with_threads_timeouts_and_the_command():
    with ThreadPoolExecutor(2) as threads:
        assert queens(18).count(limit=20_000, executor=threads).solutions == 20_000
    assert not load("pentominoes-3x20").count(limit=100, timeout=0).complete
    stopped = {"solutions": 2, "complete": False}
    assert json.loads(run("count", "queens-8", "--limit", "2", "--json")) == stopped
    assert json.loads(run("count", "-", "--limit", "2", "--json", text=queens(8).dlx())) == stopped
    assert run("count", "queens-8", "--limit", "2").startswith("At least 2 solutions")


def test_a_matrix_has_every_column():
    rows = [[True, False, 0], [0, 1.0, 0], [1, 1, 0]]
    assert ExactCover.from_matrix(rows).check().items == (2,)
    assert sorted(ExactCover.from_matrix(rows, optional=[2]).solutions()) == [(0, 1), (2,)]
    array = memoryview(bytes([1, 0, 0, 1])).cast("B", (2, 2))  # read as NumPy's arrays are
    assert ExactCover.from_matrix(array).count() == Count(solutions=1, complete=True, distinct=None)


def test_copies_may_be_any_kind_of_integer():
    one, two = IntEnum("Number", "one two")  # stand-ins for NumPy's
    assert exact_cover([["x"]] * 3, copies={"x": two}).count().solutions == 3
    assert exact_cover([["x"]] * 3, copies={"x": (one, two)}).count().solutions == 6
    assert tiles("##\n##", {"D": "##"}, copies={"D": two}).count().solutions == 2


@pytest.mark.parametrize("none", [0, (0, 0), range(1)])
def test_a_piece_with_no_copies_is_left_out(none):
    box = tiles("##\n##", {"D": "##", "O": "##\n##"}, copies={"D": 2, "O": none})
    assert box == tiles("##\n##", {"D": "##"}, copies={"D": 2})
    assert box == loads(box.toml() + 'O = { shape = "#", copies = 0 }\n[colours]\nO = "#ff0000"\n')


def test_the_page_reads_a_piece_with_no_copies():
    text = tiles("##", {"D": "##"}).toml() + 'O = { shape = "#", copies = 0 }\n'
    *_, reading = file_service.read({"text": text, "form": None}, Deadline())
    assert [piece["name"] for piece in reading["file"]["position"]["puzzle"]["pieces"]] == ["D"]
