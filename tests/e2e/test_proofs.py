"""Dead ends that are proved by counting on the cells, and estimates where counting is hopeless."""

import re

import pytest
from e2e.player import styled
from playwright.sync_api import expect

pytestmark = pytest.mark.solver


def play(player, rows, shape, copies):
    board = "\n".join(rows)
    player.visit("paste")
    player.page.get_by_role("textbox").fill(
        f'format = 1\nkind = "tiles"\ngrid = "square"\nturns = "flip"\nboard = """\n{board}\n"""\n'
        f'[pieces]\nA = {{ shape = "{shape}", copies = {copies} }}\n'
    )
    player.button("Play").click()


def numbers_in(locator):
    return [*map(int, re.findall(r"\d+", locator.inner_text()))]


def test_the_dots_that_the_chip_counts_are_drawn_and_named(player):
    play(player, ["#" * 14] * 14, r"###\n#..", 49)
    player.expect_verdict("dead_end", "number of dots")
    [dots] = numbers_in(player.chip)
    expect(player.cells_with("dot")).to_have_count(dots)
    expect(player.page.locator(f"{styled('with-dot')} circle")).to_have_count(dots)

    player.button("Share").click()
    player.page.get_by_role("button", name="Edit").click()
    expect(player.page.locator(f"{styled('editor')} {styled('with-dot')} circle")).to_have_count(
        dots
    )
    expect(player.cells_with("dot")).to_have_count(dots)


def test_a_room_that_is_short_of_partners_shows_dots_and_rings(player):
    wall, holes = "#" * 10 + "." + "#" * 10, "####.#.###.####.#####"
    play(player, ["#" * 21, *[wall] * 5, holes, *[wall] * 3], "##", 99)
    player.expect_verdict("dead_end", "ring")
    dots, rings = numbers_in(player.chip)
    assert dots > rings
    expect(player.cells_with("dot")).to_have_count(dots)
    expect(player.cells_with("ring")).to_have_count(rings)
    expect(player.page.locator(f"{styled('with-ring')} circle")).to_have_count(rings)


def test_the_numbers_on_the_cells_add_up_as_the_chip_says(player):
    whole, holed = "#" * 15, "###.##.##.#####"
    play(player, [holed if row in (9, 12) else whole for row in range(15)], "###", 73)
    player.expect_verdict("dead_end", "The numbers add up")
    total, _ = numbers_in(player.chip)
    names = player.cells_with("number").evaluate_all("(all) => all.map((one) => one.ariaLabel)")
    assert sum(int(name.split()[-1]) for name in names) == total
    assert (
        sum(map(int, player.page.locator(f"{styled('counted')} text").all_text_contents())) == total
    )


def test_estimates_are_marked_as_such(player):
    player.open("queens-30")
    player.choose_assistance("Heat map", True)
    expect(player.cell(15, 15)).to_have_accessible_name(re.compile(r"an estimated \d+% of"))
    expect(player.page.locator(f"{styled('heat')} text").first).to_have_text(re.compile(r"^~\d+%$"))
    expect(player.page.locator(styled("words"))).to_contain_text("estimates")
    player.hint_step("look")
    player.hint_step("reason", "We estimate")
