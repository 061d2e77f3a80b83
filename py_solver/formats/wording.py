"""Verdicts and hints in plain English, for the library and the command line.

Rows, columns and cells count from 0 here, as they do in puzzle files.
"""

from collections.abc import Sequence

from ..coach.hints import Advice
from ..coach.solutions import Tally
from ..coach.take_back import WayOut
from ..coach.verdict import Judgement
from ..core.puzzle import Cell, Reason, State
from ..core.terms import ReasonCode, Verdict
from ..families import family_of
from .long_numbers import digits
from .technique_wording import (
    MOST_LISTED,
    all_cells_text,
    cells_text,
    deduction_text,
    move_text,
    subject_text,
)

_REASONS: dict[ReasonCode, str] = {
    "complete": "Solved.",
    "witness": "Promising: this can still be finished.",
    "budget": "Unknown: the search stopped before it could tell.",
    "exhausted": "every way to {verb} {subject} fails",
    "off_board": "{first} is not a cell of the board",
    "overlap": "two moves cover {first}",
    "forbidden_turn": "the move at {cells} is turned in a way that the rules forbid",
    "too_many": "the move at {cells} uses a piece that has run out",
}


def crosses_text(verdict: Verdict, wrong: Sequence[Cell]) -> str:
    cause = "needs a square that is crossed out"
    cure = f"Rub out the cross{'es' * (len(wrong) != 1)} at {all_cells_text(wrong)}"
    if verdict == "dead_end":
        return f"Also, every solution of the puzzle {cause}. {cure}."
    return f"Every solution {cause}. {cure}, and this can still be finished."


def verdict_text(state: State, judgement: Judgement, wrong_crosses: Sequence[Cell] = ()) -> str:
    if wrong_crosses:
        lost = [verdict_text(state, judgement)] if judgement.verdict == "dead_end" else []
        return " ".join([*lost, crosses_text(judgement.verdict, wrong_crosses)])
    lead = {"dead_end": "Dead end", "conflict": "Conflict"}.get(judgement.verdict)
    reason = _reason_text(state, judgement.reason)
    aside = " It would work if pieces could flip." * judgement.reason.flip_would_help
    return f"{lead}: {reason}.{aside}" if lead else reason


def count_text(tally: Tally) -> str:
    text = f"{digits(tally.solutions, ',')} solution{'s' * (tally.solutions != 1)}"
    if tally.distinct is not None:
        text += f", {digits(tally.distinct, ',')} distinct"
    return f"{text}." if tally.complete else f"At least {text}: the search stopped early."


def answers_text(tally: Tally) -> str:
    """For one of `answer_tallies`, where a turned board is not another solution."""
    if tally.distinct is None:
        return count_text(tally)
    answers = "solution and its" if tally.distinct == 1 else "solutions and their"
    return f"{digits(tally.distinct, ',')} {answers} turns ({digits(tally.solutions, ',')} in all)."


def advice_text(state: State, advice: Advice) -> str:
    steps = [deduction_text(state, each) for each in advice.deductions]
    verdict, wrong = advice.judgement.verdict, advice.wrong_crosses
    crosses = [crosses_text(verdict, wrong)] if wrong else []
    if verdict == "promising":
        if not advice.complete:
            steps.insert(-1, "Time ran out while looking for a reason.")
        return "\n".join([*crosses, *steps])
    text = verdict_text(state, advice.judgement)
    way_out = _way_out_text(state, advice.way_out)
    if advice.suspects:
        check = "; ".join(move_text(state, move) for move in advice.suspects)
        way_out.append(f"Its start was probably copied wrongly. Check {check}.")
    if steps and not advice.judgement.reason.flip_would_help:
        text = "Dead end, and this is why."  # the steps may end at another subject than the search
    return ("\n" if steps else " ").join([text, *steps, *way_out, *crosses])


def _way_out_text(state: State, way_out: WayOut | None) -> list[str]:
    if not way_out:
        return []
    if not way_out.take_back:
        return ["The puzzle itself has no solution."]
    if not way_out.proved:
        return ["The search stopped before it could tell if the puzzle has any solution."]
    text = f"Take back {'; '.join(move_text(state, move) for move in way_out.take_back)}."
    return [text if way_out.fewest else f"{text} Fewer may do: the search stopped early."]


def _reason_text(state: State, reason: Reason) -> str:
    family = family_of(state.puzzle)
    words = family.closer_words(state.puzzle, state.placed, reason)
    if not words and reason.code == "no_option":
        words = "nothing left can cover {subject}" if reason.cells else "{subject} fits nowhere"
    return (words or {**_REASONS, **family.reason_words}[reason.code]).format(
        *reason.numbers,
        noun=family.noun(state.puzzle),
        cells=cells_text(reason.cells),
        each=" and ".join(cells_text([cell]) for cell in reason.cells[:MOST_LISTED]),
        first=cells_text(reason.cells[:1]),
        subject=reason.subject and subject_text(reason.subject),
        verb="fill" if reason.cells else "place",
    )
