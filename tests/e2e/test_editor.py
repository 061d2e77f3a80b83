"""Puzzles of each family are made in the editor, kept in the gallery, and won from their links."""

import re

import pytest
from e2e.player import centre, command_line
from e2e.storage import store, stored
from e2e.test_accessible import violations
from playwright.sync_api import expect

OWN = "promising.own"


def begin(player, kind):
    player.visit("make")
    player.page.get_by_role("link", name="Make a puzzle").click()
    player.button(kind).click()
    expect(player.page.get_by_role("grid")).to_be_visible()


def choose(player, field, option):
    player.page.get_by_role("combobox", name=field, exact=True).select_option(label=option)


def expect_finding(player, state, words=""):
    finding = player.page.locator("[data-finding]")
    expect(finding).to_have_attribute("data-finding", state)
    expect(finding).to_contain_text(words)


@pytest.fixture
def send_to_friend(stranger):
    """Play what is in the editor, and open its link in a browser that has never seen it."""

    def send(author):
        author.button("Play").click()
        friend = stranger()
        friend.page.goto(author.link())
        expect(friend.page.get_by_role("grid")).to_be_visible()
        return friend

    return send


@pytest.mark.solver
def test_regions_by_touch(phone, send_to_friend):
    begin(phone, "Queens")
    choose(phone, "Board size", "4 × 4")
    expect_finding(phone, "unfinished", "1 of 4 regions")
    for row in (1, 2, 3):
        phone.button("New region").tap()
        phone.swipe(centre(phone.cell(row, 0)), centre(phone.cell(row, 3)))
    expect(phone.cells_with("region D")).to_have_count(4)
    expect_finding(phone, "one", "One up to symmetry, but a player must guess.")
    expect_finding(phone, "one", "2 solutions")
    expect(phone.cells_with("differ")).to_have_count(0)
    phone.button("Blocked square").tap()
    phone.cell(0, 0).tap()  # the same two are no longer images of each other
    expect_finding(phone, "many", "2 solutions")
    expect(phone.cells_with("differ")).to_have_count(8)
    phone.button("Compare").tap()
    expect(phone.page.get_by_role("figure")).to_have_count(2)
    phone.button("Close").tap()
    phone.button("Undo").tap()

    phone.cell(0, 2).tap()
    assert phone.cells_with("differ").count() == 0
    expect_finding(phone, "one")
    phone.button("Given queen").tap()
    phone.cell(0, 0).tap()
    expect_finding(phone, "none")
    phone.button("Undo").tap()
    expect_finding(phone, "one")

    friend = send_to_friend(phone)
    for row, column in enumerate([1, 3, 0, 2]):
        friend.cell(row, column).click(click_count=2)
    friend.expect_verdict("solved")


@pytest.mark.solver
def test_tiles_by_mouse(player, send_to_friend):
    begin(player, "Pieces")
    player.page.get_by_role("textbox", name="Title").fill("<b>Mine</b>")
    choose(player, "Rows", "3 rows")
    choose(player, "Columns", "4 columns")
    player.drag(centre(player.cell(0, 0)), centre(player.cell(0, 3)))
    expect(player.cells_with("not drawn")).to_have_count(4)
    player.press("Control+z")
    expect(player.cells_with("not drawn")).to_have_count(0)
    player.press("Control+Shift+z")

    player.button("Standard pieces").click()
    player.page.get_by_role("region", name="Domino").get_by_role("button", name="Add it").click()
    expect_finding(player, "none", "8 free cells, but the pieces left cover 2")
    player.button("Draw a piece").click()
    player.drag(centre(player.cell(2, 1)), centre(player.cell(2, 3)))
    player.page.get_by_role("textbox", name="Name").fill("Bar")
    choose(player, "Copies", "2 copies")
    expect(player.page.locator("[data-area]")).to_contain_text("8 cells, and the pieces cover 8")
    expect_finding(player, "one", "2 with turns and mirrors")
    player.button("Make it a challenge").click()
    expect(player.button("Remove 1 given")).to_be_visible()

    friend = send_to_friend(player)
    expect(friend.page.get_by_role("heading", level=1)).to_have_text("<b>Mine</b>")
    friend.expect_verdict("promising", "1 solution left")
    assert friend.win_by_hints() == 2


@pytest.mark.solver
def test_edges_by_keyboard(player, send_to_friend):
    begin(player, "Edge matching")
    choose(player, "Rows", "1 row")
    choose(player, "Columns", "2 columns")
    choose(player, "Turning", "No turning")
    player.cell(0, 0, 0).focus()
    player.press(*"bcdb", "Backspace", "A")
    assert player.focused_cell() == [0, 1, 0]
    expect_finding(player, "unfinished", "4 sides to go")
    expect(player.button("Play")).to_be_disabled()

    player.page.reload()
    expect(player.cells_with("tile 1, left: A")).to_have_count(1)
    for label in "babb":
        player.button(f"Label {label}").press("Enter")
    expect_finding(player, "one")

    friend = send_to_friend(player)
    for tile, column in [(2, 0), (1, 1)]:
        friend.piece(tile).click()
        friend.cell(0, column).click()
    friend.expect_verdict("solved")


@pytest.mark.solver
def test_a_design_shows_its_level_and_its_hardest_step(player):
    player.visit("paste")
    player.page.get_by_role("textbox").fill(command_line("export", "two-stars-10"))
    expect(player.page.get_by_text("level: Hard")).to_be_visible()
    player.button("Keep and play").click()
    expect(player.button("Hint")).to_be_visible()
    player.page.goto(player.page.url.replace("#/own/", "#/edit/"))
    expect_finding(player, "one", "One solution · Hard Locked in")
    player.button("Hardest step").click()
    dialog = player.page.get_by_role("dialog")
    expect(dialog).to_contain_text("Techniques: Locked in")
    expect(dialog.get_by_role("status")).to_contain_text("4 missing stars of rows 1 to 3")


def test_edge_tiles_are_given_by_hand(player):
    begin(player, "Edge matching")
    choose(player, "Rows", "1 row")
    choose(player, "Columns", "3 columns")
    player.cell(0, 0, 0).focus()
    player.press(*"abcd", *"Bccc", *"dddd")
    player.button("Givens").click()
    player.click_cells((0, 0), (0, 1))
    expect(player.cell(0, 1)).to_have_accessible_name(re.compile("tile 2.*left B.*given"))
    player.click_cells((0, 2))
    expect(player.page.get_by_text("Tile 3 doesn’t fit there.")).to_be_visible()
    player.click_cells((0, 1))  # it fits in no other turn
    expect(player.cells_with("given")).to_have_count(1)
    player.cell(0, 0).press("Enter")
    player.press("Backspace")  # rubs out no label that is out of sight
    expect(player.cell(0, 0)).to_have_accessible_name(re.compile("tile 1: top d, right a"))
    player.button("Play").click()
    expect(player.piece(2)).to_be_visible()
    expect(player.cell(0, 0)).to_have_accessible_name(re.compile("top fox tail.*given"))


@pytest.mark.solver
def test_the_other_grids_and_their_sets(player):
    for kind, pieces in [("Hexagons", 7), ("Triangles", 12), ("Cubes", 7)]:
        begin(player, kind)
        player.button("Standard pieces").click()
        player.button(f"Add all {pieces}").click()
        expect_finding(player, "many")
    expect_finding(player, "many", "240 solutions 11,520 with turns and mirrors")
    player.cell(1, 0, 0).focus()
    player.press("ArrowDown", "ArrowRight", "Enter")
    expect(player.cell(1, 1, 1)).to_have_attribute("aria-label", re.compile("not drawn"))
    expect_finding(player, "none", "26 free cells")


@pytest.mark.solver
def test_a_choice_of_pieces_is_taken_and_undone(player):
    begin(player, "Pieces")
    choose(player, "Rows", "5 rows")
    choose(player, "Columns", "5 columns")
    player.button("Standard pieces").click()
    player.button("Find pieces with one solution").click()
    dialog = player.page.get_by_role("dialog", name="Choose the pieces")
    expect(dialog.get_by_role("status")).to_have_text("19 choices. There are no others.")
    assert violations(player.page) == []
    choose(player, "Set to choose from", "Tetrominoes")
    expect(dialog.get_by_role("status")).to_contain_text("No choice from this set")
    choose(player, "Set to choose from", "Pentominoes")
    dialog.get_by_role("button", name="Take F, L, P, U").first.press("Enter")
    expect(player.button("Standard pieces")).to_be_focused()
    area = player.page.locator("[data-area]")
    expect(area).to_contain_text("the pieces cover 25")
    expect_finding(player, "one")
    player.press("Control+z")
    expect(area).to_contain_text("the pieces cover 0")


def test_the_gallery_keeps_own_puzzles(player):
    page = player.page
    begin(player, "Cubes")
    player.visit("edit")
    choose(player, "Or start from a puzzle", "First tiling")
    player.button("Edit a copy").click()
    page.get_by_role("textbox", name="Title").fill("Kitchen table")
    store(player, {f"{OWN}.v1.torn": '{"changed":'})
    player.leave()
    page.reload()
    expect(page.get_by_role("link", name=re.compile("^Edit "))).to_have_count(1)

    player.button("Delete Kitchen table").click()
    assert stored(player, OWN) == {}
    player.button("Bring it back").click()
    page.get_by_role("link", name="Edit Kitchen table").click()
    expect(page.get_by_role("textbox", name="Title")).to_have_value("Kitchen table")
    page.go_back()
    page.get_by_role("link", name=re.compile("^Kitchen table")).click()
    expect(player.button("Hint")).to_be_visible()

    player.visit("edit/torn")
    expect(page.get_by_text("isn’t saved in this browser")).to_be_visible()
    assert '{"changed":' in stored(player).values()


@pytest.mark.solver
def test_a_region_board_is_mended_around_a_pin(phone):
    begin(phone, "Queens")
    choose(phone, "Board size", "4 × 4")
    for row in (1, 2, 3):
        phone.button("New region").tap()
        phone.swipe(centre(phone.cell(row, 0)), centre(phone.cell(row, 3)))
    expect_finding(phone, "one", "2 solutions")
    phone.button("Mend").press("Enter")
    expect(phone.button("Add givens instead")).to_be_visible()
    phone.cell(3, 0).tap()
    phone.button("Mend").press("Enter")
    expect_finding(phone, "one", "One solution")
    expect(phone.cells_with("region D, pinned")).to_have_count(4)
    expect(phone.cells_with("changed, before").first).to_be_attached()
    assert violations(phone.page) == []
    phone.button("Done").press("Enter")
    expect(phone.button("Mend")).to_be_focused()
    phone.button("Undo").tap()
    expect_finding(phone, "one", "2 solutions")
