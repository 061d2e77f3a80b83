import inspect
import json
from itertools import islice
from xml.etree import ElementTree

import pytest

import py_solver
from better_tests import BETTER
from py_solver import catalog
from py_solver.families import problem_of
from py_solver.formats.json_form import position_to_json
from py_solver.formats.puzzle_file import parse_values
from py_solver.page import service
from py_solver.textbook.examples import NINE_TILES
from py_solver.textbook.programs import program
from py_solver.textbook.routine import routine, watched_steps

RIGHT = """
def promising(columns):
    *earlier, new = columns
    return all(abs(new - old) not in (0, len(earlier) - row) for row, old in enumerate(earlier))
"""
FUTURE = """'Größe'
from __future__ import (
    annotations,
)  # for the class
from dataclasses import dataclass
@dataclass
class Item:
    weight: int = n
"""


def ask(**request):
    service.start(1, json.dumps(request))
    latest = {}
    while not latest.get("done"):
        latest |= json.loads(service.step(1))
    return latest["answer"]


def position(puzzle_id):
    return position_to_json(catalog.find(puzzle_id).state)


def trace(data, start=0, limit=10**6, **more):
    search = {"kind": "position", "position": data, "by_columns": False, "detect_dead_ends": False}
    return ask(type="trace", search=search, start=start, limit=limit, **more)


def test_solve_n_queens():
    assert py_solver.solve_n_queens(4) == [[1, 3, 0, 2], [2, 0, 3, 1]]
    assert len(py_solver.solve_n_queens(8)) == 92
    with pytest.raises(py_solver.PuzzleError):
        py_solver.solve_n_queens(0)


def test_rising_rows_leave_a_row_at_the_first_value_that_does_not_rise():
    search = {"kind": "rising_rows", "matrix": [[1, 2, 3], [2, 2, 9], [4, 5, 0]]}
    steps = ask(type="trace", search=search, start=0, limit=99)["steps"]
    assert (steps[-1]["solutions"], steps[-1]["tries"]) == (1, 8)
    assert [s["choice"]["cell"] for s in steps if s["kind"] == "prune"] == [[1, 1], [2, 2]]


def test_each_step_names_its_line_of_the_routine():
    lines = inspect.getsource(routine(list, bool, bool, print)).splitlines()
    steps = trace(position("queens-4"))["steps"]
    assert {step["kind"]: lines[step["line"] - 1].strip() for step in steps} == {
        "try": "checknode([*path, choice])",
        "place": "if promising(path):",
        "prune": "if promising(path):",
        "solution": "report(path)",
        "backtrack": "for choice in candidates(path):",
    }
    first = next(step for step in steps if step["kind"] == "solution")
    assert [(s["checked"], s["nodes"]) for s in (first, steps[-1])] == [(27, 9), (61, 17)]


@pytest.mark.parametrize("puzzle_id", ["queens-1", "queens-6", "first-tiling", "number-edges"])
def test_the_routine_takes_the_steps_of_backtrack(puzzle_id):
    problem = problem_of(catalog.find(puzzle_id).state)
    watched = watched_steps(problem.candidates, problem.objection, problem.is_goal)
    assert [step for step, _ in islice(watched, 5_000)] == [*islice(problem.steps(), 5_000)]


def test_without_pruning_four_queens_take_341_nodes():
    search = {"kind": "position", "position": position("queens-4"), "no_pruning": True}
    search |= {"by_columns": False, "detect_dead_ends": False}
    steps = ask(type="trace", search=search, start=0, limit=9_999)["steps"]
    assert (steps[-1]["checked"], steps[-1]["solutions"]) == (341, 2)
    assert {(s["depth"] < 4, s["untested"]) for s in steps if s["kind"] == "place"} == {
        (True, True),
        (False, False),
    }
    first = next(step for step in steps if step["kind"] == "prune")
    assert (first["depth"], first["prune_depth"], first["prune_cells"]) == (4, 2, [[0, 0]])
    assert [trace(position(f"queens-{n}"))["root_doomed"] for n in (3, 4)] == [True, False]


@pytest.mark.parametrize("puzzle_id", ["two-stars-9", "blocked-queens", "number-edges"])
def test_a_search_with_no_pruning_goes_on_from_a_move(puzzle_id):
    data = position(puzzle_id)
    placed = next(step for step in trace(data, limit=200)["steps"] if step["kind"] == "place")
    search = {"kind": "position", "position": {**data, "moves": [placed["choice"]["move"]]}}
    search |= {"by_columns": False, "detect_dead_ends": False, "no_pruning": True}
    steps = ask(type="trace", search=search, start=0, limit=100)["steps"]
    assert any("prune_depth" in step for step in steps)


def test_seven_failed_tries_clear_5040_orders():
    steps = trace(position_to_json(parse_values(NINE_TILES).state))["steps"]
    cleared = [s["skipped_orders"] for s in steps if s["kind"] == "prune"]
    assert cleared[:8] == [*map(str, range(720, 5041, 720)), "10080"]
    assert (steps[-1]["nodes"], steps[-1]["tries"]) == (91, 506)


@pytest.mark.parametrize("puzzle_id", ["queens-6", "first-tiling", "loose-fit"])
def test_a_node_is_doomed_just_when_no_solution_lies_below(puzzle_id):
    stack = []
    for step in trace(position(puzzle_id), limit=20_000)["steps"]:
        if step["kind"] == "place":
            stack.append(step)
        elif step["kind"] == "backtrack":
            entered = stack.pop()
            assert entered["doomed"] == (entered["solutions"] == step["solutions"])


def test_any_window_is_a_part_of_the_whole():
    whole = trace(position("queens-5"))["steps"]
    for start in (100, 130, 7, len(whole) - 10):
        window = trace(position("queens-5"), start, 30)
        assert (window["start"], window["steps"]) == (start, whole[start : start + 30])
        assert window["last"] == (start + 30 > len(whole))
    first = next(index for index, step in enumerate(whole) if step["kind"] == "solution")
    window = trace(position("queens-5"), 0, 1, to_solution=True)
    assert (window["start"], len(window["path"])) == (first, 5)


def test_the_race_on_six_queens():
    results = ask(type="race", position=position("queens-6"))["results"]
    nodes = [int(result["checked"]) for result in results]
    assert nodes[:2] == [sum(6**depth for depth in range(7)), 895]
    assert nodes == sorted(nodes, reverse=True)
    assert [result["method"] for result in results] == ["computed", "run", "run", "run"]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        (RIGHT, {"checked": 61, "nodes": 17, "solutions": 2, "fault": None, "complete": True}),
        (f"print('a', n){RIGHT}", {"output": "a 4\n"}),
        ("print('before')\ninput()", {"output": "before\n", "line": 2}),
        (RIGHT.replace("return", "return 1 / (5 - n) and"), {"size": 5, "line": 4}),
        ("def promising(columns):\n    return 1 / 0", {"line": 2}),
        ("\n\ndef promising(:", {"line": 3}),
        ("raise SystemExit", {"line": 1}),
        ("x = 1", {"message": "there is no function named promising"}),
        ("def promising(c): pass", {"message": "promising([0]) must give True or False, not None"}),
    ],
)
def test_a_students_test_is_marked(code, expected):
    answer = ask(type="mark", search={"kind": "student", "size": 4, "code": code})
    assert answer.items() >= expected.items()


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("def promising(columns): return True", {"kind": "wrong", "columns": [0, 0, 0, 0]}),
        (RIGHT.replace("return", "return columns[0] != 1 and"), {"found": 1, "columns": [1]}),
        (
            "def promising(c):\n"
            "    return len(set(c)) == len(c) and (len(c) < 2 or abs(c[-1] - c[-2]) > 1)",
            {"kind": "wrong", "size": 5},
        ),
    ],
)
def test_a_test_is_judged_on_every_size(code, fault):
    answer = ask(type="mark", search={"kind": "student", "size": 4, "code": code})
    assert answer["fault"].items() >= fault.items()


def program_search(name, more="", size=None):
    worked = program(name)
    size = size or worked.usual
    return {"kind": "program", "program": name, "size": size, "code": worked.code + more}


@pytest.mark.parametrize("name", BETTER)
def test_each_worked_program_has_a_count_that_only_a_better_test_beats(name):
    worked = program(name)
    for size, to_beat in zip(worked.sizes, worked.to_beat, strict=True):
        weak, better = (
            ask(type="mark", search=program_search(name, more, size)) for more in ("", BETTER[name])
        )
        assert better["checked"] < to_beat <= weak["checked"]
        assert (weak["fault"], better["fault"], better["complete"]) == (None, None, True)
    lost = ask(type="mark", search=program_search(name, "promising = lambda p: len(p) < 2"))
    assert lost["fault"]["kind"] == "pruned" and "picture" in lost["fault"]


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("del is_goal", "missing"),
        ("candidates = lambda path: 3", "not_list"),
        ("is_goal = lambda path: None", "not_bool"),
        ("is_goal = lambda path: False", "too_deep"),
        ("picture = lambda path: {'edges': [(0, -1)]}", "bad_picture"),
    ],
)
def test_a_programs_faults_are_named(code, problem):
    answer = ask(type="trace", search=program_search("own", code), start=0, limit=5_000)
    assert answer["problem"] == problem


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("subsets", "is_goal = lambda path: total(path) == goal"),
        ("subsets", "candidates = lambda path: [True, False] if len(path) < n else []"),
        (
            "circuits",
            "candidates = lambda p: [0] if not p else neighbours(p[-1]) if len(p) <= n else []\n"
            "is_goal = lambda p: p[n:] == [0] and len(set(p)) == n",
        ),
        (
            "knight",
            "old, draw = candidates, picture\ntuples = lambda path: [*map(tuple, path)]\n"
            "candidates = lambda path: map(list, old(tuples(path)))\n"
            "picture = lambda path: draw(tuples(path))",
        ),
    ],
)
def test_a_solution_is_judged_by_what_it_means(name, code):
    marking = ask(type="mark", search=program_search(name, code))
    assert (marking["fault"], marking["complete"]) == (None, True)


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("promising = lambda p: p != [0, 1]", {"kind": "pruned", "path": "[0, 1]", "found": 0}),
        (
            "candidates = lambda path: [1, 0] if len(path) < 2 else []",
            {"kind": "not_offered", "path": "[0, 1]", "choice": "1"},
        ),
        ("is_goal = lambda path: False", {"kind": "not_accepted", "path": "[0, 1, 1, 1, 1, 0]"}),
        ("is_goal = lambda path: total(path) == 26", {"kind": "wrong", "path": "[1, 0, 0, 1]"}),
        ("is_goal = lambda path: True", {"kind": "wrong", "path": "[]"}),
    ],
)
def test_a_fault_names_the_function_that_causes_it(code, fault):
    marking = ask(type="mark", search=program_search("subsets", code))
    assert marking["fault"].items() >= fault.items()


def test_a_picture_shows_what_the_code_knew_at_its_step():
    code = """
found = []
def is_goal(path):
    found.extend([path] * (len(path) == n))
    return len(path) == n
picture = lambda path: str(len(found))
"""
    search = program_search("own", code, size=6)
    for start in (0, 70, 100, 20):
        answer = ask(type="trace", search=search, start=start, limit=30)
        drawn = [int(step["choice"]["picture"]["text"]) for step in answer["steps"]]
        assert drawn == [step["solutions"] for step in answer["steps"]]
        assert answer["root_picture"]["text"] == "0"
    assert [choice["picture"]["text"] for choice in answer["path"][:2]] == ["0", "0"]


def test_long_choices_can_be_told_apart():
    choices = ["sleeping bag, thin", "sleeping bag, warm"]
    search = program_search("own", f"candidates = lambda path: {choices}", size=1)
    steps = ask(type="trace", search=search, start=0, limit=99)["steps"]
    tried = [step["choice"] for step in steps if step["kind"] == "try"]
    assert [(each["label"], each["picture"]["rows"]) for each in tried] == [
        (choice, [[choice]]) for choice in choices
    ]
    svg = py_solver.search_tree(py_solver.backtrack(lambda _: choices, lambda _: None, bool)).svg()
    assert "sleeping bag, t…" in svg and "sleeping bag, w…" in svg


def test_a_programs_steps_come_with_pictures():
    answer = ask(type="trace", search=program_search("circuits"), start=0, limit=4)
    assert answer["root_picture"]["points"] == 6
    assert answer["steps"][-1]["choice"]["picture"]["route"] == [0, 1]


@pytest.mark.parametrize(
    "search",
    [
        program_search("knight"),
        {"kind": "student", "size": 5, "code": RIGHT},
        program_search("own", "steps = list = [1, 1]\ncandidates = lambda path: steps"),
        program_search("own") | {"code": FUTURE + program("own").code},
        {"kind": "student", "size": 4, "code": f"from __future__ import division; m = n{RIGHT}"},
        {"kind": "student", "size": 4, "code": f"{RIGHT}n = is_goal = candidates = 0"},
    ],
)
def test_a_file_to_hand_in_prints_the_result_that_heads_it(search, capsys):
    file = ask(type="mark", search=search, to_beat=200)["hand_in"]
    exec(file, {"__name__": "__main__"})
    printed = capsys.readouterr().out
    assert printed and f"# Result: {printed}" in file


def test_a_search_tree_counts_and_draws():
    def objection(path):
        return "twice" if path[-1] in path[:-1] else None

    steps = [*py_solver.backtrack(lambda _: "<&\0", objection, lambda path: len(path) == 3)]
    tree = py_solver.search_tree(steps)
    assert (tree.checked, tree.promising, len(tree.solutions)) == (31, 16, 6)
    assert tree.solutions[0] == ("<", "&", "\0")
    assert len(ElementTree.fromstring(tree._repr_svg_()).findall("{*}g")) == 31
    assert py_solver.search_tree(steps[:3]).checked == 3
    large = py_solver.search_tree(problem_of(catalog.find("queens-8").state).steps())
    assert (large.checked, large.promising) == (15_721, 2_057)
    assert "The first 1,000 are drawn" in large.svg()
    with pytest.raises(py_solver.PuzzleError):
        py_solver.search_tree([1])
    with pytest.raises(py_solver.PuzzleError, match="returned True, but it must return None"):
        py_solver.search_tree(py_solver.backtrack(lambda _: "ab", bool, lambda _: False))
