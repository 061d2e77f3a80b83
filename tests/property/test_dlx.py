"""Knuth's DLX text: the reader against brute force, and the writer against another solver."""

import re
import subprocess
import sys
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import py_solver
from puzzles import FAMILIES, play_at_random
from py_solver.engine.jobs import Deadline
from py_solver.engine.search import Engine
from py_solver.engine.solving import each_solution
from py_solver.formats.dlx_reader import read_dlx

MINIEXACT = Path(sys.executable).with_name("miniexact")


def solutions(text):
    problem = read_dlx(text)
    found = each_solution(Engine(problem.cover.model), (), Deadline(), problem.cover.numbers_of)
    return sorted(solution for solution in found if solution is not None)


def miniexact_count(text, folder):
    """miniexact reads Knuth's text, but spells his u:v|item as item:u;v."""
    (file := folder / "problem.dlx").write_text(re.sub(r"(\d+):(\d+)\|(\S+)", r"\3:\1;\2", text))
    done = subprocess.run([MINIEXACT, "-m", "-e", "-D", file], capture_output=True, text=True)
    last = done.stdout.splitlines()[-1].split()
    assert last[0] == "Found", done
    return int(last[1])


def random_problem(dice):
    ranges = [(1, 1), (1, 1), (2, 2), (0, 1), (0, 2), (1, 3)]
    bounds = {item: dice.choice(ranges) for item in "abc"[: dice.randint(1, 3)]}

    def option():
        items = sorted(dice.sample([*bounds], dice.randint(1, len(bounds))))
        painted = dice.sample("xy", dice.randint(0, 2))
        return items, {item: dice.choice(["", "red", "blue"]) for item in painted}

    return bounds, [option() for _ in range(dice.randint(0, 7))]


def is_solution(bounds, options):
    uses = Counter(item for items, _ in options for item in items)
    painted = [[colours[item] for _, colours in options if item in colours] for item in "xy"]
    return all(least <= uses[item] <= most for item, (least, most) in bounds.items()) and all(
        len(colours) < 2 or (len(set(colours)) == 1 and colours[0]) for colours in painted
    )


def test_multiplicities_and_colours_match_brute_force():
    for dice in map(Random, range(200)):
        check_against_brute_force(*random_problem(dice))


def check_against_brute_force(bounds, options):
    lines = [" ".join(f"{u}:{v}|{item}" for item, (u, v) in bounds.items()) + " | x y"]
    for items, colours in options:
        lines.append(" ".join([*items, *(f"{i}:{c}".rstrip(":") for i, c in colours.items())]))
    expected = [
        list(chosen)
        for size in range(len(options) + 1)
        for chosen in combinations(range(len(options)), size)
        if is_solution(bounds, [options[number] for number in chosen])
    ]
    assert solutions("\n".join(lines)) == sorted(expected), lines


@pytest.mark.parametrize("family", FAMILIES)
@settings(max_examples=40)
@given(data=st.data())
def test_an_export_has_the_positions_count_here_and_in_miniexact(family, data, tmp_path):
    rules = data.draw(FAMILIES[family])
    placed = play_at_random(data, rules, most=2)
    text, expected = rules.position(placed).dlx(), len(rules.completions(placed))
    assert len(solutions(text)) == expected
    assert miniexact_count(text, tmp_path) == expected


@pytest.mark.parametrize("puzzle_id", ["queens-8", "nauck", "six-blocks", "soma-cube"])
def test_catalogue_exports_count_the_same_in_miniexact(puzzle_id, tmp_path):
    position = py_solver.load(puzzle_id)
    assert miniexact_count(position.dlx(), tmp_path) == position.count().solutions


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("| only a comment", "no line of items"),
        ("a a\na", "line 1: the item 'a' is there twice"),
        ("a b\na\n\nb c", "line 4: 'c' is not one of the items"),
        ("a | x\na:1 x", "line 2: 'a:1'"),
        ("3:2|a\na", "v must be at least u"),
        ("a | 2|x\na", "only items before"),
    ],
)
def test_a_mistake_is_named_with_its_line(text, cause):
    with pytest.raises(py_solver.PuzzleError, match=cause):
        read_dlx(text)
