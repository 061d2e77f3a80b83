"""Answers the page's requests for hints, explanations and grades."""

from collections.abc import Generator, Iterable

from ..coach.deductions import Deduction, Detail, Group
from ..coach.explanations import explanations
from ..coach.hints import advise
from ..coach.solutions import Tally
from ..core.puzzle import State, Subject
from ..engine.jobs import Deadline, Job
from ..formats.json_form import move_to_json, reason_to_json, subject_to_json
from . import messages
from .answers import cells_to_json, fitting_to_json, notes_to_json


def hint(
    state: State, request: messages.HintRequest, deadline: Deadline
) -> Generator[messages.Hint | None, None, None]:
    about = Subject(asked["kind"], asked["name"]) if (asked := request.get("about")) else None
    if about and about.kind == "cell":
        about = Subject.of_cell(tuple(map(int, about.name.split(","))))
    advice = yield from advise(state, deadline, about, to_a_move=False)
    answer = messages.Hint(
        verdict=advice.judgement.verdict,
        reason=reason_to_json(advice.judgement.reason),
        deductions=[*map(deduction_to_json, advice.deductions)],
    )
    if advice.wrong_crosses:
        answer["wrong_crosses"] = cells_to_json(advice.wrong_crosses)
    if advice.wrong_notes:
        answer["wrong_notes"] = notes_to_json(advice.wrong_notes)
    if advice.suspects:
        answer["suspects"] = [*map(move_to_json, advice.suspects)]
    if advice.way_out:
        answer["take_back"] = [*map(move_to_json, advice.way_out.take_back)]
        answer["fewest"] = advice.way_out.fewest
        answer["rewind_to"] = advice.way_out.rewind_to
    yield answer


def explain(state: State, deadline: Deadline) -> Generator[messages.Explanation | None, None, None]:
    steps: list[messages.Deduction] = []
    for so_far in explanations(state, deadline):
        if so_far:
            steps += map(deduction_to_json, so_far.steps[len(steps) :])
        yield so_far and messages.Explanation(
            verdict=so_far.judgement.verdict,
            crosses=cells_to_json(so_far.crosses),
            wrong_crosses=cells_to_json(so_far.wrong_crosses),
            steps=steps,
            solved=so_far.finished,
        )


def grade(state: State, tally: Tally, deadline: Deadline) -> Job[messages.Grade | None]:
    from ..coach.levels import way_through  # only setters need it

    if not (way := (yield from way_through(state, tally, deadline))):
        return None
    answer = messages.Grade(
        level=way.level, techniques=way.techniques, stuck=way.is_stuck, hardest=None
    )
    if hardest := way.hardest_step():
        answer["hardest"] = shown = messages.HardestStep(
            moves=[*map(move_to_json, hardest.state.moves)],
            crosses=cells_to_json(hardest.state.crosses),
            notes=notes_to_json(hardest.state.notes),
            up_to_symmetry=hardest.up_to_symmetry,
        )
        if hardest.deduction:
            shown["deduction"] = deduction_to_json(hardest.deduction)
    return answer


def deduction_to_json(deduction: Deduction) -> messages.Deduction:
    data = messages.Deduction(
        rule=deduction.rule,
        subjects=[*map(subject_to_json, deduction.subjects)],
        cells=cells_to_json(cell for subject in deduction.subjects for cell in subject.cells),
        within=[*map(subject_to_json, deduction.within)],
        within_cells=cells_to_json(cell for subject in deduction.within for cell in subject.cells),
        needs=deduction.needs,
        total=deduction.total,
        others=deduction.others,
        groups=_groups(deduction.groups),
        trials=[
            {"move": move_to_json(move), "steps": [*map(deduction_to_json, steps)]}
            for move, steps in deduction.trials
        ],
        place=[*map(move_to_json, deduction.place)],
        rule_out=cells_to_json(cell for move in deduction.rule_out for cell in move.cells),
    )
    if deduction.notes:
        data["notes"] = notes_to_json(deduction.notes)
    if deduction.numbers:
        data["numbers"] = list(deduction.numbers)
    if deduction.sums:
        data["sums"] = [*map(list, deduction.sums)]
    if deduction.seen:
        data["seen"] = notes_to_json(deduction.seen)
    if deduction.share:
        data["share"] = [*map(str, deduction.share)]
    if deduction.estimated:
        data["estimated"] = True
    if deduction.marked:
        data["marked"] = cells_to_json(deduction.marked)
    if deduction.ways:
        data["ways"] = [*map(move_to_json, deduction.ways)]
    if deduction.fitting:
        data["fitting"] = fitting_to_json(deduction.fitting)
    if deduction.uses:
        data["uses"] = [*map(subject_to_json, deduction.uses)]
    if deduction.details:
        data["details"] = [*map(_detail_to_json, deduction.details)]
    return data


def _detail_to_json(detail: Detail) -> messages.Detail:
    return messages.Detail(
        kind=detail.kind,
        subjects=[*map(subject_to_json, detail.subjects)],
        cells=cells_to_json(cell for subject in detail.subjects for cell in subject.cells),
        needs=detail.needs,
        room=detail.room,
        groups=_groups(detail.groups),
        limits=[
            {
                "subject": subject_to_json(subject),
                "cells": cells_to_json(subject.cells),
                "room": room,
            }
            for subject, room in detail.limits
        ],
        place=[*map(move_to_json, detail.place)],
        rule_out=cells_to_json(cell for move in detail.rule_out for cell in move.cells),
    )


def _groups(groups: Iterable[Group]) -> list[messages.Group]:
    return [{"cells": cells_to_json(cells), "count": count} for cells, count in groups]
