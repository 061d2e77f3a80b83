"""The JSON of the Learn view. The build turns it into TypeScript along with `messages.py`."""

from typing import Literal, NotRequired, TypedDict

from ..core.terms import Cell, Move, Position, PruneCode
from ..textbook.programs import ProgramName


class RisingRowsSearch(TypedDict):
    kind: Literal["rising_rows"]
    matrix: list[list[int]]


class PositionSearch(TypedDict):
    kind: Literal["position"]
    position: Position  # its moves must break no rule
    by_columns: bool  # cells are numbered down each column, and queens go one to a column
    detect_dead_ends: bool
    no_pruning: NotRequired[bool]  # only a full board is tested; for queens and edges


class StudentSearch(TypedDict):
    """Queens, tested by the `promising(columns)` that `code` defines. It may also read `n`."""

    kind: Literal["student"]
    size: int  # at most 6
    code: str


class ProgramSearch(TypedDict):
    """`code` defines `candidates`, `promising`, `is_goal` and perhaps `picture`, each of a path.

    A path is a list of choices. `promising` is not asked about the empty one. `n` is the size.
    """

    kind: Literal["program"]
    program: ProgramName  # whose solutions it must find, unless it is "own"
    size: int
    code: str


TextbookSearch = RisingRowsSearch | PositionSearch | StudentSearch | ProgramSearch


class GridPicture(TypedDict):
    kind: Literal["grid"]
    rows: list[list[str]]  # all of one length


class GraphPicture(TypedDict):
    kind: Literal["graph"]
    points: int  # numbered from 0
    edges: list[list[int]]
    colours: list[int]  # of the first points
    route: list[int]


class TextPicture(TypedDict):
    kind: Literal["text"]
    text: str


PathPicture = GridPicture | GraphPicture | TextPicture


class TraceRequest(TypedDict):
    """Answered by one `Trace`. Going on from the last one is quick; going back searches anew."""

    type: Literal["trace"]
    search: TextbookSearch
    start: int  # steps count from 0
    limit: int
    to_solution: NotRequired[bool]  # give the last `limit` steps up to the next solution or the end


class TraceChoice(TypedDict):
    label: str  # a value, a queen's place in its line from 1, "2a", or "–" for a cell left empty
    cell: Cell  # the one that it is tried for
    move: Move | None
    picture: NotRequired[PathPicture]  # of a program's path, as of the step; it has no cell or move


class TraceStep(TypedDict):
    """`choice` is the last of a path of `depth` choices. The counts include this step."""

    kind: Literal["try", "prune", "place", "backtrack", "solution"]
    depth: int
    choice: TraceChoice | None  # none only if the root is a solution
    line: int  # of `Textbook.source`, from 1: where the search stands
    checked: int  # the nodes that were tested, and the root
    nodes: int  # the promising ones, and the root
    tries: int
    solutions: int
    skipped_orders: NotRequired[str]
    prune_code: NotRequired[PruneCode]
    prune_cells: NotRequired[list[Cell]]
    prune_depth: NotRequired[int]  # with no pruning: of the first choice that the reason is about
    untested: NotRequired[bool]  # with no pruning, on a place: the board is not yet full
    doomed: NotRequired[bool]  # on a place: the solver has proved that no solution lies below


class Trace(TypedDict):
    start: int  # of `steps`. It stops early, and may differ from the request's, if time runs out
    path: list[TraceChoice]  # those placed before the first step
    path_doomed: list[bool]
    root_doomed: bool
    root_picture: NotRequired[PathPicture]
    steps: list[TraceStep]
    last: bool  # the search is over
    orders: int | None  # k, if this is a walk through the k! orders


Racer = Literal["no_pruning", "textbook", "dead_ends", "fewest_first"]
Method = Literal["run", "computed", "estimated"]


class RaceRequest(TypedDict):
    """Answered by a stream of `Race`, each with one more racer."""

    type: Literal["race"]
    position: Position


class RaceResult(TypedDict):
    racer: Racer
    checked: str  # the nodes tested in a search for all solutions, and the root
    method: Method


class Race(TypedDict):
    results: list[RaceResult]


class MarkRequest(TypedDict):
    """Answered by one `Marking` or `CodeError`."""

    type: Literal["mark"]
    search: StudentSearch | ProgramSearch
    to_beat: NotRequired[int]  # for the head of `hand_in`


FaultKind = Literal["pruned", "not_offered", "not_accepted", "wrong"]


class Fault(TypedDict):
    """A "wrong" path is a false solution. The other kinds say how a true one is lost.

    `promising` has pruned the path, or `candidates` has not offered `choice` after it, or `is_goal`
    has not accepted it.
    """

    kind: FaultKind
    size: int  # the one asked for, if it fails there
    path: str  # as Python writes it
    choice: NotRequired[str]
    columns: NotRequired[list[int]]  # for a `StudentSearch`
    picture: NotRequired[PathPicture]  # for a program
    found: int  # true solutions at that size
    expected: int


class Marking(TypedDict):
    """The counts and the output are for the size asked for. The code is judged on every size."""

    checked: int
    nodes: int  # the promising ones
    solutions: int
    complete: bool  # false: some size was past the limit of nodes or of time, so it is not judged
    fault: Fault | None  # always none for the program "own"
    output: str  # the start of what it printed
    hand_in: str  # a file of Python that runs by itself, with this result on top


class CodeError(TypedDict):
    """What answers any request about a student's code, if that fails."""

    message: str  # in English
    line: int | None
    output: str
    size: int  # at which it failed
    # For the page to put into words. Any other message is Python's own.
    problem: NotRequired[Literal["missing", "not_bool", "not_list", "bad_picture", "too_deep"]]
    function: NotRequired[str]
    path: NotRequired[str]  # what it was called with, as Python writes it
    given: NotRequired[str]  # and what it gave


class WorkedProgram(TypedDict):
    name: ProgramName
    code: str
    sizes: list[int]
    usual: int
    to_beat: list[int]  # nodes checked, for each size; empty for "own"


class Textbook(TypedDict):
    """What the build exports for the lessons."""

    source: str  # of `checknode`
    # Each promising test's source, by family, "rising_rows", "stars" or "classic" (queens by rows,
    # from an empty board). "late" is for no pruning; "dead_lines" and "dead_cells" find dead ends.
    tests: dict[str, str]
    nine_tiles: Position


LearnRequest = TraceRequest | RaceRequest | MarkRequest
LearnAnswer = Trace | Race | Marking | CodeError
