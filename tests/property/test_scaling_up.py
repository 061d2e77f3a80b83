"""Work and memory grow in step with the model, and a count does not depend on how it is drawn."""

from random import Random

import pytest
from test_counting import count, dominoes, repetitive_model
from test_kernel import LISTS_ONLY, random_model, run_to_end

import py_solver
from py_solver.engine import search as searching
from py_solver.engine.counting import counts
from py_solver.engine.jobs import Deadline
from py_solver.engine.machine import PlainMachine, fast_machine
from py_solver.engine.model import Model
from py_solver.engine.pool import Pool
from py_solver.engine.search import MATRIX_WORDS, Engine


def model_of(copies, options):
    model = Model(copies)
    model.add_options(options)
    return model


@pytest.mark.parametrize("ways", [1, 2])
def test_many_items_take_linear_work_and_memory(ways):
    items, pool = 50_000, Pool(fast_machine)
    engine = Engine(model_of([1] * items, [[item] for item in range(items)] * ways), pool)
    with engine.search() as search:
        [solution] = search.advance(200 * items, record=1)
    assert len(solution) == items
    assert pool.idle_bytes < 400 * items


def test_passing_over_options_is_charged_and_dead_ones_are_passed_once():
    options = 20_000
    engine = Engine(model_of([options // 2], [[0]] * options))
    with engine.search(seed=1) as search:
        search.advance(100 * options)
        assert search.nodes < 1_000
    with engine.search() as search:
        assert search.advance(20 * options, record=1) == [[*range(options // 2)]]


@pytest.mark.parametrize("make", [random_model, repetitive_model])
def test_a_tournament_chooses_as_a_scan_does(make, monkeypatch):
    for number in range(60):
        model, runs = make(Random(number)), []
        chosen, matrix_words = [0][: len(model)], [LISTS_ONLY, MATRIX_WORDS][number % 4 // 3]
        for most_scanned, machine in (100, fast_machine), (0, fast_machine), (0, PlainMachine):
            monkeypatch.setattr(searching, "MOST_SCANNED", most_scanned)
            engine = Engine(model, Pool(machine), matrix_words)
            with engine.search(chosen, seed=number % 3) as search:
                runs.append(run_to_end(search, 1_000))
        assert runs[0] == runs[1] == runs[2]


def count_in_one_slice(engine, chosen=()):
    first = next(counts(engine, chosen, Deadline()))
    assert first.complete
    return first.solutions


@pytest.mark.parametrize(("short", "long"), [(4, 32), (3, 60), (2, 200), (6, 40)])
def test_the_long_side_may_lie_either_way(short, long):
    wide, upright = (
        dominoes(*sides)._state.puzzle.encoding.engine for sides in ((short, long), (long, short))
    )
    assert count_in_one_slice(wide) == count(upright, remember="counts")[0]


def test_shuffled_options_are_counted_as_soon():
    cells = {(row, column) for row in range(4) for column in range(32)}
    pairs = [[(r, c), b] for r, c in sorted(cells) for b in ((r + 1, c), (r, c + 1)) if b in cells]
    Random(1).shuffle(pairs)
    engine = py_solver.exact_cover(dict(enumerate(pairs)))._engine
    assert count_in_one_slice(engine) == dominoes(32, 4).count().solutions


def test_any_order_of_the_items_gives_the_same_count():
    for number in range(60):
        dice = Random(number)
        model = dice.choice([random_model, repetitive_model])(dice)
        reordered = model.reordered(dice.sample(range(model.required), model.required))
        assert count(Engine(reordered), remember="counts")[0] == count(Engine(model))[0]


def test_both_kernels_find_the_same_order_of_every_item():
    strips = [[at, at + 1] for at in range(39) if at != 19] + [[at, at + 10] for at in range(10)]
    model = model_of([1] * 40 + [2, 1], [[*strip, 40] for strip in strips])
    orders = []
    for machine in PlainMachine, fast_machine:
        with Engine(model, Pool(machine)).search() as search:
            orders.append(search.narrower_order())
    assert orders[0] == orders[1]
    assert sorted(orders[0]) == [*range(42)]
