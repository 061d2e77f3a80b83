"""Drawn pictures of number dominoes are read as they were drawn, or else the reader says so."""

import io
import tomllib

import pytest
from PIL import Image, ImageDraw
from pips_screenshots import pips_screenshot

from command_line import run
from py_solver.engine.jobs import finish
from py_solver.families import sightings
from py_solver.families.pips.rules import Pips
from py_solver.families.pips.scan import READER
from py_solver.families.pips.scan.choice import choose_rules
from py_solver.formats.picture_file import decoded_picture
from py_solver.page import file_service
from py_solver.scanning.blobs import blobs
from py_solver.scanning.sighting import Viewing
from screenshots import encoded, non_board, rough_screenshot

# It has a hole, and an island with no rule.
RING = (
    ["aab.#", "c.b.#", "ddd.."],
    {"a": "=", "b": ">10", "c": "<2", "d": "!="},
    [(3, 3), (5, 6), (1, 2), (0, 4), (2, 2)],
)
PLAIN = {"screen": "crop", "quality": 0, "is_dark": False}


def read(data, corners=()):
    (found,) = finish(sightings(Viewing(decoded_picture(data), corners)))
    return found


def image_of(drawn):
    return Image.open(io.BytesIO(drawn.data)).convert("RGBA")


@pytest.mark.parametrize("seed", range(4))
def test_a_screenshot_is_read_without_doubt(seed):
    drawn = pips_screenshot(seed)
    found = read(drawn.data)
    assert drawn.is_read_as(found.state), drawn.about
    assert not (found.doubtful or found.doubtful_pieces or found.cure or found.warning)
    assert [*found.corners] == [pytest.approx(each, abs=8) for each in drawn.corners]


@pytest.mark.parametrize("is_dashed", [True, False])
def test_outlines_part_regions_of_one_colour(is_dashed):
    drawn = pips_screenshot(0, drawing=RING, paints=1, is_dashed=is_dashed, **PLAIN)
    assert drawn.is_read_as(read(drawn.data).state)


def test_a_hole_of_two_cells_is_no_blank_domino():
    drawing = ["aaaa", "b..c", "bddc"], {"a": "9", "b": "=", "c": "7", "d": "="}, RING[2]
    drawn = pips_screenshot(0, drawing=drawing, is_dashed=False, **PLAIN)
    assert drawn.is_read_as(read(drawn.data).state)


def test_placed_dominoes_are_read_and_doubted():
    drawn = pips_screenshot(3, placed=0.5)
    found = read(drawn.data)
    assert drawn.is_read_as(found.state)
    assert found.doubtful == sorted(cell for cells, _ in drawn.placed for cell in cells)


def test_the_command_line_tells_of_a_tray_that_is_cut_off():
    done = run("export", "-", text=pips_screenshot(0, drawing=RING, missing=1, **PLAIN).data)
    assert tomllib.loads(done.stdout)["dominoes"] == [[5, 6], [1, 2], [0, 4], [2, 2]]
    assert "10 cells, and its dominoes cover 8" in done.stderr


def test_a_smudged_domino_is_doubted_on_the_page_and_on_the_command_line():
    image = image_of(pips_screenshot(0, drawing=RING, **PLAIN))
    is_face = bytes(value == 245 for value in image.getchannel("R").tobytes())
    faces = (each for each in blobs(is_face, image.width) if each.area > 500)
    last = max(faces, key=lambda each: (each.bottom // 20, each.left))
    beside_the_pips = last.left + 0.14 * last.width, last.top + 0.74 * last.height
    ImageDraw.Draw(image).circle(beside_the_pips, 0.05 * last.width, "black")
    *_, scan = file_service.scan({"width": image.width, "height": image.height}, image.tobytes())
    assert scan["sightings"][0]["doubtful_pieces"] == [4]
    assert "unclear at domino 5 of the list" in run("export", "-", text=encoded(image, 0)).stderr


def test_a_rule_that_the_edge_cuts_is_doubted():
    drawing = (
        ["aabb", "ccdd"],
        {"a": "3", "b": "=", "c": "5", "d": "12"},
        [(1, 2), (4, 4), (0, 5), (6, 6)],
    )
    drawn = pips_screenshot(0, drawing=drawing, **PLAIN)
    image = image_of(drawn)
    (left, _), _, (right, _), _ = drawn.corners
    cut = image.crop((0, 0, right + (right - left) / 4 * 0.2, image.height))
    assert (1, 3) in read(encoded(cut, 0)).doubtful


def test_the_corners_of_a_reading_give_the_same_reading():
    drawn = pips_screenshot(1)
    assert drawn.is_read_as(read(drawn.data, drawn.corners).state)


@pytest.mark.parametrize(
    ("readings", "rule", "is_doubted"),
    [
        ([(0.3, "8"), (0.5, "3")], "3", True),  # only the rival has a solution
        ([(0.3, "3"), (0.31, "8")], "3", False),  # the rival has none
        ([(0.3, "3"), (0.31, "5")], "3", True),
        ([(0.3, "3"), (0.5, "5")], "3", False),
        ([(0.9, "3")], "3", True),
    ],
)
def test_a_solution_decides_between_near_readings(readings, rule, is_doubted):
    choice = finish(choose_rules({"A": readings}, lambda rules: Pips(["A#"], rules, [(3, 5)])))
    assert (choice.rules, bool(choice.doubtful)) == ({"A": rule}, is_doubted)


def test_other_pictures_are_left_to_other_readers():
    # The first has white crosses on deep colours, and the second is a grid of dominoes.
    for data in (rough_screenshot(12).data, non_board(3)):
        assert finish(READER.read(Viewing(decoded_picture(data)))) == []
