from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import py_solver
from puzzles import FAMILIES, play_at_random


@pytest.mark.parametrize("family", FAMILIES)
@settings(max_examples=150)
@given(data=st.data())
def test_the_solver_agrees_with_brute_force(family, data):
    """One test, since drawing a puzzle and solving it by brute force take most of the time."""
    rules = data.draw(FAMILIES[family])
    check_solutions_counts_and_verdict(rules, play_at_random(data, rules, most=2))
    if data.draw(st.sampled_from([True, True, False])):  # hints are slow
        check_hints_take_back_the_fewest_and_then_win(rules, play_at_random(data, rules))
    if rules.moves and family != "edges":
        moves = data.draw(st.lists(st.sampled_from(rules.moves), max_size=3))
        assert (rules.position(moves).check().verdict != "conflict") == rules.is_legal(moves)


def check_solutions_counts_and_verdict(rules, placed):
    position, expected = rules.position(placed), rules.completions(placed)

    found = [frozenset(map(rules.from_solver, solved.moves)) for solved in position.solutions()]
    assert len(found) == len(expected)
    assert set(found) == expected
    count = position.count(distinct=True)
    assert (count.solutions, count.complete) == (len(expected), True)
    assert count.distinct == rules.distinct(placed)
    unlike = [frozenset(map(rules.from_solver, s.moves)) for s in position.solutions(distinct=True)]
    assert len(expected.intersection(unlike)) == len(unlike) == count.distinct
    assert py_solver.loads(position.toml()) == position
    verdict = "solved" if frozenset(placed) in expected else "promising" if expected else "dead_end"
    assert position.check().verdict == verdict


def check_hints_take_back_the_fewest_and_then_win(rules, placed):
    position = rules.position(placed)
    hint = position.hint()
    if not rules.solutions:
        assert (hint.verdict, hint.take_back) == ("dead_end", ())
        return
    most_kept = max(
        size
        for size in range(len(placed) + 1)
        for kept in combinations(placed, size)
        if rules.completions(kept)
    )
    assert len(hint.take_back) == len(placed) - most_kept

    position = position.take_back(*hint.take_back)
    while (hint := position.hint()).verdict == "promising":
        position = position.play(hint.move)
    assert hint.verdict == "solved"
    assert frozenset(map(rules.from_solver, position.moves)) in rules.solutions
