"""Sets wasmtime up, on CPython."""

import sys
from collections.abc import Callable
from functools import cache
from typing import Any

import wasmtime

from .wasm import PAGE

_ROOM_TO_GROW = 1 << 22  # bytes; a memory that outgrows its room is moved


class _LeftAtExit:
    """At exit a daemon thread may still be running the kernel, and wasmtime may be torn down."""

    def __del__(self: Any, is_finalizing: Callable[[], bool] = sys.is_finalizing) -> None:
        if not is_finalizing():
            self.close()


class _Engine(_LeftAtExit, wasmtime.Engine): ...


class _Module(_LeftAtExit, wasmtime.Module): ...


class _Store(_LeftAtExit, wasmtime.Store): ...


def instantiate(binary: bytes) -> tuple[wasmtime.Store, Any]:
    """A new instance's store and exports."""
    engine, module = _compile(binary)
    store = _Store(engine)
    return store, wasmtime.Instance(store, module, []).exports(store)


def grow(store: wasmtime.Store, memory: wasmtime.Memory, pages: int) -> memoryview:
    """Return all the bytes, which may have moved."""
    try:
        memory.grow(store, pages)
    except wasmtime.WasmtimeError as error:
        megabytes = (memory.size(store) + pages) * PAGE >> 20
        raise MemoryError(f"the search needs {megabytes:,} MB, and could not get them") from error
    return memoryview(memory.get_buffer_ptr(store)).cast("B")


@cache
def _compile(binary: bytes) -> tuple[wasmtime.Engine, wasmtime.Module]:
    config = wasmtime.Config()
    # Reserving 4 GiB of addresses for each memory spares a check at each access, so it is faster.
    if _addresses_are_capped():
        config.memory_reservation = config.memory_guard_size = 0
        config.memory_reservation_for_growth = _ROOM_TO_GROW
        config.parallel_compilation = False  # each thread reserves addresses too
    engine = _Engine(config)
    return engine, _Module(engine, binary)


def _addresses_are_capped() -> bool:
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY
