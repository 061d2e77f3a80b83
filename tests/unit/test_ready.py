"""The puzzles that the bank holds for the generators' sizes and levels."""

import json
import random
from functools import cache

from banked import FOLDER

import py_solver
from py_solver import catalog
from py_solver.bank.packs import read_pack
from py_solver.bank.plan import orders
from py_solver.formats.json_form import position_from_json, puzzle_to_json

pack = cache(lambda name: read_pack(FOLDER, name))


def test_every_level_that_is_offered_has_a_puzzle():
    assert [each for each in orders() if each.seed == 1 and each.key not in pack(each.pack)] == []


def test_a_sample_has_one_solution_each():
    stored = [order for order in orders() if order.key in pack(order.pack)]
    for order in random.Random(1).sample(stored, 60):
        data = json.loads(pack(order.pack)[order.key][1])
        if "puzzle" not in data:
            data["puzzle"] = puzzle_to_json(catalog.find(order.generator).state.puzzle)
        position = py_solver.Position(position_from_json({**data, "moves": []}))
        assert position.count().solutions == 1, order
