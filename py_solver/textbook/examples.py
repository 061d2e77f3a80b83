"""The worked example of the list of orders."""

from ..families.base import State
from ..families.edges import Edges

# "1 2" fits, "1 2 3" to "1 2 9" all fail, and then "1 3" fails.
_TILES = ["6236", "6122", "4414", "1426", "2262", "1323", "2366", "4663", "1344"]
NINE_TILES = State(Edges(3, 3, _TILES, turns="none"))
