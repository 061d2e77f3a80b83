"""The path's tutorials, whichever the bank holds."""

import json
from pathlib import Path

import domino_reasons
import pytest

import oracle
import reasons
from py_solver.bank.codes import state_of
from py_solver.formats.json_form import puzzle_to_json
from py_solver.page.tutorial import tutorial, tutorial_json

BANK = Path(__file__).parents[2] / "static" / "bank"
TUTORIALS = {
    f"{pack.stem.removeprefix('path-')}/{key.removesuffix('/1')}": entry[1]
    for pack in sorted(BANK.glob("path-*.json"))
    for key, entry in json.loads(pack.read_text(encoding="utf-8"))["puzzles"].items()
    if key.endswith("/1")
}
OF_DOMINOES = [chapter for chapter in TUTORIALS if chapter.startswith("pips/")]


def depth(step):
    return max(len(trial.steps) for trial in step.trials)


TEACHES = {
    "only": lambda step: step.rule == "only" and step.subjects[0].kind not in ("piece", "tile"),
    "only-place": lambda step: step.rule == "only" and step.subjects[0].kind in ("piece", "tile"),
    "locked": lambda step: step.rule == "confined" and len(step.subjects) == 1,
    "blocks": lambda step: step.rule == "blocks" and len(step.subjects) == 1,
    "ways": lambda step: step.rule in ("starves", "every_way", "no_way"),
    "locked-two": lambda step: step.rule == "confined" and len(step.subjects) == 2,
    "two-lines": lambda step: step.rule == "blocks" and len(step.subjects) == 2,
    "locked-many": lambda step: step.rule == "confined" and len(step.subjects) > 2,
    "squeeze": lambda step: step.rule in ("squeeze", "spill"),
    "what-if": lambda step: step.rule == "chain",
    "others-fail": lambda step: step.rule == "others_fail" and depth(step) == 1,
    "look-ahead": lambda step: step.rule == "others_fail" and depth(step) > 1,
}


def rules_of(code):
    """Read apart from the solver's own reader."""
    kind, *fields = code.split(":")
    if kind == "queens":
        regions = fields[1].split("/")
        return oracle.Queens(len(regions), set(), regions, int(fields[0]))
    if kind == "edges":
        tiles = [*map(tuple, fields[1].split("/"))]
        side = round(len(tiles) ** 0.5)
        return oracle.Edges(side, side, tiles, fields[0], "rotate", None)
    rows = enumerate(fields[0].upper().split("/"))
    names = {(r, c): name for r, row in rows for c, name in enumerate(row) if name != "."}
    pieces = {name: [cell for cell in names if names[cell] == name] for name in names.values()}
    return oracle.Tiling("square", "flip", None, [*names], pieces, dict.fromkeys(pieces, 1))


def test_each_chapter_has_a_tutorial():
    assert len(TUTORIALS) == 34


@pytest.mark.parametrize("chapter", OF_DOMINOES)
def test_a_tutorial_of_number_dominoes_is_true_and_reaches_its_technique(chapter):
    state = state_of(TUTORIALS[chapter])
    told = json.loads(json.dumps(tutorial_json(state)))
    domino_reasons.check_steps(domino_reasons.View(puzzle_to_json(state.puzzle)), told["steps"])
    assert chapter == f"pips/{told['steps'][told['known']]['rule'].replace('_', '-')}"


@pytest.mark.parametrize("chapter", [each for each in TUTORIALS if each not in OF_DOMINOES])
def test_a_tutorial_is_true_at_each_step_and_reaches_its_technique(chapter):
    state, rules = state_of(TUTORIALS[chapter]), rules_of(TUTORIALS[chapter])
    steps, known, solution = tutorial(state)
    given = [*map(rules.from_solver, state.given)]
    taught, _ = reasons.check_steps(rules, steps, given, [])
    whole = [*given, *map(rules.from_solver, solution)]
    assert rules.is_legal(whole)
    assert not rules.playable(whole)
    assert set(taught) <= set(whole)
    assert TEACHES[chapter.split("/")[1]](steps[known])
    if isinstance(rules, oracle.Edges):  # a tutorial names one tile, so it must have no twin
        assert all(rules.copies(tile) == 1 for tile in rules.tiles)
