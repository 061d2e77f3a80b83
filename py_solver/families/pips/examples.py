"""The guide's examples."""

from string import ascii_lowercase

from ...core.terms import Rule
from ...family import Example
from .rules import Pips


def _empty(rows: str, rules: str, dominoes: str) -> Example:
    """The rules are for the regions a, b, c and so on."""
    by_name = dict(zip(ascii_lowercase, rules.split(), strict=False))
    return Pips(rows.split(), by_name, [[*map(int, pips)] for pips in dominoes.split()]), ()


EXAMPLES: dict[Rule, Example] = {
    "one_fit": _empty(".aa. baac", "18 6 2", "24 44 66"),
    "lone_pair": _empty("b.. aaa ca.", ">13 3 0", "03 13 55"),
    "one_sum": _empty("ca ca bb", "12 2 =", "06 24 46"),
    "equal_count": _empty("..aa .ca. bb..", "= = 4", "00 11 14"),
    "no_match": _empty("aa bb #c", "= 3 6", "14 24 56"),
    "few_fit": _empty("a#b .#b .#.", "5 =", "25 35 11"),
    "odd_split": _empty("aa..bb ccddee", "2 12 7 5 =", "11 34 05 66 22"),
    "few_sums": _empty(".aa. #bb#", "10 =", "15 25 46"),
    "spoken_for": _empty("ad bd cd", "6 6 >4 <6", "06 16 25"),
    "sum_limits": _empty("aaa ###", "16", "16 25 35"),
    "only_homes": _empty("#aa bb#", "5 2", "06 16 24"),
    "taken": _empty("a#.. ###b", "3 4", "34 14 02"),
    "pip_total": _empty("aab #bb", "8 12", "13 25 46"),
    "suppose": _empty(".acc baa# ..d.", "<17 <4 2 6", "14 15 36 66"),
}
