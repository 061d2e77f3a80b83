"""Answers the page's requests for a heat map and for a page of solutions."""

from collections.abc import Generator
from typing import Any

from ..coach.building import assembly, buildable_first
from ..coach.deductions import move_of
from ..coach.solutions import completions, heat_maps, nearest_image, tallies
from ..coach.verdict import judge_without_search
from ..core.puzzle import State
from ..engine.jobs import Deadline
from ..formats.json_form import move_to_json, position_from_json
from . import messages
from .answers import fitting_to_json, tally_to_json


def heat_map(state: State, deadline: Deadline) -> Generator[messages.Heat | None, None, None]:
    if judge_without_search(state):
        yield messages.Heat(tally=tally_to_json(next(tallies(state, Deadline()))), moves=[])
        return
    for heat in heat_maps(state, deadline):
        yield heat and messages.Heat(
            tally=tally_to_json(heat.tally),
            estimated=heat.estimated,
            moves=[
                {"move": move_to_json(move), "solutions": str(kept)}
                for option, kept in enumerate(heat.by_option)
                if kept and (move := move_of(state, option))
            ],
        )


def solution_page(
    state: State, request: messages.SolutionsRequest, deadline: Deadline
) -> Generator[messages.SolutionPage | None, None, None]:
    start, limit = request["start"], request["limit"]
    page = messages.SolutionPage(solutions=[], last=False)
    distinct = request.get("distinct", False)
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
        as_json = None if fittings is None else [*map(fitting_to_json, fittings)]
        page.setdefault("fittings", []).append(as_json)
    page["solutions"].append([*map(move_to_json, (*state.given, *moves))])
