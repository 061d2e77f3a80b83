"""Fuzzing: whatever a reader is given, it answers with a puzzle or a clear message."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import py_solver
from py_solver.engine.jobs import Deadline
from py_solver.formats.json_form import position_from_json
from py_solver.page import file_service

IDS = ("nauck", "regions-6", "blocked-queens", "first-triangles", "six-blocks", "number-edges")
SAMPLES = {
    "toml": [py_solver.load(puzzle_id).toml() for puzzle_id in IDS],
    "regions": ["Title\nABBB\nAABB\nCCDD\nCCDD", "[[0, 1], [0, 1]]", ",1,2\n1,a,b\n2,a,b"],
    "queens": [".Q..\n...Q\n....\n....", "[1, 3, -1, -1]", ",Q,,\n,,,Q\n,,,\n,,,"],
    "tiling": ["AAAB\nABBB\nCCCC", "A A .\nB B B"],
    "pieces": ["2x3\n\n##\n#.\n\nAA\nA", "###\n###\n\n##\n\n##\n##"],
    "edges": ["1 2\na b c d\ne f g b"],
    "stars": ["4\n1\nABBB\nAABB\nCCDD\nCCDD", "4x1.ABBBAABBCCDDCCDD"],
    "pips": [
        '{"easy": {"dominoes": [[1, 2]], "regions": [{"indices": [[0, 0]], "type": "empty"},'
        ' {"indices": [[0, 1]], "type": "sum", "target": 2}]}, "printDate": "2026-01-02"}'
    ],
    "csplib": ["letting n = 8\nletting init = [[4, 1], [3, 3]]"],
    "dlx": ["a 1:2|b | x\na x:red\nb x:red\nb"],
}
SPLINTERS = (
    *"\n\t\r\0 ,;|:=#.'\"[]{}()/-0179QAa\ufeff\u200d\ud800٣²🟥ß",
    *("", "-1", "1e9", "99999999999999999999", "true", "nan", '"""', "[[]]", "1979-05-27"),
)


@st.composite
def mangled(draw, samples):
    text = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(1, 4))):
        at, cut = draw(st.integers(0, len(text))), draw(st.sampled_from([0, 1, 1, 3, 12, 999]))
        text = text[:at] + draw(st.sampled_from(SPLINTERS)) + text[at + cut :]
    return text


@pytest.mark.parametrize("form", SAMPLES)
@settings(max_examples=200)
@given(data=st.data(), is_guessed=st.booleans())
def test_the_outcome_is_a_puzzle_or_a_message(form, data, is_guessed):
    text = data.draw(mangled(SAMPLES[form]))
    request = {"type": "read", "text": text, "form": None if is_guessed else form}
    reading = next(file_service.read(request, Deadline(0)))
    if "file" in reading:
        state = position_from_json(reading["file"]["position"])
        assert py_solver.loads(py_solver.Position(state).toml()).moves == state.moves
    elif "cover" not in reading:
        assert 0 < len(reading["problem"]) < 400
        assert reading["problem"].isprintable()
