"""The translated kernel against the same code as plain Python, and both against brute force."""

import weakref
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from checked_python import checked_kernel
from py_solver import catalog
from py_solver.engine import kernel
from py_solver.engine import search as searching
from py_solver.engine.jobs import Deadline, finish
from py_solver.engine.machine import PlainMachine, fast_machine
from py_solver.engine.model import Model
from py_solver.engine.parts import Part, fold, split
from py_solver.engine.pool import MOST_IDLE_MACHINES, Pool
from py_solver.engine.search import MATRIX_WORDS, Engine
from py_solver.engine.solving import find_solution
from py_solver.engine.strategies.backtracking import backtracking

LISTS_ONLY = 0


def random_model(dice):
    required = dice.choices([1, 1, 2, 3], k=dice.randint(1, 3))
    optional = dice.choices([1, 2], k=dice.randint(0, 2))
    model = Model(required, [*optional, 1, 1])
    plain = range(len(required) + len(optional))
    painted = [
        [item, model.add_colour(item), model.add_colour(item)]
        for item in (len(plain), len(plain) + 1)
    ]
    for _ in range(dice.randint(0, 10)):
        rows = {dice.randrange(len(required)), *dice.choices(plain, k=dice.randint(0, 2))}
        rows |= {dice.choice(choices) for choices in painted if dice.random() < 0.4}
        model.add_option(sorted(rows))
    return model


def is_cover(model, options):
    rows = Counter(row for option in options for row in model.rows_of(option))
    # However many options share a colour, they use its item once.
    uses = Counter({row: n for row, n in rows.items() if row < len(model.copies)})
    uses.update(model.owner[row] for row in rows if row >= len(model.copies))
    return all(
        uses[item] == copies if item < model.required else uses[item] <= copies
        for item, copies in enumerate(model.copies)
    )


def run_to_end(search, work):
    solutions = []
    while not search.finished:
        solutions += search.advance(work, record=3)
    return solutions, search.count, search.nodes, list(search.tallies)


def test_both_kernels_find_each_cover_once():
    pools = Pool(PlainMachine), Pool(fast_machine)
    counts = [check_both_kernels(Random(seed), pools) for seed in range(250)]
    assert sum(count > 1 for count in counts) > 25


def check_both_kernels(dice, pools):
    options = range(len(model := random_model(dice)))
    fixed = dice.sample(options, min(len(model), dice.randint(0, 2)))
    chosen, banned = fixed[:1], fixed[1:]
    matrix_words, work = dice.choice([LISTS_ONLY, MATRIX_WORDS]), dice.choice([1, 10**6])
    seed = dice.randint(0, 3)
    runs = []
    for pool in pools:
        engine = Engine(model, pool, matrix_words)
        with engine.search(chosen, banned, seed=seed, tally=True) as search:
            runs.append(run_to_end(search, work))
    assert runs[0] == runs[1]

    free = [option for option in options if option not in fixed]
    subsets = (list(s) for size in range(len(free) + 1) for s in combinations(free, size))
    expected = sorted(subset for subset in subsets if is_cover(model, chosen + subset))
    solutions, count, _, tallies = runs[0]
    assert sorted(map(sorted, solutions)) == expected
    assert count == len(expected)
    assert tallies == [sum(option in solution for solution in expected) for option in options]
    return count


@pytest.mark.parametrize("puzzle_id", ["pentominoes-6x10", "macmahon-squares", "dominoes"])
@pytest.mark.parametrize("matrix_words", [LISTS_ONLY, 1_000, MATRIX_WORDS])
def test_both_kernels_take_the_same_steps_through_long_rows(puzzle_id, matrix_words):
    model = catalog.read(puzzle_id).state.puzzle.encoding.model
    runs = []
    for machine in (PlainMachine, fast_machine):
        with Engine(model, Pool(machine), matrix_words).search(seed=7) as search:
            found = search.advance(400_000, record=50)
            runs.append((found, search.nodes, search.progress))
    assert runs[0] == runs[1]
    assert all(is_cover(model, solution) for solution in found)


@pytest.mark.parametrize("puzzle_id", ["soma-cube", "heads-and-tails", "dominoes", "queens-8"])
@pytest.mark.parametrize("seed", [0, 7])
def test_the_kernel_keeps_to_what_the_translator_assumes_of_values(puzzle_id, seed, monkeypatch):
    monkeypatch.setattr(kernel, "Kernel", checked_kernel("search"))
    encoding = catalog.find(puzzle_id).state.puzzle.encoding
    engine = Engine(encoding.model, Pool(PlainMachine))
    with engine.search(
        seed=seed, tally=True, remember="counts", symmetries=encoding.symmetries(Deadline())
    ) as search:
        search.advance(150_000, record=50)
        assert search.nodes > 50


@pytest.mark.parametrize("matrix_words", [LISTS_ONLY, 1_000, MATRIX_WORDS])
def test_packing_changes_no_count(matrix_words):
    model = catalog.read("pentominoes-3x20").state.puzzle.encoding.model
    with Engine(model, matrix_words=matrix_words).search() as search:
        assert run_to_end(search, 10**7)[1] == 8


@pytest.mark.parametrize(
    "puzzle_id", ["queens-7", "queens-8", "soma-cube", "heads-and-tails", "six-blocks"]
)
def test_folded_and_split_parts_add_up_to_the_whole(puzzle_id):
    encoding = catalog.find(puzzle_id).state.puzzle.encoding

    def total(parts):
        weighted = 0
        for chosen, banned, weight in parts:
            with encoding.engine.search(chosen, banned) as search:
                while not search.finished:
                    search.advance()
                weighted += weight * search.count
        return weighted

    folded = fold(encoding.engine, Part(()), encoding.symmetries(Deadline()), Deadline())
    assert folded != [Part(())]
    assert (
        total([Part(())]) == total(folded) == total(split(encoding.engine, folded, 50, Deadline()))
    )


def test_forgotten_engines_give_up_their_machines():
    machines = weakref.WeakSet()

    def new_machine():
        machines.add(machine := fast_machine())
        return machine

    model = Model([1])
    model.add_option([0])
    pool = Pool(new_machine)
    engines = [Engine(model, pool) for _ in range(100)]
    assert [list(engine.survey([]).left) for engine in engines * 2] == [[1]] * 200
    assert len(machines) <= MOST_IDLE_MACHINES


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


def test_a_tournament_chooses_as_a_scan_does(monkeypatch):
    for number in range(120):
        model, runs = random_model(Random(number)), []
        chosen, matrix_words = [0][: len(model)], [LISTS_ONLY, MATRIX_WORDS][number % 4 // 3]
        for most_scanned, machine in (100, fast_machine), (0, fast_machine), (0, PlainMachine):
            monkeypatch.setattr(searching, "MOST_SCANNED", most_scanned)
            engine = Engine(model, Pool(machine), matrix_words)
            with engine.search(chosen, seed=number % 3) as search:
                runs.append(run_to_end(search, 1_000))
        assert runs[0] == runs[1] == runs[2]


def test_both_kernels_find_the_same_order_of_every_item():
    strips = [[at, at + 1] for at in range(39) if at != 19] + [[at, at + 10] for at in range(10)]
    model = model_of([1] * 40 + [2, 1], [[*strip, 40] for strip in strips])
    orders = []
    for machine in PlainMachine, fast_machine:
        with Engine(model, Pool(machine)).search() as search:
            orders.append(search.narrow_order())
    assert orders[0] == orders[1]
    assert sorted(orders[0].required) == [*range(42)]


def test_a_shared_colour_rules_out_its_rivals_once():
    items = 5_000
    model = Model([1] * items, [1])
    red = model.add_colour(items)
    model.add_options([[item, red] for item in range(items)])
    with Engine(model).search() as search:
        assert search.advance(200 * items, record=1)


def test_an_item_with_very_many_options_is_split_into_few_parts():
    engine = Engine(model_of([1], [[0]] * 3_000))
    parts = split(engine, [Part(())], 50, Deadline())
    assert len(parts) == 1_025
    with engine.search(parts[-1].chosen, parts[-1].banned) as search:
        search.advance()
        assert search.count == 3_000 - 1_024


def test_the_options_of_one_item_are_counted_in_linear_work():
    options = 20_000
    with Engine(model_of([1], [[0]] * options)).search() as search:
        search.advance(20 * options)
        assert (search.finished, search.count) == (True, options)


def test_backtracking_finishes_its_first_dive_before_the_late_strategies_begin(monkeypatch):
    work, items = 10_000, 5_000  # as a million items are to a real slice
    monkeypatch.setitem(backtracking.__globals__, "SLICE", work)
    monkeypatch.setattr(searching.Search.advance, "__defaults__", (work,))
    engine = Engine(model_of([1] * items, [[item] for item in range(items)]))
    assert finish(find_solution(engine, (), Deadline())).seed == 0
