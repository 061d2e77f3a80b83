import re

import pytest
from e2e.player import centre
from playwright.sync_api import expect


def expect_name(player, cell, words):
    expect(player.cell(*cell)).to_have_accessible_name(re.compile(words))


@pytest.mark.solver
def test_a_game_by_finger_and_by_keys(phone):
    phone.open("number-dominoes")
    phone.expect_verdict("promising", "1 solution left")

    phone.swipe(centre(phone.piece("3-4")), phone.middle_of([(0, 1), (0, 2)]))
    phone.expect_verdict("conflict", "must all be the same")
    expect_name(phone, (0, 2), "4, right half of domino 3–4, clash, region A, all the same, broken")
    phone.use("Turn")
    phone.expect_verdict("promising")
    expect_name(phone, (1, 1), "4, lower half.*sum 4, total 4, 1 cell to fill")

    for name, cell in [("0-2", (1, 0)), ("3-5", (0, 2)), ("5-6", (1, 3))]:
        phone.piece(name).tap()
        phone.cell(*cell).tap()
    phone.page.reload()
    expect_name(phone, (1, 0), "region B, sum 4, met")

    phone.tab_to_board()
    phone.arrow_to([2, 1])
    phone.press("n", "r", "r", "r", "Enter")
    phone.expect_verdict("promising")
    phone.arrow_to([2, 2])
    phone.press("n", "r", "Enter")
    phone.expect_verdict("conflict")
    phone.press("r")
    phone.expect_verdict("solved")


def test_the_mark_of_the_focus_lies_under_the_rules(player):
    def expect_rules_on_top():
        player.page.locator("[data-cell]").first.focus()
        expect(player.page.locator(".focus-mark ~ * [data-region]")).not_to_have_count(0)

    player.open("number-dominoes")
    expect_rules_on_top()
    player.use("Share")
    player.button("Edit a copy").click()
    expect(player.button("Add a domino").or_(player.button("Play")).first).to_be_visible()
    expect_rules_on_top()
