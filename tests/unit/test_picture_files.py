import io
import random
import struct
import sys
import tomllib
import warnings
import zlib

import pytest
from PIL import Image, ImageDraw, ImageOps

import py_solver
from command_line import run
from py_solver import PuzzleError
from py_solver.families.queens.scan import interpret
from py_solver.page import file_service
from screenshots import screenshot

CELL = 50
COLOURS = ["#bba3e2", "#ffc992", "#96beff", "#b3dfa0", "#dfdfdf", "#ff7b60"]
ONE_ANSWER = py_solver.load("regions-6")._state.puzzle.regions


def plain_board(regions=ONE_ANSWER, repainted=None):
    names = [*dict.fromkeys(name for row in regions for name in row)]
    image = Image.new("RGB", (CELL * 8, CELL * 8), "white")
    for row, line in enumerate(regions):
        for column, name in enumerate(line):
            colour = (repainted or {}).get((row, column), COLOURS[names.index(name)])
            box = [CELL * at for at in (column + 1, row + 1, column + 2, row + 2)]
            ImageDraw.Draw(image).rectangle(box, colour, "black")
    return image


def encoded(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


@pytest.fixture
def load(tmp_path):
    def from_bytes(data, **options):
        (tmp_path / "picture").write_bytes(data)
        return py_solver.load(tmp_path / "picture", **options)._state

    return from_bytes


def same_regions(first, second):
    pairs = {pair for rows in zip(first, second, strict=True) for pair in zip(*rows, strict=True)}
    return len(pairs) == len(first)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF"])
def test_each_kind_of_file_is_told_from_its_content(load, kind):
    assert same_regions(load(encoded(plain_board(), kind)).puzzle.regions, ONE_ANSWER)


def test_deep_greys_and_animations_are_read(load):
    paper = Image.open(
        io.BytesIO(screenshot(0, regions=ONE_ANSWER, style="newspaper", screen="crop").data)
    )
    deep = paper.convert("L").convert("I").point(lambda grey: grey * 250 + 900).convert("I;16")
    moving = encoded(plain_board(), "AVIF", save_all=True, append_images=[plain_board()], speed=10)
    for data in encoded(deep), moving:
        assert same_regions(load(data).puzzle.regions, ONE_ANSWER)


def test_reading_a_picture_leaves_the_filters_of_warnings_alone(load, monkeypatch):
    """All threads share them."""
    filters, seen, usual = warnings.filters, [], Image.open
    monkeypatch.setattr(
        Image, "open", lambda *a, **k: seen.append(warnings.filters) or usual(*a, **k)
    )
    load(encoded(plain_board()))
    assert seen[0] is filters


def test_the_board_keeps_its_colours_but_paper_has_none(load):
    assert [*load(encoded(plain_board())).puzzle.colours.values()] == COLOURS
    assert load(screenshot(0, style="newspaper", screen="crop").data).puzzle.colours == {}


def test_a_turned_camera_and_a_clear_background_change_nothing(load):
    exif = Image.Exif()
    exif[0x0112] = 6  # the orientation
    turned = encoded(plain_board().rotate(90), "JPEG", exif=exif)
    assert same_regions(load(turned).puzzle.regions, ONE_ANSWER)
    paper = Image.open(io.BytesIO(screenshot(0, regions=ONE_ANSWER, style="newspaper").data))
    ink = Image.new("RGBA", paper.size, "black")
    ink.putalpha(ImageOps.invert(paper.convert("L")))
    assert same_regions(load(encoded(ink)).puzzle.regions, ONE_ANSWER)


def test_the_number_of_stars_is_the_one_that_leaves_one_solution(load):
    regions = py_solver.load("two-stars-10")._state.puzzle.regions
    data = screenshot(0, regions=regions, style="newspaper", screen="crop").data
    assert load(data).puzzle.stars == 2
    assert load(data, stars=1).puzzle.stars == 1


def test_a_search_for_the_stars_that_runs_out_of_time_is_told(load, monkeypatch):
    monkeypatch.setattr("py_solver.families.queens.scan._SECONDS_FOR_STARS", 0)
    with pytest.warns(UserWarning, match="stars were guessed.*out of time"):
        assert load(encoded(plain_board())).puzzle.stars == 1


@pytest.mark.filterwarnings("error")
def test_a_clear_reading_stands_however_many_solutions_it_has(load):
    puzzle = load(encoded(plain_board([name * 6 for name in "ABCDEF"]))).puzzle
    assert (puzzle.stars, puzzle.regions[5]) == (1, ("F",) * 6)


def test_the_solver_settles_a_doubtful_cell_and_the_doubt_is_told(load):
    """A highlight leaves one cell nearer to another region's colour than to its own."""
    answer = next(py_solver.load("regions-6").solutions()).moves
    row, column = cell = answer[2].cell
    names = [*dict.fromkeys(name for line in ONE_ANSWER for name in line)]
    at = names.index(ONE_ANSWER[row][column])
    own, other = (bytes.fromhex(COLOURS[index][1:]) for index in (at, at - 1))
    between = tuple(round(0.47 * a + 0.53 * b) for a, b in zip(own, other, strict=True))
    with pytest.warns(UserWarning, match=rf"unclear at \[{row}, {column}\]:"):
        state = load(encoded(plain_board(repainted={cell: between})))
    assert same_regions(state.puzzle.regions, ONE_ANSWER)


def test_the_command_line_reads_standard_input_and_tells_of_doubt():
    data = encoded(plain_board(repainted={(0, 0): "#ffffff", (5, 5): "#fff000"}))
    done = run("export", "-", text=data)
    assert tomllib.loads(done.stdout)["size"] == 6
    assert done.stderr.startswith("py-solver: the picture is unclear at [")


def test_the_timeout_covers_the_reading(monkeypatch):
    monkeypatch.setattr("py_solver.engine.jobs._GRACE_SECONDS", 0)
    done = run("check", "-", "--timeout", 0, text=encoded(plain_board()))
    assert (done.returncode, done.stdout) == (2, "")
    assert "time ran out before the file was read" in done.stderr


@pytest.mark.parametrize(("grain", "cure"), [(0, "new_screenshot"), (0.04, "new_photo")])
def test_a_poor_reading_gets_the_cure_for_its_kind_of_picture(load, monkeypatch, grain, cure):
    def doubting(measured):
        read = yield from interpret(measured)
        return read._replace(doubtful=sorted(measured.looks)[:7])

    monkeypatch.setattr("py_solver.families.queens.scan.interpret", doubting)
    board = plain_board().convert("RGB")
    noise = random.Random(0).randbytes(3 * board.width * board.height)
    image = Image.blend(board, Image.frombytes("RGB", board.size, noise), grain)
    with pytest.warns(UserWarning, match=f"take a {cure.replace('_', ' ')}"):
        load(encoded(image))
    request = {"width": image.width, "height": image.height}
    *_, scan = file_service.scan(request, image.convert("RGBA").tobytes())
    assert [each["cure"] for each in scan["sightings"]] == [cure]


def test_corners_that_cut_through_the_board_are_named_as_the_cure():
    image = plain_board().convert("RGBA")
    near, far = 1.5 * CELL, 5.5 * CELL
    corners = [[near, near], [far, near], [far, far], [near, far]]
    request = {"width": image.width, "height": image.height, "corners": corners}
    *_, scan = file_service.scan(request, image.tobytes())
    assert [each.get("cure") for each in scan["sightings"]] == ["corners"]


@pytest.mark.parametrize("size", [(1, 1), (1, 5000), (5000, 2), (80, 80), (400, 400)])
def test_noise_and_blank_pictures_have_no_board(load, size):
    noise = Image.frombytes("RGB", size, random.Random(0).randbytes(3 * size[0] * size[1]))
    for image in (noise, Image.new("RGB", size, "white")):
        with pytest.raises(PuzzleError, match="no board"):
            load(encoded(image))


def test_a_board_that_is_cut_off_is_not_read_as_a_smaller_one(load):
    with pytest.raises(PuzzleError, match="no board"):
        load(encoded(plain_board().crop((0, 0, 8 * CELL, 5 * CELL + 20))))


@pytest.mark.parametrize("side", [7_100, 60_000])
def test_too_many_pixels_are_refused_before_decoding(load, side):
    data = encoded(Image.new("L", (1, 1)))  # which would fail to decode at this size
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    with pytest.raises(PuzzleError, match="limit of 50 million pixels"):
        load(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


def test_other_bad_pictures_name_their_fault(load):
    data = encoded(plain_board())
    with pytest.raises(PuzzleError, match="limit of 20 MB"):
        load(data + bytes(20 << 20))
    with pytest.raises(PuzzleError, match="damaged"):
        load(data[: len(data) // 2])
    with pytest.raises(PuzzleError, match="is a picture"):
        load(data, form="regions")
    for unknown in data[:20] + bytes(99), b"\0\0\0\x18ftypheic" + bytes(2 << 20):
        with pytest.raises(PuzzleError, match="as PNG or JPEG"):
            load(unknown)


def test_only_a_picture_needs_pillow(load, monkeypatch):
    data = encoded(plain_board())
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert load(b"BMMM\nBBMM\nCCDD\nCCDD").puzzle.size == 4  # it begins as a BMP does
    with pytest.raises(PuzzleError, match="install Pillow"):
        load(data)


def test_colours_go_through_a_puzzle_file():
    text = 'kind = "queens"\nregions = "AB\\nAB"\n[colours]\n'
    position = py_solver.loads(text + 'B = "#FFaa00"')
    assert py_solver.loads(position.toml())._state.puzzle.colours == {"B": "#ffaa00"}
    for line, fault in (('C = "#ffaa00"', "named 'C'"), ("""A = '"/><g'""", "not a colour")):
        with pytest.raises(PuzzleError, match=fault):
            py_solver.loads(text + line)
