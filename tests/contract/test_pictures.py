import json
import subprocess
from itertools import islice
from pathlib import Path

import py_solver
from py_solver.formats.json_form import move_from_json, position_from_json

HERE = Path(__file__).parent
MANY = 50


def test_no_gallery_picture_gives_a_rare_answer_away():
    catalog = (HERE.parents[1] / "web/generated/catalog.json").read_bytes()
    pictures = subprocess.check_output(["node", HERE / "page_pictures.mjs"], input=catalog)
    spoilt = []
    for entry, moves in zip(json.loads(catalog), json.loads(pictures), strict=True):
        state = position_from_json({**entry, "moves": []})
        puzzle = py_solver.Position(state)
        is_rare = len([*islice(puzzle.solutions(), MANY)]) < MANY
        shown = (move_from_json(state.puzzle, move) for move in moves)
        is_blank = "choices" in entry["puzzle"]  # a calendar's board depends on the day
        if is_rare and not is_blank and puzzle.play(*shown).check().verdict != "dead_end":
            spoilt.append(entry["id"])
    assert spoilt == []
