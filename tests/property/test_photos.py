"""Drawn photos and pages are read with no corners given. The benchmark `pictures` tries more."""

import io

import pytest
from photos import page_of, photo
from PIL import Image

from py_solver.core.puzzle import PuzzleError
from py_solver.engine.jobs import finish
from py_solver.families import sightings
from py_solver.formats.picture_file import decoded_picture, read_picture
from py_solver.scanning.sighting import Viewing
from screenshots import screenshot

REGIONS = [
    [[int(name) for name in row] for row in rows.split()]
    for rows in (
        "001111 002211 032214 333244 355544 355554",
        "000011 022011 022331 442331 445555 444555",
        "011122 001222 003324 533324 553444 555544",
    )
]


def boards_in(data):
    return finish(sightings(Viewing(decoded_picture(data))))


def printed(regions):
    return screenshot(1, regions=regions, queens=[], style="newspaper", screen="tight", quality=0)


@pytest.mark.parametrize(
    ("seed", "style", "shadow"),
    [(1, "thin", "half"), (2, "dashed", "phone"), (3, "borders", "none")],
)
def test_a_photo_is_read_with_no_corners_given(seed, style, shadow):
    drawn = photo(seed, style=style, shadow=shadow)
    (found,) = boards_in(drawn.data)
    assert drawn.is_read_as(found.state), drawn.about
    for corner, true in zip(found.corners, drawn.corners, strict=True):
        assert corner == pytest.approx(true, abs=15)


def test_a_photo_of_part_of_a_board_is_no_smaller_board():
    drawn = photo(4, style="newspaper", shadow="none")
    Image.open(io.BytesIO(drawn.data)).crop((0, 0, 760, 960)).save(file := io.BytesIO(), "JPEG")
    assert boards_in(file.getvalue()) == []


@pytest.mark.parametrize("turn", [0, 12])
def test_the_boards_of_a_page_come_in_reading_order(turn):
    boards = [*map(printed, REGIONS)]
    found = boards_in(page_of([*zip(boards, (340, 380, 360), strict=True)], 2, turn))
    assert len(found) == 3
    assert all(drawn.is_read_as(each.state) for drawn, each in zip(boards, found, strict=True))


def test_one_of_several_boards_must_be_chosen():
    first, second = map(printed, REGIONS[:2])
    picture = decoded_picture(page_of([(first, 360), (second, 360)], 2))
    with pytest.raises(PuzzleError, match="2 boards"):
        read_picture(picture)
    assert second.is_read_as(read_picture(picture, 2).state)


def test_a_small_answer_grid_is_no_second_board():
    answer, puzzle = map(printed, REGIONS[:2])
    (found,) = boards_in(page_of([(answer, 190), (puzzle, 380)], 2))
    assert puzzle.is_read_as(found.state)
