import json

import pytest

import py_solver
from py_solver import PuzzleError, QueenMove

GRID = ["ABBB", "AABB", "CCDD", "CCDD"]
WORDS = {"A": "red", "B": "light blue", "C": "pink", "D": "grey"}
EMOJI = {"A": "🟥", "B": "⬜\ufe0f", "C": "🟦", "D": "🟩"}


def typed(separator, names=None, end="\n"):
    return end.join(separator.join((names or {}).get(c, c) for c in row) for row in GRID)


REGIONS = {
    "packed": typed(""),
    "spaces": typed(" "),
    "commas": typed(", "),
    "tabs": typed("\t", end="\r\n"),
    "slashes": typed("", end="/"),
    "one line": typed("", end=""),
    "words": typed(",", WORDS),
    "emoji": typed("", EMOJI),
    "case tells apart": "Aaaa\nAAaa\nCCcc\nCCcc",
    "case is careless": "abBB\nAABB\nCCDD\nccdd",
    "numbers": "[[0, 1, 1, 1], [0, 0, 1, 1], [12, 12, 3, 3], [12, 12, 3, 3]]",
    "python": "board = " + repr([list(row) for row in GRID]),
    "strings": '["ABBB", "AABB", "CCDD", "CCDD"]',
    "sheet": "\ufeffQueens 412;;;\r\n;;;\r\n" + typed(";", end="\r\n") + "\r\n;;;\r\n",
    "headings": ",1,2,3,4\n" + "\n".join(f"{n},{','.join(r)}" for n, r in enumerate(GRID, 1)),
    "markdown": "|A|B|B|B|\n|--|--|--|--|\n|A|A|B|B|\n|C|C|D|D|\n|C|C|D|D|",
    "amid prose": f"Queens #412\nSolved in 0:48\n{typed('')}\nlnkd.in/queens",
    "quoted twice": "> > " + typed("", end="\n> > "),
    "bullets": "- " + typed("", end="\n- "),
    "numbered": "\n".join(f"Row {n}: {row}" for n, row in enumerate(GRID, 1)),
    "numbered and spaced": "\n".join(f"{n}. {' '.join(row)}" for n, row in enumerate(GRID)),
    "in quotes": "\n".join(f'"{row}",' for row in GRID),
    "size on top": f"4\n{typed(' ')}",
    "both sides on top": f"4 4\n{typed('')}",
    "title in brackets": f"[Queens] 12 May (hard)\n{typed('')}",
    "double-spaced": typed("", end="\n\n"),
    "then its answer": f"{typed('')}\n\n.Q..\n...Q\nQ...\n..Q.",
    "long string": f'import sys\n\nBOARD = """\n{typed("")}\n"""\nprint(len(BOARD))',
    "amid code": f"size = 4\ngrid = {[[*row] for row in GRID]}\nanswer = [(0, 1), (1, 3)]",
    "with comments": "[\n" + "".join(f"  {[*row]}, // row (of four)\n" for row in GRID) + "]",
    "java": "int[][] g = {{0, 1, 1, 1}, {0, 0, 1, 1}, {2, 2, 3, 3}, {2, 2, 3, 3}};",
    "numpy": "[[0 1 1 1]\n [0 0 1 1]\n [2 2 3 3]\n [2 2 3 3]]",
    "colour words": json.dumps([[WORDS[name] for name in row] for row in GRID]),
    "flat": json.dumps({"id": 7, "cells": [ord(name) for name in "".join(GRID)]}),
    "amid data": json.dumps(
        {
            "paints": ["#ff0000", "#00ff00", "#0000ff", "#ffff00"],
            "state": [[0] * 4] * 4,
            "areas": GRID,
            "answer": [[0, 1], [1, 3], [2, 0], [3, 2]],
        },
        indent=1,
    ),
    "fenced": f"```\n{typed('')}\n```",
}


def partition(position):
    cells = [name for row in position._state.puzzle.regions for name in row]
    return [cells.index(name) for name in cells]


@pytest.mark.parametrize("style", REGIONS)
def test_regions_read_the_same_however_they_are_typed(style):
    position = py_solver.loads(REGIONS[style], form="regions")
    assert partition(position) == partition(py_solver.queens(regions="\n".join(GRID)))
    assert partition(py_solver.loads(position.toml())) == partition(position)
    assert py_solver.loads(REGIONS[style]) == position


@pytest.mark.parametrize("text", ["hello world", "https://example.com/foo", "a b c\na d\nb c"])
def test_stray_text_is_not_guessed_to_be_a_tiling(text):
    with pytest.raises(PuzzleError):
        py_solver.loads(text)


def test_a_line_on_top_is_the_title():
    assert py_solver.loads(REGIONS["sheet"], form="regions").title == "Queens 412"


@pytest.mark.parametrize(
    "text",
    [
        ".Q..\n...Q\n....\n....",
        "- q - -\n- - - q\n- - - -\n- - - -",
        '[".Q..","...Q","....","...."]',
        "[[0,1,0,0],[0,0,0,1],[0,0,0,0],[0,0,0,0]]",
        ",Q,,\n,,,Q\n,,,\n,,,",
        "xQxx\nxxxQ\nxxxx\nxxxx",
        "[1, 3, -1, -1]",
        "2 4 0 0",
    ],
)
def test_pasted_queens_are_the_players_moves(text):
    position = py_solver.loads(text, form="queens")
    assert position.moves == (QueenMove((0, 1)), QueenMove((1, 3)))
    assert position.count().solutions == 1
    assert py_solver.loads(text) == position


def test_csplib_queens_are_given():
    text = "language ESSENCE' 1.0\nletting n = 8 $ the side\nletting init = [[4, 1],\n  [3, 3]]"
    position = py_solver.loads(text)
    assert position.given == (QueenMove((4, 1)), QueenMove((3, 3)))
    assert position.count().solutions == 2


@pytest.mark.parametrize(
    ("text", "copies", "solutions"),
    [
        ("AAAB\nABBB\nCCCC", {"A": 2, "C": 1}, 4),
        ("A A A B\nA B B B\nC C C C", {"A": 2, "C": 1}, 4),
        ("AAB\nC.B\nCAA", {"A": 4}, 2),
        ("ABA\n.BA", {"A": 1, "A2": 2}, 4),
    ],
)
def test_a_tiling_gives_its_board_and_pieces(text, copies, solutions):
    position = py_solver.loads(text)
    assert {name: p.copies for name, p in position._state.puzzle.pieces.items()} == copies
    assert position.count().solutions == solutions


@pytest.mark.parametrize(
    ("form", "text", "cause"),
    [
        ("regions", "ABBB\nAABB\nCCD\nCCDD", "row 3, 'CCD', has 3 cells, not 4"),
        ("regions", "A,B,B,B\nA,,B,B\nC,C,D,D\nC,C,D,D", "row 2.* nothing in cell 2"),
        ("regions", "ABBB\nAABB\nCCCC\nCCCC", "3"),
        ("regions", "ABBB\nAABB\nCCDD\nCCDE", "has 5; the smallest is 'E'"),
        ("regions", "[[0, 1], [0, 1", "cut off"),
        ("regions", "", "no grid"),
        ("regions", "Queens 412;;;", "no grid to read, only 'Queens 412'"),
        pytest.param("tiling", "A\n" * 20_000, "20,000 rows is past the limit", id="tall"),
        pytest.param("toml", "a." * 400_000, "too many dots", id="dotted"),
        ("queens", "Q...\n..z.\n....\n....", "row 2.* has 'z'"),
        ("queens", "[1, 3, 9, 2]", "row 3 has '9'"),
        ("queens", "[0, 0, 1, 2]", "write -1"),
        ("csplib", "letting init = []", "size is missing"),
        ("csplib", "letting n = 4\nletting init = [[4, 0]]", "queen 1.* off the board"),
        ("tiling", "...\n...", "no pieces"),
        ("toml", "ABBB\nAABB\nCCDD\nCCDD", "not valid TOML"),
        ("dlx", "a\na", "solve, count and check"),
        ("region", "A", "form must be one of"),
    ],
)
def test_what_cannot_be_read_names_the_row_and_the_cause(form, text, cause):
    with pytest.raises(PuzzleError, match=cause):
        py_solver.loads(text, form=form)


DIAGONALS = "n =  4\nnumdiags =  {}\ndiags =  [[1, 1],\n  [5, 0]]\n"


def test_csplibs_excluded_diagonals_are_blocked_squares():
    both = py_solver.loads(DIAGONALS.format(2), form="csplib")
    assert both == py_solver.queens(board="#.##\n.###\n.###\n#.##")
    first = py_solver.loads(DIAGONALS.format(1), form="csplib")
    assert first == py_solver.queens(board="#.##\n.###\n####\n####")
    with pytest.raises(py_solver.PuzzleError, match="diags lists 2"):
        py_solver.loads(DIAGONALS.format(3), form="csplib")
    assert py_solver.loads(DIAGONALS.format(2)) == both


def test_excels_separator_line_is_no_title():
    text = "sep=;\nMonday;;;\nA;B;B;B\nA;A;B;B\nC;C;D;D\nC;C;D;D"
    assert py_solver.loads(text, form="regions").title == "Monday"
