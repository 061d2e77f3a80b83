"""The search that learns, against backtracking."""

from random import Random

import pytest

from checked_python import checked_kernel
from py_solver import exact_cover
from py_solver.engine.jobs import Deadline, finish
from py_solver.engine.kernel import learning as kernel
from py_solver.engine.machine import PlainMachine
from py_solver.engine.model import Model
from py_solver.engine.outcome import Question
from py_solver.engine.pool import Pool
from py_solver.engine.search import Engine
from py_solver.engine.solving import find_solution
from py_solver.engine.strategies import learning


def random_question(seed, items):
    """Many have a solution, and many have none."""
    dice = Random(seed)
    model = Model([1] * items, [1] * (items // 4))
    for _ in range(dice.randint(2 * items, 5 * items)):
        rows = {dice.randrange(items), *dice.sample(range(len(model.copies)), dice.choice([2, 3]))}
        model.add_option(rows)
    return Question(Engine(model), *dice.choice([((), ()), ([0], [1])]))


def has_solution(question, more=()):
    with question.engine.search([*question.chosen, *more], question.banned) as search:
        while not search.finished and not search.count:
            search.advance(record=1)
        return bool(search.count)


def is_solvable_by_both(question):
    outcome = finish(learning.by_learning(question))
    assert outcome.settled
    assert (outcome.solution is not None) == has_solution(question)
    if outcome.solution is not None:
        assert has_solution(question, outcome.solution)
        room = question.engine.survey([*question.chosen, *outcome.solution]).room
        assert not any(room[: question.engine.model.required])
    return outcome.solution is not None


@pytest.mark.parametrize("items", [5, 15, 50])
def test_it_agrees_with_backtracking(items):
    assert 10 < sum(is_solvable_by_both(random_question(seed, items)) for seed in range(100)) < 90


def test_it_keeps_to_the_subset_and_stays_right_when_it_forgets(monkeypatch):
    checked = checked_kernel("learning")
    monkeypatch.setitem(checked.run.__globals__, "CAPACITY", 60)
    monkeypatch.setattr(kernel, "CAPACITY", 60)
    monkeypatch.setattr(kernel, "Kernel", checked)
    monkeypatch.setattr(learning, "LEARNING_MACHINES", Pool(lambda: PlainMachine("learning")))
    assert {is_solvable_by_both(random_question(seed, 24)) for seed in range(5)} == {True, False}


def hidden_contradiction():
    """Sixty free choices, which backtracking makes first, and five pigeons for four holes."""
    options = {(at, way): [at, ("way", at, way)] for at in range(60) for way in range(2)}
    for pigeon in "abcde":
        options |= {(pigeon, hole): [pigeon, ("hole", hole)] for hole in range(4)}
    return options, [items[1] for items in options.values()]


def test_it_jumps_past_choices_that_have_no_part_in_a_conflict():
    options, optional = hidden_contradiction()
    question = Question(exact_cover(options, optional=optional)._engine)
    slices = [*zip(range(9), learning.by_learning(question), strict=False)]
    assert len(slices) == 1
    assert finish(find_solution(question.engine, (), Deadline())).solution is None


def test_a_count_ends_once_any_strategy_proves_that_there_is_nothing_to_count():
    options, optional = hidden_contradiction()
    count = exact_cover(options, optional=optional).count(timeout=20)
    assert (count.solutions, count.complete) == (0, True)
