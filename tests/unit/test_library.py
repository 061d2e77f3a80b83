from itertools import islice
from pathlib import Path
from xml.etree import ElementTree

import pytest

import py_solver
from py_solver import PuzzleError, QueenMove, catalog


def test_every_catalogue_file_is_listed():
    files = Path(catalog.__file__).parent.glob("*.toml")
    assert sorted(file.stem for file in files) == sorted(catalog.IDS)


@pytest.mark.parametrize("puzzle_id", sorted({*catalog.IDS} - {"mutilated-chessboard"}))
def test_hints_alone_win_each_catalogue_puzzle(puzzle_id, monkeypatch):
    monkeypatch.setattr("py_solver.coach.solutions._SLICES_FOR_A_HINT", 32)  # long counts are slow
    position = py_solver.load(puzzle_id)
    while (hint := position.hint()).move:
        position = position.play(hint.move)
    assert hint.verdict == "solved"
    assert position.title
    assert catalog.read(puzzle_id).about.endswith((".", "?"))
    assert str(position) != str(py_solver.load(puzzle_id))
    assert ElementTree.fromstring(position._repr_svg_()).tag.endswith("svg")


@pytest.mark.parametrize(
    ("puzzle_id", "solutions", "distinct"),
    [
        ("nauck", 2, 2),
        ("calendar-10-06", 7, 7),
        ("calendar-01-25", 216, 216),
        ("pentominoes-3x20", 8, 2),
        ("scott-8x8", 520, 65),
        ("tetrahexes", 18, 9),
        ("hexiamonds", 624, 156),
        ("six-blocks", 8, 1),
        ("regions-6", 1, 1),
        ("regions-9", 1, 1),
        ("regions-18", 1, 1),
    ],
)
def test_catalogue_counts(puzzle_id, solutions, distinct):
    count = py_solver.load(puzzle_id).count(distinct=True)
    assert (count.solutions, count.distinct, count.complete) == (solutions, distinct, True)


def test_solutions_are_lazy_and_may_be_interleaved():
    position = py_solver.queens(60)
    first, second = position.solutions(), position.solutions()
    pairs = [(a.moves, b.moves) for a, b in islice(zip(first, second, strict=True), 5)]
    assert all(a == b for a, b in pairs)
    assert len(set(pairs)) == 5


def test_a_spent_budget_is_never_a_dead_end():
    # Pigeonholes: 15 rows share 14 columns, which only a vast search could prove.
    hopeless = py_solver.queens(board="\n".join(["#" * 14 + "." * 26] * 15 + ["#" * 40] * 25))
    assert hopeless.check(timeout=0).verdict == "unknown"
    assert hopeless.hint(timeout=0).verdict == "unknown"
    assert not hopeless.count(timeout=0).complete
    with pytest.raises(TimeoutError):
        list(hopeless.solutions(timeout=0))


def test_givens_stay():
    position = py_solver.load("nauck").play(QueenMove((0, 0)))
    with pytest.raises(PuzzleError, match="part of the puzzle"):
        position.take_back(position.given[0])
    assert position.take_back(QueenMove([0, 0])).moves == ()


def test_a_move_of_another_family_is_refused():
    with pytest.raises(PuzzleError, match="PieceMove"):
        py_solver.load("dominoes").play(QueenMove((0, 0)))


def test_names_stay_text_in_svg():
    name = '</text><script>&"'
    solved = next(py_solver.tiles("##", {name: "##"}).solutions())
    assert name in ElementTree.fromstring(solved.svg()).itertext()


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: py_solver.tiles("##", ["##"]), "pieces must be a dictionary"),
        (lambda: py_solver.tiles("##", {1: "##"}), "name must be a string"),
        (lambda: py_solver.tiles("##", {"a": "##"}, copies=2), "copies must be a dictionary"),
        (lambda: py_solver.edges(1, 1, 5), "tiles must be a list"),
        (lambda: py_solver.loads(b"kind = 'queens'"), "text must be a string"),
        (lambda: py_solver.load(8), "source must be a path"),
        (lambda: py_solver.queens(6).check(timeout="1"), "timeout"),
        (lambda: py_solver.queens(6).count(timeout=-1), "timeout"),
        (lambda: py_solver.queens(6).play((0, 0)), "QueenMove"),
        (lambda: py_solver.queens(6).play(QueenMove(3)), "whole numbers"),
        (lambda: py_solver.queens(6).play(QueenMove((1, 2, 3))), r"\[row, column\]"),
    ],
)
def test_a_mistaken_argument_is_named(mistake, cause):
    with pytest.raises(PuzzleError, match=cause):
        mistake()


def test_a_dead_end_says_when_flipping_would_help():
    def text(board):
        return py_solver.tiles(board, {"S": ".##\n##."}, turns="rotate").check().text

    assert "flip" in text("##.\n.##")
    assert "flip" not in text("####")


def test_a_rule_that_applies_is_given_even_if_it_forces_no_move():
    rows = "AAABBBBB BBBBBBBB CCCCCCCC DDDDDDDD EEEEEEEE FFFFFFFF GGGGGGGG HHHHHHHH"
    first, *_, last = py_solver.queens(regions=rows.replace(" ", "\n")).hint().text.splitlines()
    assert first.startswith("The free squares of region A all lie in row 0")
    assert last.startswith("No simple rule forces a move")


def test_a_letter_is_white_on_a_dark_piece_and_dark_on_a_light_one():
    position = py_solver.load("bead-triangle")
    while move := position.hint().move:
        position = position.play(move)
    picture = ElementTree.fromstring(position._repr_svg_())
    inks = {text.text: text.get("fill") for text in picture.findall(".//{*}text")}
    assert (inks["L"], inks["U"]) == ("#fff", "#2b2a33")  # blue, and yellow
