"""The file that a student hands in. It runs on CPython with this library."""

import ast
import re

from ...textbook.programs import ProgramName
from ...textbook.search_tree import counts_in_words
from ..learn_messages import Marking, MarkRequest

_MAIN = """

if __name__ == "__main__":
    import py_solver

    _steps = py_solver.backtrack(
        lambda path: {candidates},
        lambda path: None if promising([*path]) else "pruned",
        lambda path: {is_goal},
    )
    print(py_solver.search_tree(_steps))
"""
_FAULTS = {
    "pruned": "loses a solution",
    "not_offered": "never offers a choice that a solution needs",
    "not_accepted": "doesn't accept a solution",
    "wrong": "accepts a wrong solution",
}


def hand_in(request: MarkRequest, name: ProgramName, marking: Marking) -> str:
    search, checked = request["search"], marking["checked"]
    result = counts_in_words(checked, marking["nodes"], marking["solutions"])
    head = [f"Problem: {name}, n = {search['size']}", f"Result: {result}"]
    if fault := marking["fault"]:
        head.append(f"Verdict: it {_FAULTS[fault['kind']]} at n = {fault['size']}")
    elif not marking["complete"]:
        head.append("Verdict: none, as the search was stopped early")
    elif name != "own":
        head.append("Verdict: right on every size")
    if to_beat := request.get("to_beat"):
        is_beaten = marking["complete"] and not fault and checked < to_beat
        head.append(f"To beat: {to_beat:,} checked ({'beaten' if is_beaten else 'not beaten'})")
    if search["kind"] == "student":
        size = search["size"]
        main = _MAIN.format(candidates=f"range({size})", is_goal=f"len(path) == {size}")
    else:
        main = _MAIN.format(candidates="candidates([*path])", is_goal="is_goal([*path])")
    opening, rest = _after_future_imports(search["code"])
    parts = ["\n".join(f"# {line}" for line in head), opening, f"n = {search['size']}", rest]
    return "\n\n".join(filter(None, parts)).rstrip() + "\n" + main


def _after_future_imports(code: str) -> tuple[str, str]:
    """The code in two parts. Python allows no statement of ours before the first."""
    for last in reversed(ast.parse(code).body):
        if isinstance(last, ast.ImportFrom) and last.module == "__future__":
            whole = ast.Pass(lineno=1, col_offset=0)
            whole.end_lineno, whole.end_col_offset = last.end_lineno, last.end_col_offset
            opening = ast.get_source_segment(code, whole) or ""
            return opening, re.sub(r"^\s*;?\s*", "", code[len(opening) :])
    return "", code
