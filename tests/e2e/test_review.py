import re

import pytest
from e2e.player import solution_of
from e2e.test_accessible import violations
from playwright.sync_api import expect

LOST_AT_THREE = (0, 0), (1, 4), (2, 1), (3, 5), (4, 2)


def open_review(player):
    player.use("Review")
    review = player.page.get_by_role("dialog", name="Review")
    expect(review.get_by_role("slider")).to_be_focused()
    return review


def expect_point(review, words):
    expect(review.get_by_role("slider")).to_have_attribute("aria-valuetext", words)


@pytest.mark.solver
def test_the_losing_move_is_marked_explained_and_tried_again(player):
    player.open("queens-8")
    player.click_cells(*LOST_AT_THREE)
    review = open_review(player)
    expect(review).to_contain_text("It went wrong at move 3.")
    expect(review).to_contain_text("Nothing works from here. You played on for 2 moves")
    expect_point(review, "Move 3, Dead end")
    assert violations(player.page) == []

    player.press("Home")
    expect_point(review, "The start, 92 solutions left")
    review.get_by_role("button", name="Move 1").click()
    player.press("ArrowDown")
    expect_point(review, "Move 2, 1 solution left")
    expect(review.get_by_role("button", name="Move 2")).to_be_focused()

    player.button("Mistake").click()
    player.button("Why?").click()
    expect(review).to_contain_text("All fail")
    assert violations(player.page) == []
    player.page.go_back()
    expect_point(review, "Move 3, Dead end")
    player.button("Why?").press("Enter")
    player.button("Back to the chart").press("Enter")
    player.page.wait_for_function("() => history.state.overlay === 1")
    player.button("Try again").click()
    expect(review).to_have_count(0)
    player.expect_verdict("promising", "1 solution left")
    expect(open_review(player)).to_contain_text("Back on track after one mistake.")
    player.press("Escape")
    player.button("Undo").click()
    expect(player.cells_with("queen")).to_have_count(5)


@pytest.mark.solver
def test_the_move_that_keeps_a_game_lost_is_blamed_and_its_clash_is_marked(player):
    player.page.clock.install()
    player.open("queens-6")
    for cell in (0, 0), (1, 3), (2, 3), (0, 0):
        player.page.clock.fast_forward(2000)
        player.click_cells(cell)
    review = open_review(player)
    expect(review).to_contain_text("It went wrong at move 3.")
    expect(review.locator("[data-clashes]")).to_have_attribute("data-clashes", "1")
    player.button("Try again").click()
    expect(player.cells_with("queen")).to_have_count(1)
    player.expect_verdict("promising")


@pytest.mark.solver
def test_a_won_game_names_each_technique_and_the_slowest_move(player):
    player.page.clock.install()
    player.open("regions-6")
    for at, move in enumerate(solution_of("regions-6")):
        player.page.clock.fast_forward(600_000 if at == 2 else 1000)
        player.click_cells(move["cell"], move["cell"])
    review = open_review(player)
    expect(review).to_contain_text("Solved without a wrong move!")
    expect(review.get_by_role("button", name="Move 6")).to_contain_text("Only choice")
    expect(player.button("Play on from here")).to_be_disabled()
    player.button("Slowest").click()
    expect_point(review, "Move 3, 1 solution left")
    expect(review).to_contain_text(re.compile("The trick for this move: .* You took longest here."))


@pytest.mark.solver
def test_every_family_is_reviewed_and_a_count_that_is_not_done_says_so(player):
    for puzzle_id, start in [("soma-cube", "11,520 solutions"), ("heads-and-tails", "1 solution")]:
        player.open(puzzle_id)
        player.take_hint()
        review = open_review(player)
        expect(review).to_contain_text("No wrong move so far.")
        player.press("Home")
        expect_point(review, f"The start, {start} left")
        player.press("Escape")
        player.page.wait_for_function("() => !history.state?.overlay")
    player.open("queens-20")
    player.click_cells((0, 0))
    review = open_review(player)
    expect(review).to_contain_text("dotted: at least")
    expect(review.get_by_role("status").last).to_contain_text("At least")
    expect(review.locator("[data-look=exact]")).to_have_count(0)
    player.press("Home")  # the start has all that the move kept, even before it is counted
    expect_point(review, re.compile(r"The start, at least [\d,]+ solutions"))


def test_before_the_solver_comes_a_finger_finds_any_board_and_back_leaves(phone):
    phone.open("queens-8")
    phone.click_cells(*LOST_AT_THREE)
    phone.page.reload()
    expect(phone.cells_with("queen")).to_have_count(5)
    review = open_review(phone)
    expect(review.get_by_role("progressbar")).to_be_visible()
    expect_point(review, "Move 5")
    phone.page.go_back()
    expect(review).to_have_count(0)

    chart = open_review(phone).get_by_role("slider").bounding_box()
    height = chart["y"] + chart["height"] / 2
    phone.swipe(
        (chart["x"] + chart["width"] - 9, height), (chart["x"] + 0.45 * chart["width"], height)
    )
    expect_point(review, "Move 2")
    phone.button("Play on from here").tap()
    expect(phone.cells_with("queen")).to_have_count(2)


def play_slowly(player, *cells):
    """No move is taken for a slip."""
    for cell in cells:
        player.page.clock.fast_forward(2000)
        player.click_cells(cell)


def close_review_with(player, name):
    player.page.get_by_role("dialog").get_by_role("button", name=name).press("Enter")
    player.page.wait_for_function("() => !history.state?.overlay")


@pytest.mark.solver
def test_undoing_a_second_try_brings_back_the_review_of_the_win(player):
    player.page.clock.install()
    player.open("queens-4")
    play_slowly(player, (0, 0), (0, 0), (0, 1), (1, 3), (2, 0), (3, 2))
    expect(open_review(player)).to_contain_text("Solved, after one mistake.")
    close_review_with(player, "Try again")
    play_slowly(player, (0, 2))
    for _ in range(2):
        player.page.clock.fast_forward(2000)
        player.press("Control+z")
    review = open_review(player)
    expect(review).to_contain_text("Solved, after one mistake.")
    expect(review.get_by_role("listitem")).to_have_count(7)


@pytest.mark.solver
def test_try_again_keeps_the_crosses_and_a_wrong_one_is_named(player):
    player.open("queens-6")
    player.click_cells((0, 1))
    for cell in (1, 3), (5, 5):
        player.cell(*cell).click(button="right")
    player.click_cells((1, 4))
    review = open_review(player)
    expect(review).to_contain_text("It went wrong at move 2.")
    close_review_with(player, "Try again")
    expect(player.cells_with("crossed")).to_have_count(2)
    expect(open_review(player)).to_contain_text("Your moves are fine now, but a cross is wrong.")
    close_review_with(player, "Show which")
    expect(player.page.locator("[data-hint]")).to_have_text("Rub out the marked cross.")
