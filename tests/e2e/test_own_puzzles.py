"""Work on one's own puzzles outlasts edits, second tabs and stray taps."""

import re

import pytest
from e2e.player import Player, centre, styled
from e2e.storage import stored
from e2e.test_editor import OWN, begin, choose, expect_finding
from playwright.sync_api import expect


def title_of(player):
    return player.page.get_by_role("textbox", name="Title")


def test_a_copy_keeps_its_moves_and_a_new_title_keeps_its_game(player):
    page = player.page
    player.open("queens-4")
    player.click_cells((0, 1), (1, 3))
    player.button("Share").click()
    player.button("Edit a copy").click()
    title_of(player).fill("First")
    expect(player.cells_with("queen")).to_have_count(2)
    player.button("Play").click()
    expect(player.button("Hint")).to_be_visible()
    player.click_cells((2, 0))
    player.button("Share").click()
    player.button("Edit").click()
    title_of(player).fill("Second")
    player.visit("")
    page.locator(styled("underway")).get_by_role("link", name="Second").click()
    expect(player.cells_with("queen")).to_have_count(3)
    player.cell(3, 2).click()
    player.expect_verdict("solved")
    player.visit("make")
    expect(page.locator(styled("own-card"))).to_contain_text("Solved")


def test_a_copy_of_an_own_puzzles_link_leaves_the_original_alone(player):
    page = player.page
    begin(player, "Chess queens")
    player.button("Play").click()
    expect(player.button("Hint")).to_be_visible()
    original = page.url
    player.click_cells((0, 1), (1, 3))
    page.goto(player.link())
    player.button("Share").click()
    player.button("Edit a copy").click()
    expect(title_of(player)).to_have_value("Chess queens (2)")
    player.button("Blocked square").click()
    player.click_cells((1, 3))
    expect(page.get_by_role("status").filter(has_text="That removed 1 move.")).to_be_visible()
    player.button("Remove 1 move").click()
    player.button("Play").click()
    expect(player.button("Hint")).to_be_visible()
    expect(player.cells_with("queen")).to_have_count(0)
    page.goto(original)
    expect(player.cells_with("queen")).to_have_count(2)


def test_keeping_a_link_keeps_its_moves_and_makes_no_twin(player):
    player.open("queens-4")
    player.click_cells((0, 1))
    player.page.goto(player.link())
    for _ in range(2):
        player.page.reload()
        player.button("Share").click()
        player.button("Keep in my puzzles").click()
    player.visit("make")
    player.page.locator(f"{styled('own-card')} a[href^='#/own/']").click()
    expect(player.cells_with("queen")).to_have_count(1)


def test_drafts_and_cards_follow_another_tab(player):
    begin(player, "Chess queens")
    title_of(player).fill("A")
    other = Player(player.page.context.new_page(), player.site)
    other.page.goto(player.page.url)
    other.cell(2, 2).click()
    expect(player.cells_with("queen")).to_have_count(1)
    title_of(player).fill("AB")
    expect(title_of(other)).to_have_value("AB")

    player.visit("make")
    title_of(other).fill("ABC")
    player.button("Delete ABC").click()
    player.button("Bring it back").click()
    player.page.get_by_role("link", name="Edit ABC").click()
    expect(player.cells_with("queen")).to_have_count(1)


def test_a_double_tap_on_a_kind_draws_nothing_and_leaves_no_card(phone):
    phone.visit("edit")
    for kind in ["Queens", "Pieces", "Chess queens"]:
        phone.button(kind).tap()  # so that its desk is there for the second tap
        expect(phone.page.get_by_role("grid")).to_be_visible()
        phone.page.go_back()
        phone.press("Shift")  # or the next tap would be that one's second
        at = centre(phone.button(kind))
        phone.page.touchscreen.tap(*at)
        phone.page.wait_for_function("() => document.querySelector('[data-finding]')")
        phone.page.touchscreen.tap(*at)
        expect(phone.button("Undo")).to_be_disabled()
        phone.page.go_back()
    assert stored(phone, OWN) == {}
    phone.button("Chess queens").press("Enter")
    phone.button("Play").press("Enter")
    expect(phone.button("Hint")).to_be_visible()


@pytest.mark.solver
def test_a_box_with_one_answer_is_fair_and_keeps_its_pictures(player):
    begin(player, "Edge matching")
    choose(player, "Rows", "1 row")
    choose(player, "Columns", "2 columns")
    player.cell(0, 0, 0).focus()
    player.press(*"bcddbCdd", "a")  # the last is one too many
    expect(player.cells_with("tile 2, left: d")).to_have_count(1)
    expect_finding(player, "one", "2 with turns.")
    player.button("Answer").click()
    answer = player.page.get_by_role("dialog")
    expect(answer.locator("svg text")).to_have_count(2)
    expect(answer).to_contain_text(re.compile("tile 1.*fox"))
    expect(answer).not_to_contain_text("fish")


def test_backup_warns_unless_storage_is_persistent(player):
    player.page.add_init_script("""
      navigator.storage.persist = async () => (sessionStorage.granted = "yes");
      navigator.storage.persisted = async () => "granted" in sessionStorage;
    """)
    warning = player.page.get_by_text("seven days")
    player.visit("")
    player.button("Backup").click()
    expect(warning).to_be_visible()
    player.open("queens-4")
    player.click_cells((0, 1))
    assert player.page.evaluate("sessionStorage.granted") == "yes"
    player.visit("")
    player.button("Backup").click()
    expect(player.button("Export everything")).to_be_visible()
    expect(warning).to_have_count(0)
