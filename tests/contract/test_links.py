"""The page must open the link in a booklet's QR code as the very puzzle that was printed."""

import json
import subprocess
from pathlib import Path

import py_solver
from py_solver import catalog
from py_solver.core.puzzle import State
from py_solver.formats.json_form import position_to_json
from py_solver.formats.link import link_fragment


def test_the_page_reads_the_links_that_python_writes():
    states = [catalog.find(each).state for each in catalog.IDS]
    states.append(py_solver.tiles("####", {"é": "##"}, copies={"é": (1, 3)})._state)
    for each in "regions-6", "first-hexagons", "soma-cube", "number-edges", "number-dominoes":
        solved = next(py_solver.load(each).solutions())._state
        states.append(State(solved.puzzle, solved.placed[:2]))
    paths = [link_fragment(state).removeprefix("#/link/") for state in states]
    command = ["node", Path(__file__).with_name("page_links.mjs")]
    output = subprocess.check_output(command, input=json.dumps(paths).encode())
    for state, file in zip(states, json.loads(output), strict=True):
        assert file["position"] == json.loads(json.dumps(position_to_json(state)))
