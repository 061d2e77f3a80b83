"""Nothing is lost: not by a reload, a second tab, full storage or a damaged save."""

import re
from datetime import date

import years
from e2e.player import Player
from e2e.storage import FILL, RECENT_GAMES, store, stored
from playwright.sync_api import expect

KEY = "promising.game.v1.play/queens-8"


def queens(player):
    return player.cells_with("queen")


def play_a_copy(player):
    player.open("queens-8")
    player.button("Share").click()
    player.button("Edit a copy").click()
    player.button("Play").click()
    player.expect_verdict("pending")


def test_a_closed_tab_brings_back_the_position_its_notes_and_its_history(player):
    player.open("queens-8")
    player.click_cells((0, 0), (1, 4))
    player.cell(7, 7).click(button="right")
    player.click_cells((2, 7))
    player.button("Undo").click()

    later = Player(player.page.context.new_page(), player.site)
    later.visit("")
    later.page.get_by_role("link", name="8 queens").click()
    expect(later.cells_with("crossed out")).to_have_attribute("data-cell", "7,7")
    for button, count in [("Redo", 3), ("Undo", 2), ("Undo", 2), ("Undo", 1)]:
        later.button(button).click()
        expect(queens(later)).to_have_count(count)
    expect(queens(player)).to_have_count(1)  # the first tab follows, and so overwrites nothing
    player.open("queens-6")
    player.click_cells((0, 1))
    later.page.reload()
    expect(queens(later)).to_have_attribute("data-cell", "0,0")


def test_full_storage_gives_a_notice_and_a_backup_carries_the_game_over(player, stranger):
    page = player.page
    player.open("queens-8")
    page.evaluate(FILL)
    player.click_cells((0, 0), (1, 4))
    expect(page.get_by_text("This browser isn’t saving")).to_be_visible()
    with page.expect_event("dialog") as question:
        page.evaluate("setTimeout(() => location.reload())")
    question.value.dismiss()
    player.button("Backup").click()
    with page.expect_download() as download:
        player.button("Export everything").click()

    other = stranger()
    other.visit("")
    other.button("Backup").click()
    foreign = {"name": "a.json", "mimeType": "", "buffer": b"[]"}
    for file, words in [(foreign, "Nothing has changed"), (download.value.path(), "Imported!")]:
        other.page.locator("dialog input[type=file]").set_input_files(file)
        expect(other.page.get_by_role("dialog")).to_contain_text(words)
    other.button("Close").click()
    other.page.get_by_role("link", name="8 queens").click()
    expect(queens(other)).to_have_count(2)


def test_a_release_s_full_storage_is_emptied_and_the_last_move_is_saved(player):
    page, old = player.page, years.entries(30, date(2026, 12, 31), logs=False)
    page.clock.set_fixed_time("2026-12-31T12:00")
    store(player, old)
    page.evaluate(FILL)
    player.visit("")
    player.wait_until(lambda: page.evaluate(RECENT_GAMES) == 0)
    assert stored(player, "promising.") == old
    page.reload()
    page.get_by_role("link", name="Daily stars").filter(has_text="Dec 26").click()
    expect(player.cells_with("crossed").first).to_be_attached()
    player.open("queens-8")
    player.click_cells((0, 0))
    later = Player(page.context.new_page(), player.site)
    page.close()
    later.open("queens-8")
    expect(queens(later)).to_have_count(1)


def test_a_tab_that_is_frozen_overnight_wakes_to_what_another_has_played(player):
    page = player.page
    page.clock.set_fixed_time("2026-12-14T20:00")
    player.visit("daily/regions")
    player.cell(0, 0).press("q")
    browser = page.context.new_cdp_session(page)
    browser.send("Page.setWebLifecycleState", {"state": "frozen"})
    other = Player(page.context.new_page(), player.site)
    other.visit("daily/regions/2026-12-14")
    other.cell(2, 3).press("q")
    browser.send("Page.setWebLifecycleState", {"state": "active"})
    page.clock.set_fixed_time("2026-12-15T08:00")
    other.page.reload()
    other.wait_until(lambda: other.page.evaluate(RECENT_GAMES) == 0)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    expect(queens(player)).to_have_count(2)
    player.cell(4, 1).press("q")
    expect(queens(other)).to_have_count(3)
    player.button("Play today’s").click()
    expect(queens(player)).to_have_count(0)


def test_a_save_from_a_newer_version_is_set_aside(player):
    page, newer = player.page, '{"version":3}'
    player.open("queens-4")
    store(player, {KEY: newer})
    player.open("queens-8")
    expect(page.get_by_text(re.compile("set it aside"))).to_be_visible()
    player.click_cells((5, 5))
    page.reload()
    expect(queens(player)).to_have_count(1)
    assert newer in stored(player).values()


def test_a_game_goes_on_through_an_edit_in_another_tab(player):
    play_a_copy(player)
    player.click_cells((0, 0), (1, 4))
    other = Player(player.page.context.new_page(), player.site)
    other.page.goto(player.page.url.replace("/own/", "/edit/"))
    other.button("Blocked square").click()
    other.click_cells((1, 4))
    expect(player.cell(1, 4)).to_have_accessible_name(re.compile("empty, blocked"))
    player.click_cells((2, 5))
    player.page.reload()
    expect(player.cells_with("queen")).to_have_count(2)


def test_a_double_tap_on_delete_loses_nothing(phone):
    phone.open("queens-8")
    phone.use("Share")
    phone.button("Edit a copy").dblclick()
    expect(phone.button("Play")).to_be_visible()
    phone.visit("make")
    expect(phone.page.get_by_role("link", name="Edit 8 queens")).to_have_count(1)
    phone.button("Delete 8 queens").dblclick()
    expect(phone.button("Delete 8 queens")).to_be_visible()


def test_an_own_puzzle_takes_its_game_along_and_brings_it_back(player):
    play_a_copy(player)
    player.click_cells((0, 0))
    player.visit("make")
    games = stored(player, "promising.game")
    for button, left in [("Delete 8 queens", {}), ("Bring it back", games)]:
        player.button(button).click()
        player.wait_until(lambda left=left: stored(player, "promising.game") == left)
    assert len(games) == 1
