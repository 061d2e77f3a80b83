"""An id must mean the same puzzle on the page as on the command line."""

import json
import subprocess
from pathlib import Path

from py_solver import catalog
from py_solver.core.puzzle import PuzzleError
from py_solver.formats.json_form import puzzle_to_json

CALENDARS = [each for each in catalog.IDS if each.startswith("calendar")]
DATES = ["01-01", "02-29", "07-07", "12-31", "02-30", "13-01", "12-25-fri", "12-25-jan"]
VARIANTS = [
    *(f"{calendar}-{date}" for calendar in CALENDARS for date in DATES),
    *(f"pentomino-rows-{names}" for names in ["VPL", "lnpvy", "FILNPTUVWXYZ", "LP", "LLP", "LPQ"]),
    *(f"seven-blockers-F6-a2-C3-A4-D5-B6-{last}" for last in ["A1", "F6", "G1", "A1-B1"]),
    *("seven-blockers-A1", "soma-cube-A1", "nauck-1", "bead"),
]


def in_python(puzzle_id):
    try:
        found = catalog.find(puzzle_id)
    except PuzzleError:
        return None
    return found and json.loads(json.dumps(puzzle_to_json(found.state.puzzle)))


def test_the_page_and_python_set_a_toy_up_alike():
    # A calendar alone is today's, which may change between the two.
    ids = [*(each for each in catalog.IDS if each not in CALENDARS), *VARIANTS]
    command = ["node", Path(__file__).with_name("page_variants.mjs")]
    output = subprocess.check_output(command, input=json.dumps(ids), text=True)
    for puzzle_id, found in zip(ids, json.loads(output), strict=True):
        expected = in_python(puzzle_id)
        assert (found and found["puzzle"]) == expected, puzzle_id
        assert not found or in_python(found["id"]) == expected, puzzle_id
