"""What makes a tiling look and set up like a real toy. No verdict or count depends on it."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ...core.checks import refuse_past, refuse_unprintable, valid_colours
from ...core.puzzle import Cell, PuzzleError

MOST_LABEL_CHARACTERS = 12
MOST_BLOCKERS = 64


class Toy(NamedTuple):
    colours: Mapping[str, str] = {}  # "#rrggbb" by piece
    beads: bool = False
    labels: Mapping[Cell, str] = {}
    blockers: Sequence[Cell] = ()  # cells that are taken out of the board, this time
    choices: Sequence[Sequence[Cell]] = ()  # for each blocker, the cells that it may be on

    def checked(self, board: Collection[Cell], pieces: Collection[str], is_flat: bool) -> "Toy":
        """The same toy, validated and in its normal form. `board` lacks the blocked cells."""
        if not is_flat and (self.labels or self.blockers or self.choices):
            raise PuzzleError("only a flat board takes labels, blockers and choices")
        refuse_past(MOST_BLOCKERS, len(self.blockers), "blockers")
        refuse_unprintable(self.labels.values(), "labels")
        for text in self.labels.values():
            if len(text) > MOST_LABEL_CHARACTERS or text.split() != [text] or text == ".":
                most = MOST_LABEL_CHARACTERS
                raise PuzzleError(
                    f"labels: {text!r:.40} is not one word of up to {most} characters"
                )
        if len(whole := {*board, *self.blockers}) < len(board) + len(self.blockers):
            raise PuzzleError("two blockers are on one cell")
        for cell in self.blockers:
            if (
                len(cell) != 2
                or not 0 <= min(cell) <= max(cell) <= max(map(max, board)) + MOST_BLOCKERS
            ):
                raise PuzzleError(f"blockers: {list(cell)} is not a cell of the board")
        for key, cells in ("labels", self.labels), *(("choices", each) for each in self.choices):
            if stray := [cell for cell in cells if cell not in whole]:
                raise PuzzleError(f"{key}: {list(stray[0])} is not a cell of the board")
        if self.choices and (len(self.choices) != len(self.blockers) or not all(self.choices)):
            raise PuzzleError(
                f"choices needs some cells for each blocker: there are {len(self.blockers)} "
                f"blockers, and {sum(map(bool, self.choices))} lists with cells"
            )
        labels = dict(sorted(self.labels.items()))
        return self._replace(colours=valid_colours(self.colours, pieces), labels=labels)
