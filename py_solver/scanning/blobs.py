"""The connected parts of a mask, found run by run and not pixel by pixel."""

import re
from typing import NamedTuple

Run = tuple[int, int, int]  # a row, its first column, and the column after its last
_RUN = re.compile(b"\x01+")


class Blob(NamedTuple):
    left: int
    top: int
    right: int  # this and `bottom` lie just outside
    bottom: int
    area: int
    runs: list[Run]

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top


def blobs(mask: bytes, width: int, most_runs: int = 150_000) -> list[Blob]:
    """The parts made of ones. A mask with more runs than that is noise, and has none."""
    if mask.count(b"\x00\x01") > most_runs:
        return []
    runs: list[Run] = []
    parent: list[int] = []

    def root(run: int) -> int:
        while parent[run] != run:
            parent[run] = parent[parent[run]]
            run = parent[run]
        return run

    above = 0
    for row, offset in enumerate(range(0, len(mask), width)):
        first = len(runs)
        for found in _RUN.finditer(mask, offset, offset + width):
            start, end, own = found.start() - offset, found.end() - offset, len(runs)
            runs.append((row, start, end))
            parent.append(own)
            while above < first and runs[above][2] <= start:
                above += 1
            for touching in range(above, first):
                if runs[touching][1] >= end:
                    break
                parent[root(own)] = root(touching)
        above = first
    parts: dict[int, list[Run]] = {}
    for index, run in enumerate(runs):
        parts.setdefault(root(index), []).append(run)
    return [*map(_blob, parts.values())]


def _blob(runs: list[Run]) -> Blob:
    rows, starts, ends = zip(*runs, strict=True)
    return Blob(min(starts), rows[0], max(ends), rows[-1] + 1, sum(ends) - sum(starts), runs)
