"""The arguments for pieces and tiles, on the bank's boards and in the guide."""

import gc
import weakref
from itertools import accumulate

import pytest
from banked import PACKS, code_of, sample

import oracle
import reasons
from py_solver.bank.codes import state_of
from py_solver.coach.explanations import explanations
from py_solver.coach.hints import advise
from py_solver.coach.review import Reviewer
from py_solver.core.puzzle import State
from py_solver.engine.jobs import Deadline, finish
from py_solver.families.edges.examples import EXAMPLES as EDGE_EXAMPLES
from py_solver.families.tiling.examples import EXAMPLES as TILING_EXAMPLES
from py_solver.formats.technique_wording import deduction_text

SAID = {
    "corner": "Only piece F can fill [5, 2], in whatever turn, so it goes nowhere else.",
    "covers": "So it covers [5, 1] [5, 2] [5, 3] [5, 4], and no other piece can.",
    "cut_off": "No pieces left add up to the 7-cell space at",
    "partner": "The side of the tile at [1, 1] that faces [1, 0] has only one partner left",
    "outwards": "has no partner left, so it would have to face outwards.",
}


def steps_from(state):
    *_, found = filter(None, explanations(state, Deadline()))
    return found.steps


def check(state, steps):
    rules = oracle.rules_of(state.puzzle)
    reasons.check_steps(rules, steps, [*map(rules.from_solver, state.placed)], [])


@pytest.mark.parametrize(
    ("series", "boards", "rules"),
    [("tiles", 24, {"corner", "covers", "cut_off"}), ("edges", 8, {"partner", "outwards"})],
)
def test_each_reason_on_a_banked_board_is_true_and_whole(series, boards, rules):
    seen = set()
    for slot in sample(series, boards):
        state = state_of(code_of(slot))
        for step in steps_from(state):
            if step.rule not in ("only", "most_solutions"):
                check(state, [step])
            assert step.rule != "most_solutions" or PACKS[slot.pack][slot.key][0] == "expert"
            seen.add(step.rule)
            state = state.played(step.place)
    assert rules <= seen


@pytest.mark.parametrize("rule", SAID)
def test_the_guide_shows_what_a_hint_would_say(rule):
    puzzle, moves = (TILING_EXAMPLES | EDGE_EXAMPLES)[rule]
    state = State(puzzle).played(moves)
    (step,) = finish(advise(state, Deadline())).deductions
    assert step.rule == rule
    check(state, [step])
    assert SAID[rule] in deduction_text(state, step)


@pytest.mark.parametrize("series", ["tiles", "edges"])
def test_most_expert_boards_need_just_one_move_from_the_search(series):
    codes = [code for key, (_, code, *_) in PACKS[f"endless-{series}"].items() if "expert" in key]
    steps = [step for code in codes[:10] for step in steps_from(state_of(code))]
    assert sum(step.rule == "most_solutions" for step in steps) <= 15


@pytest.mark.parametrize("series", ["tiles", "edges"])
def test_a_review_does_not_put_down_to_search_what_a_hint_explains(series):
    codes = [code for key, (_, code, *_) in PACKS[f"endless-{series}"].items() if "expert" in key]
    for start in map(state_of, codes[:10]):
        steps = steps_from(start)
        states = accumulate((step.place for step in steps), State.played, initial=start)
        reviewer = Reviewer([*states])
        finish(reviewer.work(Deadline()))
        for at, step in enumerate(steps, 1):
            assert reviewer.techniques[at] != "known_solution" or step.rule == "most_solutions"


@pytest.mark.parametrize("series", ["tiles", "edges"])
def test_the_insights_do_not_keep_a_puzzle_in_memory(series):
    state = state_of(code_of(*sample(series, 1)))
    finish(advise(state, Deadline()))
    encoding = weakref.ref(state.puzzle.encoding)
    del state
    gc.collect()
    assert encoding() is None
