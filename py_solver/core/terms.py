"""The codes and JSON shapes that the library, the command line and the page share.

The build turns them into TypeScript. It fills in `Move` and `Puzzle` from the families' own types.
"""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict

Cell = list[int]
Move = Mapping[str, Any]
Puzzle = Mapping[str, Any]
Turns = Literal["flip", "rotate", "none"]
Level = Literal["easy", "medium", "hard", "expert"]
Verdict = Literal["solved", "promising", "dead_end", "conflict", "unknown"]
# Of two forms that fit a text equally well, the earlier is the likelier.
Form = Literal["toml", "csplib", "stars", "regions", "queens", "pieces", "tiling", "edges", "dlx"]
ReasonCode = Literal[
    "complete",  # solved
    "witness",  # promising: a completion was found
    "budget",  # unknown: time ran out
    # dead_end
    "no_option",  # nothing is left that can fill or use `subject`
    "area",  # numbers: free cells, cells of the pieces left
    "pocket",  # the pieces left can't add up to the enclosed `cells`; numbers: its size
    "colours",  # `cells`, dark ones first, can't balance as a chessboard; numbers: dark, light
    # Dominoes: some `cells` touch only the later ones, which are fewer. numbers: how many of each
    "partners",
    "parity",  # numbers: the marked `cells`, and the pieces that always cover an odd number of them
    # With `weights` on the `cells`. numbers: their sum, and the nearest that the pieces can cover
    "weights",
    "few_borders",  # numbers: outer sides still open, border sides on the tiles left
    "exhausted",  # the search tried every way to fill or use `subject`
    # conflict
    "attack",
    "off_board",
    "overlap",
    "wrong_shape",
    "forbidden_turn",
    "too_many",
    "mismatch",
    "border",
]
Rule = Literal[
    # A subject still `needs` so many moves. A way is a set of that many that go together.
    "only",  # `subjects[0]` has just as many moves left as it needs
    "every_way",  # each way to fill `subjects[0]` has the moves; `groups`: the ways, if few
    "no_way",  # no way to fill `subjects[0]` has these squares of its own; `groups`: likewise
    "starves",  # each way to fill `subjects[0]` rules these other squares out; `groups`: likewise
    "confined",  # all moves for `subjects` lie `within` others, which need no more than they do
    "blocks",  # `subjects` fit in as many 2×2 blocks, `groups`, as they need: each holds one
    # The lines `within` need `total`. `groups`: each other region's squares there, and its share.
    "squeeze",  # those give at most `others`, so `subjects[0]` has at least `needs` in the lines
    "spill",  # those give at least `others`, so `subjects[0]` has at least `needs` outside them
    "chain",  # `trials[0]` fails, with at most four moves on the board
    "long_chain",  # the same with more, and perhaps with trials inside the trial
    "others_fail",  # each other move for `subjects[0]` fails, as `trials` shows
    # These come from the search.
    "most_solutions",  # no technique applies; the move keeps the most solutions, its `share`
    "known_solution",  # no technique applies, and there are too many to count; it is in a solution
    "never",  # for a question: no solution has another move for `subjects[0]`
    # These are failures. One ends each trial, and each argument for a dead end.
    "no_room",  # `subjects` have no room for what they need
    "too_few",  # the lines `within` need `total`, and the regions give at most `others`
    "too_many",  # likewise, and the regions give at least `others`
    "all_fail",  # each move for `subjects[0]` fails, as `trials` shows
]
PruneCode = Literal[
    "not_rising",  # cells: the value before
    "blocked",
    "row",  # this and the next four: cells holds the other queen, or the stars that fill it
    "column",
    "diagonal",
    "touching",
    "region",
    "off_board",  # cells: those outside
    "overlap",  # cells: those taken
    "wrong_way",  # the piece's lowest triangle and the cell point different ways
    "mismatch",  # cells: the neighbour
    "border",
    "dead_end",  # cells: those that nothing can cover, or the line with no safe square
    "your_test",
]


class Position(TypedDict):
    puzzle: Puzzle
    given: list[Move]
    moves: list[Move]  # the player's, oldest first
    crosses: NotRequired[list[Cell]]  # the player's notes, on a queens board


class Subject(TypedDict):
    """Something that every solution must fill or use."""

    kind: Literal["row", "column", "region", "cell", "piece", "tile"]
    name: str  # a row's or column's index from 0, a letter, "r,c", a piece's name, a tile's number


class Reason(TypedDict):
    code: ReasonCode
    cells: list[Cell]  # what to mark on the board
    subject: NotRequired[Subject]
    numbers: NotRequired[list[int]]
    weights: NotRequired[list[int]]  # one for each of `cells`
    flip_would_help: NotRequired[bool]  # this dead end would be promising if pieces could flip
