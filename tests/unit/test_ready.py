"""The puzzles that the bank holds for the generators' sizes and levels."""

import json
import random
from functools import cache
from pathlib import Path

import py_solver
from py_solver import catalog
from py_solver.bank.packs import read_pack
from py_solver.bank.ready import FOLDER, key_of, recipes
from py_solver.formats.json_form import position_from_json, puzzle_to_json

READY = Path(__file__).parents[2] / "static" / "bank" / FOLDER
pack = cache(lambda name: read_pack(READY, name))


def test_every_level_that_is_offered_has_a_puzzle():
    firsts = [(name, key_of(recipe)) for name, recipe in recipes() if recipe[-1] == 1]
    assert [key for name, key in firsts if key not in pack(name)] == []


def test_a_sample_has_one_solution_each():
    stored = [(name, recipe) for name, recipe in recipes() if key_of(recipe) in pack(name)]
    for name, recipe in random.Random(1).sample(stored, 60):
        data = json.loads(pack(name)[key_of(recipe)][1])
        if "puzzle" not in data:
            data["puzzle"] = puzzle_to_json(catalog.find(recipe[0]).state.puzzle)
        position = py_solver.Position(position_from_json({**data, "moves": []}))
        assert position.count().solutions == 1, recipe
