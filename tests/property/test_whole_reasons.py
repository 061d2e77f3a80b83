"""A step on a region board lists, names and draws all that it relies on, and little else."""

import json
import random
import re
from statistics import median

import banked
import pytest
from whole_reasons import Glance, each_step, follows, named_by

import oracle
import py_solver
import reasons
from command_line import run
from py_solver.coach.explanations import explanations
from py_solver.engine.jobs import Deadline
from py_solver.formats.technique_wording import deduction_text


def daily(key):
    _, stars, rows = banked.PACKS[f"daily-{key[:7]}"][key][1].split(":")
    return py_solver.queens(regions=rows.replace("/", "\n"), stars=int(stars))


def seeded_dailies(series, count):
    """Fridays, Saturdays and Sundays: the hard and the expert ones."""
    entries = ((key, entry) for pack in banked.PACKS.values() for key, entry in pack.items())
    keys = [k for k, e in entries if k.endswith(f"/{series}") and e[0] in ("hard", "expert")]
    return random.Random(series).sample(keys, count)


def names_in(text):
    lists = re.findall(r"(?i)\b(row|column|region)s? (\w+(?:(?:, | and )\w{1,2}\b)*)", text)
    return {(kind.lower(), name) for kind, names in lists for name in re.split(", | and ", names)}


def checked_steps(position):
    state = position._state
    *_, found = filter(None, explanations(state, Deadline()))
    reasons.check_steps(oracle.rules_of(state.puzzle), found.steps, [], [])
    placed = [move.cell for move in state.placed]
    start = Glance(state.puzzle.regions, state.puzzle.stars, placed, [])
    for glance, step in each_step(start, found.steps):
        assert follows(glance, step, named_by(step)), step
        assert set(named_by(step)) <= names_in(deduction_text(state, step))
    return found.steps


@pytest.mark.parametrize(
    "key", ["2026-12-26/stars", *seeded_dailies("stars", 5), *seeded_dailies("regions", 5)]
)
def test_each_step_follows_from_what_it_lists_and_its_words_name_all_of_that(key):
    assert median(len(step.uses) for step in checked_steps(daily(key))) <= 2


def test_the_exact_test_notices_a_count_that_is_left_out():
    state = daily("2026-12-26/stars")._state
    *_, found = filter(None, explanations(state, Deadline()))
    ways = [
        (glance, step)
        for glance, step in each_step(Glance(state.puzzle.regions, 2, [], []), found.steps)
        if step.rule in ("starves", "blocks") and len(step.uses) > len(step.subjects)
    ]
    assert ways
    for glance, step in ways:
        assert not follows(glance, step, [(one.kind, one.name) for one in step.subjects])


def test_explain_lists_lines_by_number_and_regions_by_name():
    steps = json.loads(run("explain", "two-stars-9", "--json").stdout)["steps"]
    in_library = [step.uses for step in py_solver.load("two-stars-9").explain().steps]
    assert [tuple(map(tuple, step["uses"])) for step in steps] == in_library
    kinds = {(kind, type(name)) for uses in in_library for kind, name in uses}
    assert kinds == {("row", int), ("column", int), ("region", str)}
