import re

import pytest
from e2e.player import ROOT, solution_of, styled
from e2e.storage import store
from e2e.test_dailies import RELEASED
from playwright.sync_api import expect

AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
VIOLATIONS = """async (runOnly) => {
  const within = [...document.querySelectorAll(":modal")].at(-1) ?? document; // the rest is inert
  const { violations } = await axe.run(within, { runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate(VIOLATIONS, WCAG)
    page.emulate_media(color_scheme="dark")  # the themes differ in colour alone
    found += page.evaluate(VIOLATIONS, ["color-contrast", "link-in-text-block"])
    page.emulate_media(color_scheme="light")
    return found


def screens(player):
    """Go to each screen and dialog in turn."""
    page = player.page

    def dialogs(*names, press=lambda name: player.button(name).click()):
        for name in names:
            press(name)
            expect(page.get_by_role("dialog")).to_be_visible()
            yield name
            player.press("Escape")

    player.open("queens-6")
    player.click_cells((0, 0))
    player.hint_step("way-out")
    yield "a dead end"
    yield from dialogs("Share", "Settings", "Analyse", "How to play")
    yield from dialogs("Solutions", "Show the search", press=player.use)
    for puzzle_id in ("first-tiling", "number-edges", "number-dominoes", "six-blocks"):
        player.open(puzzle_id)
        player.expect_verdict("promising")
        yield puzzle_id
    for route, sign in [
        ("learn/rising-rows", "[aria-label='Python source']"),
        ("learn/orders", "[aria-label='Python source']"),
        ("learn/race", "[data-racer]"),
        ("learn/your-own", "[contenteditable]"),
        ("nothing", "h1:has-text('no such puzzle')"),
        ("paste", "textarea"),
    ]:
        player.visit(route)
        expect(page.locator(sign).first).to_be_visible()
        yield route
    player.button("Queens").click()
    expect(player.button("Play")).to_be_visible()
    yield "a preview"
    for kind in ("Queens", "Pieces", "Edge matching"):
        player.visit("edit")
        start = page.get_by_role("button", name=kind).first
        if kind == "Pieces":
            expect(start).to_be_visible()
            yield "edit"
        start.click()
        expect(page.get_by_role("grid")).to_be_visible()
        yield kind
    page.clock.set_fixed_time("2026-12-19T12:00")
    store(player, RELEASED)
    page.reload()
    player.visit("daily/edges/2026-12-18")
    yield from dialogs("Your result")
    player.visit("daily")
    expect(page.locator(f"{styled('daily-picture')} svg").first).to_be_visible()
    yield "calendar"
    player.visit("")
    expect(page.locator(styled("game-picture")).first).to_be_visible()
    yield "the home screen"
    yield from dialogs("Backup", "I have the real toy")
    for route, title in [
        ("lessons", "Learn"),
        ("make", "Make your own"),
        ("puzzles", "More puzzles"),
    ]:
        player.visit(route)
        expect(page.get_by_role("heading", level=1)).to_have_text(title)
        yield title
    yield from dialogs("Pick a kind and size")


@pytest.mark.solver
def test_axe_finds_nothing_on_any_screen_in_either_theme(player):
    found = {screen: violations(player.page) for screen in screens(player)}
    assert "\n".join(f"{at}: {fault}" for at, faults in found.items() for fault in faults) == ""


def test_edge_tiles_are_won_by_their_names_and_the_keyboard(player):
    page = player.page
    player.open("number-edges")
    for move in solution_of("number-edges"):
        name = f"tile {move['tile']}: top"
        page.get_by_role("button", name=name).press("Enter")
        expect(page.get_by_role("status").filter(has_text=f"Holding {name}")).to_be_attached()
        player.arrow_to(move["cell"])
        player.press("Enter")
        expect(page.get_by_role("status").filter(has_text=f"Placed {name}")).to_be_attached()
    expect(page.get_by_role("status").filter(has_text="Solved!")).to_be_visible()


def test_a_large_board_zooms_to_cells_that_suit_a_thumb(phone):
    player, page = phone, phone.page
    player.open("regions-18")
    player.button("Zoom").click()
    assert player.cell(0, 0).bounding_box()["width"] >= 43.9
    player.swipe((300, 500), (100, 250), fingers=2)
    expect(player.cell(0, 0)).not_to_be_in_viewport()
    expect(player.button("Undo")).to_be_disabled()
    player.click_cells((17, 17), (17, 17))
    expect(player.cells_with("queen")).to_have_attribute("data-cell", "17,17")
    expect(player.cell(0, 0)).not_to_be_in_viewport()
    player.press("Control+Home", *["ArrowUp"] * 17, "Home")
    expect(player.cell(0, 0)).to_be_in_viewport()
    for button in page.get_by_role("button").all():
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 40


def test_motion_colours_and_letter_keys_follow_the_players_wishes(player):
    page = player.page
    player.open("queens-8")
    for motion, moving in [("no-preference", True), ("reduce", False)]:
        page.emulate_media(reduced_motion=motion)
        assert bool(page.evaluate("document.getAnimations().length")) == moving  # the spinner
    page.emulate_media(forced_colors="active")
    ask = player.button("Ask about a cell or piece")
    ask.click()
    expect(ask).to_have_css("border-top-width", "3px")
    ask.click()

    player.cell(0, 0).press("q")
    player.button("How to play").click()
    page.get_by_role("checkbox", name="Letter shortcuts").uncheck()
    player.press("Escape")
    player.cell(1, 2).press("q")
    expect(player.cells_with("queen")).to_have_count(1)


def test_a_newcomer_is_told_how_to_play_beside_the_board_until_they_have(player):
    lesson = player.page.locator(styled("first-time"))
    player.open("queens-8")
    expect(lesson).to_have_text(re.compile("Press a square"))
    board = player.page.get_by_role("grid").bounding_box()
    assert lesson.bounding_box()["x"] > board["x"] + board["width"]
    player.click_cells((0, 0))
    expect(lesson).to_contain_text("Press Hint")
    player.click_cells((1, 4), (2, 7))
    player.open("queens-6")
    expect(player.page.get_by_role("heading")).to_have_text("6 queens")
    expect(lesson).to_have_count(0)
    player.open("first-tiling")
    expect(lesson).to_contain_text("paint its cells")
