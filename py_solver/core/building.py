"""What the coach needs to know of a puzzle whose pieces must be put together by hand."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol


class Fitting(NamedTuple):
    """A move, and what it takes to make it with the toy."""

    move: Any
    lift: tuple[Any, ...] = ()  # earlier moves that must come off, and go back together with it
    is_held: bool = False  # it would not stay up by itself


class Effort(NamedTuple):
    """How hard some moves are to build. The less, the better."""

    stuck: int = 0  # pieces that lock each other
    needs_holding: bool = False
    overhang: int = 0  # cells that are still empty when a piece is laid over them

    @property
    def is_buildable(self) -> bool:
        return not (self.stuck or self.needs_holding)


class Builder(Protocol):
    """Plans how to add moves to those of one position."""

    def can_check(self, moves: Sequence[Any]) -> bool:
        """False if they are too many to look ahead. They then just go from the bottom up."""

    def effort(self, moves: Sequence[Any]) -> Effort: ...

    def must_overhang(self, moves: Sequence[Any]) -> bool:
        """Whether each order lays a piece over an empty cell. Far quicker to tell than `effort`."""

    def first_moves(self, moves: Sequence[Any]) -> list[Any]:
        """Those to begin with. There is at least one, and the best is first."""

    def in_order(self, moves: Sequence[Any]) -> list[Any]: ...

    def fitting(self, move: Any) -> Fitting: ...
