"""A verdict does no work that its answer does not need."""

from unittest.mock import patch

import pytest

from py_solver import QueenMove, catalog
from py_solver.coach.verdict import judge
from py_solver.engine.jobs import Deadline, finish
from py_solver.engine.search import Engine


@pytest.mark.parametrize("puzzle_id", ["queens-8", "pentominoes-6x10", "number-dominoes"])
def test_a_solution_that_still_fits_needs_no_counting_and_no_search(puzzle_id):
    start = catalog.find(puzzle_id).state
    first = finish(judge(start, Deadline()))
    later = start.played(start.puzzle.encoding.moves_of(first.witness, ())[:2])
    with (
        patch.object(type(start.puzzle), "obstacle", side_effect=AssertionError),
        patch.object(Engine, "search", side_effect=AssertionError),
    ):
        assert finish(judge(later, Deadline())) == first


def test_a_search_that_fails_needs_only_one_survey():
    lost = catalog.find("queens-6").state.played([QueenMove((0, 0))])
    with patch.object(Engine, "survey", autospec=True, side_effect=Engine.survey) as survey:
        assert finish(judge(lost, Deadline())).reason.code == "exhausted"
    assert survey.call_count == 1
