"""Copies and ranges: a solution, the next ones or a refutation come within a few slices."""

from itertools import islice, product
from random import Random

import pytest
from rotas import FORMS, IMPOSSIBLE, ROTAS

from checked_python import checked_kernel
from py_solver import exact_cover
from py_solver.coach.solutions import model_tallies
from py_solver.engine.jobs import Deadline, finish
from py_solver.engine.machine import PlainMachine
from py_solver.engine.outcome import Question
from py_solver.engine.pool import Pool
from py_solver.engine.programs import modules_of
from py_solver.engine.scheduler import LATE
from py_solver.engine.solving import each_solution, find_solution
from py_solver.engine.strategies import local_search
from py_solver.engine.strategies.scaling import by_scaling


@pytest.mark.parametrize("rota", ROTAS)
def test_a_rota_is_solved_in_the_first_slice_and_more_solutions_follow(rota):
    for form, seed in product(FORMS, (0, 1)):
        arguments = rota.arguments(form, seed)
        problem, names = exact_cover(**arguments), [*arguments["options"]]
        steps = each_solution(problem._engine, (), Deadline(), problem._cover.numbers_of)
        first, *later = islice(steps, 60)
        solutions = [first, *filter(None, later)]
        assert first and len({*map(tuple, solutions)}) == len(solutions) > 10
        assert all(rota.is_kept_by(names[at] for at in each) for each in solutions)


def test_a_high_limit_is_reached_where_backtracking_is_lost():
    engine = exact_cover(**ROTAS[1].arguments("ranges", 0))._engine
    *_, last = islice(model_tallies(engine, Deadline(), limit=1_001), 400)
    assert (last.solutions, last.complete) == (1_001, False)


def test_a_count_knows_of_one_solution_where_backtracking_is_lost():
    engine = exact_cover(**ROTAS[1].arguments("ranges", 0))._engine
    *_, last = islice(model_tallies(engine, Deadline()), 24)
    assert (last.solutions, last.complete) == (1, False)


def test_solutions_keep_coming_where_every_item_has_a_range():
    arguments = ROTAS[1].arguments("ranges", 1)
    arguments["copies"] |= {item: (1, 3) for item in arguments["copies"] if item[0] == "shift"}
    steps = each_solution(exact_cover(**arguments)._engine, (), Deadline(), frozenset)
    assert len({*islice(steps, 3_000)}) > 2_800


@pytest.mark.parametrize(("rota", "form"), [*zip(IMPOSSIBLE, FORMS[1:], strict=True)])
def test_a_rota_whose_totals_differ_is_refuted_as_soon_as_it_is_weighed(rota, form):
    job = find_solution(exact_cover(**rota.arguments(form, 1))._engine, (), Deadline())
    with pytest.raises(StopIteration) as stop:
        for _ in range(2 * LATE + 10):
            next(job)
    assert stop.value.value.settled and stop.value.value.solution is None


def random_question(dice):
    """With ranges and colours, and perhaps a chosen and a banned option."""
    copies = {item: dice.choice([1, 2, (1, 3), (0, 2)]) for item in "abc"} | {"d": (2, 4)}
    options = {
        name: dict.fromkeys(dice.sample("abcd", dice.randint(1, 2)))
        | {item: dice.choice([None, 1, 1, 2]) for item in dice.sample("xyz", dice.randint(0, 2))}
        for name in range(dice.randint(6, 12))
    }
    engine = exact_cover(options, optional=[*"xyz"], copies=copies)._engine
    return Question(engine, *dice.choice([((), ()), ([0], [1])]))


def test_local_search_and_the_weights_agree_with_backtracking():
    found = refuted = 0
    for question in map(random_question, map(Random, range(150))):
        with question.engine.search(question.chosen, question.banned) as search:
            solutions = []
            while not search.finished:
                solutions += map(set, search.advance(record=1000))
        if outcome := local_search.brief_local_search(question):
            assert set(outcome.solution) in solutions
            found += 1
        if finish(by_scaling(question)):
            assert not solutions
            refuted += 1
    assert found > 30 and refuted > 10


def test_local_search_keeps_to_the_subset(monkeypatch):
    question = Question(exact_cover(**ROTAS[0].arguments("colours"))._engine)
    translated, program = local_search.brief_local_search(question), "local search"
    monkeypatch.setattr(modules_of(program)[-1], "Kernel", checked_kernel(program))
    monkeypatch.setattr(local_search, "LOCAL_MACHINES", Pool(lambda: PlainMachine(program)))
    assert translated and local_search.brief_local_search(question) == translated
