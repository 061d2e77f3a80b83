"""The lessons and "Show the search", with the steps of the real Python search."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.solver


def expect_counts(page, **counts):
    for name, count in counts.items():
        expect(page.locator(f"[data-counter={name}]")).to_have_text(str(count))


def expect_narration(page, words):
    expect(page.locator(".narration")).to_contain_text(words)


def test_the_first_lessons_step_through_the_textbook(player):
    page = player.page
    player.visit("")
    page.get_by_role("link", name="Knowing when to stop").click()
    expect_narration(page, "starts at the root")
    player.press("n", *["ArrowRight"] * 9)
    expect_narration(page, "The 2 in row 2: not above the 5 before it")

    page.get_by_role("link", name="Next lesson").click()
    expect_narration(page, "starts at the root")
    player.press(*["ArrowRight"] * 6)
    expect_narration(page, "Row 2, column 2: on a diagonal with the queen in row 1.")
    expect(page.locator(".source [aria-current]")).to_contain_text('yield Step("prune"')
    player.button("Step back").click()
    expect_narration(page, "Try row 2, column 2.")
    for number in (1, 2):
        player.button("Next solution").click()
        expect_narration(page, f"Solution {number}")
        expect(page.locator(".search-board .queen")).to_have_count(4)
    player.button("Next solution").click()
    expect_narration(page, "The search is over, with 2 solutions.")
    expect_counts(page, nodes=17, tries=60, doomed=8, solutions=2)
    expect(page.locator(".node:not(.pruned)")).to_have_count(17)

    page.locator(".node.solution").first.click()
    expect_narration(page, "Solution 1")
    player.press("ArrowUp")
    expect(page.locator(".search-board .queen")).to_have_count(3)
    player.press("Enter")
    expect(page.locator(".node.solution")).to_have_count(1)

    page.get_by_role("link", name="Next lesson").click()
    expect_narration(page, "starts at the root")
    orders = page.get_by_role("region", name="The list of orders")
    player.press(*["ArrowRight"] * 6)
    expect(orders).to_contain_text("720 of 362,880 orders cleared")
    player.press(*["ArrowRight"] * 12)
    expect(page.locator(".node.pruned")).to_have_count(7)
    expect(orders).to_contain_text("5,040 of 362,880 orders cleared")
    expect(orders).to_contain_text("1 3 2 4 5 6 7 8 9")

    page.get_by_role("link", name="A race of four searches").click()
    expect(page.locator("[data-racer=no_pruning]")).to_contain_text("19,173,961")
    expect(page.locator("[data-racer=no_pruning]")).to_contain_text("computed")
    # This one is so small that even a busy machine runs it to the end.
    page.get_by_label("Puzzle", exact=True).select_option("queens-4")
    expect(page.locator("[data-racer=textbook] b")).to_have_text("17")
    expect(page.locator("[data-racer=fewest_first]")).to_contain_text("counted in a full run")


def test_a_long_search_plays_to_its_end_and_back_on_a_phone(phone):
    page = phone.page
    phone.visit("learn/queens")
    page.get_by_label("Puzzle", exact=True).select_option("queens-8")
    page.get_by_label("Speed").select_option("10000")
    phone.button("Play").tap()
    expect_narration(page, "The search is over, with 92 solutions.")
    expect_counts(page, nodes="2,057", tries="15,720")
    expect(page.locator(".legend")).to_contain_text("From step")
    expect(page.get_by_role("application")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    page.get_by_role("slider").fill("4")
    expect_narration(page, "Row 2, column 1: in the same column as the queen in row 1.")
    phone.button("Next solution").tap()
    expect_counts(page, nodes=114, tries=876, solutions=1)


def test_the_search_goes_on_from_a_game_and_leaves_it_intact(player):
    page = player.page
    player.open("queens-6")
    player.cell(0, 1).click()
    player.cell(1, 3).click()
    player.button("Show the search").click()
    expect_narration(page, "starts at the root")
    expect(page.locator(".search-board .queen")).to_have_count(2)
    player.press("Control+z", "n", "n")
    expect_narration(page, "The search is over, with 1 solution.")
    tries = page.locator("[data-counter=tries]")
    without_detection = tries.inner_text()

    page.get_by_label("Detect dead ends").check()
    page.get_by_label("Numbering").select_option("columns")
    expect_narration(page, "starts at the root")
    player.button("Step forward").click()
    expect_narration(page, "Try row 1, column 1.")
    player.press("n", "n")
    expect_narration(page, "The search is over, with 1 solution.")
    expect(tries).not_to_have_text(without_detection)

    player.button("Back to the game").click()
    expect(player.cells_with("queen")).to_have_count(2)
    player.button("Undo").click()
    expect(player.cells_with("queen")).to_have_count(1)
