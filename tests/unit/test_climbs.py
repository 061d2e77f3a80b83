"""The toys' climbs: every step is checked as it is stored."""

import json

import pytest
from banked import CLIMB_PACKS, FOLDER

from py_solver import catalog
from py_solver.bank.__main__ import fill_climbs
from py_solver.bank.climbs import CLIMBS
from py_solver.bank.packs import read_pack, write_pack
from py_solver.families.tiling.building import building_order
from py_solver.families.tiling.rules import PieceMove


def steps_of(pack):
    for key, (_, code) in pack.items():
        set_up, number = key.split("/")
        moves = json.loads(code)["given"]
        given = [PieceMove(move["piece"], (*map(tuple, move["cells"]),)) for move in moves]
        yield int(number), catalog.find(set_up).state.puzzle, given


def endings(puzzle, given):
    encoding = puzzle.encoding
    fixed = encoding.options_of(given)
    with encoding.engine.search(fixed) as search:
        while not search.finished:
            for options in search.advance(record=1):
                yield encoding.moves_of(set(options).difference(fixed), given)


def check(card, pack):
    steps = [*steps_of(pack)]
    assert [number for number, *_ in steps] == [
        *range(1, len(catalog.read(card).state.puzzle.pieces))
    ]
    for number, puzzle, given in steps:
        assert len(puzzle.pieces) - len(given) == number
        assert puzzle.clashes(given) == []
        for at, move in enumerate(given):
            assert building_order(puzzle, [move], given[:at]), (number, move)
        rest = next(each for each in endings(puzzle, given) if building_order(puzzle, each, given))
        assert puzzle.is_complete([*given, *rest])
        assert puzzle.clashes([*given, *rest]) == []


def test_every_board_of_every_toy_has_a_climb():
    toys = {card for card in catalog.IDS if catalog.toy(card)}
    assert {path.stem for path in (FOLDER / "climb").iterdir()} == toys


@pytest.mark.parametrize("name", CLIMBS)
def test_each_step_lacks_one_more_piece_and_can_be_built_in_its_order_and_finished(name):
    check(CLIMBS[name], CLIMB_PACKS[name])


@pytest.mark.parametrize("name", CLIMBS)
def test_the_first_steps_leave_one_gap_and_none_repeats_the_start_before(name):
    before = set()
    for number, puzzle, given in steps_of(CLIMB_PACKS[name]):
        gap = set(puzzle.board).difference(*(move.cells for move in given))
        assert number > 4 or len(puzzle.grid.parts(gap)) == 1, number
        assert len(given) < 3 or not before.issuperset(given), number
        before = set(given)


def test_filling_makes_a_missing_climb_and_leaves_the_rest(tmp_path):
    kept = {"soma-steps/1": ["easy", "{}"]}
    write_pack(tmp_path, "climb/soma-steps", kept)
    fill_climbs(tmp_path, ["climb/soma-steps", "climb/soma-cube"])
    assert read_pack(tmp_path, "climb/soma-steps") == kept
    check("soma-cube", read_pack(tmp_path, "climb/soma-cube"))
