"""The clash and win check is written twice, in TypeScript and in Python. The two must agree."""

import json
import random
import subprocess
from collections import Counter
from itertools import chain, combinations, product
from pathlib import Path

import pytest

from py_solver.formats.json_form import move_from_json, puzzle_from_json
from py_solver.page import service

HERE = Path(__file__).parent
CATALOG = HERE.parents[1] / "web/generated/catalog.json"
POSITIONS_PER_PUZZLE = 150
OUTCOMES = {
    "solved",
    "open",
    "attack",
    "off_board",
    "overlap",
    "wrong_shape",
    "forbidden_turn",
    "too_many",
    "mismatch",
    "border",
    "broken_rule",
}


def some_solutions(puzzle):
    position = {"puzzle": puzzle, "given": [], "moves": []}
    request = {"type": "solutions", "position": position, "start": 0, "limit": 1}
    service.start(0, json.dumps(request))
    solutions = []
    while True:
        step = json.loads(service.step(0))
        solutions = step.get("answer", {}).get("solutions", solutions)
        if step["done"]:
            return solutions


def nudged(cells, rng):
    shift = [rng.choice([-1, 0, 0, 1]) for _ in cells[0]]
    return [[a + b for a, b in zip(cell, shift, strict=True)] for cell in cells]


def spoilt(move, puzzle, rng):
    """A move that is nearly right, which is where two checkers would differ."""
    if puzzle["kind"] == "tiles":
        cells = move["cells"]
        changes = [
            {"cells": nudged(cells, rng)},
            {"cells": [cell[::-1] for cell in cells]},
            {"cells": cells[1:] or cells},
            {"piece": rng.choice(puzzle["pieces"])["name"]},
        ]
    elif puzzle["kind"] == "pips":
        first, second = move["cells"]
        changes = [
            {"cells": nudged([first, second], rng)},
            {"cells": [first, [second[0] + 1, second[1]]]},
            {"pips": move["pips"][::-1]},
            {"pips": rng.choice(puzzle["dominoes"])},
            {"pips": [move["pips"][0], rng.randint(0, 12)]},
        ]
    else:
        changes = [{"cell": nudged([move["cell"]], rng)[0]}]
    if puzzle["kind"] == "edges":
        changes += [{"turn": rng.randrange(4)}, {"tile": rng.randint(1, len(puzzle["tiles"]))}]
    return move | rng.choice(changes)


def random_positions(puzzle, rng):
    for solution in some_solutions(puzzle):
        for _ in range(POSITIONS_PER_PUZZLE):
            moves = rng.sample(solution, rng.choice([len(solution), rng.randint(1, len(solution))]))
            for _ in range(rng.choice([0, 1, 1, 2])):
                move = moves.pop(0) if rng.random() < 0.7 else rng.choice(solution)
                moves.append(spoilt(move, puzzle, rng))
            yield moves


def python_answer(puzzle, moves):
    moves = [move_from_json(puzzle, move) for move in moves]
    clashes = puzzle.clashes(moves)

    def marked(code):
        cells = {cell for clash in clashes if clash.code == code for cell in clash.cells}
        return sorted(",".join(map(str, cell)) for cell in cells)

    return {
        "codes": sorted({clash.code for clash in clashes}),
        "attacking": marked("attack"),
        "broken": marked("broken_rule"),
        "solved": not clashes and puzzle.is_complete(moves),
    }


@pytest.fixture(scope="module")
def agreed_answers():
    """Checks that both halves say the same of each list of moves. Node is slow to start."""
    command, pipe = ["node", HERE / "page_rules.mjs"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as node:

        def agreed(data, positions):
            print(json.dumps([data, positions]), file=node.stdin, flush=True)
            puzzle, answers = puzzle_from_json(data), json.loads(node.stdout.readline())
            for moves, answer in zip(positions, answers, strict=True):
                assert answer == python_answer(puzzle, moves), (moves, data)
            return answers

        yield agreed


def test_the_page_and_python_agree(agreed_answers):
    rng, answers = random.Random(1850), []
    for entry in json.loads(CATALOG.read_text(encoding="utf-8")):
        answers += agreed_answers(entry["puzzle"], [*random_positions(entry["puzzle"], rng)])
    seen = Counter(
        outcome
        for answer in answers
        for outcome in answer["codes"] or ["solved" if answer["solved"] else "open"]
    )
    assert all(seen[outcome] >= 20 for outcome in OUTCOMES), seen


@pytest.mark.parametrize(("gaps", "spares"), [*product([False, True], repeat=2)])
def test_they_agree_on_ranges_of_copies(agreed_answers, gaps, spares):
    board = [[0, column] for column in range(4)]
    ones = [{"piece": "A", "cells": [cell]} for cell in board]
    twos = [{"piece": "B", "cells": board[at : at + 2]} for at in range(3)]
    positions = [some for size in range(5) for some in combinations(ones + twos, size)]
    answers = []
    for fewest in ({}, {"fewest": 0}, {"fewest": 3 if gaps else 1}):
        a = {"name": "A", "cells": board[:1], "copies": 3, **fewest}
        pieces = [a, {"name": "B", "cells": board[:2], "copies": 2, "fewest": 0}]
        data = {"kind": "tiles", "grid": "square", "turns": "flip", "board": board}
        data |= {"pieces": pieces, "gaps": gaps, "spares": spares}
        answers += agreed_answers(data, positions)
    assert {answer["solved"] for answer in answers if not answer["codes"]} == {True, False}


def star_board(stars, rng):
    """A puzzle and a solution. Each region takes any of its stars, and any of the other squares."""
    size = 4 * stars + 1
    solution = [
        (row, 2 * (row * stars + star) % size) for row in range(size) for star in range(stars)
    ]
    owners = {cell: at % size for at, cell in enumerate(rng.sample(solution, len(solution)))}
    span = range(size)
    regions = [[str(owners.get((r, c), rng.randrange(size))) for c in span] for r in span]
    blocked = rng.sample(sorted(set(product(span, span)) - set(solution)), 2)
    puzzle = {"kind": "queens", "size": size, "blocked": blocked, "regions": regions}
    return puzzle | {"stars": stars}, solution


@pytest.mark.parametrize("stars", range(2, 7))
def test_they_agree_on_several_stars(agreed_answers, stars):
    rng = random.Random(stars)
    data, solution = star_board(stars, rng)
    positions = []
    for _ in range(POSITIONS_PER_PUZZLE):
        cells = rng.sample(solution, len(solution) - rng.choice([0, 0, 1, 2, data["size"]]))
        for _ in range(rng.choice([0, 1, 1, 2])):
            cells.append([rng.randint(-1, data["size"]) for _ in range(2)])
        positions.append([{"cell": cell} for cell in cells])
    answers = agreed_answers(data, positions)
    assert {answer["solved"] for answer in answers if not answer["codes"]} == {True, False}
    assert any(len(answer["attacking"]) > stars for answer in answers)


def domino_board(rng):
    """Regions of any shape, whose rules are at or next to what one answer makes of them."""
    highest = rng.choice([2, 6, 12])
    pips = [[rng.randint(0, highest) for _ in range(2)] for _ in range(6)]
    regions = [rng.choices("ABCD#", k=4) for _ in range(3)]
    numbers = [*zip(chain(*regions), chain(*pips), strict=True)]
    rules = {}
    for name in sorted({*chain(*regions)} - {"#"}):
        total = sum(number for at, number in numbers if at == name)
        rules[name] = rng.choice(["=", "!=", f"{total}", f"<{total + 1}", f">{max(total - 1, 0)}"])
    return {"kind": "pips", "regions": regions, "rules": rules, "dominoes": pips}


def test_they_agree_on_the_rules_of_regions(agreed_answers):
    rng, answers = random.Random(28), []
    places = [[[row, column], [row, column + 1]] for row in range(3) for column in (0, 2)]
    for _ in range(80):
        data = domino_board(rng)
        laid = [{"cells": c, "pips": p} for c, p in zip(places, data["dominoes"], strict=True)]
        positions = [laid, *(rng.sample(laid, rng.randint(0, 5)) for _ in range(5))]
        positions += [[*some[1:], spoilt(some[0], data, rng)] for some in positions * 2 if some]
        answers += agreed_answers(data, positions)
    assert {answer["solved"] for answer in answers if not answer["codes"]} == {True, False}
    assert sum(answer["codes"] == ["broken_rule"] for answer in answers) > 100
