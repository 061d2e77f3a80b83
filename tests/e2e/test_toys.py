"""Finding a real toy, setting it up, and copying a position from it."""

import datetime
import re

import pytest
from e2e.player import Player, centre, solution_of, styled
from e2e.test_accessible import violations
from playwright.sync_api import expect

LOCK = "Lock these as the start"
# Each of these pieces of the bead tray can be painted without lifting the finger.
L = [(1, 0), (0, 0), (0, 1), (0, 2), (0, 3)]
V = [(2, 0), (3, 0), (4, 0), (4, 1), (4, 2)]
SQUARE = [(3, 9), (3, 10), (4, 10), (4, 9)]
STRAIGHT = [(0, 7), (0, 8), (0, 9), (0, 10)]


def from_the_shelf(player, title):
    player.visit("")
    player.button("I have the real toy").click()
    player.page.get_by_role("dialog").get_by_role("link", name=title).click()


def swipe_over(phone, cells):
    touch = phone.page.context.new_cdp_session(phone.page)
    for at, cell in enumerate(cells):
        x, y = centre(phone.cell(*cell))
        event = {"type": "touchMove" if at else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        touch.send("Input.dispatchTouchEvent", event)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    touch.detach()


@pytest.mark.solver
def test_eight_gestures_lead_from_the_first_screen_to_a_verdict_on_four_pieces(phone):
    page = phone.page
    page.set_viewport_size({"width": 390, "height": 664})
    phone.visit("")
    phone.button("I have the real toy").tap()
    toy = page.get_by_role("dialog").get_by_role("link", name="Kanoodle")
    expect(toy).to_be_in_viewport(ratio=1)
    toy.tap()
    for cells in L, V, SQUARE, STRAIGHT:
        swipe_over(phone, cells)
    expect(phone.button(LOCK)).to_be_in_viewport(ratio=1)
    phone.button(LOCK).tap()
    expect(phone.cells_with("given")).to_have_count(18)
    phone.expect_verdict("promising")


@pytest.mark.solver
def test_a_miscopied_start_points_to_the_piece_and_can_be_mended(player):
    player.open("twelve-pieces")
    # This one shuts the corner in.
    for cells in V, [(0, 1), (1, 1), (1, 0)]:
        player.paint(cells)
    player.button(LOCK).click()
    note = player.page.locator(styled("words"))
    expect(note).to_contain_text(
        re.compile("probably copied wrongly. Check the .*white piece first")
    )
    expect(note).to_contain_text("row 1")
    assert violations(player.page) == []
    player.button("Unlock and mend").press("Enter")
    player.cell(1, 1).click()
    expect(note).not_to_contain_text("copied wrongly")
    player.expect_verdict("promising")


def test_a_locked_start_outlasts_a_restart_a_reload_and_a_link(player):
    first, second = [m["cells"] for m in solution_of("twelve-pieces") if len(m["cells"]) == 5][:2]
    given = player.cells_with("given")
    player.open("twelve-pieces")
    player.paint(first)
    player.button(LOCK).dblclick()
    player.paint(second)
    player.button("Restart").click()
    player.page.reload()
    expect(given).to_have_count(5)
    expect(player.cells_with("piece")).to_have_count(5)
    link = player.link()
    player.page.get_by_label("Choose a board").select_option(label="Triangle")
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Bead triangle")
    player.page.goto(link)
    expect(given).to_have_count(5)


def test_the_blockers_are_tapped_in_or_rolled_also_in_a_link(player):
    page = player.page
    from_the_shelf(player, "Genius Square")
    for label in ["B1", "A1", "A2", "C3", "D4", "E5", "F6"]:
        page.get_by_role("dialog").get_by_role("gridcell", name=label).click()
    assert violations(page) == []
    player.button("Play").click()
    expect(page).to_have_url(re.compile("seven-blockers-A1-A2-B1-C3-D4-E5-F6$"))
    page.goto(link := player.link())
    expect(page).to_have_url(link)
    player.button("Blockers").click()
    blockers = page.get_by_role("dialog").get_by_role("gridcell", name="blocker")
    expect(blockers).to_have_count(7)
    player.button("Lift them all").click()
    expect(blockers).to_have_count(0)
    player.button("Roll the dice").click()
    expect(page).not_to_have_url(link)
    expect(page.get_by_role("gridcell")).to_have_count(29)


def test_a_calendar_is_chosen_once_and_takes_any_date(player):
    page = player.page
    page.clock.set_fixed_time(datetime.datetime(2026, 12, 29, 12))
    from_the_shelf(player, "A-Puzzle-A-Day")
    edition = page.get_by_role("dialog").get_by_role("link", name="Calendar with weekdays")
    expect(edition).to_be_visible()
    assert violations(page) == []
    edition.click()
    from_the_shelf(player, "Calendar with weekdays")
    page.get_by_label("Day", exact=True).select_option(label="25")
    expect(page).to_have_url(re.compile("calendar-weekday-12-25-fri$"))
    page.goto(link := player.link())
    expect(page).to_have_url(link)
    page.get_by_label("Weekday").focus()
    page.get_by_label("Weekday").select_option(label="Sun")
    expect(player.cell(7, 5)).to_have_accessible_name(re.compile("Fri"))
    expect(page.get_by_label("Weekday")).to_be_focused()


@pytest.mark.solver
def test_a_dealt_set_of_pentominoes_works(player):
    from_the_shelf(player, "Katamino")
    player.page.get_by_label("Length").select_option(label="5×7")
    expect(player.button("Play")).to_be_disabled()
    player.page.get_by_label("Length").select_option(label="5×3")
    assert violations(player.page) == []
    player.button("Deal me a set").click()
    expect(player.page).to_have_url(re.compile("pentomino-rows-[A-Z]{3}$"))
    player.expect_verdict("promising")


def test_the_longest_row_takes_all_pieces_and_loses_no_pick(player):
    player.open("pentomino-rows")
    player.button("Pieces").click()
    dialog = player.page.get_by_role("dialog")
    chosen = dialog.get_by_role("button", pressed=True)
    for length, count in (12, 12), (3, 0), (5, 5), (6, 5):
        dialog.get_by_label("Length").select_option(label=f"5×{length}")
        expect(chosen).to_have_count(count)
    dialog.get_by_role("button", name="piece U").click()
    player.button("Play").click()
    expect(player.page).to_have_url(re.compile("pentomino-rows-LNPUVY$"))


def test_the_pieces_that_are_tapped_are_the_set_and_leave_its_length(player):
    from_the_shelf(player, "Katamino")
    dialog = player.page.get_by_role("dialog")
    expect(dialog.get_by_role("button", pressed=True)).to_have_count(0)
    dialog.get_by_label("Length").select_option(label="5×3")
    for name in "UPFT":
        dialog.get_by_role("button", name=f"piece {name}").click(force=True)
    player.button("Play").click()
    expect(player.page).to_have_url(re.compile("pentomino-rows-FPU$"))


def tap_s_and_j(player, shift):
    """These taps also spell P and C, or C and U."""
    player.page.add_init_script("performance.now = () => 0")  # so that no wait is a pause
    player.open("twelve-more-pieces")
    cells = [(0, 0), (1, 0), (1, 1), (2, 1), (2, 0), (3, 0), (4, 0), (4, 1)]
    player.paint([(row, column + shift) for row, column in cells])


def test_taps_that_fit_other_pieces_too_are_asked_about(player):
    tap_s_and_j(player, 0)
    expect(player.page.locator(styled("words"))).to_contain_text("Are the outlined ones right?")
    expect(player.cells_with("outlined")).to_have_count(8)
    expect(player.button(LOCK)).to_have_count(0)
    assert violations(player.page) == []
    player.button("Other pieces").click()
    player.button("Done").click()
    player.button(LOCK).click()
    expect(player.cells_with("piece S, given")).to_have_count(4)


@pytest.mark.solver
def test_taps_are_read_in_the_only_way_that_can_be_finished(player):
    tap_s_and_j(player, 7)
    expect(player.cells_with("piece S")).to_have_count(4)
    expect(player.page.locator(styled("words"))).to_contain_text("press Other pieces")
    player.expect_verdict("promising")


def test_no_piece_covers_its_letter_in_the_tray(player):
    player.open("pentominoes-6x10")
    player.piece("I").dblclick()
    for name in "ILNY":
        piece = player.piece(name).locator(styled("piece")).bounding_box()
        letter = player.piece(name).locator(styled("slot-label")).bounding_box()
        assert piece["y"] + piece["height"] <= letter["y"] + 1, name


def test_a_search_for_a_toy_that_we_lack_leads_to_the_shelf_and_the_editor(player):
    player.visit("puzzles")
    player.page.get_by_role("searchbox").fill("iq fit")
    player.button("I have the real toy").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("IQ Puzzler Pro")
    player.press("Escape")
    player.button("Draw it").click()
    expect(player.page).to_have_url(re.compile("#/edit$"))


def test_at_midnight_only_an_untouched_calendar_moves_on(player):
    page, day = player.page, player.page.get_by_label("Day", exact=True).locator(":checked")
    page.clock.install(time=datetime.datetime(2026, 12, 28, 23))
    player.open("calendar")
    for date in "28", "29":
        expect(day).to_have_text(date)
        page.clock.fast_forward("24:00:00")
    expect(day).to_have_text("30")
    player.paint([(2, 0), (2, 1), (2, 2), (3, 2), (3, 0)])
    expect(page).to_have_url(re.compile("calendar-12-30$"))
    page.clock.fast_forward("24:00:00")
    page.reload()
    expect(day).to_have_text("30")
    expect(player.cells_with("piece")).to_have_count(5)


def test_a_lock_shows_on_the_beads_and_in_a_second_tab(player, site):
    other = Player(player.page.context.new_page(), site)
    for each in other, player:
        each.open("twelve-pieces")
    player.paint(L)
    player.button(LOCK).click()
    expect(other.cells_with("given")).to_have_count(5)
    other.paint(V)
    expect(player.cells_with("piece")).to_have_count(10)
    expect(player.page.locator(f"{styled('board')} {styled('given-rings')}")).to_have_count(1)
    other.button("Unlock the start").click()
    expect(player.cells_with("given")).to_have_count(0)
    expect(player.cells_with("piece")).to_have_count(10)


def test_german_titles_fit_a_phone_on_its_side(stranger):
    player = stranger(viewport={"width": 800, "height": 300}, locale="de-DE")
    for toy in "twelve-more-pieces", "rainbow-diagonal", "calendar-nine", "seven-blockers":
        player.open(toy)
        control = player.button("Mehr")
        expect(control).to_be_visible()
        assert control.bounding_box()["y"] >= 4
        assert player.page.get_by_role("heading", level=1).evaluate(
            "h => h.scrollWidth <= h.clientWidth && h.scrollHeight <= h.clientHeight + 2"
        ), toy


def test_the_search_leads_to_entering_picture_tiles(player):
    player.visit("puzzles")
    player.page.get_by_role("searchbox").fill("Scramble Squares")
    player.page.get_by_role("link", name="Nine picture tiles").click()
    expect(player.page).to_have_url(re.compile("#/edit/new-edges$"))
    expect(player.button("Play")).to_be_disabled()
