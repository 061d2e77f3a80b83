"""The sentences of the insights, and of the proofs whose last step depends on the position."""

from collections import Counter
from collections.abc import Sequence

from ...core.puzzle import Reason
from ...core.terms import Rule
from ...family import OTHERS_FAIL, TechniqueWords, after_note
from .rules import PieceMove, Tiling

TECHNIQUES: dict[Rule, TechniqueWords] = {
    # `within` is a piece and the `marked` cell. Of the other moves for `subjects`, `trials` fail.
    "corner": (
        "tight corner",
        after_note("Only {kept} can fill {marked}, in whatever turn, so it goes nowhere else."),
    ),
    # `ways` are all the places of the piece `within`, and each covers the `marked` cells.
    "covers": (
        "sure cells",
        after_note("{kept} can only lie at {ways}. So it covers {marked}, and no other piece can."),
    ),
    "cut_off": ("cut off", OTHERS_FAIL),  # each of the `trials` ends at once in a pocket
    # A failure. The `marked` cells are empty, and touch no other empty cell.
    "pocket": ("pocket", "No pieces left add up to the {size}-cell space at {marked}."),
}
SHADED = "shaded like a chessboard, the space at {first} has {0} dark and {1} light cells"
_WEIGHED = (
    "the free cells can be given numbers that add up to {0},"
    " but wherever they lie, the pieces left cover"
)
_DOMINOES = ((0, 0), (0, 1)), ((0, 0), (1, 0))


def closer_words(puzzle: Tiling, placed: Sequence[PieceMove], reason: Reason) -> str | None:
    if reason.code == "weights":
        total, bound = reason.numbers
        return _WEIGHED + (" at least {1}" if bound > total else " at most {1}")
    if reason.code == "area" and puzzle.has_ranges and reason.numbers[1] > reason.numbers[0]:
        return "the board has room for {0} more, and the pieces that must still be used cover {1}"
    if reason.code != "colours":
        return None
    used = Counter(move.piece for move in placed)
    left = [piece.shape for name, piece in puzzle.pieces.items() if piece.copies > used[name]]
    if any(sum(map(puzzle.grid.shade, shape)) for shape in left):
        return None
    if puzzle.grid_name == "square" and all(puzzle.grid.normalise(s) in _DOMINOES for s in left):
        return SHADED + ", but each domino covers one dark and one light cell"
    return SHADED + ", but each piece left covers as many dark cells as light ones"
