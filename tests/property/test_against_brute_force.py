from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import py_solver
from puzzles import FAMILIES, play_at_random

every_family = pytest.mark.parametrize("family", FAMILIES)


@every_family
@settings(max_examples=150)
@given(data=st.data())
def test_solutions_counts_and_verdict(family, data):
    rules = data.draw(FAMILIES[family])
    placed = play_at_random(data, rules, most=2)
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


@every_family
@settings(max_examples=100)
@given(data=st.data())
def test_hints_take_back_the_fewest_and_then_win(family, data):
    rules = data.draw(FAMILIES[family])
    placed = play_at_random(data, rules)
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


@pytest.mark.parametrize("family", ["queens", "stars", "tiles"])
@given(data=st.data())
def test_conflict_means_a_broken_rule(family, data):
    rules = data.draw(FAMILIES[family].filter(lambda rules: rules.moves))
    moves = data.draw(st.lists(st.sampled_from(rules.moves), max_size=3))
    assert (rules.position(moves).check().verdict != "conflict") == rules.is_legal(moves)
