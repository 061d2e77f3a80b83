"""The JSON that crosses between the page and the solver.

The build turns these types into TypeScript, so this file is their only source.
Counts travel as decimal strings, because JavaScript's numbers stop being exact at 2**53.
"""

from typing import Literal, NotRequired, TypedDict

Cell = list[int]
GridName = Literal["square", "hex", "triangle", "cube"]
Turns = Literal["flip", "rotate", "none"]
Level = Literal["easy", "medium", "hard", "expert"]
Verdict = Literal["solved", "promising", "dead_end", "conflict", "unknown"]


class QueenMove(TypedDict):
    cell: Cell


class PieceMove(TypedDict):
    piece: str
    cells: list[Cell]


class TileMove(TypedDict):
    cell: Cell
    tile: int  # from 1
    turn: int  # clockwise quarter turns


Move = QueenMove | PieceMove | TileMove


class QueensPuzzle(TypedDict):
    kind: Literal["queens"]
    size: int
    blocked: list[Cell]
    regions: list[list[str]] | None


class PieceKind(TypedDict):
    name: str
    cells: list[Cell]
    copies: int


class TilesPuzzle(TypedDict):
    kind: Literal["tiles"]
    grid: GridName
    turns: Turns
    gaps: bool
    spares: bool
    board: list[Cell]
    pieces: list[PieceKind]


class EdgesPuzzle(TypedDict):
    kind: Literal["edges"]
    rows: int
    columns: int
    match: Literal["same", "opposite"]
    turns: Literal["rotate", "none"]
    border: str | None
    tiles: list[list[str]]  # north, east, south, west


Puzzle = QueensPuzzle | TilesPuzzle | EdgesPuzzle


class Position(TypedDict):
    puzzle: Puzzle
    given: list[Move]
    moves: list[Move]  # the player's, oldest first


class CatalogEntry(TypedDict):
    id: str
    title: str
    about: str
    level: Level
    puzzle: Puzzle
    given: list[Move]


class Subject(TypedDict):
    """Something that every solution must fill or use."""

    kind: Literal["row", "column", "region", "cell", "piece", "tile"]
    name: str  # a row's or column's index from 0, a letter, "r,c", a piece's name, a tile's number


ReasonCode = Literal[
    "complete",  # solved
    "witness",  # promising: a completion was found
    "budget",  # unknown: time ran out
    # dead_end
    "no_option",  # nothing is left that can fill or use `subject`
    "area",  # numbers: free cells, cells of the pieces left
    "pocket",  # the pieces left can't add up to the enclosed `cells`; numbers: its size
    "colours",  # `cells`, dark ones first, can't balance as a chessboard; numbers: dark, light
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


class Reason(TypedDict):
    code: ReasonCode
    cells: list[Cell]  # what to mark on the board
    subject: NotRequired[Subject]
    numbers: NotRequired[list[int]]
    flip_would_help: NotRequired[bool]  # this dead end would be promising if pieces could flip


class Tally(TypedDict):
    solutions: str
    complete: bool  # false: at least this many
    distinct: NotRequired[str]


class StatusRequest(TypedDict):
    """Answered by a stream of `Status`: the verdict first, then a growing count."""

    type: Literal["status"]
    position: Position


class Status(TypedDict):
    verdict: Verdict
    reason: Reason
    tally: Tally | None


class HintRequest(TypedDict):
    """Answered by one `Hint`."""

    type: Literal["hint"]
    position: Position
    crosses: NotRequired[list[Cell]]  # the player's, on a queens board; wrong ones are ignored
    about: NotRequired[Subject]  # a cell, a piece or a tile


Rule = Literal[
    # These give a move.
    "only",  # it is the one move left for `subjects[0]`
    "others_fail",  # each other move for `subjects[0]` fails, as `trials` shows
    "most_solutions",  # no rule applies; it keeps `kept` of the `total` solutions, the most
    "known_solution",  # no rule applies, and there are too many to count; it is in a solution
    # These rule queens' squares out.
    "confined",  # all moves for `subjects` lie `within` as many others, so those have no more room
    "starves",  # each square would leave `subjects[0]` with no move
    "chain",  # the square fails after a few forced moves, as `trials[0]` shows
    # This answers only a question about one thing, and may rule its square out.
    "never",  # no solution has another move for `subjects[0]`
]


class Trial(TypedDict):
    """A move that fails: after it, and the moves that it forces, a subject has no move left."""

    move: Move
    forced: list[Move]
    forcing: list[Subject]  # for each forced move, what has no other
    starved: Subject
    cells: list[Cell]  # those of `starved`; none for a piece or a tile


class Deduction(TypedDict):
    rule: Rule
    subjects: list[Subject]  # where to look; never empty
    cells: list[Cell]  # theirs; none for a piece or a tile
    within: list[Subject]
    within_cells: list[Cell]
    trials: list[Trial]
    rule_out: list[Cell]
    kept: NotRequired[str]
    total: NotRequired[str]


class Hint(TypedDict):
    verdict: Verdict
    reason: Reason
    deduction: NotRequired[Deduction]  # when promising
    move: NotRequired[Move]  # when promising, if the deduction gives one
    take_back: NotRequired[list[Move]]  # at a dead end; empty if the puzzle has no solution
    fewest: NotRequired[bool]  # false if time ran out before `take_back` was proved the shortest
    rewind_to: NotRequired[int]  # with a `take_back`: the most first moves that are promising


class HeatRequest(TypedDict):
    """Answered by a stream of `Heat`."""

    type: Literal["heat"]
    position: Position


class MoveHeat(TypedDict):
    move: Move  # of identical edge tiles, it names only one
    solutions: str


class Heat(TypedDict):
    tally: Tally
    moves: list[MoveHeat]  # each next move that is in a solution found so far


class GenerateRequest(TypedDict):
    """Answered by a stream of `Generated`, or by an error if that size and level can't be had."""

    type: Literal["generate"]
    family: str  # "regions", "queens", "edges", or the catalogue id of a tiling
    size: int | None  # none for tilings
    level: Level
    seed: int


class Generated(TypedDict):
    progress: float  # the share of the allowed effort that is spent
    position: Position | None  # in the last answer


class CountRequest(TypedDict):
    """Answered by a stream of `Tally`, with `distinct`."""

    type: Literal["count"]
    position: Position


class SolutionsRequest(TypedDict):
    """Answered by one `SolutionPage`. The order is the same on every request."""

    type: Literal["solutions"]
    position: Position
    start: int
    limit: int


class SolutionPage(TypedDict):
    solutions: list[list[Move]]  # each one whole, with the given and the player's moves first
    last: bool  # true: proved that none follows


class ChallengeRequest(TypedDict):
    """Adds givens until one solution is left. Answered as a `GenerateRequest` is."""

    type: Literal["challenge"]
    position: Position  # its givens stay, and its moves are left out


class PuzzleFile(TypedDict):
    title: str  # may be empty, as may `about`
    about: str
    position: Position


Form = Literal["toml", "regions", "queens", "tiling", "csplib", "dlx"]


class ReadRequest(TypedDict):
    """Answered by one `Reading` or, for `dlx`, by a stream of them as the count grows."""

    type: Literal["read"]
    text: str
    form: Form | None  # none: tell it from the text


class Cover(TypedDict):
    """A `dlx` problem. It has no board to play on."""

    items: int
    options: int
    tally: Tally
    solution: list[str] | None  # the options of the first one, as the text has them


class Reading(TypedDict):
    """Has one of `file`, `cover` and `problem`."""

    form: Form
    file: NotRequired[PuzzleFile]
    cover: NotRequired[Cover]
    problem: NotRequired[str]  # why the text is not in this form


class WriteRequest(TypedDict):
    """Answered by one `Written`."""

    type: Literal["write"]
    file: PuzzleFile
    form: Literal["toml", "dlx"]


class Written(TypedDict):
    text: str


PositionRequest = (
    StatusRequest | HintRequest | HeatRequest | CountRequest | SolutionsRequest | ChallengeRequest
)
Request = PositionRequest | GenerateRequest | ReadRequest | WriteRequest
Answer = Status | Hint | Heat | Generated | Tally | SolutionPage | Reading | Written


class Step(TypedDict):
    """What one slice of work on a request gave."""

    done: bool
    answer: NotRequired[Answer]  # replaces any earlier answer to the request
    error: NotRequired[str]  # the request was refused, for this cause
