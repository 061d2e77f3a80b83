"""A toy's labels, blockers and colours can be entered, are kept, and reach a friend."""

import tomllib

import pytest
from e2e.player import Player, centre
from e2e.test_editor import begin, choose
from e2e.test_sharing import downloaded
from playwright.sync_api import expect

BRUSH = "What to put on the board"


def test_a_calendar_entered_by_hand_reaches_a_friend_in_german(player, new_context, site):
    begin(player, "Pieces")
    choose(player, "Rows", "2 rows")
    choose(player, "Columns", "3 columns")
    player.button("Standard pieces").click()
    player.page.get_by_role("region", name="Pentominoes").get_by_role("button").first.click()
    choose(player, BRUSH, "Labels")
    player.page.get_by_role("textbox", name="Next label").fill("Oct")
    player.drag(centre(player.cell(0, 0)), centre(player.cell(0, 2)))
    player.drag(centre(player.cell(1, 0)), centre(player.cell(1, 2)))
    choose(player, BRUSH, "Blockers")
    player.click_cells((0, 2))
    choose(player, BRUSH, "Givens")
    player.button("Piece P").click()
    player.click_cells((0, 0), (0, 1), (1, 0), (1, 1), (1, 2))
    expect(player.cells_with("piece P")).to_have_count(5)
    player.click_cells((0, 0))
    expect(player.cells_with("piece P")).to_have_count(0)
    player.page.reload()
    player.button("Play").click()

    friend = Player(new_context(locale="de-DE").new_page(), site)
    friend.page.goto(link := player.link())
    assert "#/link/3/" in link
    expect(friend.cells_with("Okt")).to_have_count(1)
    expect(friend.page.locator(".board .in-window")).to_have_text("Dez")
    expect(friend.page.get_by_role("grid", name="Frei bleiben: Dez")).to_be_visible()


def test_a_colour_is_remembered_for_all_of_a_toys_boards(player):
    player.open("twelve-pieces")
    player.button("Settings").click()
    player.button("Piece colours").click()
    player.button("piece J, orange").click()
    player.button("black").click()
    black = '[fill="#26262b"]'
    expect(player.piece("J").locator(black).first).to_be_attached()
    player.button("piece N, green").click()
    player.button("black").click()
    expect(player.piece("N").locator(black).first).to_be_attached()
    player.open("bead-triangle")
    player.page.reload()
    expect(player.piece("J").locator(black).first).to_be_attached()


@pytest.mark.solver
def test_a_hint_names_a_piece_by_its_colour(player):
    player.open("seven-blockers")
    player.expect_verdict("promising")
    player.hint_step("look")
    player.hint_step("reason")
    player.hint_step("move", "piece where it is shown")
    expect(player.hint.locator(".dab").last).to_be_visible()


@pytest.mark.solver
def test_a_toy_is_exported_and_printed_whole(player):
    player.page.add_init_script("window.print = () => {}")
    player.open("seven-blockers")
    player.button("Share").click()
    written = tomllib.loads(downloaded(player, "Puzzle file")[1].read_text())
    assert [len(written[part]) for part in ("colours", "blockers", "choices")] == [9, 7, 7]
    assert ">F6<" in downloaded(player, "SVG")[1].read_text()
    player.button("Print").click()
    sheet = player.page.locator(".worksheet")
    expect(sheet.locator("section > .drawing").first.locator(".on-peg")).to_have_count(7)
    expect(sheet.locator('.cut-outs [fill="#f58a1f"]')).to_have_count(1)
