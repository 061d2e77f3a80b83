"""The positions that the landing pages picture."""

import json
from pathlib import Path

import pytest

from py_solver import Position, catalog
from py_solver.formats.json_form import move_from_json

OPENINGS = json.loads((Path(__file__).parents[2] / "web/landing/openings.json").read_bytes())


@pytest.mark.parametrize("puzzle_id", OPENINGS)
def test_a_pictured_position_can_be_won(puzzle_id):
    state = catalog.find(puzzle_id).state
    moves = [move_from_json(state.puzzle, move) for move in OPENINGS[puzzle_id]]
    assert Position(state).play(*moves).check().verdict == "promising"
