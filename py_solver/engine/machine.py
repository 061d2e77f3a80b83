"""The places where the kernel can run: the browser's WebAssembly, wasmtime, or plain Python."""

import sys
from abc import ABC, abstractmethod
from array import array
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any

from .programs import ProgramName, modules_of
from .wasm import PAGE, Translation


@cache
def _translation(program: ProgramName) -> Translation:
    if sys.platform == "emscripten":
        from .translated import PROGRAMS  # the site's build writes this module

        return PROGRAMS[program]
    from .translate import translate_program

    return translate_program(program)


class Machine(ABC):
    """One instance of a program of the kernel, reached by the names of its methods and fields."""

    size = 0  # bytes of memory, if known

    @abstractmethod
    def clear(self) -> None:
        """Forget every field and array, so that another model can use it."""

    @abstractmethod
    def call(self, method: str) -> None: ...

    @abstractmethod
    def __getitem__(self, field: str) -> int: ...

    @abstractmethod
    def __setitem__(self, field: str, value: int) -> None: ...

    @abstractmethod
    def reserve(self, field: str, length: int) -> None:
        """Make an array at least this long. A new one is all zeros."""

    def reserve_all(self, lengths: Mapping[str, int]) -> None:
        """For arrays that are all new."""
        for field, length in lengths.items():
            self.reserve(field, length)

    @abstractmethod
    def write(self, field: str, values: Iterable[int]) -> None: ...

    @abstractmethod
    def read(self, field: str, length: int) -> Sequence[int]: ...


class PlainMachine(Machine):
    """The kernel as it is written: slow, but open to a debugger, and with bounds checked."""

    def __init__(self, program: ProgramName = "search") -> None:
        self._program = program
        self.clear()

    def clear(self) -> None:
        self._kernel = modules_of(self._program)[-1].Kernel()

    def call(self, method: str) -> None:
        getattr(self._kernel, method)()

    def __getitem__(self, field: str) -> int:
        return int(getattr(self._kernel, field))

    def __setitem__(self, field: str, value: int) -> None:
        setattr(self._kernel, field, value)

    def reserve(self, field: str, length: int) -> None:
        self.write(field, [0] * length)

    def write(self, field: str, values: Iterable[int]) -> None:
        typecode = _translation(self._program).fields[field].typecode
        setattr(self._kernel, field, array(typecode, values))

    def read(self, field: str, length: int) -> Sequence[int]:
        return list(getattr(self._kernel, field)[:length])


class _WasmMachine(Machine):
    """The fields lie at the start of memory, and are copied all at once, as each copy is slow."""

    def __init__(self, program: ProgramName) -> None:
        self._fields = _translation(program).fields
        self._places = {name: field.address // 8 for name, field in self._fields.items()}
        self._widths = {name: array(f.typecode).itemsize for name, f in self._fields.items()}
        self.size = PAGE
        self._forget_fields()

    def clear(self) -> None:
        self._wipe(self._top)
        self._forget_fields()

    def _wipe(self, size: int) -> None:
        self._store(0, bytes(size))

    def _forget_fields(self) -> None:
        self._arrays: dict[str, tuple[int, int]] = {}  # field -> address, length
        self._top = 8 * len(self._fields)
        self._values = array("q", bytes(self._top))

    def call(self, method: str) -> None:
        self._store(0, self._values.tobytes())
        self._run(method)
        self._values = array("q", self._load(0, 8 * len(self._fields)))

    @abstractmethod
    def _run(self, method: str) -> None: ...

    @abstractmethod
    def _grow(self, pages: int) -> None: ...

    @abstractmethod
    def _load(self, address: int, size: int) -> bytes: ...

    @abstractmethod
    def _store(self, address: int, data: bytes) -> None: ...

    def __getitem__(self, field: str) -> int:
        return self._values[self._places[field]]

    def __setitem__(self, field: str, value: int) -> None:
        self._values[self._places[field]] = value

    def reserve(self, field: str, length: int) -> None:
        if field not in self._arrays or self._arrays[field][1] < length:
            self.reserve_all({field: length})

    def reserve_all(self, lengths: Mapping[str, int]) -> None:
        top, arrays, values = self._top, self._arrays, self._values
        for field, length in lengths.items():
            values[self._places[field]] = address = top + -top % 64  # on a cache line
            arrays[field] = address, length
            top = address + length * self._widths[field]
        self._top = top
        if (missing := (top - self.size) // PAGE + 1) > 0:
            self._grow(missing)
            self.size += missing * PAGE

    def write(self, field: str, values: Iterable[int]) -> None:
        data = array(self._fields[field].typecode, values)
        self.reserve(field, len(data))
        if data:
            self._store(self._arrays[field][0], data.tobytes())

    def read(self, field: str, length: int) -> Sequence[int]:
        data = array(self._fields[field].typecode)
        data.frombytes(self._load(self._arrays[field][0], length * data.itemsize))
        return data


class _WasmtimeMachine(_WasmMachine):
    def __init__(self, program: ProgramName) -> None:
        from . import runtime  # the page has no wasmtime

        super().__init__(program)
        self._wasm, self._exports = runtime.instantiate(_translation(program).binary)
        self._grown = partial(runtime.grow, self._wasm, self._exports["memory"])
        self._grow(0)

    def _run(self, method: str) -> None:
        self._exports[method](self._wasm)

    def _grow(self, pages: int) -> None:
        self._bytes = self._grown(pages)

    def _load(self, address: int, size: int) -> bytes:
        return bytes(self._bytes[address : address + size])

    def _store(self, address: int, data: bytes) -> None:
        self._bytes[address : address + len(data)] = data


class _BrowserMachine(_WasmMachine):
    def __init__(self, program: ProgramName) -> None:
        import js

        super().__init__(program)
        self._exports = js.WebAssembly.Instance.new(self._compile(program)).exports
        self._grow(0)

    @staticmethod
    @cache
    def _compile(program: ProgramName) -> Any:
        import js

        binary = js.Uint8Array.new(len(_translation(program).binary))
        binary.assign(_translation(program).binary)
        return js.WebAssembly.Module.new(binary)

    def _run(self, method: str) -> None:
        getattr(self._exports, method)()

    def _grow(self, pages: int) -> None:
        import js

        self._exports.memory.grow(pages)
        self._bytes = js.Uint8Array.new(self._exports.memory.buffer)  # growing empties old views

    def _wipe(self, size: int) -> None:
        self._bytes.fill(0, 0, size)

    def _load(self, address: int, size: int) -> bytes:
        return bytes(self._bytes.subarray(address, address + size).to_bytes())

    def _store(self, address: int, data: bytes) -> None:
        self._bytes.subarray(address, address + len(data)).assign(data)


def fast_machine(program: ProgramName = "search") -> Machine:
    return (_BrowserMachine if sys.platform == "emscripten" else _WasmtimeMachine)(program)
