"""A 2×2 block holds at most one star. In the model, a block is an optional item."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice, pairwise

from ....coach.candidates import Candidates, OptionIndex, members
from ....coach.inference import Inference
from .ways import from_last_squares, from_ways

_BLOCK_SIZE = 4
_MOST_COVERS = 4


def _covers(index: OptionIndex, options: int, most: int) -> Iterator[tuple[int, ...]]:
    """Lists of at most so many blocks that hold all the options."""
    if not options:
        yield ()
    elif options.bit_count() <= most * _BLOCK_SIZE:
        rows = index.model.rows_of((options & -options).bit_length() - 1)
        parts = {index.users[row] & options: row for row in rows if row >= index.model.required}
        for part, row in parts.items():
            if not any(part != other and part & other == part for other in parts):
                for rest in _covers(index, options ^ part, most - 1):
                    yield index.users[row], *rest


def from_blocks(
    items: tuple[int, ...], blocks: Sequence[int], candidates: Candidates
) -> Inference | None:
    needs = sum(candidates.room[item] for item in items)
    left, parts = sum(map(candidates.of, items)), []
    for block in blocks:
        if part := block & left:
            parts.append(part)
            left ^= part
    if needs == 1 and len(items) == 1:  # after other steps, the simpler argument is enough
        return from_last_squares(items[0], candidates) or from_ways(items[0], "starves", candidates)
    if left or len(parts) > needs or needs < 2:
        return None
    again, groups = partial(from_blocks, items, blocks), tuple((part, 1) for part in parts)
    found = Inference("blocks", items, again, needs=needs, groups=groups)
    if len(parts) < needs:
        return found._replace(rule="no_room")
    if single := next((part for part in parts if part.bit_count() == 1), 0):
        return found._replace(place=single)
    fatal = 0
    for part in parts:
        touched = ~part
        for option in members(part):
            touched &= candidates.ruled_out_by(option)
        fatal |= touched
    for item in candidates.open_items:
        options = candidates.of(item)
        inside = [part for part in parts if part & options == part]
        if len(inside) == candidates.room[item]:
            fatal |= options ^ sum(inside)
    return found._replace(rules_out=fatal) if fatal else None


def _in_blocks(candidates: Candidates, items: tuple[int, ...]) -> Iterator[Inference]:
    options, needs = sum(map(candidates.of, items)), sum(candidates.room[i] for i in items)
    if needs < 2:
        return
    if (key := ("covers", options, needs)) not in candidates.memo:
        candidates.memo[key] = [*islice(_covers(candidates.index, options, needs), _MOST_COVERS)]
    yield from filter(None, (from_blocks(items, c, candidates) for c in candidates.memo[key]))


def blocks_in_a_shape(candidates: Candidates) -> Iterator[Inference]:
    for item in candidates.tightest_first:
        yield from _in_blocks(candidates, (item,))


def blocks_in_two_lines(candidates: Candidates) -> Iterator[Inference]:
    for kind in ("row", "column"):
        for pair in pairwise(candidates.index.by_kind[kind]):
            if all(candidates.room[line] for line in pair):
                yield from _in_blocks(candidates, pair)
