"""Remembered counts and counts in parts, against listing every solution and known figures."""

import math
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from itertools import chain, islice, product
from multiprocessing import get_context
from random import Random

import pytest

import py_solver
from py_solver.coach.solutions import tallies
from py_solver.engine import frontier
from py_solver.engine.counting import counts
from py_solver.engine.jobs import Deadline
from py_solver.engine.machine import PlainMachine, fast_machine
from py_solver.engine.model import Model
from py_solver.engine.pool import Pool
from py_solver.engine.search import Engine


def dominoes(rows, columns):
    board = "\n".join(["#" * columns] * rows)
    return py_solver.tiles(board, {"D": "##"}, copies={"D": rows * columns // 2})


def repetitive_model(dice):
    """Short options over few items, so that different choices often leave the same problem."""
    required = dice.choices([1, 1, 1, 2, 3], k=dice.randint(4, 8))
    model = Model(required, dice.choices([1, 2, 3], k=dice.randint(0, 3)))
    for _ in range(dice.randint(12, 26)):
        rows = dice.sample(range(len(model.copies)), dice.randint(0, 1))
        model.add_option(sorted({dice.randrange(len(required)), *rows}))
    return model


def count(engine, **request):
    with engine.search(**request) as search:
        while not search.finished:
            search.advance()
        return search.count, search.nodes


def test_remembering_changes_no_count():
    pools, shortened = (Pool(PlainMachine), Pool(fast_machine)), 0
    for number in range(120):
        model, seed = repetitive_model(Random(number)), number % 3
        plain, fast = (Engine(model, pool) for pool in pools)
        for fixed in ({}, {"banned": [0]}, {"chosen": [1]}):  # one search must not mislead the next
            listed, every_node = count(fast, seed=seed, **fixed)
            for remember in ("counts", "dead ends"):
                solutions, nodes = count(fast, seed=seed, remember=remember, **fixed)
                assert solutions == listed
                shortened += nodes < every_node
        assert count(plain, remember="counts") == count(fast, remember="counts")
    assert shortened > 50


@pytest.mark.parametrize(
    ("side", "tilings"),
    [(8, 12_988_816), (12, 53_060_477_521_960_000), (14, 112_202_208_776_036_178_000_000)],
)
def test_domino_tilings_are_counted_not_listed(side, tilings):
    assert dominoes(side, side).count().solutions == tilings


@pytest.mark.parametrize("length", [100, 130, 400, 2_000])
def test_a_count_may_pass_64_bits(length):
    fibonacci = sum(math.comb(length - across, across) for across in range(length // 2 + 1))
    assert dominoes(length, 2).count().solutions == fibonacci > 1 << 64


def test_distinct_domino_tilings_are_counted_not_listed():
    assert dominoes(10, 10).count(distinct=True).distinct == 32_324_350_352


@pytest.mark.parametrize("puzzle_id", ["queens-9", "calendar-03-14", "pentominoes-3x20"])
def test_endgames_and_dropped_options_change_no_count(puzzle_id):
    model = py_solver.load(puzzle_id)._state.puzzle.encoding.model
    in_lists = count(Engine(model, matrix_words=0))[0]
    assert count(Engine(model), remember="counts")[0] == in_lists > 0


@pytest.mark.real_clock
@pytest.mark.parametrize(
    "executor", [ThreadPoolExecutor, lambda n: ProcessPoolExecutor(n, get_context("spawn"))]
)
def test_parts_run_on_any_executor(executor):
    with executor(2) as workers:
        whole = py_solver.queens(11).count(distinct=True, executor=workers)
        cut_short = py_solver.queens(30).count(timeout=0.1, executor=workers)
    assert whole == py_solver.Count(solutions=2_680, complete=True, distinct=341)
    assert not cut_short.complete


def test_a_count_that_lives_on_its_memo_is_not_split():
    assert dominoes(12, 12).count(executor=Executor()).complete  # this one can run nothing


def count_in_one_slice(engine):
    first = next(counts(engine, (), Deadline()))
    assert first.complete
    return first.solutions


@pytest.mark.parametrize(("short", "long"), [(4, 32), (3, 60), (2, 80), (6, 24)])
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


@pytest.mark.parametrize("sides", [(4, 32), (32, 4)])
def test_a_strip_of_hexagons_is_counted_as_soon(sides):
    cells = [*product(*map(range, sides))]
    strip = py_solver.tiles(cells, {"D": [(0, 0), (0, 1)]}, copies={"D": 64}, grid="hex")
    engine = strip._state.puzzle.encoding.engine
    assert count_in_one_slice(engine) % 1_000 == 621  # as a search for the tightest item finds


def test_following_any_order_of_the_items_changes_no_count():
    pools = Pool(PlainMachine), Pool(fast_machine)
    for number in range(60):
        model = repetitive_model(dice := Random(number))
        reordered = model.reordered(dice.sample(range(model.required), model.required))
        engine = Engine(reordered, pools[number % 2])
        assert count(engine, remember="counts", in_order=True)[0] == count(Engine(model))[0]


def test_following_the_order_through_long_rows_changes_no_count():
    model = Model([1] * 60)
    dice = Random(1)
    model.add_options([range(first, first + 5) for first in range(0, 60, 5)])
    for first in [*range(54)] * 7:
        model.add_option([first, *dice.sample(range(first + 1, first + 7), 4)])
    assert count(Engine(model), remember="counts", in_order=True)[0] == count(Engine(model))[0] > 0


def test_a_pass_along_the_frontier_counts_as_backtracking_does():
    with_solutions = 0
    for number in range(200):
        model = repetitive_model(dice := Random(number))
        model.copies[-1] += number % 2 * dice.randint(0, 12) * (len(model.copies) > model.required)
        for _ in range(4):
            model.add_option(dice.sample(range(len(model.copies)), dice.randint(1, 3)))
        engine = Engine(model)
        for fixed in ({"chosen": []}, {"chosen": [1], "banned": [0]}):
            order = dice.sample(range(model.required), model.required)
            along = frontier.narrow_frontier(model, engine.survey(**fixed), [order])
            while not along.finished:
                assert along.advance()
            assert along.count == count(engine, **fixed)[0]
            with_solutions += along.count > 0
    assert with_solutions > 100


@pytest.mark.parametrize("sides", [(3, 600), (600, 3)])
def test_a_strip_too_long_for_the_memo_is_counted_in_a_few_slices(sides):
    shorter, tilings = 1, 3
    for _ in range(299):
        shorter, tilings = tilings, 4 * tilings - shorter
    *_, last = islice(counts(dominoes(*sides)._state.puzzle.encoding.engine, (), Deadline()), 10)
    assert (last.solutions, last.complete) == (tilings, True)


def test_the_mirror_images_of_a_long_strip_are_counted():
    fibonacci = [0, 1]
    while len(fibonacci) <= 2002:
        fibonacci.append(sum(fibonacci[-2:]))
    count = dominoes(2, 2001).count(distinct=True)
    assert (count.distinct, count.complete) == ((fibonacci[2002] + fibonacci[1001]) // 2, True)


def test_pieces_that_never_run_out_do_not_hinder_a_distinct_count():
    ways = [1, 1]
    while len(ways) <= 301:
        ways.append(ways[-1] + ways[-2])
    shapes = {"D": "##", "M": "#"}
    row = py_solver.tiles("#" * 301, shapes, copies=dict.fromkeys(shapes, 301), spares=True)
    assert row.count(distinct=True).distinct == (ways[301] + ways[150]) // 2
    strip = py_solver.tiles(("#" * 40 + "\n") * 6, shapes, copies={"D": 120, "M": 240}, spares=True)
    *_, last = islice(tallies(strip._state, Deadline(), distinct=True), 400)
    assert last.complete


def test_no_frontier_is_set_up_where_that_would_outlast_a_timeout(monkeypatch):
    monkeypatch.delattr("py_solver.engine.counting.narrow_frontier")
    options = [[item] for item in range(400)]
    options += [[(first + 7 * step) % 400 for step in range(60)] for first in range(4500)]
    *_, last = islice(counts(py_solver.exact_cover(options)._engine, (), Deadline()), 3)
    assert not last.complete


def kings(rows, columns):
    """Each cell holds a king or none, and each block of four cells at most one."""
    cells = [*product(range(rows), range(columns))]
    blocks = {(r, c): [("block", r - i, c - j) for i in (0, 1) for j in (0, 1)] for r, c in cells}
    options = [[cell] for cell in cells] + [[cell, *blocks[cell]] for cell in cells]
    return py_solver.exact_cover(options, optional={*chain(*blocks.values())})._engine


@pytest.mark.parametrize("sides", [(2, 80), (80, 2)])
def test_optional_items_leave_the_frontier(sides):
    *_, last = islice(counts(kings(*sides), (), Deadline()), 10)
    assert (last.solutions, last.complete) == ((2**82 - 1) // 3, True)  # a Jacobsthal number


@pytest.mark.parametrize("sides", [(4, 20), (20, 4)])
def test_pieces_that_never_run_out_are_not_in_the_frontier(sides):
    shapes = {"I": "####", "O": "##\n##", "T": "###\n.#.", "L": "###\n#..", "S": "##.\n.##"}

    def tilings(rows, columns):
        board = "\n".join(["#" * columns] * rows)
        position = py_solver.tiles(board, shapes, copies=dict.fromkeys(shapes, 20), spares=True)
        return position._state.puzzle.encoding.engine

    *_, last = islice(counts(tilings(*sides), (), Deadline()), 40)
    assert (last.solutions, last.complete) == (2_373_975_139_658, True)  # by a transfer matrix


def test_backtracking_goes_on_where_the_frontier_has_too_many_states(monkeypatch):
    monkeypatch.setattr(frontier, "_MOST_STATES", 1)
    assert dominoes(12, 12).count().solutions == 53_060_477_521_960_000


@pytest.mark.parametrize("self_images", [False, True])
def test_a_count_with_no_symmetry_does_not_begin_again(monkeypatch, self_images):
    engine, begun = py_solver.load("soma-cube")._state.puzzle.encoding.engine, []
    search = Engine.search
    monkeypatch.setattr(Engine, "search", lambda *a, **k: begun.append(a) or search(*a, **k))
    *earlier, last = counts(engine, (), Deadline(), self_images=self_images)
    assert len(earlier) >= 2
    assert (last.solutions, last.distinct, last.complete, len(begun)) == (11_520, 11_520, True, 1)
