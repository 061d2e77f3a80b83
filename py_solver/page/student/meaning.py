"""What a path stands for. Two programs may write the same solution in different ways."""

from collections.abc import Sequence
from typing import Any

from ...textbook.programs import ProgramName


def spelling(choices: Sequence[Any]) -> str:
    """The same for paths that differ only as True does from 1, or a list from a tuple."""
    return repr(_plain(choices))


def meaning(name: ProgramName, solution: Sequence[Any]) -> str:
    choices = _plain(solution)
    if name == "subsets":  # it may end with the last weight that is taken
        while choices[-1:] == [0]:
            choices.pop()
    elif name == "circuits" and choices[-1:] == choices[:1]:  # it may list the return to the start
        del choices[-1:]
    return repr(choices)


def _plain(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [*map(_plain, value)]
    return int(value) if isinstance(value, int | float) and value % 1 == 0 else value
