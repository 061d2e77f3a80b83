"""The geometry of each grid. To add one, write its module and name it in `GridName`."""

from importlib import import_module
from typing import Literal, get_args

from .base import Grid

GridName = Literal["square", "hex", "triangle", "cube", "ball"]
GRIDS: dict[GridName, Grid] = {
    name: import_module(f".{name}", __name__).GRID for name in get_args(GridName)
}
SQUARES = GRIDS["square"]
