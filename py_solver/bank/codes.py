"""Reaches each family's `bank.py`. The page's solver has none, so `FAMILY` can't hold them."""

import json
from importlib import import_module
from importlib.util import find_spec

from .. import families
from ..core.puzzle import State
from ..formats.json_form import position_to_json
from ..generation.series import Series

BY_KIND = {
    kind: import_module(f".{folder}.bank", families.__name__)
    for kind, folder in families.FOLDERS.items()
    if find_spec(f".{folder}.bank", families.__name__)
}
SERIES: dict[str, Series] = {
    name: series for module in BY_KIND.values() for name, series in module.SERIES.items()
}


def state_of(code: str) -> State:
    kind, *fields = code.split(":")
    state: State = BY_KIND[kind].read_code(fields)
    return state


def json_code(state: State, *, is_in_catalog: bool) -> str:
    """The JSON of the givens, and of the puzzle too unless the catalogue has that."""
    position = position_to_json(state)
    puzzle = {} if is_in_catalog else {"puzzle": position["puzzle"]}
    return json.dumps({**puzzle, "given": position["given"]}, separators=(",", ":"))
