"""The workbench's worked programs. Each has a weak `promising` test for a student to improve."""

import pkgutil
import tomllib
from functools import cache
from typing import Literal, NamedTuple

ProgramName = Literal["subsets", "colouring", "circuits", "knight", "sudoku", "queens", "own"]


class Program(NamedTuple):
    code: str  # it may read `n`
    sizes: list[int]  # the values of `n`
    usual: int
    to_beat: list[int]  # nodes checked, for each size; none if any problem may take its place


@cache
def program(name: ProgramName) -> Program:
    return Program(**tomllib.loads((pkgutil.get_data(__name__, f"{name}.toml") or b"").decode()))
