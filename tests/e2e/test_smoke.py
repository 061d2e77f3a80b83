"""The one browser test of `build.py test --quick`. It boots the solver only once."""

import pytest
from playwright.sync_api import expect


@pytest.mark.own_solver
def test_each_family_gets_a_verdict_and_a_hint_and_is_saved(player):
    player.visit("puzzles")
    expect(player.page.get_by_role("link", name="First tiling")).to_be_visible()
    for puzzle_id in ("number-edges", "first-tiling", "queens-6"):
        player.open(puzzle_id)
        expect(player.button("Undo")).to_be_disabled()
        player.expect_verdict("promising")
        player.take_hint()
        expect(player.button("Undo")).to_be_enabled()
    player.win_by_hints()

    player.hold_solver()
    player.page.reload()
    player.expect_verdict("solved")
