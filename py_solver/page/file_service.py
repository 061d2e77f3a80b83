"""Answers the page's requests to read and write text, and to read pictures."""

from collections.abc import Generator, Iterator

from ..core import terms
from ..core.puzzle import PuzzleError, PuzzleFile
from ..engine.counting import counts
from ..engine.jobs import Deadline
from ..engine.search import Engine
from ..engine.solving import find_solution
from ..families import sightings
from ..formats.dlx_reader import CoverProblem
from ..formats.dlx_writer import dlx_text
from ..formats.json_form import position_from_json, position_to_json
from ..formats.long_numbers import digits
from ..formats.pasted import read_pasted, with_stars_guessed
from ..formats.puzzle_file import puzzle_text
from ..formats.puzzlink import puzzlink_text
from ..formats.unread import text_of
from ..scanning.picture import Picture
from ..scanning.sighting import Sighting, Viewing
from . import file_messages


def read(
    request: file_messages.ReadRequest, deadline: Deadline
) -> Iterator[file_messages.Reading | None]:
    try:
        text = text_of(request["text"].encode(errors="replace"))
    except PuzzleError as error:
        yield {"form": request["form"], "problem": str(error)}
        return
    outcome = read_pasted(text, request["form"])
    levels = outcome.levels
    if boards := len(outcome.boards):
        board = request.get("board", 1)
        outcome = read_pasted(text, request["form"], board if board <= boards else 1)
    outcome, guess = yield from with_stars_guessed(outcome, deadline)
    content = outcome.content
    reading = file_messages.Reading(form=outcome.form)
    if boards:
        reading["boards"] = boards
    if levels:
        reading["levels"] = [*levels]
    if guess:
        reading["stars_basis"] = guess.basis
    if content is None:
        yield {**reading, "problem": outcome.problem, "choices": list(outcome.choices)}
    elif isinstance(content, CoverProblem):
        yield from _solve(content, deadline)
    else:
        position = position_to_json(content.state)
        file = file_messages.PuzzleFile(title=content.title, about=content.about, position=position)
        yield {**reading, "file": file}


def _solve(problem: CoverProblem, deadline: Deadline) -> Iterator[file_messages.Reading | None]:
    def reading(
        solutions: int, complete: bool, solution: list[str] | None
    ) -> file_messages.Reading:
        tally = terms.Tally(solutions=digits(solutions), complete=complete)
        sizes = problem.items, len(problem.options)
        cover = file_messages.Cover(
            items=sizes[0], options=sizes[1], tally=tally, solution=solution
        )
        return {"form": "dlx", "cover": cover}

    yield reading(0, False, None)
    engine = Engine(problem.cover.model)
    first = yield from find_solution(engine, (), deadline)
    if first.solution is None:
        yield reading(0, first.settled, None)
        return
    solution = [problem.options[number] for number in problem.cover.numbers_of(first.solution)]
    for count in counts(engine, (), deadline):
        yield reading(max(1, count.solutions), count.complete, solution)


def write(request: file_messages.WriteRequest) -> file_messages.Written:
    file = request["file"]
    state = position_from_json(file["position"])
    if request["form"] == "dlx":
        return {"text": dlx_text(state)}
    if request["form"] == "puzzlink":
        return {"text": puzzlink_text(state)}
    return {"text": puzzle_text(PuzzleFile(state, file["title"], file["about"]))}


def scan(
    request: file_messages.ScanRequest, pixels: bytes
) -> Generator[file_messages.Scan | None, None, None]:
    picture = Picture.of_rgba(request["width"], request["height"], pixels)
    corners = [(x, y) for x, y in request.get("corners", ())]
    counts: list[int] = []
    job = sightings(Viewing(picture, corners, request.get("size"), counts.append))
    try:
        while True:
            next(job)
            yield {"sightings": [], "found": counts.pop()} if counts else None
    except StopIteration as stop:
        found = [*map(_sighting, stop.value)]
    yield {"sightings": found, "found": len(found)}


def _sighting(read: Sighting) -> file_messages.Sighting:
    sighting = file_messages.Sighting(
        position=position_to_json(read.state),
        corners=[*map(list, read.corners)],
        doubtful=[*map(list, read.doubtful)],
    )
    if read.doubtful_pieces:
        sighting["doubtful_pieces"] = [*read.doubtful_pieces]
    if read.cure:
        sighting["cure"] = read.cure
    return sighting
