"""Hints in steps, questions, the ways out of a dead end, and the help that is a choice."""

import re

import pytest
from e2e.player import centre, solution_of, styled
from playwright.sync_api import expect

pytestmark = pytest.mark.solver

ASK = "Ask about a cell or piece"


def step_until(player, words):
    for _ in range(30):
        if words in " ".join(player.hint.inner_text().split()):
            return
        player.button("Hint").click()
    raise AssertionError(f"no step says {words!r}")


def press_hint_to(player, caption):
    expect(player.button("Hint")).to_have_accessible_description(caption)
    player.button("Hint").click()


def do_it(player):
    player.hint_step("move")
    press_hint_to(player, "Do it")


def test_hints_go_from_where_to_why_to_what(player):
    player.open("first-tiling")
    ghost = player.page.locator("[data-ghost=hint]")
    board = player.page.get_by_role("grid").bounding_box()
    player.hint_step("look", "Look at")
    player.hint_step("reason")
    expect(ghost).to_have_count(0)
    player.hint_step("move", "Put piece")
    expect(ghost).to_be_visible()
    expect(player.button("Undo")).to_be_disabled()
    assert player.page.get_by_role("grid").bounding_box() == board
    player.button("Hint").click()
    expect(player.cells_with("piece").first).to_be_attached()
    player.expect_verdict("promising")

    player.open("regions-9")
    expect(player.page.locator("[data-cell]")).to_have_count(81)
    crosses = player.cells_with("crossed out")
    player.hint_step("look")
    player.hint_step("reason", "queen")
    expect(player.page.locator(styled("mark", "suspect")).first).to_be_visible()
    player.hint_step("reason", "2/")
    player.hint_step("move", "Cross out")
    ruled_out = player.page.locator(styled("mark", "suspect")).count()
    expect(crosses).to_have_count(0)
    player.button("Hint").click()
    expect(crosses).to_have_count(ruled_out)
    player.take_hint()  # builds on those crosses, or it would change nothing
    player.button("Undo").click()
    expect(crosses).to_have_count(ruled_out)

    player.open("queens-4")
    player.cell(0, 1).click()
    player.cell(1, 3).click(button="right")
    player.hint_step("crosses")
    player.button(ASK).click()
    player.cell(0, 3).click()
    expect(player.hint).to_contain_text("would clash")


def test_failing_moves_are_shown_one_at_a_time(player):
    player.open("heads-and-tails")
    for _ in range(9):
        player.hint_step("look")
        player.hint_step("reason")
        if "All others fail" in player.hint.inner_text():
            break
        do_it(player)
    expect(player.hint).to_contain_text("Let’s see which can’t work")
    player.button("Hint").click()
    expect(player.hint).to_contain_text(re.compile("Option 1 of|Try this one"))
    expect(player.page.locator("[data-ghost=trial]")).to_have_count(1)
    step_until(player, "Now ")
    expect(
        player.page.locator(f"{styled('mark', 'trouble')}, [data-piece]{styled('hinted')}").first
    ).to_be_visible()


def test_a_what_if_is_stepped_through_back_and_forth(player):
    player.open("queens-6")
    player.cell(0, 1).click()
    player.button(ASK).click()
    player.cell(2, 2).click()
    supposed = player.page.locator("[data-ghost=trial]")
    expect(player.hint).to_contain_text("What if 1/4 Suppose a queen stood on row 3, column 3")
    expect(supposed).to_have_count(1)
    expect(player.cell(5, 2)).to_have_accessible_name(re.compile("attacked"))
    expect(player.page.locator(styled("mark", "hit"))).to_be_visible()
    step_until(player, "That forces move 2")
    expect(supposed).to_have_count(2)
    player.button("Step back").click()
    expect(supposed).to_have_count(1)
    step_until(player, "So no queen can go on row 3, column 3")
    expect(player.page.locator(styled("mark", "trouble"))).to_be_visible()
    do_it(player)
    expect(player.cells_with("crossed")).to_have_count(1)
    expect(player.cells_with("queen")).to_have_count(1)


def test_a_hint_names_its_technique_and_steps_back_to_the_players_tools(phone):
    phone.open("regions-9")
    phone.hint_step("look", "Look at the red region")
    expect(phone.hint.get_by_role("img", name="C")).to_be_visible()
    phone.choose_assistance("Letters", True)
    expect(phone.hint).to_contain_text("Look at region C")
    phone.hint_step("reason", "Locked in")
    expect(phone.button("Try")).to_have_count(0)
    phone.button("Step back").dblclick()  # the second half must not reach what takes its place
    expect(phone.hint).to_have_attribute("data-hint", "look")
    expect(phone.button("Try")).to_be_visible()
    expect(phone.button("Hint")).to_be_focused()


def test_a_wrong_queen_and_a_wrong_cross_are_both_named_and_fixed_in_one_step(player):
    player.open("regions-6")
    row, column = solution_of("regions-6")[0]["cell"]
    beside = row, (column + 1) % 6
    player.click_cells((row, column), beside, beside)
    player.expect_verdict("dead_end", "A cross is wrong too")
    player.hint_step("way-out", "Take back the marked move. Rub out the marked cross too.")
    expect(player.page.locator(styled("mark", "take-back"))).to_have_count(2)
    press_hint_to(player, "Do it")
    player.expect_verdict("promising", "Promising")
    player.button("Undo").click()
    player.expect_verdict("dead_end", "A cross is wrong too")


def test_wrong_crosses_are_told_first_and_shown_on_request(player):
    player.open("regions-6")
    marked, crosses = player.page.locator(styled("mark", "take-back")), player.cells_with("crossed")
    (row, column), second = (move["cell"] for move in solution_of("regions-6")[:2])
    player.click_cells((row, column), second, (row, (column + 1) % 6))
    player.expect_verdict("promising", "2 crosses are wrong")
    expect(player.chip).not_to_contain_text("Promising")
    expect(marked).to_have_count(0)
    player.button("Show which").click()
    expect(marked).to_have_count(2)
    press_hint_to(player, "Rub out")
    expect(crosses).to_have_count(1)
    player.expect_verdict("promising", "Promising")

    player.choose_assistance("Live verdict", False)
    player.button("Undo").click()
    player.expect_verdict("pending", "Not checked")
    player.button("Check").click()
    player.expect_verdict("promising", "2 crosses are wrong")
    player.cell(*second).click(button="right")
    player.expect_verdict("pending", "Not checked")
    player.hint_step("crosses", "one of your crosses")
    player.expect_verdict("promising", "A cross is wrong")
    expect(marked).to_have_count(0)
    player.hint_step("rub-out")
    expect(marked).to_have_count(1)
    player.button("Hint").click()
    expect(crosses).to_have_count(1)


def test_a_dead_end_shows_why_on_request(player):
    player.open("queens-6")
    player.click_cells((0, 0), (1, 3))
    player.hint_step("way-out")
    player.button("Why?").click()
    expect(player.hint).to_have_attribute("data-hint", "why")
    expect(player.button("Hint")).to_be_focused()
    player.hint_step("why", "2/")
    step_until(player, "no safe square in")
    press_hint_to(player, "Do it")
    player.expect_verdict("promising")
    expect(player.cells_with("queen")).to_have_count(1)


@pytest.mark.parametrize("size", [(390, 664), (360, 560), (800, 300)])
def test_hints_for_two_stars_fit_beside_the_board(player, size):
    player.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    player.open("two-stars-10")
    grid, note = player.page.get_by_role("grid"), player.page.locator(styled("words"))
    board = grid.bounding_box()
    for _ in range(6):
        player.hint_step("look")
        player.hint_step("reason", "star")
        assert grid.bounding_box() == board
        assert note.evaluate("note => note.scrollHeight <= note.clientHeight")
        for control in player.page.locator("[data-hint-bar]").get_by_role("button").all():
            expect(control).to_be_in_viewport(ratio=1)
            box = control.bounding_box()
            assert min(box["width"], box["height"]) >= 40
            assert box["x"] > board["x"] + board["width"] or box["y"] > board["y"] + board["height"]
        do_it(player)


def test_asking_about_one_thing(phone):
    phone.open("queens-6")
    phone.use(ASK)
    phone.cell(0, 0).tap()
    expect(phone.hint).to_have_attribute("data-hint", "reason")
    expect(phone.button("Undo")).to_be_disabled()
    phone.hint_step("move", "Cross out row 1, column 1")

    phone.cell(0, 1).focus()
    phone.press("a", "Enter")
    expect(phone.hint).to_contain_text("row 1, column 2")
    phone.hint_step("move", "Put a queen on row 1, column 2")

    phone.open("first-tiling")
    phone.use(ASK)
    phone.piece("L").click()
    expect(phone.hint).to_contain_text(re.compile("[Pp]iece L"))
    expect(phone.piece("L")).to_have_attribute("aria-pressed", "false")
    phone.hint_step("move", "Put piece L")


def test_both_ways_out_of_a_dead_end(player):
    player.open("queens-6")
    queens = player.cells_with("queen")
    for cell in [(0, 0), (1, 3), (2, 5)]:
        player.cell(*cell).click()
    player.expect_verdict("dead_end")
    for way, left in [("Hint", 2), ("Rewind 3 moves", 0)]:
        player.hint_step("way-out", "Take back the marked move")
        expect(player.page.locator(styled("mark", "take-back"))).to_have_count(1)
        player.button(way).click()
        expect(queens).to_have_count(left)
        player.expect_verdict("promising")
        player.button("Undo").click()
        expect(queens).to_have_count(3)

    player.button("Undo").click()
    player.button("Undo").click()
    player.hint_step("way-out")
    expect(player.button("Hint")).to_have_accessible_description("Do it")  # as rewinding would
    expect(player.button("Rewind 1 move")).to_have_count(0)

    player.open("mutilated-chessboard")
    expect(player.page.locator(styled("mark", "dark"))).to_have_count(32)

    player.open("one-sided")
    player.piece("J").click()
    player.cell(0, 0).click()
    player.expect_verdict("dead_end")
    expect(player.page.get_by_text("It would work if pieces could flip.")).to_be_visible()
    player.hint_step("way-out", "if pieces could flip")


def test_check_and_the_heat_map_are_remembered_choices(player):
    player.open("queens-8")
    player.expect_verdict("promising", "92 solutions left")
    player.choose_assistance("Live verdict", False)
    player.expect_verdict("pending", "Not checked")
    player.button("Check").click()
    player.expect_verdict("promising", "92 solutions left")
    player.choose_assistance("Heat map", True)
    expect(player.cell(0, 3)).to_have_accessible_name(re.compile("empty, 18 solutions$"))

    player.page.reload()
    player.cell(0, 0).click()
    expect(player.cell(1, 6)).to_have_accessible_name(re.compile("empty, 2 solutions$"))
    player.expect_verdict("pending", "Not checked")
    player.press("c")
    player.expect_verdict("promising", "4 solutions left")

    player.open("first-tiling")
    expect(player.page.get_by_text("with your piece on that cell")).to_be_visible()
    expect(player.cells_with("solution")).to_have_count(0)
    player.piece("L").click()
    expect(player.cells_with("solution").first).to_be_attached()

    player.open("queens-16")
    expect(player.page.get_by_text("Not all counted")).to_be_visible()
    expect(player.cells_with("at least").first).to_be_attached()


def test_a_swept_note_is_checked_rubbed_out_and_built_on(phone):
    phone.open("regions-6")
    row, column = solution_of("regions-6")[0]["cell"]
    other = column + 1 if column < 5 else 4
    phone.button("Notes").tap()
    phone.swipe(*(centre(phone.cell(row + 1, at)) for at in (column, other)))
    expect(phone.cells_with("in note")).to_have_count(2)
    phone.expect_verdict("promising", "A note is wrong")
    phone.button("Show which").click()
    press_hint_to(phone, "Rub out")
    phone.expect_verdict("promising", "Promising")
    phone.click_cells((row, column))
    phone.page.reload()
    expect(phone.cells_with("in note")).to_have_count(1)
    phone.take_hint()
    expect(phone.cells_with("in note")).to_have_count(0)
