"""Solves with the easiest technique at each step, to tell which techniques a puzzle needs."""

from collections.abc import Iterator
from typing import NamedTuple

from .candidates import Candidates
from .inference import Inference, length
from .rules import ladder_of, short_what_ifs


class Rank(NamedTuple):
    rung: int  # of the ladder; a what-if is one past its end
    of_piece: bool = False  # one place for a piece is harder to see than one piece for a cell


class Step(NamedTuple):
    rank: Rank
    inference: Inference


def easiest_steps(candidates: Candidates, suspects: int = -1) -> Iterator[Step]:
    """Up to the solution, or to where the techniques get stuck."""
    while candidates.open_items and (step := _easiest(candidates, suspects)):
        yield step
        if step.inference.fails:
            return
        candidates = step.inference.apply(candidates)


def _easiest(candidates: Candidates, suspects: int) -> Step | None:
    index, ladder = candidates.index, ladder_of(candidates.index)

    def kind(found: Inference) -> str:
        return index.subjects[found.items[0]].kind

    def ease(step: Step) -> tuple[Rank, int, bool]:
        return step.rank, length([step.inference]), kind(step.inference) != "region"

    for rung, (_, technique) in enumerate(ladder):
        if steps := [
            Step(Rank(rung, rung == 0 and kind(found) in ("piece", "tile")), found)
            for found in technique(candidates)
        ]:
            return min(steps, key=ease)
    found = index.crosses and next(filter(None, short_what_ifs(candidates, suspects)), None)
    return Step(Rank(len(ladder)), found) if found else None
