"""Which technique comes when, and what level that makes a puzzle."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from .candidates import Candidates, OptionIndex
from .inference import Inference, Technique, length
from .techniques.blocks import blocks_in_a_shape, blocks_in_two_lines
from .techniques.counting import bands, confinements, wide_confinements
from .techniques.ways import last_squares, ways
from .techniques.what_if import MOST_SUPPOSED, others_fail, plain_chains, what_if, worth_trying

EASY, MEDIUM, HARD, EXPERT = range(4)
_CHAINS_COMPARED = 3
# Not every move that follows is needed for the failure, so a what-if follows more than it may keep.
_MOVES_FOLLOWED = 7

Ladder = Sequence[tuple[int, Technique]]  # with the level of each, easiest first

_PIECES: Ladder = (
    (EASY, last_squares),
    (MEDIUM, partial(others_fail, 0)),
    (HARD, partial(others_fail, MOST_SUPPOSED - 1)),
)
_LINES: Ladder = (
    (EASY, last_squares),
    (MEDIUM, partial(confinements, [1])),
    (MEDIUM, ways),
    (MEDIUM, partial(confinements, [2, 3, 4])),
)
_ONE_STAR: Ladder = (
    (EASY, last_squares),
    (EASY, partial(confinements, [1])),
    (MEDIUM, ways),
    (HARD, partial(confinements, [2])),
    (EXPERT, partial(confinements, [3, 4])),
    (EXPERT, wide_confinements),
)
_SEVERAL_STARS: Ladder = (
    (EASY, last_squares),
    (EASY, partial(confinements, [1])),
    (EASY, blocks_in_a_shape),
    (EASY, ways),
    (MEDIUM, partial(confinements, [2])),
    (MEDIUM, blocks_in_two_lines),
    (HARD, partial(confinements, [3])),
    (HARD, wide_confinements),
    (HARD, bands),
)


def has_regions(index: OptionIndex) -> bool:
    return index.crosses and "region" in index.by_kind


def ladder_of(index: OptionIndex) -> Ladder:
    if not has_regions(index):
        return _LINES if index.crosses else _PIECES
    return _ONE_STAR if index.model.copies[0] == 1 else _SEVERAL_STARS


def inside_what_ifs(index: OptionIndex) -> Sequence[Sequence[Technique]]:
    """The techniques that a what-if on a region board may use: first few, and then more."""
    if index.model.copies[0] == 1:
        return (last_squares, ways), (last_squares, ways, partial(confinements, [2, 3]), bands)
    return (last_squares, ways), (last_squares, ways, blocks_in_two_lines, bands)


def direct(candidates: Candidates, ceiling: int = EXPERT) -> tuple[int, Inference] | None:
    """The easiest inference of the ladder, and its level."""
    for level, technique in ladder_of(candidates.index):
        if level <= ceiling and (found := next(technique(candidates), None)):
            return level, found
    return None


def short_what_ifs(candidates: Candidates, suspects: int = -1) -> Iterator[Inference | None]:
    """For squares: only its first inference is of use. None marks a moment to pause."""
    yield from plain_chains(candidates, suspects)
    if not has_regions(candidates.index):
        return
    options = [option for option in worth_trying(candidates) if suspects >> option & 1]
    for techniques in inside_what_ifs(candidates.index):
        found = []
        for option in options:
            chain = what_if(candidates, option, techniques, _MOVES_FOLLOWED)
            if chain and chain.rule == "chain":
                found.append(chain)
                if len(found) == _CHAINS_COMPARED:
                    break
            yield None
        yield min(found, key=lambda chain: length([chain]), default=None)


class Grade(NamedTuple):
    level: int  # the hardest level that was needed, or ceiling + 1 if the techniques got stuck
    effort: int  # grows with the inferences beyond easy, and with how open the board is at each
    end: Candidates
    steps: Sequence[tuple[int, Inference]]  # with the level of each


def grade(candidates: Candidates, ceiling: int = HARD, suspects: int = -1) -> Grade:
    """`suspects` may leave out the options of a known solution, which saves supposing them."""
    hardest, effort = EASY, 0
    steps: list[tuple[int, Inference]] = []
    supposing = EXPERT if has_regions(candidates.index) else HARD
    while candidates.open_items:
        level, found = direct(candidates, ceiling) or (supposing, None)
        if not found and candidates.index.crosses and level <= ceiling:
            found = next(filter(None, short_what_ifs(candidates, suspects)), None)
        if not found or found.fails:
            return Grade(ceiling + 1, effort, candidates, steps)
        effort += level**3 * len(found.items) * candidates.live.bit_count()
        steps.append((level, found))
        hardest, candidates = max(hardest, level), found.apply(candidates)
    return Grade(hardest, effort, candidates, steps)
