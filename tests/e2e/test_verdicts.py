import re

import pytest
from e2e.player import CATALOG
from playwright.sync_api import expect

pytestmark = pytest.mark.solver


def test_corner_queen(player):
    player.open("queens-6")
    player.cell(0, 0).click()
    player.expect_verdict("dead_end", re.compile(r"Dead end .*(row|column) \d"))
    player.page.get_by_label("Board size").select_option("8")
    player.expect_verdict("promising", "92 solutions left")
    player.cell(0, 0).click()
    player.expect_verdict("promising", "Promising: 4 solutions left")
    player.cell(0, 0).click()
    player.expect_verdict("promising", "92 solutions left")


def test_two_and_three_queens_have_no_solution(player):
    for size in (2, 3):
        player.open(f"queens-{size}")
        expect(player.page.locator("[data-cell]")).to_have_count(size * size)
        player.expect_verdict("dead_end", "no solution")
        player.button("Hint").click()
        expect(player.hint).to_contain_text("no solution")


def test_counts_the_pentomino_rectangle(player):
    player.open("pentominoes-6x10")
    player.expect_verdict("promising", "9,356 solutions left")


def test_every_catalogue_puzzle_gets_a_verdict(player):
    for entry in CATALOG:
        player.open(entry["id"])
        title = "8 queens" if entry["id"] == "queens-8" else entry["title"]
        expect(player.page.get_by_role("heading", level=1)).to_have_text(title)
        player.expect_verdict("dead_end" if entry["id"] == "mutilated-chessboard" else "promising")


def test_after_twenty_quick_moves_the_verdict_is_the_last_positions(player):
    player.open("queens-8")
    player.expect_verdict("promising", "92 solutions left")
    cells = [f"{row},{row * 3 % 8}" for row in (1, 2, 3, 4, 5, 6, 7, 1, 2) for _ in range(2)]
    seen = player.page.evaluate(
        """async (cells) => {
          const seen = [];
          for (const cell of cells) {
            const click = new MouseEvent("click");
            document.querySelector(`[data-cell="${cell}"]`).dispatchEvent(click);
            await Promise.resolve();
            seen.push(document.querySelector("[data-verdict]").dataset.verdict);
            await new Promise((resume) => setTimeout(resume));
          }
          return seen;
        }""",
        [*cells, "0,0", "1,4"],
    )
    assert seen == ["pending"] * 20
    player.expect_verdict("promising", "Promising: 1 solution left")


def test_a_hint_does_not_wait_for_a_running_count(player):
    player.open("queens-32")
    player.expect_verdict("promising", re.compile(r"at least [\d,]+…"))
    player.take_hint()
    expect(player.cells_with("queen")).to_have_count(1)


def test_hints_lead_out_of_a_clash_and_a_dead_end(player):
    player.open("queens-6")
    for cell in [(0, 0), (1, 3), (1, 5)]:
        player.cell(*cell).click()
    player.expect_verdict("conflict")
    expect(player.cells_with("clash")).to_have_count(2)
    player.take_hint()
    player.expect_verdict("dead_end")
    player.take_hint()
    player.expect_verdict("promising")
    expect(player.cells_with("queen")).to_have_attribute("data-cell", "1,3")


def test_solutions_are_counted_but_hidden_until_asked_for(player):
    player.open("queens-8")
    player.use("Solutions")
    dialog = player.page.get_by_role("dialog")
    expect(dialog).to_contain_text("92 solutions in all 12 if turns and mirrors don’t count")
    expect(dialog.get_by_role("figure")).to_have_count(0)
    player.button("Show solutions").click()
    expect(dialog.locator(":focus").get_by_role("figure")).to_be_visible()
    player.press("h")
    expect(player.hint).to_have_count(0)
    seen = set()
    for number in range(1, 15):  # past the end of the first page
        expect(dialog).to_contain_text(f"Solution {number} of 92")
        expect(dialog.locator("figcaption")).to_contain_text("queen")
        seen.add(dialog.locator("figcaption").text_content())
        player.button("Next solution").click()
    assert len(seen) == 14
    player.press("Escape")
    expect(dialog).to_have_count(0)
