"""The boards on which the page's guide shows each technique."""

from ....core.puzzle import Cell
from ....family import Example
from ..rules import QueenMove, Queens


def _board(rows: str, stars: int = 1, *queens: Cell) -> Example:
    regions = rows.split()
    return Queens(len(regions), regions=regions, stars=stars), [*map(QueenMove, queens)]


_NARROW = "AAAAA AAAAB CAAAB CDDEE DDDEE"
_TWO = "AAAAABBCC AAABBBBCC ADDBBBBCC DDDEEEECC FFFFFEECG FFFEEEGGG FFHEHEGII HHHHHHIII HHHHHHIII"
_FIT = "AAABBBCCC AAADDBCBC EAADDBBBF EEDDBBBFF EDDDGFFFF EDDDGGFFF EHHGGGFFF EHHHHGFFF EHHHIIIII"
_LOW = "AAAAABBCC AAABBBBCC ADDBBBBCC DDEFFFFCC EEEEEFFCC EEEFFFGGG EEHFHFGII HHHHHHIII HHHHHHIII"
_TOP = "AAABBBBBB AACCDEEEB AACDDEEEE FACDDDEEE FFFDDDEEE FFFDDDGGG FFFHIIGGG HHHHIIIGG HHHHIIIII"
EXAMPLES = {
    "only": _board("AAAAA AAAAB CCAAB CDDEB CDDDB", 1, (3, 3), (1, 4)),
    "confined": _board(_NARROW),
    "starves": _board("AABBB AAABB AACCC AADEE DDDEE"),
    "no_way": _board(_TWO, 2),
    "every_way": _board(_TWO, 2),
    "blocks": _board(_FIT, 2),
    "squeeze": _board(_LOW, 2),
    "spill": _board(_TOP, 2),
    "chain": _board(_NARROW),
    "long_chain": _board("AAAAAA BAAAAC BBBDDC BBEEEC BBEEFF BBBFFF"),
}
