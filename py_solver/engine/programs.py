"""The kernel's programs. Each is translated by itself, and only when it is first needed."""

import inspect
from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import ModuleType, SimpleNamespace
from typing import Literal

ProgramName = Literal["search", "weights", "sweep", "local search", "learning", "building"]
# The last module of each has the whole program, as the class `Kernel`.
MODULES: dict[ProgramName, tuple[str, ...]] = {
    "search": (
        *(".state", ".packing", ".memo", ".nodes", ".endgame"),
        *(".choosing", ".lists", ".bits", ".ordering", ""),
    ),
    "weights": (".weights", ".pruning"),
    "sweep": (".sweep",),
    "local search": (".local_search",),
    "learning": (".learning",),
    "building": (".building",),
}


def modules_of(program: ProgramName) -> list[ModuleType]:
    return [import_module(f"{__package__}.kernel{name}") for name in MODULES[program]]


def array_lengths(program: ProgramName, sizes: SimpleNamespace) -> dict[str, int]:
    """How long each array must be, for those that say so beside their declaration."""
    return {name: length(sizes) for name, length in _declared_lengths(program).items()}


@cache
def _declared_lengths(program: ProgramName) -> dict[str, Callable[[SimpleNamespace], int]]:
    classes = modules_of(program)[-1].Kernel.__mro__
    declared = (pair for each in classes for pair in inspect.get_annotations(each).items())
    return {name: kind.__metadata__[0] for name, kind in declared if hasattr(kind, "__metadata__")}
