"""Takes away what surrounds the lines of a pasted grid: quotes, numbers, a size and prose."""

import re
from functools import lru_cache

from ..core.checks import refuse_past
from .boards import MOST_ROWS, SeveralBoardsError, most

_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b]")  # emoji styles, and a zero-width space
_REPLY = re.compile(r"[ \t]*+(?:>++ ?)++(?!>)")
# A code fence, a table's rule, or the line that tells Excel the separator.
_DECORATION = re.compile(r"\s*+(?:```.*|(?:\+-)++\+|[─-╿]++)\s*+|(?=.*[+|])(?=.*--)[-+|: ]+|sep=.")
_BARS = str.maketrans("│┃║", "|||")
_FRAMED = re.compile(r"\s*+\|(.*\|.*)\|\s*+")
# Source code holds rows in one string that has escapes, or in one that spans lines.
_ESCAPED_ROWS = re.compile(r"""["']((?:[^"'\\\n]++\\n){3,}+[^"'\\\n]*+)["']""")
_LONG_QUOTE = re.compile(r"\"{3}|'{3}|(?<!`)`(?!`)")
_LABEL = re.compile(r"\s*+[A-Z][a-z]{2,}+(?: \w{1,3}+:?|:)\s*+")
_QUOTED = re.compile(r"""\s*+["'“]([^"'“”]++)["'”][\s,;+]*+""")
_BULLET = re.compile(r"\s*+(?:[-*•#]|//) ++(?=\w{4,}+\s*+$|\[\S)")
_NUMBERED = re.compile(r"\s*+(?:row ?)?([0-9]{1,4})(?:[.)]\s|:|\s++(?=[^\s,;|]{4,}+\s*+$))", re.I)
_SIZE = re.compile(
    r"\s*+([0-9]{1,4})(?:(?:\s*+(?:[x×*,;]|by)\s*+|\s++)([0-9]{1,4}))?[\s,;]*+", re.I
)
_WORD = re.compile(r"[^\W\d_]{3}")


@lru_cache(maxsize=2)  # several forms look at one text
def lines_of(text: str) -> list[str]:
    """Blank lines stay, since they part one drawing from the next."""
    lines = _out_of_strings(_INVISIBLE.sub("", text)).translate(_BARS).splitlines()
    refuse_past(MOST_ROWS, len(lines), "rows")
    lines = [_without(_REPLY, line) for line in lines]
    lines = [_without(_BULLET, line) for line in lines if not _DECORATION.fullmatch(line)]
    lines = [found[1] if (found := _FRAMED.fullmatch(line)) else line for line in lines]
    numbers = [int(found[1]) for found in map(_NUMBERED.match, lines) if found]
    # Row numbers need only rise, so that a missing row is reported as that.
    if len(numbers) > 2 and numbers == sorted(set(numbers)):
        return [_without(_NUMBERED, line) for line in lines]
    return lines


def _out_of_strings(text: str) -> str:
    text = _ESCAPED_ROWS.sub(lambda found: f"\n{found[1]}\n".replace("\\n", "\n"), text)
    return _LONG_QUOTE.sub("\n", text.replace('\\n"', '"'))


def is_label(line: str) -> bool:
    """Such as "Board:" or "Piece 2"."""
    return bool(_LABEL.fullmatch(line))


def _without(start: re.Pattern[str], line: str) -> str:
    return line[found.end() :] if (found := start.match(line)) else line


def unquoted(line: str) -> str:
    return found[1] if (found := _QUOTED.fullmatch(line)) else line


def size_in(line: str) -> tuple[int, int] | None:
    """The rows and columns, of a line such as "3x5", "3 5" or "4"."""
    found = _SIZE.fullmatch(line)
    return (int(found[1]), int(found[2] or found[1])) if found else None


def ruled_rows(lines: list[str]) -> list[str]:
    """The rows of a board that `pictures.with_ruler` numbered, if there is one."""
    words = [line.split() for line in lines]
    boards, texts = [], []
    for at, heading in enumerate(words):
        if not heading or any(word != str(n % 10) for n, word in enumerate(heading)):
            continue
        end = at + 1
        while end < len(words) and words[end][:1] == [str(end - at - 1)]:
            end += 1
        rows = range(at + 1, end)
        if rows and max(len(words[row]) for row in rows) == len(heading) + 1:
            boards.append([lines[row].lstrip().removeprefix(words[row][0]) for row in rows])
            texts.append("\n".join(lines[at:end]))
    if any(board != boards[0] for board in boards):
        raise SeveralBoardsError(texts)
    return boards[0] if boards else []


def without_footer(lines: list[str]) -> list[str]:
    """Drop the prose at the end: lines of words, in letters that the grid doesn't use."""
    for at, line in enumerate(lines[2:], 2):
        is_wordy = _WORD.search(line) and re.search(r"\w[:.!]|\w\w\s\w", line)
        is_one_word = _WORD.match(line) and line.istitle()
        if is_one_word or (is_wordy and line != line.upper() and len(set(line)) > 5):
            grid = set("".join(lines[max(1, at - 3) : at]))
            rest = ("".join(below.split()) for below in lines[at:])
            if all(most(symbol not in grid for symbol in below) for below in rest if below):
                return lines[:at]
            break
    return lines
