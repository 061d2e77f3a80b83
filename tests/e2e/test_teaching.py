"""Explain, and the guide to the techniques."""

import re

import pytest
from e2e.player import solution_of, styled
from playwright.sync_api import expect


def words_of(player):
    return player.page.locator(f"{styled('walk')} [role=status]")


def explain(player):
    player.use("Explain")
    slider = player.page.get_by_role("slider", name="Step")
    expect(slider).to_have_attribute("aria-valuetext", re.compile(r"Step 1 of \d+$"))
    return slider


@pytest.mark.solver
@pytest.mark.parametrize("puzzle", ["two-stars-9", "first-tiling", "number-edges"])
def test_explain_walks_to_the_solution_and_changes_the_game_only_when_asked(player, puzzle):
    player.open(puzzle)
    slider, words = explain(player), words_of(player)
    first = words.text_content()
    player.button("Step on").click()
    expect(words).not_to_have_text(first)
    player.button("Step back").click()
    expect(words).to_have_text(first)
    slider.press("End")
    expect(words).to_contain_text("that’s the solution")
    player.button("Close").click()
    expect(player.button("Undo")).to_be_disabled()

    explain(player).press("End")
    player.button("Play on from here").click()
    player.expect_verdict("solved")
    player.button("Undo").click()
    expect(player.button("Undo")).to_be_disabled()


@pytest.mark.solver
def test_explain_at_a_dead_end_shows_why_and_can_start_again(player):
    player.open("queens-6")
    player.click_cells((0, 0), (1, 3))
    slider = explain(player)
    slider.press("End")
    expect(words_of(player)).to_contain_text("no way to finish")
    player.button("Explain from the start").click()
    expect(slider).to_have_attribute("aria-valuetext", re.compile(r"Step 1 of \d+$"))
    slider.press("End")
    player.button("Play on from here").click()
    player.expect_verdict("solved")


@pytest.mark.solver
def test_explain_steps_by_the_arrow_keys_and_back_closes_only_it(player):
    player.visit("")
    player.open("regions-6")
    explain(player)
    words = words_of(player)
    first = words.text_content()
    expect(player.button("Step on")).to_be_focused()
    player.press("ArrowRight")
    expect(words).not_to_have_text(first)
    player.press("ArrowLeft")
    expect(words).to_have_text(first)
    player.page.go_back()
    expect(words).to_have_count(0)
    expect(player.page.get_by_role("grid")).to_be_visible()

    for leave in (player.button("Close").click, player.page.reload):
        explain(player)
        leave()
        player.page.wait_for_function("() => !history.state?.overlay")
    player.page.go_back()
    expect(player.page.get_by_role("link", name="More puzzles")).to_be_visible()


@pytest.mark.solver
def test_explain_begins_with_the_wrong_crosses(player):
    player.open("regions-6")
    row, column = solution_of("regions-6")[0]["cell"]
    player.click_cells((row, column))
    explain(player)
    expect(words_of(player)).to_contain_text("A cross is wrong")
    expect(words_of(player)).to_contain_text(f"row {row + 1}, column {column + 1}")
    expect(player.page.locator(f"{styled('walk')} {styled('mark', 'take-back')}")).to_have_count(1)
    expect(player.button("Play on from here")).to_be_disabled()
    player.button("Step on").click()
    player.button("Play on from here").click()
    expect(player.cells_with("crossed")).to_have_count(0)


@pytest.mark.solver
def test_the_steps_of_explain_count_as_hints_in_a_daily(player):
    player.page.clock.set_fixed_time("2026-12-14T12:00")
    player.visit("daily/regions")
    slider = explain(player)
    for key in ("End", "Home", "End"):
        slider.press(key)
    steps = slider.get_attribute("max")
    player.button("Play on from here").click()
    expect(player.page.locator("dt:text-is('Hints') + dd")).to_have_text(steps)


@pytest.mark.solver
def test_a_hint_links_to_the_guide_and_back_returns_to_it(player):
    player.open("regions-9")
    player.take_hint()
    crossed = player.cells_with("crossed").count()
    player.hint_step("look")
    player.hint_step("reason")
    said = player.hint.text_content()
    for go_back in (player.page.go_back, player.button("Leave the guide").click):
        player.page.get_by_role("link", name="Guide:").click()
        chosen = player.page.get_by_role("combobox").locator(":checked").text_content()
        assert said.startswith(chosen)
        player.button("Next technique").click()
        go_back()
        expect(player.hint).to_have_text(said)
        expect(player.cells_with("crossed")).to_have_count(crossed)


def test_each_page_of_the_guide_has_an_address_and_ends_in_what_to_do(phone):
    phone.visit("lessons")
    phone.page.get_by_role("link", name="Guide to the techniques").click()
    addresses = set()
    for _ in range(11):
        phone.button("Next technique").click()
        addresses.add(phone.page.url)
        expect(words_of(phone)).to_contain_text("Look at")
        while phone.button("Step on").is_enabled():
            phone.button("Step on").click()
        expect(words_of(phone)).to_contain_text(re.compile("Put |Cross out "))
    assert len(addresses) == 11
    phone.page.reload()
    phone.button("Leave the guide").click()
    expect(phone.page.get_by_role("link", name="Guide to the techniques")).to_be_visible()

    phone.visit("guide/guesswork")
    expect(phone.page.get_by_text("The guide has no such page")).to_be_visible()


@pytest.mark.solver
def test_explain_shows_the_tiles_left(player):
    player.open("heads-and-tails")
    slider = explain(player)
    left = player.page.get_by_role("region", name="Still to place").get_by_role("img")
    expect(left).to_have_count(9)
    slider.fill("2")
    expect(left).to_have_count(7)
