"""Number dominoes in the editor, and in a picture's preview."""

import io

from e2e.player import centre
from e2e.test_accessible import violations
from e2e.test_pictures import HELD, choose
from PIL import Image
from playwright.sync_api import expect

NOTE_SIGHTING = """(sighting) => {
  const held = JSON.parse(sessionStorage["promising.picture.v1"]);
  sessionStorage["promising.picture.v1"] = JSON.stringify({ ...held, sighting });
}"""


def tap(player, *targets):
    for target in targets:
        player.take_time()
        (player.button(target) if isinstance(target, str) else player.cell(*target)).tap()


def test_strokes_and_keys_make_a_puzzle_and_a_reload_keeps_the_draft(phone):
    page = phone.page
    page.set_viewport_size({"width": 390, "height": 664})
    phone.visit("edit")
    tap(phone, "Number dominoes")
    phone.swipe(centre(phone.cell(2, 2)), centre(phone.cell(2, 4)))
    tap(phone, "1", "5", "Add a domino", "6", "5")
    page.reload()
    expect(page.locator("[data-finding]")).to_contain_text("3 cells, 1 domino")
    phone.cell(3, 4).press("Enter")
    phone.press("<", "3")
    phone.button("Add a domino").press("Enter")
    phone.press("4", "2")
    expect(phone.button("Add a domino")).to_be_focused()
    assert violations(page) == []
    tap(phone, "Play")
    expect(phone.cells_with("sum 15")).to_have_count(3)
    expect(phone.cells_with("sum under 3")).to_have_attribute("data-cell", "1,2")


def test_two_taps_correct_a_cell_a_rule_or_a_domino_of_a_picture(phone):
    page = phone.page
    puzzle = {
        "kind": "pips",
        "regions": [[*"AAB"], [*"#.."]],
        "rules": {"A": "=", "B": ">2"},
        "dominoes": [[3, 2], [1, 4], [6, 6], [0, 0]],
    }
    moves = [{"cells": [[0, 0], [0, 1]], "pips": [3, 2]}]
    sighting = {
        "position": {"puzzle": puzzle, "given": [], "moves": moves},
        "corners": [[0, 0], [90, 0], [90, 60], [0, 60]],
        "doubtful": [[0, 2]],
        "doubtful_pieces": [1],
    }
    Image.new("RGB", (90, 60), "white").save(picture := io.BytesIO(), "PNG")
    phone.visit("paste")
    choose(phone, picture.getvalue())
    phone.wait_until(lambda: page.evaluate(HELD))
    page.evaluate(NOTE_SIGHTING, sighting)
    page.reload()
    expect(page.get_by_text("2 places marked “?”")).to_be_visible()
    expect(phone.button("Play")).to_be_disabled()
    expect(phone.button("Corners and size")).to_have_count(0)
    assert violations(page) == []
    # The preview's grid has a margin of one cell.
    tap(phone, (1, 1))
    page.get_by_label("Keypad").get_by_role("button", name="1", exact=True).tap()
    expect(phone.button("Play")).to_be_visible()
    tap(phone, (1, 3), "4", (1, 2), "Join the region to the right: sum over 4")
    tap(phone, (1, 2))
    page.get_by_label("Pips on this cell").get_by_role("button", name="3").tap()
    tap(phone, "domino 1–4, may be misread", "domino 1–5", "domino 0–0", "Remove")
    tap(phone, (2, 2), "No rule", (2, 3), "7")
    expect(page.get_by_role("alert")).to_have_count(0)
    tap(phone, "Play")
    expect(phone.cells_with("half of domino 3–3")).to_have_count(2)
    expect(phone.cells_with("sum over 4")).to_have_count(2)
    expect(phone.cells_with("sum 7")).to_have_attribute("data-cell", "1,2")
    expect(phone.piece("1-5")).to_be_visible()
