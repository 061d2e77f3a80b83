"""Draws a search tree as SVG, with the shapes that the Learn view uses."""

from collections.abc import Sequence
from html import escape
from itertools import pairwise, takewhile
from operator import eq
from typing import Literal, NamedTuple

_ROW, _MARGIN, _LETTER, _LONGEST_LABEL = 56, 24, 7, 12
_INK, _LINE = "#2b2a33", "#b5ae9f"
_SHAPES = {
    "tried": f'<circle r="7" fill="#fff" stroke="{_INK}"/>',
    "place": '<circle r="7" fill="#2f7d5b"/>',
    "prune": '<path d="M-5-5L5 5M5-5L-5 5" stroke="#b3382c" stroke-width="2.5"/>',
    "solution": '<path d="M0-11L3-4 11-3 5 2 7 10 0 6-7 10-5 2-11-3-3-4Z" fill="#e0a10f"/>',
}


class Node(NamedTuple):
    label: str
    parent: int | None  # an earlier node
    state: Literal["tried", "place", "prune", "solution"] = "place"


def tree_svg(nodes: Sequence[Node], caption: str) -> str:
    """The nodes come in the order of the search. Leaves stand side by side, under their parents."""
    labels = _shortened([node.label for node in nodes])
    column = max(22, _LETTER * max(map(len, labels)) + 8)
    children: list[list[int]] = [[] for _ in nodes]
    y = [_MARGIN] * len(nodes)
    for at, (_, parent, _) in enumerate(nodes):
        if parent is not None:
            children[parent].append(at)
            y[at] = y[parent] + _ROW
    leaves = [at for at, below in enumerate(children) if not below]
    x = {at: _MARGIN + column * (place + 0.5) for place, at in enumerate(leaves)}
    for at in reversed(range(len(nodes))):
        if children[at]:
            x[at] = (x[children[at][0]] + x[children[at][-1]]) / 2
    width = 2 * _MARGIN + max(column * len(leaves), _LETTER * len(caption))
    height = max(y) + _ROW + _MARGIN
    lines = (f"M{x[p]:g} {y[p]}L{x[c]:g} {y[c]}" for p, cs in enumerate(children) for c in cs)
    shapes = (
        f'<g transform="translate({x[at]:g} {y[at]})">{_SHAPES[node.state]}'
        f'<text y="23" text-anchor="middle" stroke="#fff" stroke-width="4" paint-order="stroke">'
        f"{escape(labels[at])}</text></g>"
        for at, node in enumerate(nodes)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}"'
        f' height="{height}" role="img" font-family="sans-serif" font-size="12" fill="{_INK}">'
        f'<title>{caption}</title><rect width="100%" height="100%" fill="#fff"/>'
        f'<path d="{"".join(lines)}" fill="none" stroke="{_LINE}"/>{"".join(shapes)}'
        f'<text x="{_MARGIN}" y="{height - _MARGIN // 2}">{caption}</text></svg>'
    )


def _shortened(labels: list[str]) -> list[str]:
    """Long ones are cut, but never so short that two look alike."""
    whole = ["".join(each if each.isprintable() else "?" for each in label) for label in labels]
    alike = (map(eq, one, other) for one, other in pairwise(sorted(set(whole))))
    shared = (sum(takewhile(bool, letters)) for letters in alike)
    most = max(_LONGEST_LABEL, max(shared, default=0) + 2)
    return [label if len(label) <= most else label[: most - 1] + "…" for label in whole]
