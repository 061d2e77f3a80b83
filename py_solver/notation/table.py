"""Reads typed values from a TOML table, with errors that name the key, and writes them."""

import difflib
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar

from ..core.puzzle import PuzzleError
from .text import UNPRINTABLE

T = TypeVar("T")
Word = TypeVar("Word", bound=str)
_TYPE_NAMES: dict[type, str] = {
    str: "text in quotes",
    int: "a whole number",
    bool: "true or false",
    list: "a list in [brackets]",
    dict: "a table",
}
_LONGEST_QUOTE = 40


def quoted(value: object) -> str:
    text = repr(value)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def nearest(word: str, known: Sequence[str]) -> str:
    return difflib.get_close_matches(word[:_LONGEST_QUOTE].lower(), known, n=1, cutoff=0)[0]


class Table:
    """Keys, and values chosen from a list, may be in any letter case."""

    def __init__(self, values: object, where: str = "") -> None:
        self._where = where and f"{where}: "
        if not isinstance(values, dict):
            raise self.error(f"expected {{ key = value }}, not {quoted(values)}")
        self._values: dict[str, Any] = {}
        for key, value in values.items():
            if key.lower() in self._values:
                raise self.error(f"the key {quoted(key)} is there twice")
            self._values[key.lower()] = value

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def error(self, message: str) -> PuzzleError:
        return PuzzleError(self._where + message)

    def allow(self, *keys: str) -> None:
        for key in self._values:
            if key not in keys:
                raise self.error(f"unknown key {quoted(key)}; did you mean '{nearest(key, keys)}'?")

    def get(self, key: str, wanted: type[T], default: T | None = None) -> T:
        value = self._values.get(key, default)
        if value is None:
            raise self.error(f"the key '{key}' is missing")
        if not isinstance(value, wanted) or (wanted is int and isinstance(value, bool)):
            raise self.error(f"{key} must be {_TYPE_NAMES[wanted]}, not {quoted(value)}")
        return value

    def positive(self, key: str, default: int | None = None) -> int:
        if (value := self.get(key, int, default)) < 1:
            raise self.error(f"{key} must be at least 1, not {value}")
        return value

    def choice(self, key: str, choices: Sequence[Word], default: Word | None = None) -> Word:
        value: str = self.get(key, str, str(default) if default else None)
        for choice in choices:
            if choice == value.strip().lower():
                return choice
        raise self.error(f"{key} must be one of {', '.join(choices)}; not {quoted(value)}")


def key_lines(**values: object) -> list[str]:
    """Empty text and false are every key's default, and are left out."""
    return [f"{key} = {toml_value(v)}" for key, v in values.items() if v != "" and v is not False]


def table_lines(name: str, values: Mapping[str, object]) -> Iterator[str]:
    """A table by the user's own names. An empty one is left out."""
    if values:
        yield f"\n[{name}]"
        yield from (f"{toml_key(key)} = {inline_value(value)}" for key, value in values.items())


def toml_key(name: str) -> str:
    return name if re.fullmatch("[A-Za-z0-9]+", name) else inline_value(name)


def inline_value(value: object) -> str:
    """TOML writes strings, numbers and arrays as JSON does. What is unprintable is escaped."""
    return UNPRINTABLE.sub(_escape, json.dumps(value, ensure_ascii=False))


def _escape(found: re.Match[str]) -> str:
    is_surrogate = "\ud800" <= found[0] <= "\udfff"  # TOML has no way to write one
    return "\ufffd" if is_surrogate else f"\\u{ord(found[0]):04x}"


def toml_value(value: object) -> str:
    """A drawing goes on lines of its own, and so gains a newline at its end."""
    if isinstance(value, str) and re.fullmatch(r"[\w#. ]+(\n[\w#. ]*)+", value):
        return f'"""\n{value}\n"""'
    return inline_value(value)
