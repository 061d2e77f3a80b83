"""Notes, against the oracle's list of all solutions."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from puzzles import solvable, state_of
from py_solver import catalog
from py_solver.coach.hints import advise
from py_solver.coach.review import Reviewer
from py_solver.engine.jobs import Deadline, finish

on_squares = pytest.mark.parametrize("family", ["queens", "stars"])


def hint_for(state):
    return finish(advise(state, Deadline(), to_a_move=False))


def squares_of(moves):
    return {cell for _, (cell,) in moves}


def draw_notes(data, rules, around):
    """Small patches, each with one of these squares."""
    notes = []
    for row, column in data.draw(st.lists(st.sampled_from(sorted(around)), min_size=1, max_size=5)):
        near = [c for c in sorted(rules.board) if abs(c[0] - row) + abs(c[1] - column) <= 2]
        notes.append(tuple(sorted({(row, column), *data.draw(st.sets(st.sampled_from(near)))})))
    return tuple(dict.fromkeys(notes))


@on_squares
@settings(max_examples=40)
@given(data=st.data(), is_lost=st.booleans())
def test_a_note_is_wrong_just_if_no_solution_fits_it_and_what_stays(family, data, is_lost):
    rules, placed = solvable(data, family)
    while is_lost and rules.completions(placed):
        assume(playable := rules.playable(placed))
        placed.append(data.draw(st.sampled_from(playable)))
    taken = squares_of(placed)
    assume(free := set(rules.board) - taken)
    crosses = data.draw(st.sets(st.sampled_from(sorted(free)), max_size=4))
    notes = draw_notes(data, rules, free)
    state = state_of(rules, placed)._replace(crosses=tuple(crosses), notes=notes)
    advice = hint_for(state)

    solutions = map(squares_of, rules.completions([] if is_lost else placed))
    left = [s for s in solutions if s.isdisjoint(crosses.difference(advice.wrong_crosses))]
    wrong = []
    for note in filter(taken.isdisjoint, notes):
        fitting = [s for s in left if len(s.intersection(note)) == 1]
        left, wrong = (fitting, wrong) if fitting else (left, [*wrong, note])
    assert left
    assert [*advice.wrong_notes] == wrong
    reviewer = Reviewer([state])
    finish(reviewer.work(Deadline()))
    if reviewer.wrong_crosses == advice.wrong_crosses:  # several sets may be the fewest
        assert [*reviewer.wrong_notes] == wrong


def check_step(rules, placed, crossed, notes, step):
    """Its notes are the player's and right, and its outcome follows from what it shows."""
    solutions = [*map(squares_of, rules.completions(placed))]
    playable = {
        min(move[1]): move for move in rules.playable(placed) if move[1].isdisjoint(crossed)
    }
    parts = [playable.keys() & cells for cells, _ in step.groups]
    for cells, _ in step.groups:
        assert any(set(cells) <= set(note) for note in notes)
        assert all(s.intersection(cells) for s in solutions)
    rings = {move.cell for move in step.rule_out}
    assert not any(rings & s for s in solutions)
    if step.place:
        assert parts == [{move.cell for move in step.place}]
    elif step.subjects:
        [cells], noted = (set(subject.cells) for subject in step.subjects), set().union(*parts)
        assert len(parts) == rules.stars - len(cells & squares_of(placed))
        assert sum(map(len, parts)) == len(noted)
        assert noted <= cells
        assert rings <= cells - noted
    else:
        for ring in rings:
            assert not parts[0] & {ring, *squares_of(rules.playable([*placed, playable[ring]]))}


@on_squares
@settings(max_examples=40)
@given(data=st.data())
def test_a_hint_builds_only_on_notes_that_every_solution_bears_out(family, data):
    rules, placed = solvable(data, family)
    solutions = sorted(sorted(squares_of(s)) for s in rules.completions(placed))
    stars = set(data.draw(st.sampled_from(solutions)))
    drawn = draw_notes(data, rules, stars - squares_of(placed))
    notes = tuple(note for note in drawn if len(stars.intersection(note)) == 1)
    state = state_of(rules, placed)._replace(notes=notes)
    while (steps := hint_for(state).deductions)[0].rule == "noted":
        for step in steps:
            check_step(rules, placed, state.crosses, notes, step)
            state = state._replace(crosses=(*state.crosses, *(move.cell for move in step.rule_out)))
        if steps[0].place:
            break


def test_hints_do_not_argue_again_for_blocks_that_were_kept():
    state, rules = catalog.read("two-stars-10").state, []
    while (advice := hint_for(state)).judgement.verdict == "promising":
        assert not advice.wrong_notes
        first = advice.deductions[0]
        if first.rule == "blocks":
            noted = [set(note).difference(state.crosses) for note in state.notes]
            assert not all(set(cells) in noted for cells, _ in first.groups)
        for step in advice.deductions:
            rules.append(step.rule)
            blocks = [cells for cells, _ in step.groups] if step.rule == "blocks" else []
            crosses = (*state.crosses, *(move.cell for move in step.rule_out))
            state = state.played(step.place)._replace(
                crosses=crosses, notes=(*state.notes, *blocks)
            )
    assert advice.judgement.verdict == "solved"
    assert {"blocks", "noted"} <= set(rules)
