"""The editor, the Share dialog and the paste screen fit phones with their browser's bars."""

import pytest
from e2e.player import styled
from playwright.sync_api import expect

SIZES = [(390, 664), (360, 560), (800, 300)]


def expect_in_view(page, *selectors):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for selector in selectors:
            expect(page.locator(selector).first).to_be_visible()
            for element in page.locator(selector).all():
                expect(element).to_be_in_viewport(ratio=0.98)


@pytest.mark.solver
def test_the_main_controls_need_no_scrolling_even_in_german(phone):
    page = phone.page
    page.goto(f"{phone.site}?lang=de#/edit/new-edges")
    expect_in_view(
        page,
        styled("board"),
        f"{styled('keypad')} button",
        f"{styled('actions')} button",
        "header button",
    )
    page.evaluate("location.hash = '#/play/queens-4'")
    phone.cell(0, 1).tap()
    phone.button("Mehr").tap()
    phone.button("Teilen").press("Enter")
    expect_in_view(page, "dialog button")
    page.evaluate("location.hash = '#/paste'")
    page.locator("textarea").fill("LLLPP\nLTPPP\nTTTSS\n..SS.")
    expect_in_view(page, styled("preview-picture"), f"{styled('reader')} button")


def test_the_way_back_from_placing_given_tiles_stays_in_view(phone):
    phone.page.set_viewport_size({"width": 390, "height": 664})
    phone.open("heads-and-tails")
    phone.use("Share")
    for name in "Edit a copy", "Givens":
        phone.button(name).tap()
    phone.cell(1, 1).tap()
    expect(phone.cells_with("given")).to_have_count(1)
    expect(phone.button("Givens")).to_be_in_viewport(ratio=0.98)
