"""Notes and hints for number dominoes, on a phone."""

import re

import pytest
from playwright.sync_api import expect

# Its one answer has the 6-6 on top, and the 1-2 and 3-5 below it, with the 1 and the 3 leftmost.
PUZZLE = """
kind = "pips"
regions = "AA\\nBC\\nBD"
dominoes = [[6, 6], [1, 2], [3, 5]]
rules = { A = "12", B = "4", C = "<3", D = ">3" }
"""


@pytest.mark.solver
def test_a_note_is_kept_and_judged_and_hints_make_their_own(phone):
    page = phone.page
    phone.visit("paste")
    page.get_by_role("textbox").fill(PUZZLE)
    phone.button("Play").click()
    phone.use("Notes")
    phone.cell(1, 0).tap()
    for number in "25":
        phone.button(number).tap()
    page.reload()
    expect(phone.cell(1, 0)).to_have_accessible_name(re.compile("noted 2 or 5"))
    phone.press("h")
    expect(phone.hint).to_contain_text("one of your notes has to go")
    phone.press("h", "h")
    expect(phone.cells_with("noted")).to_have_count(0)

    phone.cell(2, 1).focus()
    phone.press("5")
    expect(phone.cell(2, 1)).to_have_accessible_name(re.compile("noted 5"))
    phone.use("Notes")
    phone.use("Rub out")
    expect(phone.cells_with("noted")).to_have_count(0)
    assert phone.win_by_hints() >= 3


@pytest.mark.solver
def test_a_short_phone_has_room_for_a_verdict_and_two_lines_of_a_hint(phone):
    phone.page.set_viewport_size({"width": 390, "height": 664})
    phone.page.clock.set_fixed_time("2026-12-26T12:00")
    phone.visit("daily/pips/2026-12-26")
    phone.cells_with("sum 12").first.focus()
    phone.press("1")
    phone.button("Check").tap()
    phone.hint_step("crosses", "Your moves are fine")
    expect(phone.chip).to_contain_text("A note is wrong")
    expect(phone.hint).to_be_in_viewport(ratio=0.99)
