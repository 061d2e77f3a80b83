from itertools import combinations, product

import pytest
import whole_reasons
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import oracle
import reasons
from puzzles import FAMILIES, play_at_random, solvable, state_of
from py_solver import Position
from py_solver.coach.deductions import move_of
from py_solver.coach.explanations import explanations
from py_solver.coach.hints import advise
from py_solver.coach.solutions import heat_maps
from py_solver.core.puzzle import Subject
from py_solver.engine.jobs import Deadline, finish

every_family = pytest.mark.parametrize("family", FAMILIES)
# The steps of number dominoes end in notes, and `domino_reasons.py` checks those.
without_notes = pytest.mark.parametrize("family", [name for name in FAMILIES if name != "pips"])


@without_notes
@settings(max_examples=80)
@given(data=st.data())
def test_each_reason_is_true_whatever_the_player_has_crossed(family, data):
    rules, placed = solvable(data, family)
    state = state_of(rules, placed)
    has_crosses = isinstance(rules, oracle.Queens)
    crosses = data.draw(st.lists(st.sampled_from(rules.board), unique=True)) if has_crosses else []
    needed = {cell for s in rules.completions(placed) for _, cells in s for cell in cells}
    right = [cell for cell in crosses if cell not in needed]
    advice = finish(advise(state._replace(crosses=tuple(crosses)), Deadline()))
    after, crossed = reasons.check_steps(rules, advice.deductions, placed, right)
    assert len(set(crossed)) == len(crossed)
    assert not needed.intersection(crossed)
    assert rules.from_solver(advice.move) in after
    assert rules.completions(after)


@without_notes
@settings(max_examples=40)
@given(data=st.data())
def test_an_explanation_is_true_at_each_step_and_ends_in_a_solution(family, data):
    rules, placed = solvable(data, family)
    *_, found = filter(None, explanations(state_of(rules, placed), Deadline()))
    after, _ = reasons.check_steps(rules, found.steps, placed, [])
    assert frozenset(after) in rules.solutions
    if getattr(rules, "regions", None):
        assert found.is_reasoned == (len(rules.completions(placed)) == 1)
        stars = [cell for _, (cell,) in placed]
        start = whole_reasons.Glance(rules.regions, rules.stars, stars, rules.blocked)
        for glance, step in whole_reasons.each_step(start, found.steps):
            if step.rule not in ("most_solutions", "known_solution"):
                assert whole_reasons.follows(glance, step, whole_reasons.named_by(step))


@pytest.mark.parametrize("family", ["queens", "stars"])
@given(data=st.data())
def test_the_wrong_crosses_are_the_fewest_that_must_go(family, data):
    rules, placed = solvable(data, family)
    free = sorted(cell for _, (cell,) in rules.playable(placed))
    crosses = data.draw(st.sets(st.sampled_from(free)))
    state = state_of(rules, placed)._replace(crosses=tuple(crosses))
    hits = [crosses & {cell for _, (cell,) in s} for s in rules.completions(placed)]
    wrong = finish(advise(state, Deadline())).wrong_crosses
    assert set(wrong) in hits
    assert len(wrong) == min(map(len, hits))


@pytest.mark.parametrize("family", ["queens", "stars"])
@settings(max_examples=40)
@given(data=st.data())
def test_at_a_dead_end_crosses_are_judged_by_the_givens_alone(family, data):
    rules, givens = solvable(data, family)
    givens = givens[:2]
    placed = [*givens]
    while rules.completions(placed):
        assume(playable := rules.playable(placed))
        placed.append(data.draw(st.sampled_from(playable)))
    free = sorted(set(rules.board).difference(*(cells for _, cells in placed)))
    assume(free)
    crosses = data.draw(st.sets(st.sampled_from(free), min_size=1))
    state = state_of(rules, placed)
    start, later = state.moves[: len(givens)], state.moves[len(givens) :]
    position = Position(state._replace(given=start, moves=later, crosses=tuple(crosses)))
    hits = [crosses & {cell for _, (cell,) in s} for s in rules.completions(givens)]
    for answer in position.check(), position.hint(), position.explain(), position.review():
        assert set(answer.wrong_crosses) in hits
        assert len(answer.wrong_crosses) == min(map(len, hits))


@without_notes
@settings(max_examples=80)
@given(data=st.data())
def test_a_question_gets_a_true_answer_about_that_thing(family, data):
    rules, placed = solvable(data, family)
    state = state_of(rules, placed)
    things = [*map(Subject.of_cell, rules.board)]
    things += [Subject("piece", name) for name in getattr(rules, "pieces", ())]
    things += [Subject("tile", str(i + 1)) for i in range(len(getattr(rules, "tiles", ())))]
    about = data.draw(st.sampled_from(things))
    (deduction,) = finish(advise(state, Deadline(), about=about)).deductions
    reasons.check_deduction(rules, deduction, placed, [])
    if deduction.place:
        (move,) = map(rules.from_solver, deduction.place)
        assert reasons.serves(rules, about, move)
        assert rules.completions([*placed, move])
    elif deduction.rule == "never":
        assert deduction.subjects == (about,)
    else:
        assert [move.cells for move in deduction.rule_out] == [about.cells]


@without_notes
@settings(max_examples=120)
@given(data=st.data())
def test_each_dead_end_reason_is_true_and_rewinding_keeps_the_most(family, data):
    rules = data.draw(FAMILIES[family])
    placed = play_at_random(data, rules)
    advice = finish(advise(state_of(rules, placed), Deadline()))
    assert (advice.judgement.verdict == "dead_end") == (not rules.completions(placed))
    if not advice.way_out:
        return
    reason = advice.judgement.reason
    free = set(rules.board).difference(*(cells for _, cells in placed))
    if reason.code == "no_option":
        reasons.check_starved(rules, reason.subject, placed)
    elif reason.code == "exhausted":
        assert reasons.still_needs(rules, reason.subject, placed) > 0
        if advice.deductions:
            reasons.check_failure(rules, advice.deductions, placed, [])
    elif reason.code == "few_borders":
        sides = product(free, rules.SIDES)
        outer = sum((r + down, c + across) not in rules.board for (r, c), (down, across) in sides)
        supply = sum(tile.count(rules.border) for tile in rules.tiles)
        supply -= sum(labels.count(rules.border) for labels, _ in placed)
        assert reason.numbers == (outer, supply)
        assert supply < outer
    else:
        check_counting_reason(rules, reason, placed, free)
    if family == "tiles" and rules.turns == "rotate" and rules.grid != "cube":
        r = rules
        freer = oracle.Tiling(r.grid, "flip", r.slack, r.board, r.pieces, r.copies, r.fewest)
        assert reason.flip_would_help == bool(freer.completions(placed))
    if rules.solutions:
        promising = [n for n in range(len(placed)) if rules.completions(placed[:n])]
        assert advice.way_out.rewind_to == max(promising)


@settings(max_examples=120)
@given(data=st.data())
def test_each_dead_end_of_number_dominoes_has_a_true_reason(data):
    rules = data.draw(FAMILIES["pips"])
    placed = play_at_random(data, rules)
    check = rules.position(placed).check()
    assert (check.verdict == "dead_end") == (not rules.completions(placed))
    numbers, space = rules.numbers(placed), set(check.cells)
    free = set(rules.board) - numbers.keys()
    halves = [number for domino in rules.left(placed).elements() for number in domino]
    if check.reason == "area":
        assert len(free) != len(halves)
    elif check.reason in ("pocket", "colours"):
        assert space <= free
        assert all(cells <= space for _, cells in rules.moves if cells & space and cells <= free)
        dark = sum(sum(cell) % 2 for cell in space)
        assert len(space) % 2 if check.reason == "pocket" else 2 * dark != len(space)
    elif check.reason == "wrong_halves":
        (name,) = (name for name, cells in rules.cells_of.items() if set(cells) == space)
        held = [numbers[cell] for cell in space - free]
        fillings = combinations(halves, len(space & free))
        assert not any(oracle.keeps(rules.rules[name], [*held, *more]) for more in fillings)
    elif check.reason == "no_option":
        playable = rules.playable(placed)
        unplaceable = rules.left(placed).keys() - {tuple(sorted(pips)) for pips, _ in playable}
        assert not any(cells & space for _, cells in playable) if space else unplaceable


def check_counting_reason(rules, reason, placed, free):
    sizes = [len(rules.pieces[name]) for name, n in rules.copies.items() for _ in range(n)]
    for _, cells in placed:
        sizes.remove(len(cells))
    if reason.code == "area":
        needs = {n: reasons.still_needs(rules, Subject("piece", n), placed) for n in rules.pieces}
        least = sum(len(rules.pieces[name]) * max(0, n) for name, n in needs.items())
        assert reason.numbers == (len(free), least if least > len(free) else sum(sizes))
        assert least > len(free) or (sum(sizes) < len(free) and not rules.gaps)
        return
    space = set(reason.cells)
    assert space <= free
    assert all(cells <= space or not cells & space for _, cells in rules.playable(placed))
    if reason.code == "colours":
        dark = sum((cell[1] if rules.grid == "triangle" else sum(cell)) % 2 for cell in space)
        assert reason.numbers == (dark, len(space) - dark)
    if not rules.gaps:
        copies = {name: n - sum(m[0] == name for m in placed) for name, n in rules.copies.items()}
        alone = oracle.Tiling(
            rules.grid, rules.turns, "spares", sorted(space), rules.pieces, copies
        )
        assert not alone.solutions or (reason.code == "colours" and space == free)


@every_family
@settings(max_examples=40)
@given(data=st.data())
def test_the_heat_map_counts_each_next_move(family, data):
    rules, placed = solvable(data, family)
    state = state_of(rules, placed)
    *_, heat = heat_maps(state, Deadline())
    moves = ((move_of(state, option), kept) for option, kept in enumerate(heat.by_option) if kept)
    expected = {move: len(rules.completions([*placed, move])) for move in rules.playable(placed)}
    assert {rules.from_solver(move): kept for move, kept in moves if move} == {
        move: kept for move, kept in expected.items() if kept
    }
