"""The JSON that crosses between the page and the solver.

The build turns these types into TypeScript, so Python is their only source.
Counts travel as decimal strings, because JavaScript's numbers stop being exact at 2**53.
"""

from typing import Literal, NotRequired, TypedDict

from ..core.terms import (
    Cell,
    DetailKind,
    Level,
    MendObstacle,
    Move,
    Position,
    Puzzle,
    Reason,
    Rule,
    Subject,
    Tally,
    Toy,
    Verdict,
)
from .file_messages import (
    Booklet,
    BookletRequest,
    Reading,
    ReadRequest,
    Scan,
    ScanRequest,
    WriteRequest,
    Written,
)


class CatalogEntry(TypedDict):
    id: str
    title: str
    about: str
    level: Level
    puzzle: Puzzle
    given: list[Move]
    toy: NotRequired[Toy]


class HintRequest(TypedDict):
    """Answered by one `Hint`."""

    type: Literal["hint"]
    position: Position
    about: NotRequired[Subject]  # a cell, a piece or a tile


class Trial(TypedDict):
    """Suppose this move. The steps follow from it, and the last is a failure."""

    move: Move
    steps: list["Deduction"]


class Group(TypedDict):
    cells: list[Cell]
    count: int  # the moves that they hold


class Fitting(TypedDict):
    """What it takes to put a piece into a real solid."""

    lift: list[Move]  # these must come off, and go back together with it
    held: bool  # it would not stay up by itself


class Limit(TypedDict):
    subject: Subject
    cells: list[Cell]
    room: int  # the moves that it can still take


class Detail(TypedDict):
    """One picture of a reason. `DetailKind` in `core/terms.py` says what each kind claims."""

    kind: DetailKind
    subjects: list[Subject]
    cells: list[Cell]  # the subjects' cells
    needs: int
    room: int
    groups: list[Group]
    limits: list[Limit]
    place: list[Move]
    rule_out: list[Cell]


class Deduction(TypedDict):
    """The comment beside each rule's English words says what the fields mean for that rule."""

    rule: Rule
    subjects: list[Subject]  # where to look
    cells: list[Cell]  # the subjects' cells; none for a piece or a tile
    within: list[Subject]
    within_cells: list[Cell]
    needs: int
    total: int
    others: int
    groups: list[Group]
    trials: list[Trial]
    place: list[Move]  # the outcome is this, `rule_out` or `notes`. A failure has none
    rule_out: list[Cell]
    notes: NotRequired[list[list[Cell]]]  # each replaces an earlier one about the same cells
    numbers: NotRequired[list[int]]  # that the words name
    sums: NotRequired[list[list[int]]]  # the sets of numbers that can fill the subjects
    seen: NotRequired[list[list[Cell]]]  # what notes, or a glance, already tell where it looks
    share: NotRequired[list[str]]  # the solutions kept, and all
    estimated: NotRequired[bool]  # for "known_solution": it is expected to keep many solutions
    marked: NotRequired[list[Cell]]  # cells that the words point to
    ways: NotRequired[list[Move]]  # moves that are shown, and not tried
    fitting: NotRequired[Fitting]  # for the move of a solid
    uses: NotRequired[list[Subject]]  # the rows, columns and regions whose counts it relies on
    details: NotRequired[list[Detail]]  # shown in turn, in place of the rule's one picture


class HardestStep(TypedDict):
    moves: list[Move]  # this and the next two are what the steps before it have found
    crosses: list[Cell]
    notes: list[list[Cell]]
    deduction: NotRequired[Deduction]  # none where the techniques get stuck
    up_to_symmetry: bool  # its cases leave out the images of each other


class Grade(TypedDict):
    level: Level
    techniques: list[Rule]  # hardest first
    stuck: bool  # the techniques don't reach the solution
    hardest: HardestStep | None  # none if nothing has to be worked out


class StatusRequest(TypedDict):
    """Answered by a stream of `Status`: the verdict first, then a growing count.

    The complete count has `distinct` where a turned board is the same answer, and that is fewer.
    """

    type: Literal["status"]
    position: Position
    # As a setter counts: every tally has `distinct`, and if that ends as 1, the grade follows.
    graded: NotRequired[bool]


class Status(TypedDict):
    verdict: Verdict
    reason: Reason
    tally: Tally | None
    wrong_crosses: NotRequired[list[Cell]]  # the fewest, if every solution needs a crossed square
    wrong_notes: NotRequired[list[list[Cell]]]
    grade: NotRequired[Grade]


class ExplainRequest(TypedDict):
    """Answered by a stream of `Explanation`, whose steps grow."""

    type: Literal["explain"]
    position: Position


class Explanation(TypedDict):
    verdict: Verdict
    crosses: list[Cell]  # those of the player's that are right, on which the steps build
    wrong_crosses: list[Cell]  # the fewest, if every solution needs a crossed square
    steps: list[Deduction]
    solved: bool  # the steps reach a solution


class ReviewRequest(TypedDict):
    """Answered by a stream of `Review`, which fills in."""

    type: Literal["review"]
    position: Position  # all the moves that were ever made, and the last board's crosses and notes
    boards: list[list[int]]  # the positions that were visited, as indices of those moves


class LostOpening(TypedDict):
    """The fewest of a board's first moves that lose the game. The last of them is to blame."""

    length: int
    verdict: Verdict
    reason: Reason


class ReviewedBoard(TypedDict):
    verdict: Verdict
    reason: Reason
    tally: Tally
    technique: NotRequired[Rule]  # what the move that led here needed, if there is one answer
    opening: NotRequired[LostOpening]  # where a take-back has left the game lost


class Review(TypedDict):
    boards: list[ReviewedBoard]
    mistakes: list[int]  # the boards that are proved lost, where the one before is proved not to be
    wrong_crosses: NotRequired[list[Cell]]  # on the last board, once they have been looked for
    wrong_notes: NotRequired[list[list[Cell]]]


class GuideExample(TypedDict):
    position: Position
    deduction: Deduction


class Tutorial(TypedDict):
    steps: list[Deduction]  # each builds on those before it
    known: int  # so many come before the chapter's own technique
    solution: list[Move]  # without the givens


class Hint(TypedDict):
    verdict: Verdict
    reason: Reason
    # Each builds on those before it. When promising, a few steps, unless there are wrong crosses
    # or notes. At a dead end: why, if the reason does not say and one can follow.
    deductions: list[Deduction]
    wrong_crosses: NotRequired[list[Cell]]
    wrong_notes: NotRequired[list[list[Cell]]]
    take_back: NotRequired[list[Move]]  # at a dead end; empty if the puzzle has no solution
    fewest: NotRequired[bool]  # false if time ran out before `take_back` was proved the shortest
    rewind_to: NotRequired[int]  # with a `take_back`: the first so many moves are promising
    suspects: NotRequired[list[Move]]  # givens that were likely miscopied, if there is no solution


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
    # There are too many to count. `solutions` is then a guess at how many of each 1,000 have the
    # move, which may be in none. A move that is left out may still be in some.
    estimated: NotRequired[bool]


class GenerateRequest(TypedDict):
    """Answered by a stream of `Generated`, or by an error if that size and level can't be had."""

    type: Literal["generate"]
    generator: str  # "regions", "two-stars", "queens", "edges", or the catalogue id of a tiling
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
    distinct: NotRequired[bool]  # only one solution of each set of turned or mirrored ones
    nearest: NotRequired[bool]  # with `distinct`: each is turned to lie nearest to the page's first
    # For a solid: buildable ones first, each in an order to build in. Before them all comes the
    # solution that adds these moves, unless there are none.
    build: NotRequired[list[Move]]


class SolutionPage(TypedDict):
    solutions: list[list[Move]]  # each one whole, with the given and the player's moves first
    last: bool  # true: proved that none follows
    # For a solid to `build`: by solution, one for each move but the givens. None if too many.
    fittings: NotRequired[list[list[Fitting] | None]]


class GivensRequest(TypedDict):
    """Adds givens until one solution is left. Answered as a `GenerateRequest` is."""

    type: Literal["givens"]
    position: Position  # its givens stay, and its moves are left out


class MendRequest(TypedDict):
    """Changes a design until it has one solution. Answered by a stream of `Mend`."""

    type: Literal["mend"]
    position: Position  # its givens and moves are left out
    level: Level | None  # none: any
    seed: int
    pinned: list[str]  # the regions that must stay as they are


class Mend(TypedDict):
    progress: float  # it never falls, and is 1 in the last answer
    position: Position | None  # in the last answer, unless nothing was found
    changed: list[Cell]  # none if the design was right already
    obstacle: NotRequired[MendObstacle]  # in the last answer, if there can be no mend


class PiecesRequest(TypedDict):
    """Answered by a stream of `PieceChoices`, whose list grows."""

    type: Literal["pieces"]
    puzzle: Puzzle  # a tiling, with the set to choose from as its pieces


class PieceChoices(TypedDict):
    choices: list[list[str]]  # each fills the board in just one way, up to symmetry
    progress: float
    complete: bool  # proved that there is no other


PositionRequest = (
    StatusRequest
    | HintRequest
    | ExplainRequest
    | ReviewRequest
    | HeatRequest
    | CountRequest
    | SolutionsRequest
    | GivensRequest
    | MendRequest
)
Request = (
    PositionRequest
    | GenerateRequest
    | PiecesRequest
    | ReadRequest
    | ScanRequest
    | WriteRequest
    | BookletRequest
)
Answer = (
    Status
    | Hint
    | Explanation
    | Review
    | Heat
    | Generated
    | Mend
    | Tally
    | SolutionPage
    | PieceChoices
    | Reading
    | Scan
    | Written
    | Booklet
)


class Slice(TypedDict):
    """What one slice of work on a request gave."""

    done: bool
    answer: NotRequired[Answer]  # replaces any earlier answer to the request
    error: NotRequired[str]  # the request was refused, for this cause
