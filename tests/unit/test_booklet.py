"""Booklets, and batches of new puzzles, on the command line."""

import json
import re
from xml.etree import ElementTree

import pytest
import segno

import py_solver
from command_line import run
from py_solver import catalog
from py_solver.booklet.contents import Words
from py_solver.families import family_of
from py_solver.formats.json_form import position_to_json
from py_solver.formats.link import link_fragment
from py_solver.grids import SQUARES
from py_solver.notation.patterns import draw_patterned
from py_solver.notation.pictures import Canvas
from py_solver.page import service

SITE = "https://example.org/play/"
ONE_OF_EACH = ("regions-6", "first-tiling", "number-edges", "number-dominoes")
SMALL = ("regions", "--size", 5, "--seed", 1)


def body_of(html):
    return ElementTree.fromstring(html[html.index("<body>") : html.index("</html>")])


def booklet(*words, text=""):
    done = run("booklet", *words, text=text)
    assert done.returncode == 0, done.stderr
    return body_of(done.stdout)


def figures(body, kind):
    return body.findall(f".//figure[@class='{kind}']")


def texts(element, path):
    return ["".join(found.itertext()) for found in element.findall(path)]


def test_a_batch_is_of_different_puzzles_that_are_read_back():
    batch = run("generate", *SMALL, "--count", 4).stdout
    assert batch.startswith(run("generate", *SMALL).stdout)
    made = [py_solver.loads(batch, board=number) for number in (1, 2, 3, 4)]
    assert len({str(each) for each in made}) == 4
    assert [each.count().solutions for each in made] == [1] * 4
    assert "--board 1 to 4" in run("count", "-", text=batch).stderr
    assert len(figures(booklet("-", text=batch), "puzzle")) == 4
    assert len(figures(booklet("-", "--board", 2, text=batch), "puzzle")) == 1


def test_a_batch_that_runs_out_says_so():
    done = run("generate", "queens", "--size", 4, "--level", "easy", "--count", 20, "--seed", 1)
    assert (done.returncode, done.stdout.count("kind =")) == (0, 8)  # any queen of two solutions
    assert "made only 8 of 20" in done.stderr


def test_a_mistake_in_one_file_is_not_taken_for_two_files():
    assert (
        "not valid TOML" in run("check", "-", text='format = 1\nformat = 1\nkind = "queens"').stderr
    )


def test_puzzles_are_numbered_in_rising_order_with_the_answers_behind():
    body = booklet(*SMALL, "--count", 5, "--level", "medium-easy", "--per-page", 2)
    pages = body.findall("section")
    assert [len(figures(page, "puzzle")) for page in pages] == [2, 2, 1, 0]
    assert texts(body, ".//span[@class='level']") == ["Easy"] * 3 + ["Medium"] * 2
    assert texts(body, ".//figcaption/b") == [*"12345"] * 2
    assert len(texts(body, ".//header/p")) == 1
    assert not body.findall(".//text")  # no letter in any cell
    queens = [len(each.findall(".//path[@fill='#000']")) for each in body.iter("figure")]
    assert queens == [0] * 5 + [5] * 5


def test_files_are_graded_and_what_has_no_single_answer_says_so():
    done = run("booklet", "queens-3", "queens-6", "regions-9", "regions-6")
    body = body_of(done.stdout)
    levels = [py_solver.load(each).grade().level for each in ("regions-6", "regions-9")]
    assert {level.capitalize() for level in levels} <= {*texts(body, ".//span[@class='level']")}
    answers = ["".join(each.itertext()) for each in figures(body, "answer")]
    assert answers[3] == "4No answer was found."
    assert sum("One of several" in answer for answer in answers) == 1
    assert done.stderr == "py-solver: no answer was found for puzzle 4\n"
    assert len(texts(body, ".//header/p")) == 2


def test_it_is_black_and_white_unless_colour_is_asked_for():
    def hues(*flags):
        html = run("booklet", *ONE_OF_EACH, "blocked-queens", *flags).stdout
        paints = set(re.findall(r'(?:fill|stroke)="([^"]+)"', html))
        return [each for each in paints if not re.fullmatch(r"none|#(..?)\1\1(..)?", each)]

    assert hues() == []
    assert hues("--colour")


def test_what_is_to_be_placed_is_shown():
    for each, pieces in ("number-edges", "tiles"), ("number-dominoes", "dominoes"):
        (figure,) = figures(booklet(each), "puzzle")
        wanted = len(getattr(catalog.read(each).state.puzzle, pieces))
        assert len(figure.findall(".//g[@class='drawing']")) == 1 + wanted


def test_a_toy_shows_its_start_by_its_own_letters():
    solved = next(py_solver.load("twelve-pieces").solutions())
    start = solved.take_back(*(move for move in solved.moves if move.piece in ("X", "O", "P")))
    text = py_solver.Position(start._state._replace(given=start.moves, moves=())).toml()
    (figure,) = figures(booklet("-", text=text), "puzzle")
    assert texts(figure, ".//text[@class='caption']") == [*"BKL"]
    assert sorted(texts(figure, ".//g[@class='drawing']/text")) == [*"ACDEFGHIJ"]
    assert "url(" not in ElementTree.tostring(figure, "unicode")  # it would print as bitmaps


def test_thirteen_pieces_have_different_patterns():
    canvases = [Canvas() for _ in range(13)]
    for index, canvas in enumerate(canvases):
        draw_patterned(canvas, SQUARES.polygon(0, 0), index)
    assert len({canvas.markup for canvas in canvases}) == 13


def test_a_dot_tells_an_empty_cell_from_a_hole():
    [puzzle] = figures(booklet("scott-8x8"), "puzzle")
    assert len(puzzle.findall(".//circle")) == 60


def test_a_solid_goes_by_layers():
    body = booklet("soma-cube", "--count", 1, "--seed", 1)
    for figure in body.iter("figure"):
        assert texts(figure, ".//text[@class='caption']")[:3] == ["Layer 1", "Layer 2", "Layer 3"]


def test_titles_stay_text():
    title = '</title></head><script>"&amp;'
    text = f'kind = "tiles"\ntitle = \'{title}\'\nboard = "##"\n[pieces]\n"<i>" = "##"'
    html = run("booklet", "-", "--title", title, text=text).stdout
    assert "<script" not in html and "<i>" not in html and html.count("<style>") == 1
    assert texts(body_of(html), ".//h1") == [title]
    assert {*texts(body_of(html), ".//span[@class='title']")} == {title}


def test_a_code_holds_the_link_of_its_puzzle():
    assert not booklet("regions-6").findall(".//path[@class='qr']")
    (path,) = booklet("regions-6", "--site", f"{SITE}#/daily").findall(".//path[@class='qr']")
    runs = (map(int, run) for run in re.findall(r"M(\d+) (\d+)h(\d+)", path.get("d")))
    dark = {(x + step - 4, y - 4) for x, y, length in runs for step in range(length)}
    code = segno.make_qr(SITE + link_fragment(catalog.read("regions-6").state), error="L")
    assert dark == {(x, y) for y, row in enumerate(code.matrix) for x, on in enumerate(row) if on}


def test_a_code_that_is_too_large_is_left_off_with_a_warning():
    done = run("booklet", "regions-6", "--site", SITE + "a/" * 400, "--per-page", 6)
    assert "puzzle 1 has no QR code" in done.stderr
    assert 'class="qr"' not in done.stdout and "Scan" not in done.stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("regions", "--level", "easy-harder"), "a range such as easy-hard"),
        (("regions-6", "--site", "example.org"), "--site is the page's address"),
        (("regions-6", "--per-page", 7), "--per-page"),
        (("regions", "--size", 99), "from 5 to 12"),
        (("regoins-6",), "nearest catalogue id"),
    ],
)
def test_bad_input_is_named(words, cause):
    done = run("booklet", *words)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_the_page_gets_the_same_booklet():
    entries = []
    for each in ONE_OF_EACH:
        state, title, _ = catalog.read(each)
        kind, rules = family_of(state.puzzle).load_printing().rules(state.puzzle)
        entries.append(
            {"position": position_to_json(state), "title": title, "kind": kind, "rules": rules}
        )
    request = {"type": "booklet", "title": "Puzzles", "entries": entries, "per_page": 2}
    service.start(1, json.dumps(request | {"colour": False, "words": Words()._asdict()}))
    last = {"done": False}
    while not last["done"]:
        last |= json.loads(service.step(1))
    html, css = last["answer"]["html"], last["answer"]["css"]
    assert "style" not in html  # the page's security policy refuses any
    assert run("booklet", *ONE_OF_EACH).stdout.replace(f"<style>{css}</style>", "") == html
