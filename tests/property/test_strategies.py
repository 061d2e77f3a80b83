"""Each strategy against backtracking, and each proof against its own claim."""

from collections import Counter
from contextlib import closing
from itertools import product
from random import Random

import pytest

import figures
import py_solver
from checked_python import checked_kernel
from py_solver import catalog
from py_solver.coach.solutions import estimates, heat_maps
from py_solver.engine import building, counting, solving, sweep
from py_solver.engine.jobs import Deadline, finish
from py_solver.engine.machine import PlainMachine
from py_solver.engine.model import Model
from py_solver.engine.outcome import Outcome, Question
from py_solver.engine.pool import Pool
from py_solver.engine.programs import modules_of
from py_solver.engine.scheduler import Strategy, take_turns
from py_solver.engine.search import Engine
from py_solver.engine.strategies import dives, scaling
from py_solver.engine.strategies.backtracking import by_sweep
from py_solver.engine.strategies.matching import by_matching
from py_solver.engine.strategies.parity import by_parity


def random_question(seed):
    dice = Random(seed)
    required = dice.choices([1, 1, 1, 1, 2, 3], k=dice.randint(3, 9))
    model = Model(required, dice.choices([1, 2], k=dice.randint(0, 3)))
    for _ in range(dice.randint(4, 30)):
        rows = {dice.randrange(len(required))}
        rows.update(dice.sample(range(len(model.copies)), dice.choice([0, 1, 1, 1, 2, 2])))
        model.add_option(dice.sample(sorted(rows), len(rows)))
    return Question(Engine(model), *dice.choice([((), ()), ([0], [1])]))


def random_pairing(seed):
    """Two sides, and perhaps an item that every option holds, as a domino's piece is."""
    dice = Random(seed)
    left, extra = dice.randint(2, 6), dice.choice([0, 0, 0, 2])
    items = 2 * left + extra
    model = Model([1] * items + dice.choice([[], [items // 2]]))
    pairs = [(0, left), (1, left + 1)]  # so that no cell is in every option
    pairs += [(dice.randrange(left), dice.randrange(left, items)) for _ in range(3 * left)]
    for pair in pairs:
        model.add_option([*pair, *range(items, model.required)])
    return Question(Engine(model))


@pytest.fixture(scope="module")
def questions():
    """Each with all its solutions."""
    return [(q, every_solution(q)) for q in map(random_question, range(300))]


@pytest.fixture
def no_leaf_search(monkeypatch):
    """These models are so small that backtracking would settle them before a dive took a step."""
    for name in ("_BEAM_REACH", "_DESCENT_REACH", "_REACH_STEP"):
        monkeypatch.setattr(dives, name, 0)


def every_solution(question):
    with question.engine.search(question.chosen, question.banned) as search:
        found = []
        while not search.finished:
            found += search.advance(record=1000)
    return set(map(frozenset, found))


def agrees(question, outcome):
    solutions = every_solution(question)
    return not solutions if outcome.solution is None else frozenset(outcome.solution) in solutions


def within(slices, job):
    """The job, but with no answer if it takes longer."""
    with closing(job):
        try:
            for _ in range(slices):
                yield next(job)
        except StopIteration as stop:
            return stop.value


def live_rows(question):
    model, alive = question.engine.model, question.survey.alive
    return [model.rows_of(option) for option in range(len(model)) if alive[option]]


def test_the_descent_settles_a_model_by_weights_alone(questions, no_leaf_search):
    for question, solutions in questions:
        with scaling.scaling_for(question) as weights:
            outcome = finish(dives._descent(weights))
        assert outcome.settled
        assert frozenset(outcome.solution) in solutions if solutions else outcome.solution is None


def test_the_beam_builds_solutions_by_weights_alone(questions, no_leaf_search):
    """It branches only on items with room for one, and would go on for ever if it found none."""
    single = [(q, all_) for q, all_ in questions if all_ and max(q.survey.room) == 1]
    assert len(single) > 10
    for question, solutions in single:
        beam = Strategy(lambda question: within(20, dives.beam_search(question)), share=1)
        outcome = finish(take_turns([beam], question, Deadline()))
        assert outcome.settled and frozenset(outcome.solution) in solutions


@pytest.mark.parametrize("dive", [dives.beam_search, dives.descent])
def test_a_dive_hands_its_last_steps_to_backtracking(dive):
    question = Question(catalog.read("pentominoes-6x10").state.puzzle.encoding.engine)
    assert len(question.engine.model) > dives._BEAM_REACH
    solution = finish(within(500, dive(question))).solution
    covered = [item for option in solution for item in question.engine.model.rows_of(option)]
    assert sorted(covered) == [*range(12 + 60)]


def test_a_beam_that_keeps_dying_early_leaves_the_time_to_others(monkeypatch):
    def die(weights, *_):
        yield from weights.yield_slices(scaling.SLICE)
        return []

    monkeypatch.setattr(dives, "_next_level", die)
    monkeypatch.setattr(dives, "_FAR_FROM_THE_END", 100)
    question = Question(catalog.read("pentominoes-6x10").state.puzzle.encoding.engine)
    with scaling.scaling_for(question) as weights:
        finish(within(100, dives._beam_search(weights)))
        assert 10 < weights.slices < 20


def test_weights_diverge_only_where_there_is_no_solution(questions):
    refuted = [solutions for q, solutions in questions if finish(scaling.by_scaling(q))]
    assert len(refuted) > 50 and not any(refuted)


def test_pruning_keeps_every_option_of_every_solution(questions):
    dropped = 0
    for question, solutions in questions:
        with scaling.scaling_for(question) as weights:
            before = weights.live_count
            weights.prune()
            kept = {option for option, _ in weights.options_of(None)}
        assert all(solution <= kept for solution in solutions)
        dropped += bool(solutions) and len(kept) < before
    assert dropped > 10


def test_parity_finds_a_proof_whenever_there_is_one(questions):
    proofs = 0
    for question, _ in questions:
        room, required = question.survey.room, question.engine.model.required
        options = [sum(1 << item for item in rows) for rows in live_rows(question)]
        odd_room = sum(left % 2 << item for item, left in enumerate(room))
        valid = [
            marked
            for marked in range(1 << required)
            if (marked & odd_room).bit_count() % 2
            and not any((marked & option).bit_count() % 2 for option in options)
        ]
        outcome = finish(by_parity(question))
        assert bool(outcome) == bool(valid)
        if outcome:
            assert sum(mark << item for item, mark in enumerate(outcome.proof.numbers)) in valid
            proofs += 1
    assert proofs > 20


def test_a_matching_is_found_or_some_items_are_short_of_partners():
    proofs = 0
    for question in map(random_pairing, range(200)):
        outcome = finish(by_matching(question))
        assert agrees(question, outcome)
        if outcome.solution is None:
            numbers = outcome.proof.numbers
            assert sum(numbers) > 0
            assert all(sum(numbers[item] for item in rows) <= 0 for rows in live_rows(question))
            proofs += 1
    assert 50 < proofs < 150


def test_matching_declines_or_is_right_about_any_other_model(questions):
    triangle = Model([1, 1, 1, 1])
    triangle.add_options([[0, 1], [1, 2], [0, 2], [2, 3]])
    assert finish(by_matching(Question(Engine(triangle)))) is None
    for question, _ in questions:
        assert not (outcome := finish(by_matching(question))) or agrees(question, outcome)


def test_strategies_get_their_shares_until_one_answers():
    turns = []

    def strategy(name, slices, outcome=None, near_the_end=False, **share):
        def attempt(_):
            for _ in range(slices):
                turns.append(name)
                yield near_the_end
            return outcome

        return Strategy(attempt, **share)

    strategies = [
        strategy("a", 4, Outcome(True), share=1),
        strategy("b", 3, share=2),
        strategy("c", 99, share=1, first_round=3, near_the_end=True),
    ]
    assert finish(take_turns(strategies, None, Deadline())).settled
    assert "".join(turns) == "abb" + "ab" + "a" + "a" + "c" * 32
    assert not finish(take_turns(strategies, None, Deadline(0))).settled


@pytest.mark.parametrize("puzzle_id", ["heads-and-tails", "framed-edges", "number-edges"])
def test_a_sweep_counts_and_finds_what_the_plain_search_does(puzzle_id):
    states = [catalog.read(puzzle_id).state, figures.framed_edges(4, 2)]
    for state, step in product(states, (1000, 37, 11)):
        engine = state.puzzle.encoding.engine
        picks = range(step // 2, len(engine.model), step)
        for question in Question(engine, picks[:1], picks[1:]), Question(engine, (), picks):
            with sweep.sweep(engine, question.chosen, question.banned, counting=True) as search:
                shares = [0]
                while not search.finished:
                    search.advance(100_000)
                    shares.append(search.progress)
                assert search.count == len(every_solution(question))
            assert shares == sorted(shares)
            assert agrees(question, finish(by_sweep(question)))


def test_a_solution_that_a_dive_found_is_followed_by_all_the_others(monkeypatch):
    engine = catalog.read("tetrahexes").state.puzzle.encoding.engine
    solutions = every_solution(question := Question(engine))
    monkeypatch.setattr(solving, "find_solution", lambda *_: dives.descent(question))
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


def test_a_hint_stops_guessing_once_a_guess_is_too_hard_to_settle(monkeypatch):
    position, guesses = py_solver.queens(30), []

    def endless(_engine, chosen, _deadline):
        guesses.append(chosen)
        while True:
            yield

    monkeypatch.setattr("py_solver.coach.searcher.find_solution", endless)
    hint = position.hint()
    assert len(guesses) == 1
    assert position.play(hint.move).check().verdict == "promising"


@pytest.mark.parametrize(
    ("program", "module", "pool", "make"),
    [
        ("weights", scaling, "SCALING_MACHINES", lambda: catalog.read("regions-6").state),
        ("weights", scaling, "SCALING_MACHINES", lambda: catalog.read("first-tiling").state),
        ("sweep", sweep, "SWEEPING_MACHINES", lambda: figures.framed_edges(4, 3)),
        ("building", building, "BUILDING_MACHINES", lambda: catalog.read("first-triangles").state),
    ],
)
def test_each_program_keeps_to_the_subset(program, module, pool, make, monkeypatch, no_leaf_search):
    def run():
        encoding = make().puzzle.encoding
        question = Question(encoding.engine)
        found = [[*map(list, encoding.symmetries(Deadline()))], finish(by_sweep(question))]
        if program == "weights":
            found += [
                finish(within(2, dive(question))) for dive in (dives.descent, dives.beam_search)
            ]
            assert any(found[-2:])
        return found

    translated, modules = run(), modules_of(program)
    monkeypatch.setattr(modules[-1], "Kernel", checked_kernel(program))
    monkeypatch.setattr(module, pool, Pool(lambda: PlainMachine(program)))
    assert run() == translated
