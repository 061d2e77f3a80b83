"""Steps as lines of text or JSON, for the command line."""

import json

from ..formats.json_form import move_to_json
from ..learn_messages import PruneCode
from .backtrack import Step
from .problem import Problem
from .tracing import Counters

_OBJECTIONS: dict[PruneCode, str] = {
    "blocked": "the square is blocked",
    "row": "in the row of the queen at {}",
    "column": "in the column of the queen at {}",
    "diagonal": "on a diagonal with the queen at {}",
    "touching": "touches the queen at {}",
    "region": "in the region of the queen at {}",
    "off_board": "leaves the board at {}",
    "overlap": "overlaps at {}",
    "wrong_way": "points the wrong way",
    "mismatch": "doesn't match the tile at {}",
    "border": "doesn't show the border outside",
    "dead_end": "a dead end: nothing left can go on {}",
}


def step_line(problem: Problem, step: Step, *, as_json: bool) -> str | None:
    """None for a step that the indented tree shows anyway."""
    if as_json:
        return json.dumps(_step_to_json(step))
    indent = "  " * len(step.path)
    if step.kind == "solution":
        return f"{indent}solution"
    if step.kind not in ("place", "prune"):
        return None
    choice = step.path[-1]
    line = f"{indent[2:]}{choice.label} at {problem.place_name(choice.cell)}"
    if step.kind == "place":
        return line
    where = problem.place_name(step.reason.cells[0]) if step.reason.cells else ""
    return f"{line}: pruned, {_OBJECTIONS[step.reason.code].format(where)}"


def _step_to_json(step: Step) -> dict[str, object]:
    data: dict[str, object] = {"step": step.kind, "depth": len(step.path)}
    if step.path and step.kind != "solution":
        label, cell, move = step.path[-1]
        data |= {"label": label, "cell": cell, "move": move and move_to_json(move)}
    if step.reason:
        data["reason"] = step.reason._asdict()
    return data


def summary_text(counters: Counters, complete: bool) -> str:
    counts = ((name.replace("_", " "), n) for name, n in counters._asdict().items())
    text = ", ".join(f"{name}: {n:,}" for name, n in counts if n is not None).capitalize()
    return f"{text}." if complete else f"{text}. The search stopped early."
