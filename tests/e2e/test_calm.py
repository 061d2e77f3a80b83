"""A phone's play screen has at most ten controls, whatever is going on."""

import pytest
from e2e.player import styled
from playwright.sync_api import expect

# Cells and the tray's pieces are what is played with, and don't count.
CONTROLS = """() => [...document.querySelectorAll("a[href], button, select, input, summary")]
  .filter((one) => !one.matches("[data-piece]") && one.checkVisibility())
  .map((one) => one.ariaLabel ?? one.labels?.[0]?.textContent ?? one.textContent)"""

BUSIEST = [
    "daily/stars/2026-12-26",
    "daily/tiles/2026-12-26",
    "daily/edges/2026-12-26",
    "play/queens-16",
    "play/heads-and-tails",
    "play/calendar-weekday",
    "play/bead-pyramid",
    "climb/soma-cube/3",
]


def expect_calm(phone, *in_sight, most=10):
    for name in ("Undo", "Redo", "Hint", *in_sight):
        expect(phone.button(name)).to_be_in_viewport(ratio=0.99)
    controls = phone.page.evaluate(CONTROLS)
    assert len(controls) <= most, (phone.page.url, controls)


@pytest.mark.solver
def test_no_screen_has_over_ten_controls_and_no_message_shifts_the_board(phone):
    page = phone.page
    page.set_viewport_size({"width": 390, "height": 664})
    page.clock.set_fixed_time("2026-12-26T12:00")
    stage = page.locator("[data-solid], [data-stage]").first
    for route in BUSIEST:
        phone.visit("stats")
        expect(stage).to_have_count(0)
        phone.visit(route)
        place = stage.bounding_box()
        expect_calm(
            phone, "Try", *["Check"] * route.startswith("daily"), *["Notes"] * ("stars" in route)
        )

        phone.button("Try").press("Enter")
        expect_calm(phone, "Keep", "Discard")
        if (pieces := page.locator("[data-piece]:enabled")).count():
            pieces.first.tap()
            expect_calm(phone, "Keep", "Discard")
        phone.button("Discard").press("Enter")
        expect_calm(phone, "Try")

        phone.hint_step("look")
        expect_calm(phone, "Try")
        phone.hint_step("reason")
        expect_calm(phone, "Step back")
        assert page.locator(styled("words")).evaluate("n => n.scrollHeight <= n.clientHeight"), (
            route
        )
        assert stage.bounding_box() == place, route

    phone.visit("path/stars/blocks/1")
    for _ in range(2):
        expect_calm(phone, "Go on", "Skip the tutorial")
        phone.press("h")
    phone.visit("path/regions/locked/1")
    expect_calm(phone, "Notes", "Try", "Skip the tutorial")
    phone.button("Try").press("Enter")
    expect_calm(phone, "Notes", "Keep", "Discard")


@pytest.mark.solver
def test_seven_keys_for_notes_leave_at_most_nine_other_controls(phone):
    phone.page.set_viewport_size({"width": 390, "height": 664})
    phone.page.clock.set_fixed_time("2026-12-26T12:00")
    phone.visit("daily/pips/2026-12-26")
    phone.button("Notes").tap()
    expect_calm(phone, "Notes", "6", "Check", most=16)
    phone.hint_step("look")
    expect_calm(phone, "Notes", "6", most=16)
