"""Reaches each family's `bank.py`. The page's solver has none, so `FAMILY` can't hold them."""

from importlib import import_module
from importlib.util import find_spec

from .. import families
from ..core.puzzle import State
from ..generation.series import Series

_BY_KIND = {
    kind: import_module(f".{folder}.bank", families.__name__)
    for kind, folder in zip(families.FAMILIES, families.FOLDERS, strict=True)
    if find_spec(f".{folder}.bank", families.__name__)
}
SERIES: dict[str, Series] = {
    name: series for module in _BY_KIND.values() for name, series in module.SERIES.items()
}


def state_of(code: str) -> State:
    kind, *fields = code.split(":")
    state: State = _BY_KIND[kind].read_code(fields)
    return state
