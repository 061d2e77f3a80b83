"""The translated kernel against the same code as plain Python, and both against brute force."""

import inspect
import weakref
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from checked_python import load
from py_solver import catalog
from py_solver.engine import kernel
from py_solver.engine.jobs import Deadline
from py_solver.engine.machine import PlainMachine, fast_machine
from py_solver.engine.model import Model
from py_solver.engine.parts import Part, fold, split
from py_solver.engine.pool import MOST_IDLE_MACHINES, Pool
from py_solver.engine.programs import modules_of
from py_solver.engine.search import MATRIX_WORDS, Engine

LISTS_ONLY = 0


@st.composite
def models(draw):
    required = draw(st.lists(st.sampled_from([1, 1, 2, 3]), min_size=1, max_size=3))
    optional = draw(st.lists(st.integers(1, 2), max_size=2))
    model = Model(required, [*optional, 1, 1])
    plain = range(len(required) + len(optional))
    painted = [
        [item, model.add_colour(item), model.add_colour(item)]
        for item in (len(plain), len(plain) + 1)
    ]
    for _ in range(draw(st.integers(0, 10))):
        rows = {draw(st.integers(0, len(required) - 1))}
        rows |= draw(st.sets(st.sampled_from(plain), max_size=2))
        rows |= {draw(st.sampled_from(choices)) for choices in painted if draw(st.booleans())}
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


@settings(max_examples=250)
@given(models(), st.sampled_from([LISTS_ONLY, MATRIX_WORDS]), st.integers(0, 3), st.data())
def test_both_kernels_find_each_cover_once(model, matrix_words, seed, data):
    options = range(len(model))
    fixed = (
        data.draw(st.lists(st.sampled_from(options), unique=True, max_size=2)) if options else []
    )
    chosen, banned = fixed[:1], fixed[1:]
    work = data.draw(st.sampled_from([1, 10**6]))
    runs = []
    for machine in (PlainMachine, fast_machine):
        engine = Engine(model, Pool(machine), matrix_words)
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
    sources = map(inspect.getsource, modules_of("search"))
    monkeypatch.setattr(kernel, "Kernel", load(sources, checked=True))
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
