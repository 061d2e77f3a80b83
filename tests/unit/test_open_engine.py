"""Exact cover, generating, lists of cells and ranges of copies, as a user calls them."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import count, product

import pytest
from typer.testing import CliRunner

from py_solver import (
    ExactCover,
    PieceMove,
    PuzzleError,
    QueenMove,
    exact_cover,
    generate,
    load,
    loads,
    queens,
    tiles,
)
from py_solver.cli import app
from py_solver.engine.jobs import Deadline, finish
from py_solver.generation.givens import add_givens


def run(*words, text=None):
    return CliRunner().invoke(app, words, input=text, catch_exceptions=False).stdout


def queens_cover(size):
    squares = product(range(size), repeat=2)
    options = {(r, c): [("r", r), ("c", c), ("+", r + c), ("-", r - c)] for r, c in squares}
    return exact_cover(options, optional=product("+-", range(-size, 2 * size)))


def test_a_cover_takes_executors_and_timeouts():
    with ThreadPoolExecutor(2) as threads:
        assert queens_cover(12).count(executor=threads).solutions == 14_200
    assert not queens_cover(30).count(timeout=0).complete
    with pytest.raises(TimeoutError):
        list(queens_cover(30).solutions(timeout=0))


def test_covers_at_the_edges():
    assert [*exact_cover({}).solutions()] == [()]
    assert [*exact_cover({"A": [1]}, required=[1, 2]).solutions()] == []
    assert [*exact_cover({None: iter([1]), "B": [], "C": [2]}, optional={2}).solutions()] == [
        (None,)
    ]
    assert exact_cover({n: [0] for n in range(4)}, copies={0: range(1, 3)}).count().solutions == 10
    assert exact_cover({"A": [0]}, copies={0: 10**30}).count().solutions == 0


@pytest.mark.parametrize("never", [0, (0, 0), range(1)])
def test_an_item_that_must_not_be_used_bans_its_options(never):
    problem = exact_cover({"A": ["x", "y"], "B": ["x"], "C": ["y"]}, copies={"y": never})
    assert list(problem.solutions()) == [("B",)]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: exact_cover("ab"), "options must be a list"),
        (lambda: exact_cover({(1,), (2,)}), "options must be a list"),
        (lambda: exact_cover([[1], 2]), "option 1 must be a list"),
        (lambda: exact_cover([[1, 0, 0]]), "from_matrix"),
        (lambda: exact_cover([]).count(limit=0), "limit must be"),
        (lambda: queens(4).count(limit=2.0), "limit must be"),
        (lambda: ExactCover.from_matrix([[1, 0], [1]]), "row 1 has 1 col"),
        (lambda: ExactCover.from_matrix([[1, 2]]), "row 0 has 2"),
        (lambda: ExactCover.from_matrix([[[1]]]), "neither 0 nor 1"),
        (lambda: ExactCover.from_matrix(["01"]), "row 0 must be a list"),
        (lambda: ExactCover.from_matrix([[1]], optional=[1]), "no column 1"),
        (lambda: ExactCover.from_matrix([[1]], copies={-1: 2}), "no column -1"),
        (lambda: exact_cover({"A": "ab"}), "'A' must be a list"),
        (lambda: exact_cover({"A": [1]}, optional="ab"), "optional must be a list"),
        (lambda: exact_cover({"A": [1, 1]}), "1 twice"),
        (lambda: exact_cover({"A": [([],)]}), "not hashable"),
        (lambda: exact_cover({"A": {1: []}}, optional=[1]), "not hashable"),
        (lambda: exact_cover({"A": {1: "red"}}), "not optional"),
        (lambda: exact_cover({}, optional=[1], copies={1: 2}), "is optional"),
        (lambda: exact_cover({}, copies={1: range(0, 5, 2)}), "copies of 1"),
        (lambda: tiles([(0, 0), (0, 0)], {"A": "#"}), "twice"),
        (lambda: tiles([(0, 0)], {"A": "#"}, grid="cube"), "layer, row, column"),
        (lambda: tiles("#", {"A": [(0, 0.5)]}), "piece 'A': a cell is"),
        (lambda: tiles([(0, 0, 0)], {"A": "#"}), 'pass grid="cube"'),
        (lambda: tiles(["##", "##"], {"A": "#"}), "A drawing is one string"),
        (lambda: generate(tiles("####", {"A": "##"}, copies={"A": 2})), "another level$"),
        (lambda: tiles("#", {"A": "#"}, copies={"A": "1-3"}), "the fewest and the most"),
        (lambda: tiles([], {"A": "#"}), "no cells"),
        (lambda: tiles([(0, 0), (10**9, 0)], {"A": "#"}), "limit"),
        (lambda: tiles(((0, n) for n in count()), {"A": "#"}), "limit"),
        (lambda: tiles("#", {"A": "#"}, copies={"A": (3, 1)}), "piece 'A': copies"),
        (lambda: tiles("#", {"A": "#"}, copies={"A": (1, 3)}, gaps=True), "starts at 0"),
        (lambda: generate("regions", level="hardest"), "level must be"),
        (lambda: generate("regions", size="6"), "size must be"),
        (lambda: generate(queens(6), size=6), "takes no size"),
        (lambda: generate(queens(3)), "no solution"),
        (lambda: generate(tiles("##", {"A": "#"}, gaps=True, spares=True)), "solved as it stands"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(PuzzleError, match=message):
        call()


@pytest.mark.parametrize(
    ("grid", "cells", "board", "piece"),
    [
        ("square", [(-1, 1), (0, 1), (0, 2)], ".#\n.##", "#\n##"),
        ("triangle", [(-2, -3), (-2, -2)], ".##", ".##"),
        ("cube", {(-1, 0, 0), (1, 0, 0)}, "#\n\n.\n\n#", "#\n\n.\n\n#"),
    ],
)
def test_cells_mean_what_their_drawing_does(grid, cells, board, piece):
    listed = tiles(cells, {"A": cells}, grid=grid, turns="none")
    assert listed == tiles(board, {"A": piece}, grid=grid, turns="none")
    assert listed.count().solutions == 1


def test_a_solved_position_counts_the_solutions_that_hold_it():
    free = tiles("####", {"D": "##"}, copies={"D": 2}, gaps=True, spares=True)
    assert (free.check().verdict, free.count().solutions) == ("solved", 5)
    review = free.play(PieceMove("D", [(0, 0), (0, 1)])).review()
    assert (review.start.solutions, review.moves[0].solutions) == (5, 2)
    assert json.loads(run("count", "-", "--json", text=free.toml()))["solutions"] == 5
    assert len(json.loads(run("solve", "-", "--all", "--json", text=free.toml()))["solutions"]) == 5


def test_wide_ranges_on_a_large_board():
    pieces = {"D": "##", "L": "#.\n##", "T": "###\n.#."}

    def square(side, **copies):
        return tiles(product(range(side), repeat=2), pieces, copies=copies)

    assert square(12, D=(1, 99), L=(1, 99), T=(1, 99)).check().verdict == "promising"
    every, some = (square(6, D=(0, 99), L=(0, 99), T=(fewest, 99)).count() for fewest in (0, 1))
    del pieces["T"]
    assert every.solutions - some.solutions == square(6, D=(0, 99), L=(0, 99)).count().solutions


def test_givens_cannot_pin_down_a_solution_that_takes_more_pieces():
    free = tiles("##", {"A": "#"}, gaps=True, spares=True)
    with pytest.raises(PuzzleError, match="more pieces fit"):
        finish(add_givens(free._state, Deadline()))


def test_solve_distinct():
    answer = json.loads(run("solve", "queens-8", "--all", "--distinct", "--json"))
    assert len(answer["solutions"]) == 12


def test_generate_is_the_command():
    printed = run("generate", "regions", "--size", "6", "--level", "easy", "--seed", "3")
    assert generate("regions", size=6, level="easy", seed=3) == loads(printed)
    with pytest.raises(TimeoutError):
        generate("regions", timeout=0)


@pytest.mark.parametrize("name", ["pentominoes-6x10", "queens-8", "heads-and-tails"])
def test_generate_from_a_puzzle_keeps_its_givens(name, tmp_path):
    first = next(load(name).solutions()).moves[0]
    own = loads(load(name).play(first).toml().replace(" }", ", given = true }", 1))
    made = generate(own, level="easy", seed=1)
    assert first in made.given
    assert (made.check().verdict, made.count().solutions) == ("promising", 1)
    (file := tmp_path / "own.toml").write_text(own.toml(), encoding="utf-8")
    assert loads(run("generate", str(file), "--level", "easy", "--seed", "1")) == made


def test_generate_drops_the_players_moves():
    made = generate(queens(6).play(QueenMove((0, 0))), level="easy", seed=1)
    assert (made.moves, made.count().solutions) == ((), 1)
