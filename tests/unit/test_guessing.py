"""A text is read in the form that it clearly has, or else gets a message that names the cause."""

import gzip
import json
import random
import string
from pathlib import Path

import pytest

import py_solver
from command_line import run
from py_solver import PuzzleError, QueenMove, load, loads
from py_solver.engine.jobs import Deadline
from py_solver.families.queens.star_forms import stars_fit
from py_solver.family import Fit
from py_solver.formats.pasted import read_pasted
from py_solver.page import file_service

ROWS = ["AAABBB", "ACABBB", "CCCDDB", "CEEDDD", "EEEFFD", "EEFFFF"]
GRID = "\n".join(ROWS)
TURNED = ["".join(row) for row in zip(*ROWS, strict=True)]
PIECES = "###\n##.\n\n###\n#.#\n\n###\n#..\n#.."
TILES = "a b c d\ne f g b\nc h i j\ng a d h"
BURR_TOOLS = b'<?xml version="1.0"?>\n<puzzle version="2"><shapes/></puzzle>'


def changed(row, text):
    return "\n".join([*ROWS[:row], text, *ROWS[row + 1 :]])


@pytest.mark.parametrize(
    ("form", "text", "solutions"),
    [
        ("pieces", f"#####\n#####\n#####\n\n{PIECES}", 4),
        ("pieces", f"Three pentominoes\r\n5 x 3\r\n{PIECES}\r\n\r\n", 4),
        ("pieces", "3x5\n\nPPP\nPP\n\n\nUUU\nU U\n\n  VVV\n  V\n  V", 4),
        ("pieces", "2 3\n\n# #\n\n#\n#\n\n# #", 3),
        ("pieces", "111\n111\n\n11\n10\n\n01\n11", 2),
        ("tiling", "Solution 1\nAAABB\nACBBB\nACCCC\n\nFound in 3 ms.\nSteps: 120", 4),
        ("tiling", "LLLPP\nLTPPP\nTTTSS\n..SS.", 7),
        ("tiling", "Solution found\nAAABB\nACBBB\nACCCC\n\nTime: 3 ms", 4),
        ("tiling", "LOOKS GOOD\nA A A B B\nA C B B B\nA C C C C", 4),
        ("stars", "4 4 1\n# 2 2 2\n1 1 2 2\n3 3 4 4\n# 3 4 4", 1),
        ("regions", "#BBB\nAABB\nCCDD\n#CDD", 1),
        ("edges", f"2 2\n{TILES}", 4),
        ("edges", "Two tiles\n1x2\na,b,c,d\ne,f,g,b\n,,,", 2),
        ("edges", "1x2\nAbCd\naEfG", 2),
    ],
)
def test_a_clear_winner_is_read(form, text, solutions):
    assert read_pasted(text).form == form
    assert loads(text).count().solutions == solutions


@pytest.mark.parametrize("puzzle_id", ["heads-and-tails", "framed-edges"])
def test_edge_tiles_show_how_they_match_and_their_border(puzzle_id):
    puzzle = load(puzzle_id)._state.puzzle
    read = loads("\n".join(map(" ".join, puzzle.tiles)))._state.puzzle
    assert (read.tiles, read.match, read.border) == (puzzle.tiles, puzzle.match, puzzle.border)


@pytest.mark.parametrize(
    "text",
    [
        "// chores\na b | x\na x // the first\nb x\nb",
        "a b |x\na x\nb x\nb",
        "a b| x\na x\nb x\nb",
        "a b|x\na x\nb x\nb",
    ],
)
def test_dlx_may_have_slashes_for_comments_and_a_bar_against_a_name(text):
    *_, reading = file_service.read({"text": text, "form": None}, Deadline(None))
    assert (reading["cover"]["tally"]["solutions"], reading["cover"]["solution"]) == (
        "1",
        ["a x", "b"],
    )


@pytest.mark.parametrize(
    "text",
    [
        "Two stars\n{}",
        "9x9 2*\n{}",
        "num_stars = 2\n{}",
        "9 2\n{}",
        "9 9 2\n{}",
        "9 9 2\n{}\n9 9 2\n" + "x - - - - - x - -\n" * 9,
        "Monday, 2 stars\n{}",
        "9x9 2★\n{}",
        'level = {{"stars": 2}}\n{}',
    ],
)
@pytest.mark.filterwarnings("error")
def test_the_stars_are_taken_from_the_text_around_a_grid(text):
    puzzle = load("two-stars-9")._state.puzzle
    read = loads(text.format("\n".join(map("".join, puzzle.regions))))._state.puzzle
    assert (read.regions, read.stars) == (puzzle.regions, 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n".join(ROWS[:4]), "4 rows of 6"),
        (changed(3, "CEE.DD"), r"row 4.*'\.' in cell 4"),
        (changed(4, "EEEF"), "row 5.* 4 cells"),
        (changed(0, "XAABBY"), "has 8"),
        ("A#AAAA\nAAA#BB\nDDABB#\n#DDEEE\nFF#EEE\nFFFF#E", "'#'.* hidden"),
        ("AQAAAA\nAAAQBB\nDDABBQ\nQDDEEE\nFFQEEE\nFFFFQE", "'Q'.* hidden"),
        ("AAABBB\nA..BBB\n...DDB\n.EEDDD\nEEEFFD\nEEFFFF", "hidden or missing"),
        (f"7\n{GRID}\n{ROWS[-1]}", "7 rows of 6"),
        (json.dumps([[*row] for row in ROWS])[:-50], "cut off"),
        (GRID + "\n\n" + "\n".join(TURNED), "2 boards"),
        (f"Monday\n{GRID}\nTuesday\n" + "\n".join(TURNED), "2 boards"),
        (json.dumps([{"areas": ROWS}, {"areas": TURNED}]), "2 boards"),
        ("\n".join(",".join("".join(rows)) for rows in (ROWS, TURNED, ROWS[::-1])), "3 boards"),
        ('[[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]', "2 boards"),
        ("AAAB\nABBB\nCCCC\n\nDDDD\nEEEF\nEFFF", "2 boards"),
        (".X..\n...X\nX...\n..X.", "queen or a cross"),
        ("A A A 0 0\nA B 0 0 0\nA B B B B", "unfinished"),
        (changed(0, "A#ABBB"), "'#'.* a hole, or a queen"),
        ("1 0 0 1\n0 1 1 0\n0 0 0 1\n1 1 0 0", "matrix.*--from queens"),
        ("11000\n00111\n10001", "matrix"),
        ("RRRR\n" * 4, "needs 4 regions, and this has 1"),
        ("https://puzz.link/p?starbattle/4/4/1/00İ000", "cut off"),
        ("https://puzz.link/p?pzprv3/nurikabe/5/5/", "'nurikabe' puzzle"),
        pytest.param(f'kind = "queens"\nsize = 0x{"f" * 5000}', "too many digits", id="hex"),
        (PIECES, "no board"),
        ("####\n####\n####", "no pieces"),
        (f"4x4\n{PIECES}", "16 cells, but the pieces cover 15"),
        ("2x3\n\n##.##\n\n##", "piece 1 is in several parts"),
        (f"2 3\n{TILES}", "need 6 tiles, not 4"),
        (f"2 2\n{TILES} k", "tile 4 needs 4 labels"),
        ("1x2\n1 2 3 4\n5 6 7 -2", "signs"),
        ("AAABB\nACBBB\nACCCC\nDDDDD\nEEEEE", "--from regions.*--from tiling"),
        ("https://puzz.link/p?nurikabe/5/5/g5k2o1k3g", "'nurikabe' puzzle"),
        ("https://puzz.link/p?starbattle/5/5", "cut off"),
        ('{\n "format": "promising-backup",\n "version": 1, "entries": {}}', "under Backup"),
        (BURR_TOOLS.decode(), "BurrTools"),
        (" \n", "empty"),
    ],
)
def test_anything_else_gets_its_cause(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        loads(text)


def test_a_first_row_of_small_pieces_is_no_title():
    assert loads("ABCDEE\nFFFGGG\nFFHHGG", form="tiling").title == ""


def grid_of(puzzle_id):
    return "\n".join(map("".join, load(puzzle_id)._state.puzzle.regions))


@pytest.mark.filterwarnings("error")
def test_stars_that_are_not_said_are_guessed_and_the_guess_is_told():
    grid = grid_of("two-stars-9")
    for text in (grid, f"tuesday\n2\n{grid}"):
        with pytest.warns(UserWarning, match="guessed: 2 .* exactly one solution") as told:
            assert loads(text)._state.puzzle.stars == 2
        assert told[0].filename == __file__
    ones = loads(grid, form="regions"), loads(grid, stars=1), loads(f"1 star\n{grid}")
    for position in (*ones, loads(f"Level\n2\n{grid_of('regions-9')}")):
        assert position._state.puzzle.stars == 1
    *_, reading = file_service.read({"text": grid, "form": None}, Deadline(None))
    assert reading["stars_basis"] == "one_solution"


def test_a_search_for_the_stars_that_runs_out_of_time_says_so(monkeypatch):
    monkeypatch.setattr("py_solver.families.queens.pasted_regions._SECONDS_FOR_STARS", 0)
    with pytest.warns(UserWarning, match="ran out of time"):
        loads(grid_of("two-stars-9"))


def test_the_timeout_covers_the_search_for_the_stars():
    done = run("check", "-", "--timeout", 0, text=grid_of("two-stars-9"))
    assert done.returncode == 0
    assert "the search for the right number ran out of time" in done.stderr


def test_the_timeout_covers_the_reading(monkeypatch):
    monkeypatch.setattr("py_solver.engine.jobs._GRACE_SECONDS", 0)
    done = run("check", "-", "--timeout", 0, text=GRID)
    assert (done.returncode, done.stdout) == (2, "")
    assert "time ran out before the file was read" in done.stderr


@pytest.mark.parametrize("address", ["starbattle_play/4/4/1/{}", "pzprv3/starbattle/4/4/1/4/{}"])
def test_other_addresses_of_a_star_battle(address):
    rows = "0_1_1_1_/0%200%201%201/2_2_3_3_/2_2_3_3_/._#_._._/"
    text = "https://puzz.link/p?" + address.format(rows if "v3" in address else "h4g9s0")
    assert loads(text).count() == loads("ABBB\nAABB\nCCDD\nCCDD").count()


@pytest.mark.parametrize(
    ("first", "second", "both"),
    [
        (GRID, "\n".join(TURNED), "{}\n\n{}"),
        (f"Monday\n{GRID}", "Tuesday\n" + "\n".join(TURNED), "{}\n{}"),
        (f"6 6 1\n{GRID}", f"9 9 2\n{grid_of('two-stars-9')}", "{}\n{}"),
        (f"6\n1\n{GRID}", f"9\n2\n{grid_of('two-stars-9')}", "{}\n\n{}"),
        (f"6x1.{''.join(ROWS)}", f"6x1.{''.join(TURNED)}", "{}\n{}"),
        (json.dumps(ROWS), json.dumps(TURNED), "[{}, {}]"),
        (str(load("queens-4")), str(load("queens-5")), "{}\n{}"),
        ("AAAB\nABBB\nCCCC", "DDDD\nEEEF\nEFFF", "{}\n\n{}"),
    ],
    ids=range(8),
)
def test_one_of_several_boards_can_be_chosen(first, second, both):
    text = both.format(first, second)
    for board, alone in enumerate((first, second), 1):
        assert loads(text, board=board).toml() == loads(alone).toml()
    for board in (None, 0, 3):
        with pytest.raises(PuzzleError, match="2 boards"):
            loads(text, board=board)
    *_, reading = file_service.read({"text": text, "form": None, "board": 2}, Deadline(None))
    assert (reading["boards"], "file" in reading) == (2, True)


def test_boards_side_by_side_count_from_the_left():
    text = "\n".join(map("   ".join, zip(ROWS, TURNED, strict=True)))
    assert loads(text, board=2)._state.puzzle.regions == tuple(map(tuple, TURNED))


@pytest.mark.parametrize(
    "text",
    [
        "Dear all,\n\nI am stuck on puzzle 412 (again).\nLetting it rest did not help.\n\nBye",
        "def area(size, rows):\n    return sum([size * r for r in rows])\n\nprint(area(2, [1]))",
        "name,age,town,score\nAnn,31,Ulm,7\nBo,45,Rome,9\nCy,28,Oslo,4",
        '{"name": "x", "tags": ["a", "b"], "ports": [80, 443, 8080, 8443]}',
        "https://example.com/queens/412",
    ],
)
def test_prose_and_code_are_no_puzzle(text):
    with pytest.raises(PuzzleError, match=r"^no puzzle was found(?!.*--from)"):
        loads(text)


def test_stray_lines_of_digits_in_junk_are_no_headers():
    dice = random.Random(1)
    lines = ["".join(dice.choices(string.printable[:94], k=dice.randint(3, 60))) for _ in range(60)]
    lines[10:10], lines[40:40] = ["7", "2"], ["31", "4"]
    with pytest.raises(PuzzleError, match=r"^no puzzle was found"):
        loads("\n".join(lines))


def hex_lines(count, length, seed=1):
    dice = random.Random(seed)
    return "\n".join(dice.randbytes(length // 2).hex() for _ in range(count))


HEX_JUNK = {
    "hashes that start like SBN codes": f"551e{hex_lines(1, 60)}\n772e{hex_lines(3, 60)}",
    "base 64 with such lines far down": hex_lines(9, 40) + "\n551WaGVsbG8gd29y\n662WbGQgaGVsbG8g",
    "lines as long as a board of 16": hex_lines(2, 256),
    "paragraphs with the same digits": f"{hex_lines(6, 32)}\n\n{hex_lines(6, 32, seed=2)}",
}


@pytest.mark.parametrize("text", HEX_JUNK.values(), ids=HEX_JUNK)
def test_hexadecimal_junk_holds_no_boards(text):
    with pytest.raises(PuzzleError, match=r"^no puzzle was found"):
        loads(text)


def test_a_header_far_down_counts_if_its_grid_follows():
    text = "A note.\n" * 5 + "4\n1\nAABB\nAABB\nCCDD\nCCDD"
    assert stars_fit(text) == Fit.SURE


def test_a_sudoku_is_not_taken_for_regions():
    with pytest.raises(PuzzleError):
        loads(
            "\n".join(
                "".join(str((3 * r + r // 3 + c) % 9 + 1) for c in range(9)) for r in range(9)
            )
        )


def test_none_of_the_solvers_own_source_is_read_as_a_puzzle():
    paths = sorted(Path(py_solver.__file__).parent.glob("[cn]o*/*.py"))
    assert paths
    assert [path for path in paths if read_pasted(path.read_text("utf-8")).content] == []


@pytest.mark.parametrize(
    ("data", "cause"),
    [(gzip.compress(BURR_TOOLS), "BurrTools"), (gzip.compress(GRID.encode()), "compressed")],
    ids=["BurrTools", "gzip"],
)
def test_a_compressed_file_is_named(tmp_path, data, cause):
    (tmp_path / "puzzle").write_bytes(data)
    with pytest.raises(PuzzleError, match=cause):
        load(tmp_path / "puzzle")
    request = {"text": data.decode(errors="replace"), "form": None}
    assert cause in next(file_service.read(request, Deadline(0)))["problem"]


def test_the_other_choices_are_offered_and_can_be_taken():
    text = "ABBB\nAABB\nCCDD"
    reading = next(file_service.read({"text": text, "form": None}, Deadline(0)))
    assert (reading["form"], reading["choices"]) == ("regions", ["tiling"])
    with pytest.raises(
        PuzzleError, match=r"3 rows of 4 cells\. If it is a solved tiling, use --from"
    ):
        loads(text)
    assert loads(text, form="tiling").count().solutions > 0


@pytest.mark.parametrize(
    "position",
    [
        *(py_solver.queens(size) for size in (1, 2, 3, 8)),
        py_solver.queens(12).play(QueenMove((11, 10))).with_crosses([(0, 0), (10, 3)]),
        py_solver.queens(4).with_crosses([(1, 1)]),
        py_solver.queens(board="#..#\n####\n.###\n####").play(QueenMove((1, 1))),
        py_solver.queens(regions=GRID),
        py_solver.queens(regions="0011\n0111\n2233\n2333"),
        load("regions-18"),
        load("two-stars-9"),
    ],
)
def test_our_printed_boards_read_back(position):
    for text in (str(position), f"Solution 1\n{position}\nPromising: it can still be won.\n"):
        assert loads(text)._state[1:] == position._state[1:]
        assert str(loads(text.strip())) == str(position)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (py_solver.queens(regions=GRID).play(QueenMove((0, 1))), "'♛'.* hidden"),
        (py_solver.queens(regions=GRID).with_crosses([(2, 2)]), "'·'.* hidden"),
        (py_solver.queens(regions=GRID).with_crosses([divmod(n, 6) for n in range(36)]), "hidden"),
        (py_solver.queens(regions="ABBB\nBBBB\nCCDD\nCCDD").play(QueenMove((0, 0))), "hidden"),
        (py_solver.queens(regions=GRID, board=".#####\n" + "######\n" * 5), "'×'.* hidden"),
        (load("two-stars-9").play(QueenMove((0, 0))), "'★'.* hidden"),
    ],
)
def test_a_printed_board_whose_marks_hide_its_regions_is_refused(position, cause):
    with pytest.raises(PuzzleError, match=cause):
        loads(str(position))


ANSWER = ".Q....\n...Q..\n.....Q\nQ.....\n..Q...\n....Q."
TILED = "AAABB\nACCBB\nDDCCE\nDDEEE"


@pytest.mark.parametrize(
    "text",
    [
        f's = """{GRID}"""',
        "\n".join(",".join([*row[:2], "", *row[2:]]) for row in ROWS),
        f"const s = `{GRID}`;",
        json.dumps({"board": GRID}),
        "String s =\n" + " +\n".join(f'  "{row}\\n"' for row in ROWS) + ";",
        "regions:\n" + "\n".join(f"  - [{', '.join(row)}]" for row in ROWS),
        "┌─┬─┐\n" + "\n".join(f"│{'│'.join(row)}│" for row in ROWS) + "\n└─┴─┘",
        "\n+-+-+-+-+-+-+\n".join(f"|{'|'.join(row)}|" for row in ROWS),
        "\n".join(f"{6 - at} {' '.join(row)}" for at, row in enumerate(ROWS)) + "\n  a b c d e f",
        f"{GRID}\n\nSolution:\n{ANSWER}",
    ],
)
def test_a_grid_is_found_in_strings_and_frames(text):
    assert loads(text)._state.puzzle.regions == loads(GRID)._state.puzzle.regions


@pytest.mark.parametrize(
    ("clean", "text"),
    [
        (TILED, f"{TILED}\nWorks"),
        (TILED, f"{TILED}\n\nThanks\nJon"),
        (TILED, f"{TILED}\n\nthis\u00a0is\u00a0my\u00a0solution"),
        (f"3x5\n\n{PIECES}", f"3x5\n\n{PIECES}\n\nThanks, Jon"),
        (f"3x5\n\n{PIECES}", f".....\n.....\n.....\n\n{PIECES}"),
        ("2x2\n\n##\n\n##", "Board:\n##\n##\n\nPiece 1:\n##\nPiece 2:\n##"),
        (".Q..\n....\n....\n....", "|  |Q |  |  |\n" + "|  |  |  |  |\n" * 3),
    ],
)
def test_labels_and_greetings_change_nothing(clean, text):
    assert loads(text).toml() == loads(clean).toml()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{changed(2, 'CCDDB')}\n\nSolution:\n{ANSWER}", "row 3.* 5 cells"),
        ("\n".join(ROWS[:5]) + f"\n\n{ANSWER}", "5 rows of 6"),
        (f"{changed(2, 'CCDDB')}\n\nABBB\nAABB\nCCDD\nCCDD", "2 boards"),
        ("\n".join(map("   ".join, zip(ROWS, TURNED, strict=True))), "2 boards"),
        (f"Solution 1:\n{TILED}\n\nSolution 2:\n{TILED[::-1]}", "2 boards"),
        ("AAABBFFFII\nACCBBGFJI\nDDCCEGGGJK\nDDEEEHHHKK", "row 2.* a cell short.*--from tiling"),
        ("x = x.transpose([0, 2, 3, 1])", "not clear"),
        ('{"ports": [0, 1, 2, 3]}', "not clear"),
    ],
)
def test_a_mistake_is_not_passed_over_for_something_that_can_be_read(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        loads(text)
