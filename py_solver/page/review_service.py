"""Answers the page's request to review a game."""

from collections.abc import Generator

from ..coach.review import Reviewer
from ..core.puzzle import State
from ..engine.jobs import Deadline
from ..formats.json_form import reason_to_json
from . import messages
from .answers import notes_to_json, tally_to_json

SECONDS = 20
REPORT_SECONDS = 0.2  # a long game is slow to write out


def review(state: State, boards: list[list[int]]) -> Generator[messages.Review | None, None, None]:
    visited = (tuple(state.moves[at] for at in board) for board in boards)
    reviewer = Reviewer([state._replace(moves=moves) for moves in visited])
    due = Deadline(REPORT_SECONDS)
    for _ in reviewer.work(Deadline(SECONDS)):
        if due.passed:
            reviewer.pass_counts_back()
            yield _reviewed(reviewer)
            due = Deadline(REPORT_SECONDS)
        yield None
    yield _reviewed(reviewer)


def _reviewed(reviewer: Reviewer) -> messages.Review:
    boards = [
        messages.ReviewedBoard(
            verdict=known.judgement.verdict,
            reason=reason_to_json(known.judgement.reason),
            tally=tally_to_json(known.tally),
        )
        for known in reviewer.assessments
    ]
    for at, rule in reviewer.techniques.items():
        boards[at]["technique"] = rule
    for at, opening in reviewer.lost_openings.items():
        boards[at]["opening"] = messages.LostOpening(
            length=len(opening.state.moves),
            verdict=opening.judgement.verdict,
            reason=reason_to_json(opening.judgement.reason),
        )
    review = messages.Review(boards=boards, mistakes=reviewer.mistakes)
    if reviewer.wrong_crosses is not None:
        review["wrong_crosses"] = [*map(list, reviewer.wrong_crosses)]
    if reviewer.wrong_notes:
        review["wrong_notes"] = notes_to_json(reviewer.wrong_notes)
    return review
