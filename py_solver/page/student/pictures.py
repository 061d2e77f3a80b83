"""What a student's `picture(path)` may give: text, a list, a list of rows, or a graph."""

from collections.abc import Sequence
from typing import Any

from ..learn_messages import PathPicture
from .code import StudentCode, clipped

MOST_SIDE, MOST_POINTS, MOST_EDGES = 32, 64, 512
_LONGEST_TEXT = 2_000


def picture_of(code: StudentCode, path: Sequence[Any]) -> PathPicture:
    """Without a `picture` function, the end of the path is drawn as a row."""
    given = code.call("picture", path) if code.has("picture") else [path[-MOST_SIDE:]]
    if not (picture := code.run(lambda: _read(given))):
        message = f"picture must give text, rows or a graph, not {code.written(given)}"
        raise code.refusal("bad_picture", "picture", message, path, given)
    return picture


def _read(given: object) -> PathPicture | None:
    if isinstance(given, str):
        return {"kind": "text", "text": clipped(given, _LONGEST_TEXT)}
    if isinstance(given, dict):
        return _graph(given)
    if not isinstance(given, list | tuple):
        return None
    rows = given if all(isinstance(row, list | tuple) for row in given) else [given]
    width = max(map(len, rows), default=0)
    if max(width, len(rows)) > MOST_SIDE:
        return None
    cells = [["" if cell is None else clipped(str(cell)) for cell in row] for row in rows]
    return {"kind": "grid", "rows": [row + [""] * (width - len(row)) for row in cells]}


def _graph(given: dict[Any, Any]) -> PathPicture | None:
    if not {"edges"} <= given.keys() <= {"edges", "colours", "route"}:
        return None
    edges = [[*edge] for edge in given["edges"]]
    colours, route = [*given.get("colours", ())], [*given.get("route", ())]
    points = [*route, *(point for edge in edges for point in edge)]
    if not all(type(number) is int and 0 <= number < MOST_POINTS for number in points + colours):
        return None
    if len(edges) > MOST_EDGES or len(colours) > MOST_POINTS or any(len(e) != 2 for e in edges):
        return None
    count = max(len(colours), max(points, default=-1) + 1)
    return {"kind": "graph", "points": count, "edges": edges, "colours": colours, "route": route}
