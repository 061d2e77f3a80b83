import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import py_solver
from puzzles import FAMILIES, play_at_random
from py_solver import QueenMove
from py_solver.coach.review import Reviewer
from py_solver.engine.jobs import Deadline, finish


def expected_after(rules, placed):
    if not rules.is_legal(placed):
        return "conflict", 0
    left = rules.completions(placed)
    return "solved" if frozenset(placed) in left else "promising" if left else "dead_end", len(left)


@pytest.mark.parametrize("family", FAMILIES)
@settings(max_examples=60)
@given(data=st.data())
def test_a_review_agrees_with_brute_force(family, data):
    rules = data.draw(FAMILIES[family])
    placed = [*play_at_random(data, rules)]
    if family != "edges" and rules.moves:
        placed += data.draw(st.lists(st.sampled_from(rules.moves), max_size=1))
    position = rules.position(placed)
    review = position.review()

    expected = [expected_after(rules, placed[: at + 1]) for at in range(len(placed))]
    assert [(each.verdict, each.solutions) for each in review.moves] == expected
    assert tuple(each.move for each in review.moves) == position.moves
    assert all(each.complete for each in (review.start, *review.moves))
    assert review.start.solutions == len(rules.solutions)
    lost = [at for at, (_, left) in enumerate(expected) if not left]
    assert review.first_mistake == (lost[0] if lost and rules.solutions else None)


def queens_at(size, *cells):
    return py_solver.queens(size).play(*map(QueenMove, cells))


def test_out_of_time_a_count_is_a_lower_bound():
    review = queens_at(30, (0, 0), (1, 2), (2, 2)).review(timeout=0)
    assert [each.complete for each in review.moves] == [False, False, True]
    assert review.moves[2].verdict == "conflict"
    assert review.moves[0].solutions >= review.moves[1].solutions


def test_no_move_is_blamed_unless_the_position_before_it_is_proved(monkeypatch):
    from py_solver.coach import review as module

    judge = module.judge

    def undecided_at_one_move(state, deadline):
        judgement = yield from judge(state, deadline)
        return module.Assessment(state).judgement if len(state.moves) == 1 else judgement

    monkeypatch.setattr(module, "judge", undecided_at_one_move)
    review = queens_at(6, (0, 0), (1, 2)).review()
    found = [(each.verdict, each.solutions, each.complete) for each in review.moves]
    assert found == [("unknown", 0, False), ("dead_end", 0, True)]
    assert review.first_mistake is None


def test_each_mistake_of_a_game_with_take_backs_is_found():
    visited = [[], [(0, 0)], [(0, 0), (1, 2)], [], [(0, 1)], [(0, 1), (1, 1)], [(0, 1)]]
    reviewer = Reviewer([queens_at(4, *cells)._state for cells in visited])
    finish(reviewer.work(Deadline()))
    assert [known.tally.solutions for known in reviewer.assessments] == [2, 0, 0, 2, 1, 0, 1]
    assert reviewer.mistakes == [1, 5]


def test_a_take_back_that_leaves_the_game_lost_names_the_moves_that_lose_it():
    wrong, right, also_wrong, late = (0, 0), (1, 3), (3, 1), (2, 0)
    moves = [wrong, right, also_wrong, late]
    visited = [*(moves[:count] for count in range(5)), moves[1:], [right, late]]
    reviewer = Reviewer([queens_at(4, *cells)._state for cells in visited])
    finish(reviewer.work(Deadline()))
    openings = {at: found.state.moves for at, found in reviewer.lost_openings.items()}
    assert openings == {5: queens_at(4, right, also_wrong)._state.moves}


@pytest.mark.parametrize("name", ["regions-6", "regions-9", "two-stars-9"])
def test_a_move_needs_more_than_an_only_choice_just_where_explain_does(name):
    start = py_solver.load(name)
    steps = start.explain().steps
    moves = [move for step in steps for move in step.place]
    needed = [each.technique for each in start.play(*moves).review().moves]
    assert all(needed)
    assert needed[-1] == "only choice"
    assert (needed[0] == "only choice") == (steps[0].technique == "only choice")
    assert set(needed) != {"only choice"}


def test_only_right_moves_of_a_puzzle_with_one_answer_have_a_technique():
    assert [each.technique for each in queens_at(4, (0, 1), (1, 3)).review().moves] == [None, None]
    start = py_solver.load("regions-6")
    right = next(start.solutions()).moves
    wrong = next(move for column in range(6) if (move := QueenMove((0, column))) not in right)
    assert start.play(wrong).review().moves[0].technique is None
