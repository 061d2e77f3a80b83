import json

import pytest

from py_solver import catalog
from py_solver.formats.json_form import position_to_json
from py_solver.page import service


def ask(kind, size, cells=(), **more):
    puzzle = {"kind": "queens", "size": size, "blocked": [], "regions": None}
    position = {"puzzle": puzzle, "given": [], "moves": [{"cell": cell} for cell in cells]}
    service.start(1, json.dumps({"type": kind, "position": position, **more}))


def outcome():
    latest = {}
    while not latest.get("done"):
        latest |= json.loads(service.step(1))
    return latest


def test_status_ends_with_the_count():
    ask("status", 8, [[0, 0]])
    status = outcome()["answer"]
    assert status["verdict"] == "promising"
    assert status["tally"] == {"solutions": "4", "complete": True}


def test_an_endless_count_comes_in_slices_and_can_be_cancelled():
    ask("status", 32)
    assert not any(json.loads(service.step(1))["done"] for _ in range(3))
    service.cancel(1)
    assert json.loads(service.step(1)) == {"done": True}


def test_pages_of_solutions_join_up():
    pages = []
    for start in (0, 46):
        ask("solutions", 8, start=start, limit=46)
        pages.append(outcome()["answer"])
    assert [page["last"] for page in pages] == [False, True]
    assert len({json.dumps(s) for page in pages for s in page["solutions"]}) == 92


def test_a_bad_puzzle_is_refused_with_its_cause():
    ask("status", 0)
    assert "size" in outcome()["error"]


def test_distinct_solutions_come_in_pages_too():
    pages = []
    for start, limit in ((0, 12), (0, 5), (5, 20)):
        ask("solutions", 8, start=start, limit=limit, distinct=True)
        pages.append(outcome()["answer"])
    assert [page["last"] for page in pages] == [True, False, True]
    assert pages[0]["solutions"] == pages[1]["solutions"] + pages[2]["solutions"]
    boards = [{tuple(move["cell"]) for move in moves} for moves in pages[0]["solutions"]]
    for _ in range(3):
        boards += [{(c, 7 - r) for r, c in board} for board in boards[-12:]]
    boards += [{(c, r) for r, c in board} for board in boards]
    assert len({*map(frozenset, boards)}) == 92


@pytest.mark.parametrize(
    ("puzzle_id", "tally"),
    [
        ("heads-and-tails", {"solutions": "4", "distinct": "1"}),
        ("number-edges", {"solutions": "1"}),
        ("six-blocks", {"solutions": "8"}),
    ],
)
def test_status_tells_when_solutions_are_only_turns(puzzle_id, tally):
    position = position_to_json(catalog.read(puzzle_id).state)
    service.start(1, json.dumps({"type": "status", "position": position}))
    assert outcome()["answer"]["tally"] == {**tally, "complete": True}


def test_a_setter_gets_the_distinct_count_before_the_grade():
    position = position_to_json(catalog.read("six-blocks").state)
    service.start(1, json.dumps({"type": "status", "position": position, "graded": True}))
    answer = {}
    while not (answer.get("tally") or {}).get("complete"):
        answer = json.loads(service.step(1)).get("answer", {})
    assert answer["tally"] == {"solutions": "8", "distinct": "1", "complete": True}
    assert "grade" not in answer
    assert outcome()["answer"]["grade"]["level"] == "expert"


@pytest.mark.parametrize("size", [7, 8, 9])
def test_a_rival_is_turned_to_lie_nearest_to_the_first(size):
    ask("solutions", size, start=0, limit=6, distinct=True, nearest=True)
    first, *rivals = ({tuple(m["cell"]) for m in s} for s in outcome()["answer"]["solutions"])
    assert len(rivals) == 5
    for rival in rivals:
        images = [rival]
        for _ in range(3):
            images.append({(c, size - 1 - r) for r, c in images[-1]})
        images += [{(c, r) for r, c in image} for image in images]
        assert len(rival & first) == max(len(image & first) for image in images) < size
