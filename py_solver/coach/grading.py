"""Solves with the easiest technique at each step, to tell a puzzle's level and what it teaches."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..engine.jobs import Job, finish
from .candidates import Candidates
from .inference import Inference, length
from .ladder import EASY, HARD, easiest_first
from .techniques import cases
from .techniques.what_if import short_what_ifs


class Grade(NamedTuple):
    level: int  # the hardest level that was needed, or ceiling + 1 if the techniques got stuck
    effort: int  # grows with the inferences beyond easy, and with how open the board is at each
    end: Candidates
    steps: Sequence[tuple[int, Inference]]  # with the level of each


def grade(candidates: Candidates, ceiling: int = HARD, suspects: int = -1) -> Grade:
    """`suspects` may leave out the options of a known solution, which saves supposing them."""
    return finish(grading(candidates, ceiling, suspects))


def grading(candidates: Candidates, ceiling: int, suspects: int) -> Job[Grade]:
    """As `grade`, in slices."""
    ladder, hardest, effort = candidates.index.ladder, EASY, 0
    steps: list[tuple[int, Inference]] = []
    while candidates.open_items:
        rung, found = next(easiest_first(candidates, ceiling), (0, None))
        level = ladder.rungs[rung][0]
        if not found and ladder.what_if_level is not None and ladder.what_if_level <= ceiling:
            level, found = ladder.what_if_level, (yield from _what_if(candidates, suspects))
        if not found or found.fails:
            return Grade(ceiling + 1, effort, candidates, steps)
        effort += level**3 * len(found.items) * candidates.live.bit_count()
        steps.append((level, found))
        hardest, candidates = max(hardest, level), found.apply(candidates)
        yield
    return Grade(hardest, effort, candidates, steps)


class Rank(NamedTuple):
    rung: int  # of the ladder; a what-if is one past its end
    of_piece: bool = False  # one place for a piece is harder to see than one piece for a cell


class RankedStep(NamedTuple):
    rank: Rank
    inference: Inference


def easiest_steps(candidates: Candidates, suspects: int = -1) -> Iterator[RankedStep]:
    """Up to the solution, or to where the techniques get stuck. It compares all of a rung's."""
    while candidates.open_items and (step := _easiest(candidates, suspects)):
        yield step
        if step.inference.fails:
            return
        candidates = step.inference.apply(candidates)


def _easiest(candidates: Candidates, suspects: int) -> RankedStep | None:
    subjects, ladder = candidates.index.subjects, candidates.index.ladder

    def ease(step: RankedStep) -> tuple[Rank, int, bool]:
        kinds = [subjects[item].kind for item in step.inference.items[:1]]
        return step.rank, length([step.inference]), kinds != [ladder.plainest_kind]

    for rung, technique in enumerate(ladder.techniques):
        if steps := [
            RankedStep(Rank(rung, rung == 0 and not subjects[found.items[0]].cells), found)
            for found in technique(candidates)
        ]:
            return min(steps, key=ease)
    found = ladder.has_what_ifs and finish(_what_if(candidates, suspects))
    return RankedStep(Rank(len(ladder.rungs)), found) if found else None


def _what_if(candidates: Candidates, suspects: int) -> Job[Inference | None]:
    if candidates.index.ladder.noting:
        return (yield from cases.what_if(candidates, suspects, short=True))
    for found in short_what_ifs(candidates, suspects):
        if found:
            return found
        yield
    return None
