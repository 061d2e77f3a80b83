"""What a region may demand of the numbers in it."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...core.puzzle import PuzzleError

Test = Literal["equal", "different", "sum", "less", "more"]
_SIGNS: dict[Test, str] = {"equal": "=", "different": "!=", "sum": "", "less": "<", "more": ">"}
_TESTS = {sign: test for test, sign in _SIGNS.items()}
_PAST_ANY_TARGET = 10_000


class RegionRule(NamedTuple):
    test: Test
    target: int = 0

    def __str__(self) -> str:
        return _SIGNS[self.test] + str(self.target) * self.is_about_the_sum

    @property
    def is_about_the_sum(self) -> bool:
        return self.test not in ("equal", "different")

    @property
    def sums(self) -> tuple[int, int]:
        """The least and the most that the region's numbers may add up to."""
        low = {"sum": self.target, "more": self.target + 1}.get(self.test, 0)
        return low, {"sum": self.target, "less": self.target - 1}.get(self.test, _PAST_ANY_TARGET)

    def may_allow(self, numbers: Sequence[int], empty: int) -> bool:
        """As `allows`, with no thought of how little the empty cells can hold."""
        return self.allows(numbers, empty, _PAST_ANY_TARGET)

    def allows(self, numbers: Sequence[int], empty: int, highest: int) -> bool:
        """Whether it can be kept, with numbers from 0 to `highest` in the empty cells."""
        least, most = sum(numbers), sum(numbers) + empty * highest
        match self.test:
            case "equal":
                return len(set(numbers)) <= 1
            case "different":
                return len(set(numbers)) == len(numbers) and len(numbers) + empty <= highest + 1
            case "sum":
                return least <= self.target <= most
            case "less":
                return least < self.target
            case "more":
                return most > self.target


def parse_rule(name: str, text: object) -> RegionRule:
    plain = "".join(str(text).split()).replace("≠", "!=")
    if plain in ("=", "!="):
        return RegionRule(_TESTS[plain])
    if found := re.fullmatch("([<>]?)([0-9]{1,4})", plain):
        return RegionRule(_TESTS[found[1]], int(found[2]))
    if found := re.fullmatch("=([0-9]{1,4})", plain):
        raise PuzzleError(
            f'the rule of region {name:.40} is unclear: write "{found[1]}" for a sum, '
            'or "=" for numbers that are all equal'
        )
    raise PuzzleError(
        f'the rule of region {name:.40} must be like "=", "!=", "9", "<2" or ">2", not {text!r:.40}'
    )
