"""Each family and grid can be won, by each kind of input and by hints alone."""

import pytest
from e2e.player import centre, solution_of
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("puzzle_id", "grid"), [("first-tiling", "square"), ("first-triangles", "triangle")]
)
def test_tiles_by_mouse(player, puzzle_id, grid):
    player.open(puzzle_id)
    for move in solution_of(puzzle_id):
        piece = player.piece(move["piece"])
        piece.click()
        player.orient(move, grid, player.button("Turn").click, player.button("Flip").click)
        player.drag(centre(piece), player.middle_of(move["cells"]))
    player.expect_verdict("solved")


@pytest.mark.solver
def test_edges_by_touch(phone):
    phone.open("heads-and-tails")
    *tapped, last = solution_of("heads-and-tails")
    for move in tapped:
        phone.piece(move["tile"]).tap()
        for _ in range(move["turn"]):
            phone.button("Turn").tap()
        phone.cell(*move["cell"]).tap()
    phone.expect_verdict("promising", "1 solution left")
    for _ in range(1 + last["turn"]):
        phone.piece(last["tile"]).tap()
    phone.swipe(centre(phone.piece(last["tile"])), centre(phone.cell(*last["cell"])))
    phone.expect_verdict("solved")


def test_queens_by_keyboard(player):
    player.open("queens-6")
    player.tab_to_board()
    for row, column in enumerate([1, 3, 5, 0, 2, 4]):
        player.arrow_to([row, column])
        player.press("Enter")
    player.expect_verdict("solved")
    expect(player.page.get_by_text("Placed queen on row 6, column 5.")).to_be_attached()


def test_hexagons_by_keyboard(player):
    player.open("first-hexagons")
    # In this order, each piece has one free place over its first cell.
    for move in sorted(solution_of("first-hexagons"), key=lambda move: min(move["cells"])):
        player.piece(move["piece"]).press("Enter")
        player.orient(move, "hex", lambda: player.press("r"), lambda: player.press("f"))
        player.arrow_to(min(move["cells"]))
        expect(player.cells_with("would cover")).to_have_count(1)
        player.press("Space")
    player.expect_verdict("solved")


def test_cubes_by_touch(phone):
    phone.open("soma-cube")
    *pinned, last = solution_of("soma-cube")
    for move in pinned:
        phone.piece(move["piece"]).tap()
        for cell in move["cells"]:
            phone.cell(*cell).tap()
    phone.piece(last["piece"]).tap()
    expect(phone.page.get_by_text("Way 1 of 1")).to_be_visible()
    phone.button("Place").tap()
    phone.expect_verdict("solved")


@pytest.mark.solver
def test_by_hints_alone(player):
    for name in ("queens-6", "regions-9", "heads-and-tails", "spare-pieces", "loose-fit"):
        player.open(name)
        player.expect_verdict("promising")
        player.win_by_hints()


@pytest.mark.parametrize("puzzle_id", ["regions-6", "first-tiling", "number-edges", "soma-cube"])
def test_a_won_board_keeps_still_until_undo(player, puzzle_id):
    player.open(puzzle_id)
    moves = solution_of(puzzle_id)
    if "cells" in moves[0]:
        player.win_by_painting(puzzle_id)
    for move in (move for move in moves if "cell" in move):
        if "tile" in move:
            player.piece(move["tile"]).click()
            player.press(*"r" * move["turn"])
        player.click_cells(*[move["cell"]] * (1 if "tile" in move else 2))
    player.expect_verdict("solved")
    board = player.page.get_by_role("grid")
    won = board.aria_snapshot()
    first, second = (board.get_by_role("gridcell").nth(at) for at in (0, 1))
    for cell in first, second:
        cell.click()
        cell.click(button="right")
        player.press("r", "f", "q", "x", "Enter", "Backspace")
    player.drag(centre(first), centre(second))
    assert board.aria_snapshot() == won
    player.button("Undo").click()
    expect(player.chip).not_to_have_attribute("data-verdict", "solved")
