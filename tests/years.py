"""What a player of all the dailies has stored after many days, in the second release's formats."""

import json
from datetime import date, datetime, time, timedelta
from functools import cache
from pathlib import Path

import py_solver
from py_solver.bank.codes import state_of
from py_solver.bank.packs import read_pack
from py_solver.formats.json_form import move_to_json, position_to_json

SERIES = "regions", "stars", "tiles", "edges"
LEFT_UNFINISHED = 21  # one game in so many
NO_CHANGE = [[], []]


def text_of(value):
    return json.dumps(value, separators=(",", ":"))


@cache
def _played(day_of_month, series):
    """A real board, and the steps to its solution. Each row is crossed out in one stroke."""
    pack = read_pack(Path(__file__).parents[1] / "static/bank", "daily-2026-12")
    state = state_of(pack[f"2026-12-{day_of_month:02}/{series}"][1])
    moves = [*map(move_to_json, next(py_solver.Position(state).solutions()).moves)]
    stars = [list(move["cell"]) for move in moves] if series in SERIES[:2] else []
    steps = [[NO_CHANGE, NO_CHANGE]]
    for row in range(size := len({row for row, _ in stars})):
        crosses = [[row, column] for column in range(size) if [row, column] not in stars]
        steps.append([NO_CHANGE, [[], crosses]])
    return position_to_json(state), steps + [[[[], [move]], NO_CHANGE] for move in moves]


def entries(days, last=None, logs=True):
    """The texts by key, for so many days before `last`."""
    stored, results = {}, {}
    for back in range(1, days + 1):
        day = (last or date.today()) - timedelta(back)
        changed = int(datetime.combine(day, time(12)).timestamp() * 1000)
        for number, series in enumerate(SERIES):
            start, steps = _played(day.day % 7 + 1, series)
            underway = (back * len(SERIES) + number) % LEFT_UNFINISHED == 0
            steps = steps[: len(steps) - underway]
            name, head = f"{day}/{series}", {"version": 1, "changed": changed, "steps": steps}
            label = {"title": series, "address": f"#/daily/{series}/{day}", "underway": underway}
            game = {**head, **label, "start": start, "at": len(steps) - 1}
            stored[f"promising.game.v1.daily/{name}"] = text_of(game)
            if logs:
                log = {**head, "took": [4321] * len(steps), "since": 0}
                stored[f"promising.visits.v1.daily/{name}"] = text_of(log)
            results[name] = {"seconds": 95, "hints": 0, "checked": False, "solved": not underway}
    return {"promising.daily.v1": text_of(results), **stored}


def backup(stored):
    return json.dumps({"format": "promising-backup", "version": 4, "entries": stored}, indent=1)
