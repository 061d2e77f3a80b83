"""Number dominoes: their forms, their pictures, their dead ends and their limits."""

import json
from itertools import combinations_with_replacement
from math import factorial
from random import Random
from xml.etree import ElementTree

import pytest

import oracle
from command_line import run
from py_solver import DominoMove, PuzzleError, loads, pips
from py_solver.engine.jobs import Deadline
from py_solver.page import file_service

DOMINOES = [(1, 1), (2, 6), (4, 0)]
RULES = {"A": "=", "B": ">7", "C": "0"}
SMALL = pips("AAB\n#CB", DOMINOES, RULES)
PUBLISHED = {
    "id": 1,
    "dominoes": DOMINOES,
    "regions": [
        {"indices": [[0, 0], [0, 1]], "type": "equals"},
        {"indices": [[0, 2], [1, 2]], "type": "greater", "target": 7},
        {"indices": [[1, 0]], "type": "empty"},
        {"indices": [[1, 1]], "type": "sum", "target": 0},
    ],
}


def published(*regions):
    return {"dominoes": [[1, 2]], "regions": regions}


def pair(kind, **more):
    return published({"indices": [[0, 0], [0, 1]], "type": kind, **more})


DAY = json.dumps(
    {"easy": PUBLISHED, "hard": pair("less", target=3), "medium": pair("unequal")}, indent=1
)


@pytest.mark.parametrize("wrap", ["{}", "Pretty-print\r\n{}\r\n", "```json\n{}\n```", "[{}]"])
def test_a_published_puzzle_is_read_alone(wrap):
    assert loads(wrap.format(json.dumps(PUBLISHED))) == SMALL


def test_a_days_puzzles_are_numbered_from_easy_to_hard():
    with pytest.raises(PuzzleError, match="there are 3 boards"):
        loads(DAY)
    assert loads(DAY, board=1) == SMALL
    assert loads(DAY, board=2) == pips("AA", [(1, 2)], {"A": "≠"})
    request = {"type": "read", "text": DAY, "form": None, "board": 3}
    (reading,) = file_service.read(request, Deadline())
    assert (reading["form"], reading["boards"]) == ("pips", 3)
    assert reading["levels"] == ["easy", "medium", "hard"]
    assert reading["file"]["position"]["puzzle"]["rules"] == {"A": "<3"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (DAY[:200], "not valid JSON, or only a part of it: .* line"),
        (DAY + DAY, "more JSON follows"),
        ('{"dominoes": ' + "[" * 100_000, "far too long"),
        (pair("odd"), "region 1: type must be one of"),
        (pair("sum"), "region 1: the key 'target' is missing"),
        (published({"indices": [[0, 0], [0, 0]], "type": "empty"}), r"\[0, 0\] is there twice"),
        (published({"indices": [[0, -1]], "type": "empty"}), "from 0"),
        (published({"indices": [[0, 10**12]], "type": "empty"}), "past the limit of 40"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_faulty_json_names_its_fault(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        loads(text if isinstance(text, str) else json.dumps(text))


@pytest.mark.parametrize("drawing", ["A A B\n# C B", "  AAB\n  #CB\n", "A\tA\tB\n#,C,B"])
def test_cells_may_be_parted(drawing):
    assert pips(drawing, DOMINOES, {**RULES, "B": " > 7", "C": 0}) == SMALL


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('">7"', ">7", "'B = >7'. Text goes in quotes"),
        ('"0"', '"=0"', 'write "0" for a sum, or "="'),
        ('">7"', '">=7"', "region B must be like"),
        ("C =", "c =", "region C has no rule: c has one, but letter case counts"),
        ("[rules]", '[rules]\n"#" = 4', "'#' is for cells that have none"),
        ("[rules]", "[rules]\nplaced = []", r"placed must stand above \[rules\]"),
        ("#CB", " CB", "spaces in regions are unclear in row 0"),
        ("AAB\n#CB", "A A B\nC   B", "spaces in regions are unclear in row 1"),
        ("AAB\n#CB", "A A\n C B", "spaces in regions are unclear in row 1"),
        ("[2, 6]", '"2-6"', "a domino is two whole numbers"),
        ("[2, 6]", "[2, 13]", "numbers are 0 to 12"),
    ],
)
def test_a_faulty_file_names_its_fault(old, new, cause):
    with pytest.raises(PuzzleError, match=cause):
        loads(SMALL.toml().replace(old, new))


def test_a_number_in_a_picture_is_never_a_regions_name():
    named = pips("77A\n#9A", DOMINOES, {"7": "=", "A": ">7", "9": "0"})
    position = named.play(DominoMove([(1, 2), (0, 2)], (6, 2)))
    assert str(position).splitlines() == [
        "      0     1     2",
        "              +-----+",
        "0   B .   B . | A 2 |",
        "              |     |",
        "1   # .   C . | A 6 |",
        "              +-----+",
        "B (region 7): all equal   A: sum over 7   C (region 9): sum 0",
        "Dominoes left: 1-1 0-4",
    ]
    texts = [each.text for each in ElementTree.fromstring(position.svg()).iterfind("{*}text")]
    assert texts == ["2", "6", "=", ">7", "0", "1", "1", "0", "4"]


@pytest.mark.parametrize(
    ("regions", "rule", "dominoes", "reason", "words"),
    [
        ("AA##", "=", [(1, 1)], "area", "room for 4 more halves"),
        ("A.A##", "=", [(1, 1), (1, 2)], "pocket", "1-cell space"),
        ("A#A#", "5", [(1, 1), (3, 6)], "wrong_halves", "can't keep the rule"),
        ("AA##", "=", [(1, 2), (3, 4)], "wrong_halves", "can't keep the rule"),
        ("AAA#", "!=", [(1, 2), (1, 2)], "wrong_halves", "can't keep the rule"),
        ("AA##", "=", [(1, 2), (1, 3)], "no_option", "nothing left can cover"),
        (".#.\nA##", "1", [(1, 2)] * 2, "colours", "chessboard"),
    ],
)
def test_a_dead_end_has_a_plain_reason(regions, rule, dominoes, reason, words):
    check = pips(regions, dominoes, {"A": rule}).check()
    assert (check.verdict, check.reason) == ("dead_end", reason)
    assert words in check.text


def test_mirror_images_are_one_though_a_sum_is_added_up_in_one_direction():
    judge = oracle.Pips(["AAA", "###"], {"A": "7"}, [(1, 2), (2, 3), (3, 4)])
    position = judge.position()
    count = position.count(distinct=True)
    assert (count.solutions, count.distinct) == (len(judge.solutions), judge.distinct([]))
    assert 2 * len([*position.solutions(distinct=True)]) == count.solutions > 0


def test_a_large_sum_is_counted_without_listing():
    """The total leaves the lone cell a 0. The strip has one tiling, and all else is free."""
    dominoes = [(0, 1), *((1, n) for n in range(2, 13)), (2, 3)]
    count = pips("#" + "A" * 25, dominoes, {"A": sum(map(sum, dominoes))}).count()
    assert count.solutions == factorial(12) * 2**12


@pytest.mark.parametrize(("highest", "rows"), [(9, 10), (12, 13)])
def test_a_whole_set_is_solved(highest, rows):
    """The first column is all different, and every third row is one sum."""
    dominoes = [*combinations_with_replacement(range(highest + 1), 2)]
    Random(1).shuffle(dominoes)
    width = 2 * len(dominoes) // rows
    names = {row: "abcde"[row // 3] for row in range(0, rows, 3)}
    regions = ["Z" + names.get(row, "#") * (width - 1) for row in range(rows)]
    rules = {"Z": "!=", **dict.fromkeys(names.values(), str(highest * (width - 1) // 2))}
    solved = next(pips("\n".join(regions), dominoes, rules).solutions())
    judge = oracle.Pips(regions, rules, dominoes)
    moves = [*map(judge.from_solver, solved.moves)]
    numbers = judge.numbers(moves)
    assert (len(numbers), judge.left(moves)) == (2 * len(moves), {})
    for name, cells in judge.cells_of.items():
        assert oracle.keeps(rules[name], [numbers[cell] for cell in cells])


@pytest.mark.parametrize(
    ("regions", "dominoes", "cause"),
    [
        ("##", 101, "101 dominoes is past"),
        ("#" * 900_000, 1, "900,000 rows or columns is past"),
        (f"{'#' * 15}\n" * 14, 1, "210 cells is past"),
    ],
    ids=["dominoes", "side", "cells"],
)
def test_the_limits_are_stated(regions, dominoes, cause):
    with pytest.raises(PuzzleError, match=cause):
        pips(regions, [(1, 2)] * dominoes)


def test_the_trace_says_why_a_domino_fails(tmp_path):
    (file := tmp_path / "small.toml").write_text(SMALL.toml())
    lines = run("trace", str(file)).stdout.splitlines()
    assert lines[:2] == ["1→1 at cell 1", "  2→6 at cell 3: pruned, leaves the board at [0, 3]"]
    assert "  0↓4 at cell 3: pruned, breaks the rule of the region at cell 3" in lines
