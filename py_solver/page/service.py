"""Answers the page's requests, a slice at a time."""

import json
import time
from collections.abc import Generator
from functools import partial
from typing import Any, Final, Literal

from ..coach.building import assembly, buildable_first
from ..coach.crosses import wrong_crosses
from ..coach.deductions import move_of
from ..coach.notes import wrong_notes
from ..coach.review import Reviewer
from ..coach.solutions import Tally, answer_tallies, completions, heat_maps, nearest_image, tallies
from ..coach.verdict import judge_and_explain, judge_without_search
from ..core import terms
from ..core.puzzle import PuzzleError, State
from ..engine.jobs import Deadline
from ..family import UnmendableError
from ..formats.json_form import move_to_json, position_from_json, position_to_json, reason_to_json
from ..generation.givens import add_givens
from ..generators import generate
from ..mending import mend
from . import coach_service, file_service, learn_service, messages, pieces_service

SLICE_SECONDS = 0.005
SEARCH_SECONDS = 20  # for a verdict or a hint
EXPLAIN_SECONDS = 60
REVIEW_SECONDS = 20
REVIEW_REPORT_SECONDS = 0.2  # a long game is slow to write out
GENERATE_SECONDS = 120
COUNT_SECONDS = 20  # spares the battery where the count would never end
LEARN_TYPES = ("trace", "race", "mark")
SEND_NOW: Final = "send now"  # ends the slice, so that the last answer reaches the page at once

Answers = Generator[messages.Answer | Literal["send now"] | None, None, None]
_open_requests: dict[int, Generator[Any, None, None]] = {}


def start(request_id: int, request_json: str, pixels: Any = None) -> None:
    """`pixels` is a JavaScript array of bytes, which only a scan has."""
    request = json.loads(request_json)
    if request["type"] == "scan":
        _open_requests[request_id] = file_service.scan(request, pixels.to_bytes())
    elif request["type"] in LEARN_TYPES:
        _open_requests[request_id] = learn_service.answers(request)
    else:
        _open_requests[request_id] = _answers(request)


def step(request_id: int) -> str:
    """Work on a request for one slice, and return a `Slice` as JSON."""
    result = messages.Slice(done=True)
    end = time.monotonic() + SLICE_SECONDS
    try:
        for answer in _open_requests.get(request_id, ()):
            if answer not in (None, SEND_NOW):
                result["answer"] = answer
            if answer == SEND_NOW or time.monotonic() >= end:
                result["done"] = False
                break
    except PuzzleError as error:
        result["error"] = str(error)
    if result["done"]:
        cancel(request_id)
    return json.dumps(result)


def cancel(request_id: int) -> None:
    if answers := _open_requests.pop(request_id, None):
        answers.close()


def _answers(request: messages.Request) -> Answers:
    if request["type"] == "generate":
        yield from _generated(request)
    elif request["type"] == "pieces":
        yield from pieces_service.choices(request)
    elif request["type"] == "read":
        yield from file_service.read(request, Deadline(COUNT_SECONDS))
    elif request["type"] == "write":
        yield file_service.write(request)
    elif request["type"] == "booklet":
        from . import booklet_service  # only setters pay for this import

        yield from booklet_service.answers(request)
    elif request["type"] != "scan":
        yield from _about_position(request)


def _about_position(request: messages.PositionRequest) -> Answers:
    state = position_from_json(request["position"])
    if request["type"] == "status":
        yield from _status(state, graded=request.get("graded", False))
    elif request["type"] == "hint":
        yield from coach_service.hint(state, request, Deadline(SEARCH_SECONDS))
    elif request["type"] == "explain":
        yield from coach_service.explain(state, Deadline(EXPLAIN_SECONDS))
    elif request["type"] == "review":
        yield from _review(state, request["boards"])
    elif request["type"] == "heat":
        yield from _heat(state)
    elif request["type"] == "givens":
        with_givens = yield from add_givens(state, Deadline(SEARCH_SECONDS))
        yield messages.Generated(progress=1, position=position_to_json(with_givens))
    elif request["type"] == "mend":
        try:
            yield from _mend(state, request)
        except UnmendableError as error:
            yield messages.Mend(progress=1, position=None, changed=[], obstacle=error.obstacle)
    elif request["type"] == "count":
        for tally in tallies(state, Deadline(COUNT_SECONDS), distinct=True):
            yield _tally(tally)
    else:
        yield from _solution_page(state, request)


def _tally(tally: Tally) -> terms.Tally:
    data = terms.Tally(solutions=str(tally.solutions), complete=tally.complete)
    if tally.distinct is not None:
        data["distinct"] = str(tally.distinct)
    return data


def _status(state: State, *, graded: bool) -> Answers:
    deadline = Deadline(SEARCH_SECONDS)
    judgement = yield from judge_and_explain(state, deadline)
    verdict, reason = judgement.verdict, reason_to_json(judgement.reason)
    status = messages.Status(verdict=verdict, reason=reason, tally=None)
    if wrong := (yield from wrong_crosses(state, judgement, deadline)):
        status["wrong_crosses"] = [*map(list, wrong)]
    if misnoted := (yield from wrong_notes(state, judgement, wrong, deadline)):
        status["wrong_notes"] = coach_service.notes_to_json(misnoted)
    yield status
    yield SEND_NOW  # the verdict must not wait for the count
    if verdict != "promising":
        return
    counter = partial(tallies, distinct=True) if graded else answer_tallies
    for tally in counter(state, Deadline(COUNT_SECONDS)):
        distinct = None if tally.distinct is None else max(1, tally.distinct)
        known = tally._replace(solutions=max(1, tally.solutions), distinct=distinct)
        status = {**status, "tally": _tally(known)}
        yield status
    if graded:
        yield SEND_NOW  # nor the count for the grade
        if grade := (yield from coach_service.grade(state, tally, Deadline(SEARCH_SECONDS))):
            yield {**status, "grade": grade}


def _review(state: State, boards: list[list[int]]) -> Answers:
    visited = (tuple(state.moves[at] for at in board) for board in boards)
    reviewer = Reviewer([state._replace(moves=moves) for moves in visited])
    due = Deadline(REVIEW_REPORT_SECONDS)
    for _ in reviewer.work(Deadline(REVIEW_SECONDS)):
        if due.passed:
            reviewer.pass_counts_back()
            yield _reviewed(reviewer)
            due = Deadline(REVIEW_REPORT_SECONDS)
        yield None
    yield _reviewed(reviewer)


def _reviewed(reviewer: Reviewer) -> messages.Review:
    boards = [
        messages.ReviewedBoard(
            verdict=known.judgement.verdict,
            reason=reason_to_json(known.judgement.reason),
            tally=_tally(known.tally),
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
        review["wrong_notes"] = coach_service.notes_to_json(reviewer.wrong_notes)
    return review


def _heat(state: State) -> Answers:
    if judge_without_search(state):
        yield messages.Heat(tally=_tally(next(tallies(state, Deadline()))), moves=[])
        return
    for heat in heat_maps(state, Deadline(COUNT_SECONDS)):
        yield heat and messages.Heat(
            tally=_tally(heat.tally),
            estimated=heat.estimated,
            moves=[
                {"move": move_to_json(move), "solutions": str(kept)}
                for option, kept in enumerate(heat.by_option)
                if kept and (move := move_of(state, option))
            ],
        )


def _generated(request: messages.GenerateRequest) -> Answers:
    recipe = request["generator"], request["size"], request["level"], request["seed"]
    for made in generate(*recipe, Deadline(GENERATE_SECONDS)):
        if isinstance(made, float):
            yield messages.Generated(progress=made, position=None)
        else:
            yield messages.Generated(progress=1, position=position_to_json(made.state))


def _mend(state: State, request: messages.MendRequest) -> Answers:
    order = request["level"], request["seed"], request["pinned"]
    for made in mend(state, *order, Deadline(GENERATE_SECONDS)):
        if isinstance(made, float):
            yield messages.Mend(progress=made, position=None, changed=[])
        elif made:
            position, changed = position_to_json(made.state), [*map(list, made.changed)]
            yield messages.Mend(progress=1, position=position, changed=changed)
        else:
            yield messages.Mend(progress=1, position=None, changed=[])


def _solution_page(state: State, request: messages.SolutionsRequest) -> Answers:
    start, limit = request["start"], request["limit"]
    page = messages.SolutionPage(solutions=[], last=False)
    deadline, distinct = Deadline(SEARCH_SECONDS), request.get("distinct", False)
    if builder := "build" in request and state.puzzle.builder(state.placed):
        own = position_from_json({**request["position"], "moves": request["build"]}).moves
        found = buildable_first(state, builder, deadline, distinct=distinct, own=own)
    else:
        found = completions(state, deadline, distinct=distinct)
    seen, first = 0, None
    try:
        while seen <= start + limit:  # one more than asked, to learn whether this page is the last
            if (moves := next(found)) is not None:
                if start <= seen < start + limit:
                    if first is None:
                        first = moves
                    elif distinct and request.get("nearest"):
                        moves = nearest_image(state, moves, first, deadline)
                    _add_solution(page, state, moves, to_build=bool(builder))
                seen += 1
            yield None
    except StopIteration as stop:
        page["last"] = stop.value
    yield page


def _add_solution(
    page: messages.SolutionPage, state: State, added: list[Any], *, to_build: bool
) -> None:
    moves = [*state.moves, *added]
    if to_build:
        moves, fittings = assembly(state, added)
        as_json = None if fittings is None else [*map(coach_service.fitting_to_json, fittings)]
        page.setdefault("fittings", []).append(as_json)
    page["solutions"].append([*map(move_to_json, (*state.given, *moves))])
