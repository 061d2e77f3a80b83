"""Answers the page's requests, a slice at a time.

The page waits for this module, so it imports only what a verdict needs. The other services are
imported when they are first asked.
"""

import json
import time
from collections.abc import Generator
from functools import partial
from typing import Any, Final, Literal

from ..coach.crosses import wrong_crosses
from ..coach.notes import wrong_notes
from ..coach.solutions import answer_tallies, tallies
from ..coach.verdict import judge_and_explain
from ..core.puzzle import PuzzleError, State
from ..engine.jobs import Deadline
from ..formats.json_form import position_from_json, reason_to_json
from . import messages
from .answers import notes_to_json, tally_to_json

SLICE_SECONDS = 0.005
SEARCH_SECONDS = 20  # for a verdict or a hint
EXPLAIN_SECONDS = 60
COUNT_SECONDS = 20  # spares the battery where the count would never end
LEARN_TYPES = ("trace", "race", "mark")
SEND_NOW: Final = "send now"  # ends the slice, so that the last answer reaches the page at once

Answers = Generator[messages.Answer | Literal["send now"] | None, None, None]
_open_requests: dict[int, Generator[Any, None, None]] = {}


def start(request_id: int, request_json: str, pixels: Any = None) -> None:
    """`pixels` is a JavaScript array of bytes, which only a scan has."""
    request = json.loads(request_json)
    if request["type"] == "scan":
        from . import file_service

        _open_requests[request_id] = file_service.scan(request, pixels.to_bytes())
    elif request["type"] in LEARN_TYPES:
        from . import learn_service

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
        from .setter_service import generated

        yield from generated(request)
    elif request["type"] == "pieces":
        from .pieces_service import choices

        yield from choices(request)
    elif request["type"] == "read":
        from .file_service import read

        yield from read(request, Deadline(COUNT_SECONDS))
    elif request["type"] == "write":
        from .file_service import write

        yield write(request)
    elif request["type"] == "booklet":
        from .booklet_service import answers

        yield from answers(request)
    elif request["type"] != "scan":
        yield from _about_position(request)


def _about_position(request: messages.PositionRequest) -> Answers:
    state = position_from_json(request["position"])
    if request["type"] == "status":
        yield from _status(state, graded=request.get("graded", False))
    elif request["type"] == "count":
        for tally in tallies(state, Deadline(COUNT_SECONDS), distinct=True):
            yield tally_to_json(tally)
    elif request["type"] == "hint":
        from .coach_service import hint

        yield from hint(state, request, Deadline(SEARCH_SECONDS))
    elif request["type"] == "explain":
        from .coach_service import explain

        yield from explain(state, Deadline(EXPLAIN_SECONDS))
    elif request["type"] == "review":
        from .review_service import review

        yield from review(state, request["boards"])
    elif request["type"] == "givens":
        from .setter_service import with_givens

        yield from with_givens(state, Deadline(SEARCH_SECONDS))
    elif request["type"] == "mend":
        from .setter_service import mended

        yield from mended(state, request)
    elif request["type"] == "heat":
        from .solutions_service import heat_map

        yield from heat_map(state, Deadline(COUNT_SECONDS))
    else:
        from .solutions_service import solution_page

        yield from solution_page(state, request, Deadline(SEARCH_SECONDS))


def _status(state: State, *, graded: bool) -> Answers:
    deadline = Deadline(SEARCH_SECONDS)
    judgement = yield from judge_and_explain(state, deadline)
    verdict, reason = judgement.verdict, reason_to_json(judgement.reason)
    status = messages.Status(verdict=verdict, reason=reason, tally=None)
    if wrong := (yield from wrong_crosses(state, judgement, deadline)):
        status["wrong_crosses"] = [*map(list, wrong)]
    if misnoted := (yield from wrong_notes(state, judgement, wrong, deadline)):
        status["wrong_notes"] = notes_to_json(misnoted)
    yield status
    yield SEND_NOW  # the verdict must not wait for the count
    if verdict != "promising":
        return
    counter = partial(tallies, distinct=True) if graded else answer_tallies
    for tally in counter(state, Deadline(COUNT_SECONDS)):
        distinct = None if tally.distinct is None else max(1, tally.distinct)
        known = tally._replace(solutions=max(1, tally.solutions), distinct=distinct)
        status = {**status, "tally": tally_to_json(known)}
        yield status
    if graded:
        yield SEND_NOW  # nor the count for the grade
        from . import coach_service

        if grade := (yield from coach_service.grade(state, tally, Deadline(SEARCH_SECONDS))):
            yield {**status, "grade": grade}
