"""Try, Keep and Discard."""

import pytest
from playwright.sync_api import expect


@pytest.mark.solver
def test_a_trial_is_judged_and_discarded_by_keyboard(player):
    player.open("queens-6")
    player.button("Try").focus()
    player.press("Enter")
    expect(player.button("Keep")).to_be_focused()
    player.click_cells((0, 0), (1, 2))
    player.expect_verdict("dead_end")
    expect(player.cells_with("pencilled")).to_have_count(2)

    player.button("Discard").focus()
    player.press("Enter")
    expect(player.button("Try")).to_be_focused()
    player.expect_verdict("promising")
    player.button("Cross out its first queen").click()
    expect(player.cell(0, 0)).to_have_accessible_name("row 1, column 1, empty, crossed out")

    player.press("t")
    player.take_hint()
    expect(player.cells_with("pencilled").first).to_be_visible()
    player.press("t")
    expect(player.cells_with("pencilled")).to_have_count(0)
