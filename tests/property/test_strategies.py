"""Each guided search against the plain one, and each proof against its own claim."""

import inspect
from collections import Counter
from itertools import islice, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import figures
import py_solver
from checked_python import load
from py_solver import catalog
from py_solver.coach.solutions import estimates, heat_maps
from py_solver.engine import building, counting, solving, sweep
from py_solver.engine.jobs import Deadline, finish
from py_solver.engine.machine import PlainMachine
from py_solver.engine.model import Model
from py_solver.engine.outcome import Question
from py_solver.engine.pool import Pool
from py_solver.engine.programs import modules_of
from py_solver.engine.search import Engine
from py_solver.engine.strategies import dives, guided_search, scaling
from py_solver.engine.strategies.matching import by_matching
from py_solver.engine.strategies.parity import by_parity


@st.composite
def questions(draw):
    required = draw(st.lists(st.sampled_from([1, 1, 1, 1, 2, 3]), min_size=3, max_size=9))
    model = Model(required, draw(st.lists(st.integers(1, 2), max_size=3)))
    for _ in range(draw(st.integers(4, 30))):
        rows = draw(st.sets(st.integers(0, len(model.copies) - 1), max_size=2))
        rows.add(draw(st.integers(0, len(required) - 1)))
        model.add_option(draw(st.permutations(sorted(rows))))
    return asked(Engine(model), *draw(st.sampled_from([((), ()), ([0], [1])])))


@st.composite
def pairings(draw):
    left, right = draw(st.integers(1, 6)), draw(st.integers(0, 1))
    pile = draw(st.sampled_from([[], [left], [left + 1]]))
    model = Model([1] * (2 * left + right) + pile)
    ends = st.tuples(st.integers(0, left - 1), st.integers(left, 2 * left + right - 1))
    for pair in draw(st.lists(ends, min_size=1, max_size=20)):
        model.add_option([*pair, *range(2 * left + right, model.required)])
    return asked(Engine(model))


def asked(engine, chosen=(), banned=()):
    return Question(engine, chosen, banned, engine.survey(chosen, banned))


def every_solution(question):
    with question.engine.search(question.chosen, question.banned) as search:
        found = []
        while not search.finished:
            found += search.advance(record=1000)
    return set(map(frozenset, found))


def agrees(question, outcome):
    solutions = every_solution(question)
    return not solutions if outcome.solution is None else frozenset(outcome.solution) in solutions


def live_rows(question):
    model, alive = question.engine.model, question.survey.alive
    return [model.rows_of(option) for option in range(len(model)) if alive[option]]


@settings(max_examples=300)
@given(questions())
def test_weights_alone_settle_a_model_as_the_plain_search_does(question):
    with pytest.MonkeyPatch.context() as patch, scaling.scaling_for(question) as weighed:
        patch.setattr(dives, "_DESCENT_REACH", 0)
        patch.setattr(dives, "_REACH_STEP", 0)
        assert agrees(question, finish(dives.descent(weighed)))


@settings(max_examples=150)
@given(questions())
def test_the_guided_search_agrees_with_the_plain_one(question):
    assert agrees(question, finish(guided_search(question)))


@settings(max_examples=150)
@given(questions())
def test_pruning_keeps_every_option_of_every_solution(question):
    with scaling.scaling_for(question) as weighed:
        weighed.prune()
        kept = {option for option, _ in weighed.options_of(None)}
    assert all(solution <= kept for solution in every_solution(question))


@settings(max_examples=200)
@given(questions())
def test_a_proof_by_parity_holds(question):
    if outcome := finish(by_parity(question)):
        marks, room = outcome.proof.numbers, question.survey.room
        assert all(sum(marks[item] for item in rows) % 2 == 0 for rows in live_rows(question))
        assert sum(mark * left for mark, left in zip(marks, room, strict=True)) % 2 == 1
        assert not any(marks[question.engine.model.required :])


@settings(max_examples=200)
@given(pairings())
def test_a_matching_is_found_or_some_items_are_short_of_partners(question):
    if not (outcome := finish(by_matching(question))):
        return
    assert agrees(question, outcome)
    if outcome.proof:
        numbers = outcome.proof.numbers
        assert sum(numbers) > 0
        assert all(sum(numbers[item] for item in rows) <= 0 for rows in live_rows(question))


@pytest.mark.parametrize("puzzle_id", ["heads-and-tails", "framed-edges", "number-edges"])
def test_a_sweep_counts_and_finds_what_the_plain_search_does(puzzle_id):
    states = [catalog.read(puzzle_id).state, figures.framed_edges(4, 2)]
    for state, step in product(states, (1000, 37, 11)):
        engine = state.puzzle.encoding.engine
        picks = range(step // 2, len(engine.model), step)
        for question in asked(engine, picks[:1], picks[1:]), asked(engine, (), picks):
            with sweep.sweep(engine, question.chosen, question.banned, counting=True) as search:
                shares = [0]
                while not search.finished:
                    search.advance(100_000)
                    shares.append(search.progress)
                assert search.count == len(every_solution(question))
            assert shares == sorted(shares)
            assert agrees(question, finish(guided_search(question)))


def test_a_solution_that_a_dive_found_is_followed_by_all_the_others(monkeypatch):
    engine = catalog.read("tetrahexes").state.puzzle.encoding.engine
    solutions = every_solution(question := asked(engine))
    monkeypatch.setattr(solving, "find_solution", lambda *_: guided_search(question))
    listed = [*filter(None, solving.each_solution(engine, (), Deadline(), frozenset))]
    assert len(solutions) > 1
    assert Counter(listed) == Counter(solutions)


@pytest.mark.parametrize(
    "position",
    [
        py_solver.tiles("####\n" * 4, {"D": "##", "M": "#"}, copies={"D": 6, "M": 4}),
        py_solver.tiles("####\n" * 4, {"D": "##"}, copies={"D": 5}, gaps=True),
        py_solver.tiles("###\n" * 4, {"D": "##", "M": "#"}, copies={"D": 9, "M": 4}, spares=True),
        py_solver.load("dominoes").play(py_solver.PieceMove("D", [(0, 0), (0, 1)])),
        py_solver.load("soma-cube"),
        py_solver.queens(9),
    ],
)
def test_tied_models_give_the_same_distinct_count_as_listing(position, monkeypatch):
    counts = []
    for most in (0, 10**9):
        monkeypatch.setattr(counting, "_MOST_TO_LIST", most)
        counts.append(position.count(distinct=True))
    assert counts[0] == counts[1]
    assert counts[0].complete


def test_estimates_rank_moves_much_as_a_count_does():
    state = catalog.read("pentominoes-4x15").state
    *_, heat = heat_maps(state, Deadline())
    shares = finish(estimates(state))
    likeliest = sorted(shares, key=shares.get)[-100:]
    mean = sum(heat.by_option) / len(heat.by_option)
    assert not heat.estimated
    assert sum(heat.by_option[option] for option in likeliest) / 100 > 4 * mean


def test_a_hopeless_count_gives_an_estimated_map_and_hint():
    position = py_solver.queens(30)
    (heat,) = filter(None, heat_maps(position._state, Deadline()))
    assert heat.estimated
    assert sum(heat.by_option[:30]) == pytest.approx(1000, abs=50)  # a row has one queen
    hint = position.hint()
    assert "by an estimate" in hint.text
    assert position.play(hint.move).check().verdict == "promising"


@pytest.mark.parametrize(
    ("program", "module", "pool", "make"),
    [
        ("weights", scaling, "WEIGHING_MACHINES", lambda: catalog.read("regions-6").state),
        ("weights", scaling, "WEIGHING_MACHINES", lambda: catalog.read("first-tiling").state),
        ("sweep", sweep, "SWEEPING_MACHINES", lambda: figures.framed_edges(4, 3)),
        ("building", building, "BUILDING_MACHINES", lambda: catalog.read("first-triangles").state),
    ],
)
def test_each_program_keeps_to_the_subset(program, module, pool, make, monkeypatch):
    def run():
        encoding = make().puzzle.encoding
        question = asked(encoding.engine)
        found = [[*map(list, encoding.symmetries(Deadline()))], finish(guided_search(question))]
        if program == "weights":
            with scaling.scaling_for(question) as weighed:
                beam = dives.beam_search(weighed)
                found += [*islice(beam, 2)], weighed.save(with_options=True)
                found[-1] = [each if isinstance(each, int) else [*each] for each in found[-1]]
        return found

    translated, modules = run(), modules_of(program)
    monkeypatch.setattr(modules[-1], "Kernel", load(map(inspect.getsource, modules), checked=True))
    monkeypatch.setattr(module, pool, Pool(lambda: PlainMachine(program)))
    assert run() == translated
