"""The forms that Star Battle boards travel in. `docs/puzzle-files.md` describes them."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice, pairwise, product
from string import ascii_lowercase, ascii_uppercase, digits, hexdigits

from ...core.checks import refuse_past
from ...core.puzzle import Cell, PuzzleError, PuzzleFile, State
from ...family import Fit
from ...notation.boards import LEAST_SIDE, SeveralBoardsError, as_text, is_patchy
from ...notation.table import quoted
from .pasted_regions import SIZES_AND_STARS, read_regions
from .rules import Queens, region_name

_PUZZLINK_DIGITS = digits + ascii_lowercase[:22]
_SBN_DIGITS = digits + ascii_uppercase + ascii_lowercase + "-_"
_MOST_ROWS = 100
_PUZZLINK = re.compile(
    r"starbattle(?:_edit|_play)?/(?:v:/)?(\d{1,9})/(\d{1,9})/(\d{1,9})/([0-9a-v]*)", re.I | re.A
)
# The size, the stars, the number of regions, and the rows. An address has "/" for a new line.
_PZPRV3 = re.compile(
    r"pzprv3[.\d]*+[/\n]starbattle[/\n](\d{1,9})[/\n]\d++[/\n](\d{1,9})[/\n]\d++[/\n]"
    r"((?:[\d_+ ]++[/\n])*+)",
    re.I | re.A,
)
_ONE_LINE = re.compile(r"""^["' \t]*(\d{1,9})[x×](\d{1,9})\.(\w+)""", re.M | re.I)
_SBN = re.compile(r"""^["' \t]*(([4-9A-Z])\2([1-9])[We]([\w-]{4,}+))\S*+[,; \t]*+$""", re.M | re.A)
_HEADER = re.compile(r"^[,; \t]*+(\d{1,3})[,; \t]*+\n[,;\s]*+(\d)[,; \t]*+\n(?=\s*+\S.?\S)", re.M)
_TITLE_LINES = _CODES_TO_TRY = 3
_FIRST_ROWS = 1_000  # characters
_ANY_PUZZLINK = re.compile(r"(?:puzz\.link|pzv\.jp)/p(?:\.html)?\?(?:pzprv3[.\d]*+/)?(\w+)", re.I)

Border = tuple[Cell, Cell]


def stars_fit(text: str) -> Fit:
    text = _lines(text)
    is_sbn = any(map(_is_sbn, islice(_SBN.finditer(text), _CODES_TO_TRY)))
    is_line = (found := _ONE_LINE.search(text)) and len(found[3]) > int(found[1])
    is_address = any(each.search(text) for each in (_PZPRV3, _PUZZLINK, _ANY_PUZZLINK))
    return Fit.SURE if is_sbn or is_line or is_address or _headers(text) else Fit.NONE


def read_stars(text: str) -> PuzzleFile:
    text = _lines(text)
    for pattern, read in (
        (_PZPRV3, _from_pzprv3),
        (_PUZZLINK, _from_puzzlink),
        (_ONE_LINE, _from_line),
        (_SBN, _from_sbn),
    ):
        if boards := [*pattern.finditer(text)]:
            if len({board[0].strip() for board in boards}) > 1:
                raise SeveralBoardsError(board[0] for board in boards)
            return PuzzleFile(State(read(boards[0])))
    if address := _ANY_PUZZLINK.search(text):
        if address[1].lower().startswith("starbattle"):
            raise PuzzleError("the address is cut off: it needs the size, stars and borders")
        kind = quoted(address[1])
        raise PuzzleError(
            f"this address holds a {kind} puzzle: of puzz.link's, only Star Battle is read"
        )
    if not (headers := _headers(text)):
        raise PuzzleError(
            "this is no Star Battle board: give the size, the stars and then the grid, "
            "or a line such as 10x2.AAAB…, or a puzz.link address, or an SBN code"
        )
    header = headers[0]
    # An answer may have a header too. It has only two marks.
    ends = [*(each.start() for each in headers[1:]), len(text)]
    later = zip(headers[1:], ends[1:], strict=True)
    starts = [h.start() for h, end in later if len({*text[h.end() : end]} - {*" \t\n,;"}) > 2]
    texts = [text[a:b] for a, b in pairwise([header.start(), *starts, len(text)])]
    if len({*map(str.strip, texts)}) > 1:
        raise SeveralBoardsError(texts)
    puzzle = _sized(int(header[1]), int(header[2]), texts[0].removeprefix(header[0]))
    return PuzzleFile(State(puzzle), text[: header.start()].strip(' \t\n,;"#').split("\n")[0])


def puzzlink_address(puzzle: Queens) -> str:
    if not puzzle.regions or puzzle.blocked:
        raise PuzzleError("puzz.link holds only region boards with no blocked square")
    size, regions = puzzle.size, puzzle.regions
    across, down = _borders_across(size), _borders_down(size)
    walls = {(a, b) for a, b in across + down if regions[a[0]][a[1]] != regions[b[0]][b[1]]}
    if len({name for row in _enclosed(size, walls) for name in row}) > size:
        raise PuzzleError("puzz.link can't hold a region that is in several parts")
    data = ""
    for borders in across, down:
        bits = "".join("01"[border in walls] for border in borders)
        fives = (bits[at : at + 5].ljust(5, "0") for at in range(0, len(bits), 5))
        data += "".join(_PUZZLINK_DIGITS[int(five, 2)] for five in fives)
    return f"https://puzz.link/p?starbattle/{size}/{size}/{puzzle.stars}/{data}"


def _is_sbn(found: re.Match[str]) -> bool:
    """A line of a hash or of base 64 may start like one by chance, but it then holds no board."""
    with suppress(PuzzleError):
        return bool(_from_sbn(found))
    is_at_top = found.string[: found.start()].strip().count("\n") < _TITLE_LINES
    is_long = len(found[4]) > 2 * _SBN_DIGITS.index(found[2]) - 7
    return is_at_top and is_long and bool(found[1].strip(hexdigits))


def _lines(text: str) -> str:
    text = re.sub("%0[Aa]", "/", text.replace("%20", " ")) if "pzprv3" in text else text
    return "\n".join(text.splitlines()) + "\n"


def _headers(text: str) -> list[re.Match[str]]:
    named = [*SIZES_AND_STARS.finditer(text)]
    found = [each for each in named or _HEADER.finditer(text) if 0 < int(each[2]) < int(each[1])]
    # Further down than under a title, two lines of digits may be chance.
    is_at_top = found and text[: found[0].start()].strip().count("\n") < _TITLE_LINES
    return found if named or is_at_top or any(map(_heads_a_grid, found)) else []


def _heads_a_grid(header: re.Match[str]) -> bool:
    lines = header.string[header.end() : header.end() + _FIRST_ROWS].split("\n")
    words = filter(None, (re.findall(r"[^,;\s]+", line) for line in lines))
    rows = [row if len(row) > 1 else [*row[0]] for row in islice(words, LEAST_SIDE)]
    size = int(header[1])
    return size >= LEAST_SIDE and [*map(len, rows)] == [size] * LEAST_SIDE and is_patchy(rows)


def _sized(size: int, stars: int, grid: str) -> Queens:
    puzzle = read_regions(grid, stars).state.puzzle
    assert isinstance(puzzle, Queens)
    if puzzle.size != size:
        raise PuzzleError(f"the size is given as {size}, but the grid has {puzzle.size} rows")
    return puzzle.with_stars(stars)


def _from_pzprv3(found: re.Match[str]) -> Queens:
    size = int(found[1])
    rows = [re.findall("[0-9]+", row) for row in re.split("[/\n]", found[3]) if row][:size]
    if len(rows) < size:
        raise PuzzleError(f"the address is cut off: it has {len(rows)} of {size} rows")
    return _sized(size, int(found[2]), as_text(rows))


def _from_line(found: re.Match[str]) -> Queens:
    size, letters = int(found[1]), found[3]
    if len(letters) != size * size:
        raise PuzzleError(f"a {size}×{size} board needs {size**2} letters, not {len(letters)}")
    return _sized(size, int(found[2]), letters)


def _from_puzzlink(found: re.Match[str]) -> Queens:
    columns, size, stars = map(int, found.groups()[:3])
    if columns != size:
        raise PuzzleError(f"the board must be square, but it has {size} rows and {columns} columns")
    refuse_past(_MOST_ROWS, size, "rows")
    half = -(-size * (size - 1) // 5)
    data = _whole(found[4].lower(), 2 * half, "address")
    parts = (_borders_across(size), data[:half]), (_borders_down(size), data[half:])
    walls = {w for borders, part in parts for w in _walls(borders, _bits(part, _PUZZLINK_DIGITS))}
    return Queens(size, regions=_enclosed(size, walls), stars=stars)


def _from_sbn(found: re.Match[str]) -> Queens:
    size = _SBN_DIGITS.index(found[2])
    borders = _borders_across(size) + sorted(_borders_down(size), key=lambda b: b[0][::-1])
    bits = _bits(_whole(found[4], -(-len(borders) // 6), "code"), _SBN_DIGITS)
    walls = set(_walls(borders, bits[-len(borders) :]))
    return Queens(size, regions=_enclosed(size, walls), stars=int(found[3]))


def _whole(data: str, length: int, what: str) -> str:
    if len(data) < length:
        raise PuzzleError(f"the {what} is cut off: it needs {length - len(data)} more characters")
    return data[:length]


def _bits(data: str, alphabet: str) -> str:
    return "".join(f"{alphabet.index(digit):0{len(alphabet).bit_length() - 1}b}" for digit in data)


def _walls(borders: Iterable[Border], bits: str) -> Iterator[Border]:
    return (border for border, bit in zip(borders, bits, strict=False) if bit == "1")


def _borders_across(size: int) -> list[Border]:
    return [((r, c), (r, c + 1)) for r, c in product(range(size), range(size - 1))]


def _borders_down(size: int) -> list[Border]:
    return [((r, c), (r + 1, c)) for r, c in product(range(size - 1), range(size))]


def _enclosed(size: int, walls: set[Border]) -> list[list[str]]:
    """The regions that these walls leave."""
    beside: dict[Cell, list[Cell]] = {cell: [] for cell in product(range(size), repeat=2)}
    for one, other in set(_borders_across(size) + _borders_down(size)) - walls:
        beside[one].append(other)
        beside[other].append(one)
    names: dict[Cell, str] = {}
    for number, first in enumerate(cell for cell in beside if cell not in names):
        reached = [first]
        for cell in reached:
            if cell not in names:
                names[cell] = region_name(number)
                reached += beside[cell]
    return [[names[row, column] for column in range(size)] for row in range(size)]
