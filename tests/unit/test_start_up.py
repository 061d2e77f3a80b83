"""Each module costs the page some milliseconds, so a first verdict may load only its own."""

import json
import subprocess
import sys
from fnmatch import fnmatch
from pathlib import Path

import py_solver
from py_solver.families import FAMILIES

# The package is left empty, as `pack_python.py` packs it.
FIRST_VERDICT = """
import json, sys, types
sys.modules["py_solver"] = package = types.ModuleType("py_solver")
package.__path__ = [sys.argv[1]]
loaded = lambda: [name.partition(".")[2] for name in sys.modules if name.startswith("py_solver.")]
from py_solver.page import service
ready = loaded()
puzzle = {"kind": "queens", "size": 8, "blocked": [], "regions": None}
position = {"puzzle": puzzle, "given": [], "moves": []}
service.start(1, json.dumps({"type": "status", "position": position}))
while not (answer := json.loads(service.step(1)).get("answer")):
    pass
print(json.dumps([ready, loaded(), answer["verdict"]]))
"""
NEEDLESS = (
    *("families.tiling", "families.edges", "families.pips", "*.generator", "*.mender", "scanning"),
    *("page.*_service", "coach.hints", "coach.review", "coach.grading", "formats.pasted"),
    *("position", "catalog", "generators", "booklet"),
)
MOST_MODULES = 115


def test_a_first_verdict_on_queens_loads_little_else():
    command = sys.executable, "-c", FIRST_VERDICT, str(Path(py_solver.__file__).parent)
    ready, loaded, verdict = json.loads(subprocess.check_output(command))
    assert verdict == "promising"
    assert [name for name in ready if name.startswith("families.")] == []
    assert [name for name in loaded if any(fnmatch(name, each) for each in NEEDLESS)] == []
    assert len(loaded) <= MOST_MODULES


def test_each_family_is_listed_under_its_own_kind():
    assert [family.rules.kind for family in FAMILIES.values()] == [*FAMILIES]
