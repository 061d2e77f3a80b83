"""What the play screen says is what is so, in words that a person can follow."""

import re

import pytest
from e2e.player import centre, styled
from playwright.sync_api import expect


@pytest.mark.solver
def test_paint_that_spells_a_piece_counts_and_outlasts_a_reload(player):
    player.open("calendar-03-14")
    player.paint([(0, 0), (0, 1), (1, 1), (2, 1), (2, 2)])
    player.paint([(1, 0), (2, 0), (3, 0), (3, 1), (3, 2)])
    player.paint([(4, 1), (4, 2), (5, 1), (5, 2), (5, 3)])
    player.expect_verdict("dead_end")
    player.hold_solver()
    player.page.reload()
    expect(player.cells_with("piece P")).to_have_count(5)


@pytest.mark.solver
def test_a_hinted_cube_piece_is_placed_as_hinted(player):
    player.open("soma-cube")
    for _ in range(7):
        for step in ("look", "reason", "move"):
            player.hint_step(step)
        player.page.locator(f"[data-piece]{styled('hinted')}").click()
        player.button("Place").click()
    player.expect_verdict("solved")


@pytest.mark.solver
def test_a_puzzle_without_a_solution_is_an_exhibit(player):
    player.visit("puzzles")
    card = player.page.get_by_role("link", name="Mutilated chessboard")
    expect(card).to_contain_text("Impossible!")
    section = player.page.locator(f"{styled('collection')} > div", has=card)
    playable = section.get_by_role("link").count() - 1
    expect(section).to_contain_text(f"0 of {playable} solved")
    card.click()
    player.paint([(0, 1), (0, 2)])
    player.expect_verdict("dead_end", "Each domino covers one dark and one light cell")
    expect(player.chip).to_contain_text("no solution exists")
    player.button("Next puzzle").click()
    player.expect_verdict("promising")
    player.open("queens-2")
    player.click_cells((0, 0))
    expect(player.page.get_by_text("this puzzle has no solution")).to_be_visible()
    expect(player.page.get_by_text("way out")).to_have_count(0)


@pytest.mark.solver
def test_cells_are_named_as_they_can_be_found(player):
    player.open("first-triangles")
    player.take_hint()
    player.hint_step("look", "cell 5 from the left in row 1")
    player.open("calendar-03-14")
    player.button("Ask about a cell or piece").click()
    player.click_cells((5, 4))
    expect(player.hint).to_contain_text("the cell “26”")


def test_region_queens_are_told_which_rule_they_break(player):
    player.open("regions-9")
    names = player.page.locator("[data-cell]").evaluate_all("all => all.map(c => c.ariaLabel)")
    region = {divmod(at, 9): name[-1] for at, name in enumerate(names)}
    apart = next(
        (a, b)
        for a in region
        for b in region
        if region[a] == region[b] and b[0] > a[0] + 1 and a[1] != b[1]
    )
    for cells, words in [
        (apart, "share a region"),
        ([(0, 0), (1, 1)], "touch"),
        ([(0, 0), (0, 5)], "share a row"),
    ]:
        player.click_cells(*sorted([*cells] * 2))
        player.expect_verdict("conflict", words)
        player.button("Restart").click()


@pytest.mark.solver
def test_a_win_is_not_skipped_and_opens_all_the_solutions(player):
    player.open("queens-6")
    hint = centre(player.button("Hint"))
    player.win_by_hints()
    player.page.mouse.click(*hint)
    player.expect_verdict("solved")
    player.use("Solutions")
    expect(player.page.get_by_text("4 solutions in all")).to_be_visible()
    player.button("Next solution").click()
    expect(player.page.get_by_text("Solution 2 of 4")).to_be_visible()
    player.button("Only distinct ones").click()
    expect(player.page.get_by_text("Solution 1 of 1")).to_be_visible()
    expect(player.button("Next solution")).to_be_disabled()


@pytest.mark.solver
def test_a_turned_box_of_tiles_is_one_answer(player):
    player.open("heads-and-tails")
    player.expect_verdict("promising", "1 solution left (4 with the board turned)")


def test_key_names_are_translated(player):
    player.page.goto(f"{player.site}?lang=de#/play/first-tiling")
    expect(player.button("Rückgängig")).to_have_attribute("title", re.compile(r"Strg\+Z"))


def test_a_verdict_that_is_there_from_the_start_is_announced(player):
    player.page.clock.install()
    player.page.clock.pause_at(2_000_000_000)
    player.open("queens-4")
    first = player.chip.locator("strong").element_handle()
    player.page.clock.run_for(1000)
    player.page.wait_for_function("node => !node.isConnected", arg=first)
    expect(player.chip).to_contain_text("Loading")
