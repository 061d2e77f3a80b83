"""The bank: it is whole, it never changes, and a sample of it is proved again."""

import hashlib
import json
from datetime import date, timedelta
from itertools import islice
from pathlib import Path

import pytest
from banked import CLIMB_PACKS, FOLDER, PACKS, SLOTS, code_of, sample

from oracle import rules_of
from py_solver.bank.__main__ import fill
from py_solver.bank.codes import SERIES, state_of
from py_solver.bank.inspection import Inspection
from py_solver.bank.make import make
from py_solver.bank.packs import read_pack, write_pack
from py_solver.catalog import LEVELS
from py_solver.engine.jobs import finish
from py_solver.families.queens.generator import attempt_board
from py_solver.families.queens.generator.designs import Design
from py_solver.generation.dice import Dice
from py_solver.grids import SQUARES

PUBLISHED = Path(__file__).with_name("published_packs.txt")


def hangs_together(puzzle):
    regions = {}
    for row, names in enumerate(puzzle.regions):
        for column, name in enumerate(names):
            regions.setdefault(name, []).append((row, column))
    return all(len(SQUARES.parts(cells)) == 1 for cells in regions.values())


def test_every_slot_has_a_puzzle_of_its_own_and_of_its_level():
    assert {path.stem for path in FOLDER.glob("*.*")} == PACKS.keys()
    assert len({code_of(slot) for slot in SLOTS}) == len(SLOTS) == sum(map(len, PACKS.values()))
    assert all(PACKS[slot.pack][slot.key][0] == [*LEVELS][slot.level] for slot in SLOTS)


def test_each_day_to_the_end_of_2029_has_five_puzzles_that_grow_through_the_week():
    day, week = date(2026, 12, 1), ["easy", "easy", "medium", "medium", "hard", "hard", "expert"]
    while day.year < 2030:
        levels = [PACKS[f"daily-{day:%Y-%m}"][f"{day}/{series}"][0] for series in SERIES]
        assert levels == [week[day.weekday()]] * 5
        day += timedelta(1)


def test_a_published_puzzle_never_changes_or_moves():
    """Each line pins the first puzzles of a pack. Add a line to pin more, and never edit one."""
    pins = [line.split() for line in PUBLISHED.read_text().splitlines()]
    packs = PACKS | CLIMB_PACKS
    for name, count, digest in pins:
        first = json.dumps([*packs[name].items()][: int(count)])
        assert hashlib.sha256(first.encode()).hexdigest()[:16] == digest, name
    for name, pack in packs.items():
        whole = hashlib.sha256(json.dumps([*pack.items()]).encode()).hexdigest()[:16]
        assert [name, str(len(pack)), whole] in pins, f"pin it: {name} {len(pack)} {whole}"


@pytest.mark.parametrize("series", SERIES)
def test_a_sample_is_proved_again(series):
    for slot in sample(series, 60):
        assert Inspection(code_of(slot)).fits(slot), slot


@pytest.mark.parametrize(
    ("series", "largest"), [("regions", 8), ("tiles", 6), ("edges", 3), ("pips", 7)]
)
def test_the_brute_force_finds_one_solution_too(series, largest):
    small = [slot for slot in sample(series, 40) if slot.size <= largest][:5]
    assert len(small) == 5
    for slot in small:
        state = state_of(code_of(slot))
        rules = rules_of(state.puzzle)
        assert rules.count_by_filling([*map(rules.from_solver, state.given)]) == 1, slot


@pytest.mark.parametrize("series", ["regions", "stars"])
def test_regions_hang_together_and_most_boards_have_a_design(series):
    entries = [PACKS[slot.pack][slot.key] for slot in SLOTS if slot.series == series]
    assert sum(len(entry) == 3 for entry in entries) > 0.8 * len(entries)
    assert [code for _, code, *_ in entries if not hangs_together(state_of(code).puzzle)] == []


def test_an_inspection_refuses_a_second_solution_and_a_wrong_level():
    easy = next(slot for slot in SLOTS if slot.key == "2026-12-01/regions")
    assert Inspection(code_of(easy)).fits(easy)
    assert not Inspection(code_of(easy)).fits(easy._replace(level=1))
    assert not Inspection("queens:1:aaaa/bbbb/cccc/dddd").fits(easy)


@pytest.mark.parametrize("series", SERIES)
def test_a_slot_gets_the_same_puzzle_each_time_unless_that_is_taken(series):
    slot = next(slot for slot in SLOTS if slot.key == f"2026-12-07/{series}")
    draft = make(slot)
    assert Inspection(draft.code).fits(slot)
    assert make(slot) == draft != make(slot, frozenset([draft.code]))


def test_filling_adds_what_is_missing_and_leaves_the_rest(tmp_path):
    *kept, (last, _) = PACKS["endless-edges"].items()
    kept[0] = kept[0][0], ["easy", "edges:same:aaaa:"]
    write_pack(tmp_path, "endless-edges", dict(kept))
    fill(tmp_path, ["endless-edges"])
    *again, (key, _) = read_pack(tmp_path, "endless-edges").items()
    assert (again, key) == (kept, last)
    assert [path.name for path in tmp_path.iterdir()] == ["endless-edges.json"]


@pytest.mark.parametrize("design", ["mirror", "half-turn"])
def test_mending_a_symmetric_board_splits_no_region(design):
    dice = Dice(1)
    tries = (finish(attempt_board(1, 7, 1, dice, Design(design, 0))) for _ in range(2000))
    boards = [*islice(filter(None, tries), 15)]
    assert len(boards) == 15
    assert all(hangs_together(state.puzzle) for state in boards)
