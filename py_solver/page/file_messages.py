"""The JSON for reading and writing texts, pictures and booklets. See `messages.py`."""

from typing import Literal, NotRequired, TypedDict

from ..core.terms import (
    Cell,
    Cure,
    Form,
    Level,
    Position,
    StarsBasis,
    Tally,
)


class PuzzleFile(TypedDict):
    title: str  # may be empty, as may `about`
    about: str
    position: Position


class ReadRequest(TypedDict):
    """Answered by one `Reading` or, for `dlx`, by a stream of them as the count grows."""

    type: Literal["read"]
    text: str
    form: Form | None  # none: tell it from the text
    board: NotRequired[int]  # which of several, from 1. Else, or if there are fewer, the first


class Cover(TypedDict):
    """A `dlx` problem. It has no board to play on."""

    items: int
    options: int
    tally: Tally
    solution: list[str] | None  # the options of the first one, as the text has them


class Reading(TypedDict):
    """Has one of `file`, `cover` and `problem`."""

    form: Form | None  # none: no form fits the text
    file: NotRequired[PuzzleFile]
    cover: NotRequired[Cover]
    problem: NotRequired[str]  # why the text is not in this form
    choices: NotRequired[list[Form]]  # with a problem: the forms that might be meant
    boards: NotRequired[int]  # how many the text holds, if several
    levels: NotRequired[list[Level]]  # one for each of those, if they go by their levels
    stars_basis: NotRequired[StarsBasis]  # if the file's stars were guessed


class ScanRequest(TypedDict):
    """Answered by `Scan`s. The pixels travel beside it: red, green, blue and alpha, by rows."""

    type: Literal["scan"]
    width: int
    height: int
    corners: NotRequired[list[list[float]]]  # where the player says the board is; see `Sighting`
    size: NotRequired[int]  # the player's word on its rows


class Sighting(TypedDict):
    """A board that was read from a picture."""

    position: Position
    corners: list[list[float]]  # [x, y] in pixels, clockwise from the top left
    doubtful: list[Cell]  # those that may be wrong. For a region's rule, it is its last cell
    doubtful_pieces: NotRequired[list[int]]  # by their places in the puzzle's list
    cure: NotRequired[Cure]  # for a poor reading


class Scan(TypedDict):
    sightings: list[Sighting]  # from left to right and then down. None until the last answer
    found: int  # the boards so far


class WriteRequest(TypedDict):
    """Answered by one `Written`."""

    type: Literal["write"]
    file: PuzzleFile
    form: Literal["toml", "dlx", "puzzlink"]  # the last is for region boards with no blocked square


class Written(TypedDict):
    text: str


class BookletEntry(TypedDict):
    position: Position  # only its givens are printed
    title: str  # beside its number; may be empty
    rules: str  # equal ones are printed once
    kind: str  # heads the rules, if the booklet has several
    level: NotRequired[Level]  # without it, a puzzle with one answer is graded
    letters: NotRequired[dict[str, str]]  # a toy's own, by the piece's name
    qr: NotRequired[list[str]]  # the rows of its QR code, in "0" and "1", with no margin


class BookletWords(TypedDict):
    """`booklet/contents.py` has them in English."""

    language: str
    rules: str
    answers: str
    levels: dict[str, str]
    layer: str  # "{}" is its number
    scan: str
    no_answer: str
    one_of_several: str


class BookletRequest(TypedDict):
    """Answered by a stream of `Booklet`. The solver finds the answers, and sorts by level."""

    type: Literal["booklet"]
    title: str
    entries: list[BookletEntry]
    per_page: int  # 1 to 6
    colour: bool
    words: BookletWords


class Booklet(TypedDict):
    progress: float
    html: str | None  # in the last answer: a whole document, but for its style sheet
    css: str
