"""Puzzles that the solver makes to order."""

import re
import tomllib

import pytest
from e2e.player import command_line
from playwright.sync_api import expect

pytestmark = pytest.mark.solver

MAY_DIFFER = "may not be the very same puzzle"


def cell_names(player):
    expect(player.page.get_by_role("grid")).to_be_visible()
    script = "cells => Object.fromEntries(cells.map(c => [c.dataset.cell, c.ariaLabel]))"
    return player.page.locator("[data-cell]").evaluate_all(script)


def test_a_seed_gives_the_command_lines_puzzle(player):
    for generator, size in [
        ("regions", 7),
        ("queens", 8),
        ("edges", 3),
        ("pentominoes-6x10", None),
    ]:
        sized = ["--size", size] if size else []
        file = command_line("generate", generator, *sized, "--level", "medium", "--seed", 5)
        puzzle = tomllib.loads(file)
        player.visit("")
        expect(player.page.get_by_role("grid")).to_have_count(0)
        player.visit(f"generated/{generator}/{f'{size}/' if size else ''}medium/5")
        names = cell_names(player)

        given = {}
        for move in puzzle.get("placed", []):
            what = next((f"{key} {move[key]}" for key in ("piece", "tile") if key in move), "queen")
            given |= {f"{r},{c}": what for r, c in move.get("cells") or [move["cell"]]}
        assert {cell for cell, name in names.items() if "given" in name} == set(given)
        assert all(what in names[cell] for cell, what in given.items())
        for row, letters in enumerate(puzzle.get("regions", "").split()):
            assert "".join(names[f"{row},{column}"][-1] for column in range(size)) == letters
        assert given or "regions" in puzzle
        if generator == "edges":
            # Each label has a picture of its own.
            loose = [n for n in range(1, size**2 + 1) if f"tile {n}" not in given.values()]
            expect(player.page.locator("[data-piece]")).to_have_count(len(loose))
            labels = " ".join(puzzle["tiles"][n - 1] for n in loose).split()
            pictures = re.findall(r"\w+ (?:head|tail)", " ".join(map(player.name_of, loose)))
            pairs = set(zip(labels, pictures, strict=True))
            assert len(pairs) == len(set(labels)) == len(set(pictures))


def test_the_address_holds_the_puzzle_and_an_old_one_opens_its_game(player, stranger):
    page = player.page
    player.visit("generated/regions/6/easy/5")
    expect(page.get_by_text(MAY_DIFFER)).to_be_visible()
    empty, address = cell_names(player), page.url
    player.click_cells([0, 0])
    played = cell_names(player)

    player.hold_solver()
    player.visit("generated/regions/6/easy/5")
    page.reload()
    assert cell_names(player) == played != empty
    expect(page).to_have_url(address)
    expect(page.get_by_text(MAY_DIFFER)).to_have_count(0)

    friend = stranger()
    friend.hold_solver()
    friend.page.goto(address)
    assert cell_names(friend) == empty
    friend.page.goto(address[:-9])
    expect(friend.page.get_by_role("heading")).to_have_text("This link is cut off")
    friend.page.goto(address.replace("/regions/6/", "/regions/7/"))
    expect(friend.page.get_by_role("heading")).to_have_text("Making your puzzle")


def test_challenges_and_the_usual_sizes_need_no_solver(player):
    page = player.page
    player.hold_solver()
    for puzzle_id in ("calendar-02-29", "soma-cube"):
        player.open(puzzle_id)
        player.button("Challenge").click()
        expect(page).to_have_url(re.compile(f"#/generated/{puzzle_id}/easy/1/."))
        expect(player.cells_with("given").first).to_be_attached()
    player.button("New puzzle").press("Enter")  # a click there would be a double tap
    expect(page).to_have_url(re.compile("#/generated/soma-cube/easy/2/."))
    page.go_back()
    expect(page).to_have_url(re.compile("#/generated/soma-cube/easy/1/."))

    player.visit("puzzles")
    player.button("Pick a kind and size").click()
    page.get_by_role("combobox", name="Puzzle").select_option("three-stars")
    page.get_by_label("Level").select_option("expert")
    player.button("New puzzle").click()
    assert len(cell_names(player)) == 13 * 13


@pytest.mark.own_solver
def test_making_cancelling_and_failing(player):
    page = player.page
    held = []
    page.context.route("**/python_stdlib.zip", lambda route: held.append(route), times=1)
    player.visit("generated/regions/12/expert/1")
    expect(page.get_by_role("heading")).to_have_text("Making your puzzle")
    expect(page.get_by_role("progressbar")).not_to_have_attribute("value", "0")
    page.get_by_role("link", name="Cancel").click()
    held[0].continue_()
    page.get_by_role("link", name="More puzzles").click()

    page.context.route("**/bank/**", lambda route: route.abort())  # so that the solver makes them
    player.button("Pick a kind and size").click()
    page.get_by_label("Board size").select_option("6")
    page.get_by_label("Level").select_option("easy")
    player.button("New puzzle").click()
    expect(page).to_have_url(re.compile(r"#/generated/regions/6/easy/\d+/\d/[\w-]+/$"))
    player.expect_verdict("pending", "Not checked")
    player.button("Check").click()
    player.expect_verdict("promising", "1 solution left")
    expect(page.get_by_text(MAY_DIFFER)).to_have_count(0)
    first = page.url
    player.button("New puzzle").click()
    expect(page).not_to_have_url(first)
    player.expect_verdict("pending", "Not checked")
    player.win_by_hints()

    player.open("first-tiling")  # it has no easy challenge, so a harder one must stand in
    player.button("Challenge").click()
    expect(player.cells_with("given").first).to_be_attached()
    player.visit("generated/no-turning/easy/1")
    expect(page.get_by_role("heading")).to_have_text("No turning")
    expect(page.get_by_label("Level").locator("option")).to_have_count(2)
    player.visit("generated/no-turning/expert/1")
    expect(page.get_by_role("heading")).to_have_text("We couldn’t make that one")


def test_a_level_that_a_size_lacks_leads_to_one_that_it_has(player):
    player.visit("generated/queens/4/expert/1")
    expect(player.page.get_by_label("Level")).to_have_value("easy")
    player.button("New puzzle").click()
    assert len(cell_names(player)) == 16
