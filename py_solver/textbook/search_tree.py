"""The state-space tree of a search, counted and drawn."""

from collections.abc import Iterable
from typing import Any

from ..core.puzzle import PuzzleError
from .backtrack import Step
from .tree_picture import Node, tree_svg

MOST_DRAWN = 1_000  # nodes


def counts_in_words(checked: int, promising: int, solutions: int) -> str:
    found = f"{solutions:,} solution{'s' * (solutions != 1)}"
    return f"{checked:,} checked, {promising:,} promising, {found}"


class SearchTree:
    """Get one from `search_tree`. A notebook draws it."""

    def __init__(
        self, checked: int, promising: int, solutions: list[Any], nodes: list[Node]
    ) -> None:
        self.checked = checked  # the nodes that were tested, and the root
        self.promising = promising  # those that passed, and the root
        self.solutions = solutions
        self._nodes = nodes

    def svg(self) -> str:
        """The first thousand nodes, at most."""
        more = f" The first {len(self._nodes):,} are drawn." * (len(self._nodes) < self.checked)
        return tree_svg(self._nodes, f"{self}.{more}")

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return counts_in_words(self.checked, self.promising, len(self.solutions))

    def __repr__(self) -> str:
        return f"<SearchTree: {self}>"


def search_tree(steps: Iterable[Step]) -> SearchTree:
    """The tree that these steps of `backtrack` walk through. They may stop early."""
    checked = promising = 1
    solutions, nodes = [], [Node("", None)]
    above: list[int | None] = [0]  # the path's nodes; None for one that is not drawn
    latest: int | None = 0
    for step in steps:
        if not isinstance(step, Step):
            raise PuzzleError(f"search_tree takes the steps of backtrack(…), not {step!r:.40}")
        if isinstance(step.reason, bool):  # either answer would prune, and so lose every solution
            raise PuzzleError(
                f"backtrack's test returned {step.reason}, but it must return None or a reason to"
                ' prune: try lambda path: None if promising(path) else "pruned"'
            )
        if step.kind == "try":
            checked += 1
            latest = len(nodes) if len(nodes) < MOST_DRAWN else None
            if latest:
                nodes.append(Node(str(step.path[-1]), above[-1], "tried"))
        elif step.kind == "backtrack":
            above = above[:-1] or [0]
        else:
            if step.kind == "place":
                promising += 1
                above.append(latest)
            elif step.kind == "solution":
                solutions.append(step.path)
            if latest is not None:
                nodes[latest] = nodes[latest]._replace(state=step.kind)
    return SearchTree(checked, promising, solutions, nodes)
