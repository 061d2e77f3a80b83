"""The codes and JSON shapes that the library, the command line and the page share.

The build turns them into TypeScript. It fills in `Move`, `Puzzle` and `Rule` from the families.
"""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict

Cell = list[int]
Move = Mapping[str, Any]
Puzzle = Mapping[str, Any]
Rule = str  # the kind of a deduction: a key of `technique_wording.TECHNIQUES`
# What one picture of a reason shows. `coach/deductions.py` explains a detail's fields.
DetailKind = Literal[
    "main",  # the rule's own sentence, but with these `groups` and rings
    "room",  # the subject `needs` more than it has `room` for
    "case",  # the same, if a star stood on the one ring
    "rest",  # the same, without the square that the step fills
    "spent",  # the stars that the subject `needs` take all the room of the one limit
    "filled",  # the blocks in `groups` take all the room of the one limit
    "crowded",  # a star on the one ring would rule out all of the block in `groups`
    # These are about the lines that the step lies `within`.
    "modest",  # the regions can't put more there than their `needs`
    "tight",  # the regions have only so much `room` there
    "inside",  # the regions lie there with all their `needs`
    "overflow",  # the regions have less `room` elsewhere than their `needs`
    "ways",  # `groups` are the ways to place `needs` stars as the lines demand, if they are few
]
Turns = Literal["flip", "rotate", "none"]
Level = Literal["easy", "medium", "hard", "expert"]
# Why no mend can exist: no cover by dominoes, two covers with the same numbers, or the pins.
MendObstacle = Literal["cover", "twins", "pinned"]
Verdict = Literal["solved", "promising", "dead_end", "conflict", "unknown"]
Cure = Literal["corners", "new_photo", "new_screenshot"]  # for a poor reading of a picture
# Of two forms that fit a text equally well, the earlier is the likelier.
Form = Literal[
    "toml", "pips", "csplib", "stars", "regions", "queens", "pieces", "tiling", "edges", "dlx"
]
# Why a board that does not say its stars got so many. "unsettled": no number leaves one solution.
StarsBasis = Literal["one_solution", "unsettled", "out_of_time"]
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
    "wrong_halves",  # the dominoes left have no halves that keep the rule of the region on `cells`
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
    "broken_rule",  # no numbers in its empty cells could mend the rule of the region on `cells`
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
    "broken_rule",  # cells: the region
    "dead_end",  # cells: those that nothing can cover, or the line with no safe square
    "your_test",
]


class Position(TypedDict):
    puzzle: Puzzle
    given: list[Move]
    moves: list[Move]  # the player's, oldest first
    crosses: NotRequired[list[Cell]]  # on a queens board
    notes: NotRequired[list[list[Cell]]]  # each says that exactly one of some moves is made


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


class Toy(TypedDict):
    """The `[toy]` table of a catalogue file, for a puzzle that is sold in shops."""

    shelf: NotRequired[int]  # for a toy's first board: its place on the shelf
    sold_as: NotRequired[list[str]]
    makers: NotRequired[list[str]]  # other names on its box, for the search
    letters: NotRequired[dict[str, str]]  # what its booklet calls each piece, for the page to show
    of: NotRequired[str]  # for any other board or edition: the id of the first
    board: NotRequired[str]  # which of the toy's boards it is
    own_card: NotRequired[bool]  # it is a classic of its own, and no part of the first's card
    booklet: NotRequired[bool]  # the toy comes with starts to copy
    set_up: NotRequired[Literal["date", "blockers", "pieces"]]  # what the words after its id give
    first_pieces: NotRequired[str]
    fewest_pieces: NotRequired[int]
    challenges: NotRequired[bool]  # though it is set up anew, the page offers challenges


class Tally(TypedDict):
    solutions: str
    complete: bool  # false: at least this many
    distinct: NotRequired[str]
