"""The published packs, for the tests that check them."""

import random
from pathlib import Path

from py_solver.bank.climbs import CLIMBS
from py_solver.bank.packs import read_pack
from py_solver.bank.plan import slots

FOLDER = Path(__file__).parents[1] / "static" / "bank"
SLOTS = [*slots()]
PACKS = {name: read_pack(FOLDER, name) for name in sorted({slot.pack for slot in SLOTS})}
CLIMB_PACKS = {name: read_pack(FOLDER, name) for name in CLIMBS}


def code_of(slot):
    return PACKS[slot.pack][slot.key][1]


def sample(series, count):
    return random.Random(series).sample([slot for slot in SLOTS if slot.series == series], count)
