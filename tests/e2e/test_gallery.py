import datetime
import gzip
import re

import pytest
from e2e.player import CATALOG, ROOT, solution_of, styled
from e2e.storage import BLOCK
from playwright.sync_api import expect


def win_first_tiling(player):
    player.visit("puzzles")
    player.page.get_by_role("link", name="First tiling").click()
    player.win_by_painting("first-tiling")
    player.button("Next puzzle").click()
    expect(player.page).to_have_url(re.compile(f"#/play/{CATALOG[1]['id']}$"))
    player.leave()


def solved_cards(player):
    return player.page.get_by_role("link").filter(has=player.page.get_by_text("Solved", exact=True))


def test_a_win_is_remembered_and_each_card_gets_its_picture(player):
    win_first_tiling(player)
    player.page.reload()
    folded = 8  # the bead sets' other boards, and the other calendars
    expect(player.page.get_by_role("listitem")).to_have_count(len(CATALOG) - folded)
    expect(solved_cards(player)).to_contain_text("First tiling")
    for picture in player.page.get_by_role("listitem").locator(styled("card-picture")).all():
        picture.evaluate("one => one.scrollIntoView()")
        expect(picture.locator("svg").first).to_be_attached()


@pytest.mark.solver
def test_play_goes_on_where_storage_is_blocked(player):
    player.page.add_init_script(BLOCK)
    win_first_tiling(player)
    expect(solved_cards(player)).to_contain_text("First tiling")
    player.open("queens-4")
    player.take_hint()


def test_every_unfinished_game_is_shown_and_can_be_put_away(player):
    page = player.page
    for size in range(4, 18):
        page.clock.set_fixed_time(datetime.datetime(2026, 12, size, 12))
        player.open(f"queens-{size}")
        expect(page.get_by_role("heading")).to_have_text(f"{size} queens")
        player.cell(0, 0).press("q")
    player.visit("")
    games = page.locator(styled("underway")).get_by_role("link")
    player.button("Show all 14").first.click()
    expect(games).to_have_count(14)
    expect(games.first).to_contain_text(re.compile("17 queens17 × 17.* · Today"))
    expect(games.last).to_contain_text("Dec 4")
    expect(games.last.locator("svg")).to_be_visible()

    player.button("Put away 17 queens").click()
    page.reload()
    expect(games.first).to_contain_text(re.compile("16 queens.*Yesterday"))
    player.button("1 game put away").click()
    games.first.click()
    expect(player.cells_with("queen")).to_have_count(1)


def test_the_search_finds_a_puzzle_and_is_still_there_on_the_way_back(player):
    page = player.page
    player.visit("puzzles")
    found = page.locator(styled("collection")).get_by_role("link")
    page.get_by_role("searchbox").fill("bathtub SOMA")
    found.click()
    expect(page).to_have_url(re.compile("#/play/soma-bathtub$"))
    page.go_back()
    expect(found).to_have_count(1)
    page.get_by_role("searchbox").fill("zzz")
    expect(page.get_by_text("Nothing by that name.")).to_be_visible()


def test_home_fits_two_screens_of_a_phone(phone):
    page = phone.page
    phone.visit("")

    def expect_two_screens():
        assert page.evaluate("document.documentElement.scrollHeight") <= 2 * 664
        assert page.evaluate("document.documentElement.scrollWidth") == 390

    for name in ("Choose a picture", "I have the real toy"):
        expect(phone.button(name)).to_be_in_viewport(ratio=1)
    expect_two_screens()
    for size in range(4, 8):
        phone.open(f"queens-{size}")
        expect(page.get_by_role("heading")).to_have_text(f"{size} queens")
        phone.cell(0, 0).press("q")
    page.goto(f"{phone.site}?lang=de#/")  # whose words are the longest
    expect(page.locator(styled("underway")).get_by_role("link")).to_have_count(4)
    expect_two_screens()


def test_each_way_back_leads_to_the_place_that_was_left(phone):
    page = phone.page

    def follow(name):
        link = page.get_by_role("link", name=name)
        link.scroll_into_view_if_needed()
        place = link.bounding_box()
        assert page.evaluate("scrollY") > 0
        link.press("Enter")
        expect(link).to_have_count(0)
        return lambda: phone.wait_until(lambda: link.bounding_box() == place)

    phone.visit("")
    expect_door = follow("More puzzles")
    expect(page.get_by_role("searchbox")).to_be_in_viewport()
    expect_card = follow("Pentominoes 3×20")
    for step, expect_place in [
        (page.go_back, expect_card),
        (page.go_back, expect_door),
        (page.go_forward, expect_card),
    ]:
        step()
        expect_place()
    follow("Pentominoes 3×20")
    phone.leave()
    expect_card()
    page.go_back()
    page.reload()
    phone.leave()
    expect(page).to_have_url(re.compile("#/puzzles$"))


def test_a_real_toy_can_be_copied_from_the_first_screen(phone):
    phone.visit("")
    phone.button("I have the real toy").tap()
    phone.take_time()
    phone.page.get_by_role("dialog").get_by_role("link", name="Pentominoes").tap()
    move = solution_of("pentominoes-6x10")[0]
    phone.paint(move["cells"])
    expect(phone.cells_with(f"piece {move['piece']}")).to_have_count(5)


def test_unknown_addresses_say_so(player):
    for route in ["play/nothing", "generated/regions/13/easy/1", "%"]:
        player.open("queens-1")
        player.visit(route)
        expect(player.page.get_by_role("heading")).to_have_text("There is no such puzzle")
    player.page.get_by_role("link", name="All puzzles").click()
    expect(player.page).to_have_url(f"{player.site}#/puzzles")


@pytest.mark.solver
def test_the_calendar_opens_on_today_and_takes_any_date(player):
    player.page.clock.set_fixed_time(datetime.datetime(2025, 1, 25, 12))
    player.open("calendar")
    player.expect_verdict("promising", "216 solutions left")
    player.page.get_by_label("Month", exact=True).select_option(label="Oct")
    expect(player.cell(0, 0)).to_have_accessible_name(re.compile("Jan"))
    player.page.get_by_label("Day", exact=True).select_option(label="6")
    expect(player.page).to_have_url(re.compile("calendar-10-06$"))
    player.expect_verdict("promising", ": 7 solutions left")


def test_the_board_needs_under_160_kb(player):
    """That is all that arrives before Pyodide, so the worker's script counts too."""
    paths = set()
    player.page.on("request", lambda request: paths.add(request.url.removeprefix(player.site)))
    player.open("pentominoes-6x10")
    player.page.wait_for_load_state("networkidle")  # the toy's controls come after the board
    files = [ROOT / "dist" / (path or "index.html") for path in paths]
    files += (ROOT / "dist").glob("assets/worker-*.js")
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 160_000


def test_a_visit_to_a_lesson_leaves_the_cards_as_they_were(player):
    def looks():
        pictures = player.page.locator(styled("path-picture"))
        expect(pictures.first.locator("svg")).to_be_visible()
        return pictures.first.locator("path").evaluate_all(
            "(all) => all.map((path) => getComputedStyle(path).fill)"
        )

    win_first_tiling(player)
    player.leave()
    before = looks()
    player.visit("learn/queens")
    expect(player.page.get_by_role("navigation", name="Lessons")).to_be_visible()
    player.visit("")
    assert looks() == before


@pytest.mark.parametrize("kind", ["js", "css"])
def test_a_screen_that_did_not_download_can_be_tried_again(player, kind):
    page = player.page
    player.open("queens-4")
    page.route(f"**/assets/*.{kind}", lambda route: route.abort())
    player.visit("edit")
    expect(player.button("Try again")).to_be_visible()
    page.unroute_all()
    with page.expect_event("load"):
        player.button("Try again").click()
    expect(player.button("Edge matching")).to_be_visible()
