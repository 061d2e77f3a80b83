"""The file that a student hands in. It runs on CPython with this library."""

from ...textbook.programs import ProgramName
from ...textbook.search_tree import counts_in_words
from ..learn_messages import Marking, MarkRequest

_QUEENS = """

def candidates(path):
    return range(n)


def is_goal(path):
    return len(path) == n
"""
_MAIN = """

if __name__ == "__main__":
    import py_solver

    _steps = py_solver.backtrack(
        lambda path: candidates([*path]),
        lambda path: None if promising([*path]) else "pruned",
        lambda path: is_goal([*path]),
    )
    print(py_solver.search_tree(_steps))
"""


def hand_in(request: MarkRequest, name: ProgramName, marking: Marking) -> str:
    search, checked = request["search"], marking["checked"]
    result = counts_in_words(checked, marking["nodes"], marking["solutions"])
    head = [f"Problem: {name}, n = {search['size']}", f"Result: {result}"]
    if fault := marking["fault"]:
        what = "loses a solution" if fault["kind"] == "lost" else "accepts a wrong solution"
        head.append(f"Verdict: it {what} at n = {fault['size']}")
    elif not marking["complete"]:
        head.append("Verdict: none, as the search was stopped early")
    elif name != "own":
        head.append("Verdict: right on every size")
    if to_beat := request.get("to_beat"):
        is_beaten = marking["complete"] and not fault and checked < to_beat
        head.append(f"To beat: {to_beat:,} checked ({'beaten' if is_beaten else 'not beaten'})")
    return "".join(
        [
            *(f"# {line}\n" for line in head),
            f"\nn = {search['size']}\n\n{search['code'].rstrip()}\n",
            _QUEENS * (search["kind"] == "student"),
            _MAIN,
        ]
    )
