"""A toy's labels, blockers and colours can be entered, are kept, and reach a friend."""

import re
import tomllib

import pytest
from e2e.player import Player, centre, styled
from e2e.test_editor import begin, choose, expect_finding
from e2e.test_sharing import downloaded
from playwright.sync_api import expect

BLACK = "#26262b"
BRUSH = "What to put on the board"


def test_a_calendar_entered_by_hand_reaches_a_friend_in_german(player, stranger):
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

    friend = stranger(locale="de-DE")
    friend.page.goto(player.link())
    expect(friend.cells_with("Okt")).to_have_count(1)
    expect(friend.page.locator(f"{styled('board')} {styled('in-window')}")).to_have_text("Dez")
    expect(friend.page.get_by_role("grid", name="Frei bleiben: Dez")).to_be_visible()


def blacken(player, *names):
    player.button("Settings").click()
    player.button("Piece colours").click()
    for name in names:
        shown = player.piece(name).locator(styled("slot-label")).text_content()
        player.page.get_by_role("dialog").get_by_role("button", name=f"piece {shown},").click()
        player.button("black").click()
        expect_black(player, name)
    while player.page.get_by_role("dialog").count():
        player.press("Escape")


def expect_black(player, *names):
    for name in names:
        expect(player.piece(name).locator(f'[fill="{BLACK}"]').first).to_be_attached()


def test_a_colour_is_remembered_for_all_of_a_toys_boards(player, site):
    other = Player(player.page.context.new_page(), site)
    other.open("twelve-pieces")
    player.open("twelve-pieces")
    blacken(player, "J", "N")
    expect_black(other, "J", "N")
    player.open("bead-triangle")
    player.page.reload()
    expect_black(player, "J", "N")


@pytest.mark.solver
@pytest.mark.parametrize("toy", ["twelve-pieces", "pentominoes-6x10"])
def test_chosen_colours_reach_links_files_and_print(player, stranger, toy):
    player.page.add_init_script("window.print = () => {}")
    player.open(toy)
    player.paint([(1, 0), (0, 0), (0, 1), (0, 2), (0, 3)])
    blacken(player, "N", "U")
    friend = stranger()
    friend.page.goto(player.link())
    expect_black(friend, "N", "U")
    player.button("Share").click()
    colours = tomllib.loads(downloaded(player, "Puzzle file")[1].read_text())["colours"]
    assert [name for name in sorted(colours) if colours[name] == BLACK] == ["N", "U"]
    player.button("Print").click()
    expect(
        player.page.locator(f"{styled('cut-outs')} {styled('piece')}[fill='{BLACK}']")
    ).to_have_count(2)
    player.page.reload()
    expect(player.cells_with("piece")).to_have_count(5)


def test_a_recoloured_puzzle_is_not_kept_twice(player):
    player.open("twelve-pieces")
    player.page.goto(player.link())
    for name in "JN":
        player.button("Share").click()
        player.button("Keep in my puzzles").click()
        player.button("Close").click()
        player.settle()
        blacken(player, name)
    player.visit("make")
    expect(player.page.locator(styled("own-card"))).to_have_count(1)


@pytest.mark.solver
def test_the_editor_marks_what_it_speaks_of_and_names_colours(player):
    player.open("twelve-pieces")
    player.button("Share").click()
    player.button("Edit a copy").click()
    choose(player, BRUSH, "Givens")
    player.button("Piece F").click()  # Kanoodle's letter
    expect(player.page.locator(styled("brush"))).to_contain_text("white piece")
    player.click_cells((0, 1), (1, 1), (1, 0))
    expect_finding(player, "none", "marked cell")
    expect(player.cell(0, 0)).to_have_accessible_name(re.compile("marked"))
    expect(player.page.locator(styled("mark", "trouble"))).to_have_count(1)


@pytest.mark.solver
def test_a_hint_names_a_piece_by_its_colour(player):
    player.open("seven-blockers")
    player.expect_verdict("promising")
    player.hint_step("look")
    player.hint_step("reason")
    player.hint_step("move", "piece where it is shown")
    expect(player.hint.locator(styled("dab")).last).to_be_visible()


@pytest.mark.solver
def test_a_toy_is_exported_and_printed_whole(player):
    player.page.add_init_script("window.print = () => {}")
    player.open("seven-blockers")
    player.button("Share").click()
    written = tomllib.loads(downloaded(player, "Puzzle file")[1].read_text())
    assert [len(written[part]) for part in ("colours", "blockers", "choices")] == [9, 7, 7]
    assert ">F6<" in downloaded(player, "SVG")[1].read_text()
    player.button("Print").click()
    sheet = player.page.locator(styled("worksheet"))
    expect(sheet.locator("section > svg").first.locator(styled("on-peg"))).to_have_count(7)
    expect(sheet.locator(f"{styled('cut-outs')} [fill='#f58a1f']")).to_have_count(1)


@pytest.mark.solver
def test_a_given_being_painted_is_not_mixed_up_with_where_solutions_differ(player):
    player.open("calendar-12-29")
    player.button("Share").click()
    player.button("Edit a copy").click()
    choose(player, BRUSH, "Givens")
    differences = player.page.locator(f"{styled('board')} {styled('mark', 'hint')}")
    expect(differences).to_have_count(1)
    player.click_cells((2, 0))
    expect(player.page.locator(f"{styled('board')} {styled('paint')}")).to_be_visible()
    expect(differences).to_have_count(0)
    player.click_cells((2, 0))
    expect(differences).to_have_count(1)
