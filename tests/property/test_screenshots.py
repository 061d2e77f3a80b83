"""Drawn pictures are read exactly. The benchmark `pictures` tries many more."""

import io
import random
from itertools import product

import pytest
from photos import photo
from PIL import Image, ImageDraw

import py_solver
from py_solver.engine.jobs import finish
from py_solver.families import sightings
from py_solver.formats.picture_file import decoded_picture
from py_solver.scanning.sighting import Viewing
from screenshots import EXTRAS, NON_BOARDS, SCREENS, STYLES, non_board, rough_screenshot, screenshot


def read(drawn, corners=(), size=None):
    return next(iter(finish(sightings(Viewing(decoded_picture(drawn.data), corners, size)))), None)


@pytest.mark.parametrize(("seed", "kind"), [*enumerate(product(STYLES, SCREENS))])
def test_each_style_is_read_on_each_screen(seed, kind):
    drawn = screenshot(seed, style=kind[0], screen=kind[1])
    found = read(drawn)
    assert drawn.is_read_as(found.state), drawn.about
    assert len(found.doubtful) <= (0 if drawn.data.startswith(b"\x89PNG") else 2)


@pytest.mark.parametrize("extra", EXTRAS)
@pytest.mark.parametrize("style", ["borders", "lines"])
def test_a_stuck_players_screenshot_is_read(extra, style):
    regions = py_solver.load("regions-6")._state.puzzle.regions
    drawn = screenshot(7, regions=regions, extra=extra, style=style, screen="crop", quality=0)
    found = read(drawn)
    assert drawn.is_read_as(found.state), drawn.about
    assert len(found.doubtful) <= (2 if extra in ("pointer", "clash") else 0)


@pytest.mark.parametrize("seed", range(len(NON_BOARDS)), ids=NON_BOARDS)
def test_other_grids_are_no_boards(seed):
    assert finish(sightings(Viewing(decoded_picture(non_board(seed))))) == []


HARD_PICTURES = {
    "dashed lines among large crosses": 100_395,
    "an unclear part that fits better than the whole": 100_158,
    "crosses smeared by strong colours": 200_391,
    "a smeared dot": 200_116,
    "no lines, and a cross in every cell": 200_884,
}


@pytest.mark.parametrize("seed", HARD_PICTURES.values(), ids=HARD_PICTURES)
def test_a_poor_jpeg_is_read(seed):
    drawn = screenshot(seed)
    assert drawn.is_read_as(read(drawn).state)


def test_cells_too_noisy_to_show_a_mark_are_doubted():
    drawn = screenshot(100_111)
    found = read(drawn)
    assert set(drawn.crosses) - set(found.state.crosses) <= set(found.doubtful)


def test_the_corners_are_those_of_the_board():
    drawn = screenshot(2, style="borders", screen="phone")
    for corner, true in zip(read(drawn).corners, drawn.corners, strict=True):
        assert corner == pytest.approx(true, abs=10)


@pytest.mark.parametrize("seed", range(3))
def test_a_photo_is_read_within_rough_corners(seed):
    drawn, slip = photo(seed), random.Random(seed).uniform
    corners = [(x + slip(-22, 22), y + slip(-22, 22)) for x, y in drawn.corners]
    assert drawn.is_read_as(read(drawn, corners).state)


@pytest.mark.parametrize("seed", [301_011, 310_042, 310_074])
def test_clear_borders_outweigh_colours_in_a_shadow(seed):
    drawn = photo(seed)
    assert drawn.is_read_as(read(drawn).state)


def test_a_poor_upright_reading_gives_way_to_the_straightened_one():
    drawn = photo(310_044)
    assert drawn.is_read_as(read(drawn).state)


def test_regions_of_like_hues_are_no_shine():
    drawn = screenshot(310_621)
    assert drawn.is_read_as(read(drawn).state)


def test_the_players_word_on_the_size_is_taken():
    drawn = screenshot(1, style="lines", screen="crop")
    size = len(drawn.regions) + 1
    found = read(drawn, drawn.corners, size)
    assert found.state.puzzle.size == size
    assert found.doubtful


def test_corners_that_cross_or_enclose_nothing_give_no_board():
    drawn = screenshot(1, style="lines", screen="crop")
    first, second, *others = drawn.corners
    assert read(drawn, [second, first, *others]) is None
    assert read(drawn, [first] * 4) is None


def drawn_over(queens, crosses, draw):
    """A board with something more on it. `draw` gets a pen, and a way to find points in cells."""
    regions = [[column // 2 + 3 * (row // 3) for column in range(6)] for row in range(6)]
    fixed = {"style": "lines", "screen": "crop", "quality": 0}
    drawn = screenshot(1, regions=regions, queens=queens, crosses=crosses, **fixed)
    image, (left, top) = Image.open(io.BytesIO(drawn.data)).convert("RGB"), drawn.corners[0]
    cell = (drawn.corners[1][0] - left) / 6
    draw(ImageDraw.Draw(image), lambda row, column: (left + column * cell, top + row * cell), cell)
    image.save(file := io.BytesIO(), "PNG")
    return read(drawn._replace(data=file.getvalue()))


def test_stripes_are_no_queens():
    def stripes(pen, at, cell):
        for step in range(-4, 25):
            pen.line([at(3, step / 4), at(4, step / 4 + 1)], "red", round(cell / 16))

    found = drawn_over([(0, 1)], [], stripes)
    assert [move.cell for move in found.state.moves] == [(0, 1)]
    assert not found.state.crosses


@pytest.mark.parametrize(
    ("make", "seed"),
    [
        *((screenshot, seed) for seed in (304_825, 305_768)),
        (rough_screenshot, 310_772),
        *(
            (rough_screenshot, seed)
            for seed in (300_201, 300_219, 300_249, 301_557, 303_608, 303_786, 306_793, 308_298)
        ),
    ],
)
def test_a_misreading_is_told(make, seed):
    drawn = make(seed)
    found = finish(sightings(Viewing(decoded_picture(drawn.data))))
    assert all(each.doubtful or drawn.is_read_as(each.state) for each in found)


COVERED_BOARDS = {
    "numbers that lie as queens might": (307_337, "numbers"),
    "dark dots on red and green stripes": (301_203, "clash"),
    "stripes as light as their cells": (301_215, "clash"),
    "thick lines among bold stripes": (301_785, "clash"),
    "a striped region in two parts": (290_006, "clash"),
    "a corner that looks like a small board": (301_346, "shine"),
    "a disc that darkens the rim of a striped cell": (302_451, "clash"),
    "a hint on a dark board": (302_539, "hint"),
    "a shine over large cells": (301_058, "shine"),
    "ripples beside stripes": (302_073, "clash"),
    "a hint on white paper": (302_761, "hint"),
    "a dimming that leaves dark colours close": (307_015, "hint"),
    "stripes over a whole region": (308_691, "clash"),
    "stripes whose only twin is lit": (300_139, "hint"),
    "thin lines beside stripes on paper": (303_117, "clash"),
    "a shine on a board without lines": (305_126, "shine"),
    "thick lines that are no borders": (303_977, "numbers"),
    "mostly single cells": (306_431, "numbers"),
}


@pytest.mark.parametrize(("seed", "extra"), COVERED_BOARDS.values(), ids=COVERED_BOARDS)
def test_a_covered_board_is_read(seed, extra):
    drawn = screenshot(seed, extra=extra)
    assert drawn.is_read_as(read(drawn).state)


@pytest.mark.parametrize("extra", ["clash", "hint", "shine"])
def test_a_covered_board_with_one_solution_is_read_without_doubt(extra):
    regions = py_solver.load("regions-9")._state.puzzle.regions
    drawn = screenshot(1, regions=regions, extra=extra)
    found = read(drawn)
    assert drawn.is_read_as(found.state)
    assert not found.doubtful


@pytest.mark.parametrize("extra", ["clash", "hint"])
def test_stripes_raise_no_doubt_where_one_explanation_stands_out(extra):
    drawn = screenshot(7, extra=extra, style="lines", screen="crop", quality=80)
    found = read(drawn)
    assert drawn.is_read_as(found.state)
    assert not found.doubtful


def test_the_edge_of_a_tight_crop_is_no_further_row():
    drawn = rough_screenshot(302_522)
    assert drawn.is_read_as(read(drawn).state)


def test_a_mouse_pointer_is_doubted():
    def pointer(pen, at, _):
        pen.polygon([at(4.3, 4.4), at(4.7, 4.4), at(4.6, 4.62)], "black")

    assert (4, 4) in drawn_over([(0, 1), (1, 3), (2, 5)], [], pointer).doubtful


HARD_MARKS = {
    "a pointer on an empty square": 301_042,
    "a pointer on a cross, which is then as large as a queen": 301_276,
    "hundreds of crosses, which straightening blurs": 302_896,
    "two small crowns among dots": 301_152,
    "small letters, some blurred": 301_200,
    "small dots, some a pixel taller than wide": 301_344,
    "a single small star among crosses": 301_368,
    "a single small crown that leans by a pixel": 302_808,
    "a small cross that stripes have deformed": 302_307,
    "thin digits that look like crosses": 302_021,
    "a gold crown as light as its stripes": 309_771,
    "faint crosses on dimmed squares": 306_355,
    "marks that a shine has paled": 304_298,
    "crosses that stripes break up": 304_545,
    "striped crosses that look like numbers": 300_855,
    "ripples among stripes, and no crosses": 303_735,
    "small crowns among crosses of their size": 307_986,
}


@pytest.mark.parametrize("seed", HARD_MARKS.values(), ids=HARD_MARKS)
def test_a_mark_is_known_by_the_others(seed):
    drawn = rough_screenshot(seed)
    assert drawn.is_read_as(read(drawn).state)


def test_a_square_whose_mark_may_be_hidden_is_doubted():
    def pointer(pen, at, _):
        pen.polygon([at(4.15, 4.25), at(4.85, 4.25), at(4.7, 4.75)], "white", "black", 2)

    assert drawn_over([], [(0, 1), (2, 3), (3, 0), (4, 4)], pointer).doubtful == [(4, 4)]


def test_small_queens_are_not_taken_for_crosses():
    def marks(pen, at, _):
        pen.rectangle([at(1.35, 1.35), at(1.65, 1.65)], "black")
        pen.ellipse([at(2.43, 4.43), at(2.57, 4.57)], "black")

    state = drawn_over([], [], marks).state
    assert ([move.cell for move in state.moves], state.crosses) == ([(1, 1)], ((2, 4),))
