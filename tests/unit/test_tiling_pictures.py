"""What a notebook shows of a tiling."""

from xml.etree import ElementTree

import pytest

import py_solver
from py_solver import PieceMove


def texts(position):
    return [each.text for each in ElementTree.fromstring(position.svg()).iterfind("{*}text")]


def polygons(position, fill):
    drawn = ElementTree.fromstring(position.svg()).iterfind("{*}polygon")
    return [each.get("points").split() for each in drawn if each.get("fill") == fill]


def test_the_pieces_left_are_shown_until_the_board_is_full():
    start = py_solver.tiles("###\n###", {"D": "##", "V": "##\n#."}, copies={"D": 3}, spares=True)
    assert texts(start) == ["D ×3", "V"]
    assert texts(start.play(PieceMove("D", [(0, 0), (1, 0)]))) == ["D", "D ×2", "V"]
    assert texts(next(start.solutions())) == ["D", "D", "D"]


@pytest.mark.parametrize(
    ("grid", "shapes"),
    [("cube", 2 + 5), ("ball", 2 + 2)],  # the layers' cells, and then the faces or balls in view
)
def test_a_solid_is_drawn_whole_as_well_as_in_layers(grid, shapes):
    tower = py_solver.tiles("#\n\n#", {"I": "#\n\n#"}, grid=grid)
    solved = next(tower.solutions())
    fill = ElementTree.fromstring(solved.svg()).find("{*}polygon").get("fill")
    assert len(polygons(solved, fill)) == shapes
    assert len(polygons(tower, fill)) == shapes - 2  # the piece waits on the tray
