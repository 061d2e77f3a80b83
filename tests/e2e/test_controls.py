import re

import pytest
from e2e.player import centre
from playwright.sync_api import expect


def test_undo_redo_and_restart(player):
    player.open("queens-8")
    queens = player.cells_with("queen")
    expect(player.button("Undo")).to_be_disabled()
    player.cell(0, 0).click()
    player.cell(1, 4).click()
    for button, count in [("Undo", 1), ("Redo", 2), ("Restart", 0), ("Undo", 2)]:
        player.button(button).click()
        expect(queens).to_have_count(count)
    player.press("Control+z")
    expect(queens).to_have_count(1)


def test_a_queen_is_dragged_and_its_attacks_shown(player):
    player.open("queens-8")
    player.cell(3, 3).click()
    player.drag(centre(player.cell(3, 3)), centre(player.cell(0, 0)))
    expect(player.cells_with("queen")).to_have_attribute("data-cell", "0,0")
    player.choose_assistance("Attacked squares", True)
    expect(player.cells_with("attacked")).to_have_count(21)


def test_given_queens_stay(player):
    player.open("nauck")
    player.cells_with("given").first.click()
    expect(player.page.get_by_text("part of the puzzle")).to_be_visible()
    expect(player.cells_with("queen")).to_have_count(2)


@pytest.mark.solver
def test_crosses_are_only_notes(phone):
    phone.open("regions-6")
    crosses = phone.cells_with("crossed out")
    phone.cell(5, 5).tap()
    expect(crosses).to_have_count(1)
    phone.cell(5, 5).tap()
    expect(phone.cells_with("queen")).to_have_count(1)
    phone.cell(5, 5).tap()
    phone.swipe(centre(phone.cell(0, 0)), centre(phone.cell(5, 0)))
    expect(crosses).to_have_count(6)
    phone.expect_verdict("promising", "A cross is wrong")


@pytest.mark.solver
def test_a_piece_previews_snaps_overlaps_and_goes_back(player):
    player.open("dominoes")
    covered = player.cells_with("piece")
    player.drag(centre(player.piece("D")), player.middle_of([(3, 3), (3, 4)]), release=False)
    expect(player.page.locator("[data-ghost=preview]")).to_be_visible()
    expect(covered).to_have_count(0)
    player.page.mouse.up()
    expect(covered).to_have_count(2)
    player.drag(centre(player.piece("D")), player.middle_of([(3, 4), (3, 5)]))
    player.expect_verdict("conflict", "overlap")
    player.drag(centre(player.cell(3, 5)), centre(player.piece("D")))
    player.expect_verdict("promising")
    player.cell(3, 3).click()
    expect(covered).to_have_count(0)
    expect(player.piece("D")).to_have_attribute("aria-pressed", "true")


def test_edge_tiles_shift_together_and_obey_the_turn_rule(player):
    player.open("number-edges")
    expect(player.button("Turn")).to_have_count(0)
    for tile in (1, 2):
        player.piece(tile).click()
        player.cell(0, tile - 1).click()
    expect(player.button("Shift all up")).to_be_disabled()
    player.button("Shift all down").click()
    player.press("Shift+ArrowRight")
    expect(player.cells_with("tile 1")).to_have_attribute("data-cell", "1,1")
    expect(player.cells_with("tile 2")).to_have_attribute("data-cell", "1,2")


def test_cubes_by_keyboard_and_in_three_dimensions(player):
    player.open("soma-cube")
    player.press("n", "Enter", "r")
    expect(player.page.get_by_text(re.compile(r"^Way 2 of \d+"))).to_be_visible()
    player.press("p")
    expect(player.cell(0, 0, 0)).to_have_accessible_name(re.compile("piece"))
    player.press("n", "p")
    solid = player.page.get_by_label("The solid")
    views = [solid.screenshot()]
    x, y = centre(solid)
    player.drag((x, y), (x + 60, y))
    views.append(solid.screenshot())
    player.page.get_by_label("Pull apart").fill("1")
    views.append(solid.screenshot())
    assert len(set(views)) == 3


@pytest.mark.solver
def test_a_touch_drag_scrolls_nothing(phone):
    phone.open("pentominoes-6x10")
    # Make room to scroll into, as a browser's sliding address bar does.
    phone.page.evaluate("document.body.style.height = '300vh'")
    board = phone.page.get_by_role("grid")
    before = board.bounding_box()
    phone.swipe(centre(phone.piece("X")), centre(phone.cell(4, 4)))
    phone.swipe(centre(phone.cell(4, 4)), centre(phone.cell(1, 2)))
    expect(phone.cell(0, 2)).to_have_accessible_name(re.compile("piece X"))
    assert phone.page.evaluate("scrollY") == 0
    phone.button("Hint").click()
    expect(phone.hint).to_be_visible()
    assert board.bounding_box() == before


def test_leaving_in_mid_drag_drops_nothing(player):
    player.open("first-tiling")
    player.drag(centre(player.piece("L")), centre(player.cell(1, 1)), release=False)
    player.open("dominoes")
    expect(player.piece("D")).to_be_visible()
    player.page.mouse.up()
    expect(player.button("Undo")).to_be_disabled()


def test_the_mark_of_the_focus_leaves_a_corner_to_the_region_s_letter(player):
    brackets = player.page.locator(".focus-mark > :visible")
    player.open("regions-6")
    player.cell(0, 0).focus()
    player.press("ArrowRight")
    expect(brackets).to_have_count(4)
    player.use("Share")
    player.button("Edit a copy").click()
    expect(player.button("Play")).to_be_visible()
    player.cell(0, 0).focus()
    player.press("ArrowRight")
    expect(brackets).to_have_count(3)
    x, y = centre(player.cell(0, 1))
    assert not any(left < x and top < y for left, top in map(centre, brackets.all()))
