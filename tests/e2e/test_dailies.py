"""Dailies and endless puzzles. The boards come from the packs, and the clock is always set."""

import json
import re
from datetime import datetime
from pathlib import Path

import pytest
from e2e.player import read_pack, styled
from e2e.storage import store, stored
from playwright.sync_api import expect

import py_solver
from py_solver.bank.codes import state_of

MONDAY, TUESDAY = "2026-12-14", "2026-12-15"
# What the first release stored on 30 November and 17 December, and the next on the 18th and 19th.
RELEASED = json.loads(Path(__file__).with_name("released_dailies.json").read_text(encoding="utf-8"))


def code_on(day):
    return read_pack(f"daily-{day[:7]}")[f"{day}/regions"][1]


def set_time(player, day, time="12:00"):
    player.page.clock.set_fixed_time(datetime.fromisoformat(f"{day}T{time}"))


def expect_regions(player, rows):
    for row, letters in enumerate(rows):
        cells = player.page.locator(f'[data-cell^="{row},"]')
        expect(cells).to_have_count(len(letters))
        names = cells.evaluate_all("cells => cells.map((cell) => cell.ariaLabel)")
        shown = re.findall(r"REGION (\w)\b", " ".join(names).upper())
        assert shown == [letter.upper() for letter in letters]


def expect_board(player, code):
    expect_regions(player, code.split(":")[2].split("/"))


def win(player, code):
    for move in next(py_solver.Position(state_of(code)).solutions()).moves:
        player.cell(*move.cell).press("q")
    player.expect_verdict("solved")


def card(player, name="Daily queens"):
    return player.page.locator(styled("daily-cards")).get_by_role("link", name=name)


def figure(player, name):
    return player.page.get_by_role("dialog").locator(f"dt:text-is('{name}') + dd")


def test_a_win_after_midnight_keeps_its_board_its_streak_and_its_link(player, stranger):
    page = player.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    won = {"seconds": 3000, "hints": 0, "checked": False, "solved": True}
    store(player, {"promising.daily.v1": json.dumps({"2026-12-13/regions": won})})
    set_time(player, MONDAY, "23:50")
    player.visit("")
    expect(card(player)).to_contain_text(re.compile("Easy.*1-day streak.*Play"))
    card(player).click()
    expect_board(player, code_on(MONDAY))
    expect(page.get_by_role("timer")).not_to_have_text("0:00")
    player.cell(0, 0).press("x")
    page.go_back()
    expect(card(player)).to_contain_text("Go on")
    card(player).click()
    expect(player.cells_with("crossed")).to_have_count(1)

    set_time(player, TUESDAY, "00:10")
    page.reload()
    expect(page.get_by_text("This is yesterday’s puzzle.")).to_be_visible()
    expect_board(player, code_on(MONDAY))
    player.button("Undo").click()
    player.choose_assistance("Show the time", False)
    expect(page.get_by_role("timer")).to_have_count(0)
    win(player, code_on(MONDAY))
    expect(figure(player, "Streak")).to_have_text("2")
    expect(page.get_by_role("dialog")).to_contain_text("faster than your usual 50:00")
    expect(page.get_by_role("dialog")).to_contain_text("New puzzles in 23:50:00")
    player.button("Copy result").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    shared = re.fullmatch(
        rf"Promising · {MONDAY}\nDaily queens: \d+:\d\d · no hints\n"
        r"⬜⬜⬜⬜⬜🟩🟩 2-day streak\n(\S+)",
        page.evaluate("navigator.clipboard.readText()"),
    )
    page.get_by_role("link", name="Next up: today’s queens").click()
    expect(page.locator(styled("titles"))).to_contain_text("Today")
    expect_board(player, code_on(TUESDAY))

    friend = stranger()
    set_time(friend, "2031-06-01")
    friend.page.goto(shared[1])
    expect_board(friend, code_on(MONDAY))
    expect(friend.page.locator(styled("titles"))).to_contain_text(re.compile(r"Beat \d+:\d\d"))
    friend.button("Pause").press("Enter")
    expect(friend.page.locator("main")).to_have_css("opacity", "0")
    friend.press("Enter")
    expect(friend.button("Pause")).to_be_focused()
    win(friend, code_on(MONDAY))
    expect(figure(friend, "Your friend")).to_contain_text("no hints")


def test_the_first_screen_follows_the_date_both_in_view_and_when_it_wakes(player):
    page = player.page
    page.clock.install(time=datetime.fromisoformat(f"{MONDAY}T23:00"))
    player.visit("daily/regions")
    win(player, code_on(MONDAY))
    player.visit("")
    expect(card(player)).to_contain_text("Solved")
    heading = page.get_by_role("heading", name="Today")

    page.clock.fast_forward("01:00:00")
    expect(heading).to_contain_text("Tuesday, December 15")
    expect(card(player)).to_contain_text(re.compile("1-day streak.*Play"))

    # No timer runs in a tab that sleeps.
    page.clock.pause_at(datetime(2026, 12, 15, 9))
    page.clock.set_system_time(datetime(2026, 12, 20, 9))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    expect(heading).to_contain_text("Sunday, December 20")
    expect(card(player).locator(styled("daily-facts"))).to_have_text("Expert")
    page.clock.resume()
    card(player).click()
    expect_board(player, code_on("2026-12-20"))


def test_in_the_morning_an_untouched_board_moves_on_and_a_begun_one_leads_on(player):
    page = player.page
    set_time(player, MONDAY, "20:00")
    player.visit("daily/regions")
    expect_board(player, code_on(MONDAY))
    set_time(player, TUESDAY, "08:00")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    expect(page.locator(styled("titles"))).to_contain_text("Today")
    expect_board(player, code_on(TUESDAY))
    player.cell(0, 0).press("x")
    set_time(player, "2026-12-16", "08:00")
    page.reload()
    expect(page.get_by_text("This is yesterday’s puzzle.")).to_be_visible()
    player.button("Play today’s").press("Enter")
    expect(page.locator(styled("titles"))).to_contain_text("Today")
    expect(player.cell(0, 0)).to_be_focused()
    expect_board(player, code_on("2026-12-16"))


def test_the_calendar_opens_past_days_and_shows_what_is_solved(phone):
    page = phone.page
    set_time(phone, "2026-12-20")
    phone.visit("")
    page.get_by_role("link", name="Calendar", exact=True).tap()
    expect(page.get_by_role("button", name="December 21")).to_be_disabled()
    page.get_by_role("button", name="December 20").press("ArrowUp")
    expect(page.get_by_role("button", name="December 13")).to_be_focused()
    page.get_by_role("button", name="December 14").tap()
    card(phone).tap()
    win(phone, code_on(MONDAY))
    expect(figure(phone, "Streak")).to_have_text("0")
    page.go_back()  # closes the result
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.go_back()
    expect(page.get_by_role("button", name="December 14, 2026: 1 of 5 solved")).to_be_visible()
    expect(card(phone)).to_contain_text("Solved")
    phone.visit("daily/regions/2026-12-25")
    expect(page.get_by_role("heading", level=1)).to_have_text("Not yet!")


def test_released_streaks_carry_over_and_their_boards_win_over_the_banks(player):
    page = player.page
    store(player, RELEASED)
    set_time(player, "2026-12-19")
    player.visit("")
    expect(card(player, "Daily edges")).to_contain_text("2-day streak")
    expect(card(player)).to_contain_text(re.compile("Medium.*Go on"))
    before_the_bank = page.locator(styled("underway")).get_by_role("link", name="Nov 30")
    for link, day in [(card(player), "2026-12-19"), (before_the_bank, "2026-11-30")]:
        link.click()
        save = json.loads(RELEASED[f"promising.game.v1.daily/{day}/regions"])
        expect_regions(player, save["start"]["puzzle"]["regions"])
        expect(player.cells_with("queen")).to_have_attribute("data-cell", "2,2")
        expect(player.cells_with("crossed")).to_have_attribute("data-cell", "0,0")
        page.go_back()
    player.visit("daily/edges/2026-12-17")
    player.expect_verdict("solved")
    expect(page.locator(styled("confetti"))).to_have_count(0)
    player.button("Restart").click()
    player.button("Your result").click()
    expect(figure(player, "Time")).to_have_text("0:07")


@pytest.mark.own_solver
def test_only_a_hint_that_is_shown_counts_and_only_once(player):
    page = player.page
    page.context.route("**/worker-*.js", lambda route: route.abort(), times=1)
    set_time(player, MONDAY)
    player.visit("daily/regions")
    player.expect_solver("failed")
    player.cell(0, 0).press("q")
    player.button("Hint").click()
    player.button("Undo").click()
    page.reload()
    for _ in range(2):
        player.hint_step("look")
        player.press("Escape")
        expect(player.hint).to_have_count(0)
    win(player, code_on(MONDAY))
    expect(figure(player, "Hints")).to_have_text("1")


def test_endless_play_goes_through_the_bank_without_the_solver(player):
    page = player.page
    codes = {key: entry[1] for key, entry in read_pack("endless-regions").items()}
    player.visit("puzzles")
    page.locator(styled("endless")).get_by_role("link", name="Queens").click()
    win(player, codes["easy/1"])
    player.button("Next puzzle").click()
    player.expect_verdict("pending")
    page.reload()
    expect_board(player, codes["easy/2"])
    page.get_by_label("Level").select_option("expert")
    expect(page).to_have_url(re.compile("#/endless/regions/expert/."))
    expect_board(player, codes["expert/1"])


@pytest.mark.solver
def test_endless_play_goes_on_with_puzzles_made_in_the_background(player):
    page = player.page
    first = {"easy/1": read_pack("endless-edges")["easy/1"]}
    last_pack = {"version": 1, "puzzles": first}
    page.route("**/endless-edges.json", lambda route: route.fulfill(json=last_pack))
    player.visit("endless/edges/easy")
    player.wait_until(lambda: 'spares":["' in str(stored(player, "promising.endless")))
    banked = page.url
    player.hold_solver()
    page.reload()
    player.button("New puzzle").click()
    expect(page).to_have_url(re.compile(f"^(?!{re.escape(banked)}).*#/endless/edges/easy/."))
    expect(page.get_by_role("grid")).to_be_visible()


def test_a_slow_pack_says_so_and_one_that_fails_can_be_tried_again(player):
    held = []
    player.page.route("**/bank/*", lambda route: held.append(route))
    set_time(player, MONDAY)
    player.visit("daily/regions")
    expect(player.page.get_by_text("Loading…")).to_be_visible()
    held[0].abort()
    player.page.unroute("**/bank/*")
    player.button("Try again").click()
    expect_board(player, code_on(MONDAY))
