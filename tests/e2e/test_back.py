"""The browser's Back closes a dialog, and a closed dialog leaves no step in the history."""

import re

from e2e.player import styled
from playwright.sync_api import expect


def open_from_menu(phone, name):
    phone.use(name)
    expect(phone.page.locator(f"dialog[open]:not(:has({styled('menu')}))")).to_be_visible()


def test_back_closes_each_dialog_and_then_leaves_the_game(phone):
    page = phone.page
    phone.visit("stats")
    phone.open("queens-8")
    for name in ("Settings", "Solutions", "How to play", "Show the search"):
        open_from_menu(phone, name)
        page.go_back()
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(page).to_have_url(re.compile("queens-8$"))
    for close in (phone.button("Close").tap, lambda: phone.press("Escape"), page.reload):
        phone.use("Share")
        expect(page.get_by_role("dialog")).to_be_visible()
        close()
        expect(page.get_by_role("dialog")).to_have_count(0)
        phone.settle()
    page.go_back()
    expect(page).to_have_url(re.compile("stats$"))


def test_back_closes_only_the_upper_of_two_dialogs(phone):
    phone.open("pentominoes-6x10")
    open_from_menu(phone, "Settings")
    phone.button("Piece colours").tap()
    for count in (2, 1):
        expect(phone.page.locator("dialog[open]")).to_have_count(count)
        phone.page.go_back()
    expect(phone.page.locator("dialog[open]")).to_have_count(0)
    expect(phone.page.get_by_role("grid")).to_be_visible()


def test_a_way_out_of_a_dialog_is_one_step_back_and_forward(phone):
    page = phone.page

    def expect_one_step(start, end):
        for step, address in ((None, end), (page.go_back, start), (page.go_forward, end)):
            if step:
                step()
            expect(page).to_have_url(re.compile(address))

    phone.open("pentominoes-6x10")
    phone.button("More").tap()
    phone.button("Challenge").tap()
    expect_one_step("play/pentominoes-6x10$", "generated/")
    phone.visit("")
    phone.button("I have the real toy").tap()
    page.get_by_role("dialog").get_by_role("link", name="Soma").tap()
    expect_one_step("#/$", "play/soma")
