"""Runs a student's functions, and turns whatever goes wrong into a message with a line."""

import io
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from types import ModuleType
from typing import Any, Literal, TypeVar

from ...textbook.problem import DEEPEST
from ..learn_messages import CodeError

try:  # the page stops a call that takes too long, and then has only the output that it was sent
    from _page import on_call, on_print  # type: ignore[import-not-found]
except ImportError:

    def on_call() -> None: ...

    def on_print(text: str, is_first: bool) -> None: ...


MOST_OUTPUT = 10_000  # characters
_FILE_NAME = "<your code>"
_END = object()
T = TypeVar("T")
Problem = Literal["missing", "not_bool", "not_list", "bad_picture", "too_deep"]


class StudentError(Exception):
    def __init__(self, answer: CodeError) -> None:
        super().__init__(answer["message"])
        self.answer = answer


class _Output(io.StringIO):
    def __init__(self) -> None:
        super().__init__()
        on_print("", True)

    def write(self, text: str) -> int:
        if kept := text[: MOST_OUTPUT - self.tell()]:
            super().write(kept)
            on_print(kept, False)
        return len(text)


def clipped(text: str, most: int = 80) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def _no_input(*_: object) -> str:
    raise EOFError("there is nobody to ask: write the value into the code")


class StudentCode:
    """Each function gets a fresh list, so it can't spoil the search's own path."""

    def __init__(self, code: str, size: int) -> None:
        self.size, self._output = size, _Output()
        # A dataclass looks for its module there.
        module = sys.modules["workbench"] = ModuleType("workbench")
        self._names = vars(module)
        self._names.update(n=size, input=_no_input)
        self.run(lambda: exec(compile(code, _FILE_NAME, "exec"), self._names))

    @property
    def output(self) -> str:
        return self._output.getvalue()

    def has(self, function: str) -> bool:
        return callable(self._names.get(function))

    def call(self, function: str, path: Sequence[Any]) -> Any:
        if not self.has(function):
            raise self.refusal("missing", function, f"there is no function named {function}")
        return self.run(lambda: self._names[function](list(path)))

    def test(self, function: str, path: Sequence[Any]) -> bool:
        if not isinstance(answer := self.call(function, path), bool):
            asked = f"{function}({self.written(list(path))})"
            message = f"{asked} must give True or False, not {self.written(answer)}"
            raise self.refusal("not_bool", function, message, path, answer)
        return answer

    def candidates(self, path: Sequence[Any]) -> Iterator[Any]:
        if not isinstance(given := self.call("candidates", path), Iterable):
            message = f"candidates must give a list, not {self.written(given)}"
            raise self.refusal("not_list", "candidates", message, path, given)
        choices = self.run(lambda: iter(given))
        while (choice := self.run(lambda: next(choices, _END))) is not _END:
            if len(path) >= DEEPEST:
                raise self.refusal("too_deep", "candidates", f"a path grew past {DEEPEST} choices")
            yield choice

    def written(self, value: object) -> str:
        return clipped(self.run(lambda: repr(value)), 200)

    def refusal(
        self,
        problem: Problem,
        function: str,
        message: str,
        path: Sequence[Any] = (),
        given: object = None,
    ) -> StudentError:
        """It points at the line that defines the function."""
        code = getattr(self._names.get(function), "__code__", None)
        line = code.co_firstlineno if code and code.co_filename == _FILE_NAME else None
        error = self._error(message, line)
        error.answer |= {"problem": problem, "function": function}
        error.answer |= {"path": self.written(list(path)), "given": self.written(given)}
        return error

    def run(self, work: Callable[[], T]) -> T:
        on_call()
        streams = sys.stdout, sys.stderr  # `redirect_stdout` would cost more than most calls
        sys.stdout = sys.stderr = self._output
        try:
            return work()
        except SyntaxError as error:
            raise self._error(f"{type(error).__name__}: {error.msg}", error.lineno) from None
        except BaseException as error:  # even an exit must not end the worker
            frames = traceback.walk_tb(error.__traceback__)
            lines = [line for frame, line in frames if frame.f_code.co_filename == _FILE_NAME]
            message = f"{type(error).__name__}: {error}"[:500]
            raise self._error(message, (None, *lines)[-1]) from None
        finally:
            sys.stdout, sys.stderr = streams

    def _error(self, message: str, line: int | None) -> StudentError:
        return StudentError(
            CodeError(message=message, line=line, output=self.output, size=self.size)
        )
