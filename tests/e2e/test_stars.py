"""Boards with several stars, and crosses that travel with a position."""

import json
import re
import tomllib
from base64 import urlsafe_b64encode
from zlib import compress

import pytest
from e2e.player import ROOT, solution_of
from e2e.test_share_sheet import CLIPBOARD, REFUSE_CLIPBOARD
from e2e.test_sharing import PASTE, downloaded
from playwright.sync_api import expect

REGIONS = [letter * 9 for letter in "ABCDEFGHI"]
SOLUTION = [(row, (4 * row + 2 * star) % 9) for row in range(9) for star in range(2)]
PUZZ_LINK = "https://puzz.link/p?starbattle/9/9/2/" + "0" * 15 + "v" * 14 + "o"


def open_board(player, moves=(), crosses=(), regions=REGIONS):
    """`crosses` are packed, as in a link."""
    packed = ["", "", ["queens", 9, [], [*map(list, regions)], 2], [], moves, crosses]
    data = urlsafe_b64encode(compress(json.dumps(packed).encode())).decode().rstrip("=")
    player.visit(f"link/2/{data}/")
    expect(player.page.get_by_role("grid")).to_be_visible()


def place(player, *cells):
    for cell in cells:
        player.cell(*cell).focus()
        player.press("q")


def expect_board(player, stars, crosses):
    expect(player.cells_with("queen")).to_have_count(stars)
    expect(player.cells_with("crossed")).to_have_count(crosses)


def test_two_stars_share_a_row_and_three_clash(player):
    page = player.page
    open_board(player)
    expect(page.get_by_role("heading")).to_have_text("Two stars")
    player.choose_assistance("Attacked squares", True)
    place(player, (0, 0))
    expect(player.cell(0, 0)).to_have_accessible_name(re.compile(r"star \(queen\)"))
    expect(player.cells_with("attacked")).to_have_count(3)
    place(player, (0, 2))
    expect(player.cells_with("clash")).to_have_count(0)
    expect(player.cells_with("attacked")).to_have_count(7 + 4)
    expect(page.get_by_text("2 of 18 stars")).to_be_visible()

    for third, words, marked in [((0, 6), "A row has more than 2 stars", 3), ((1, 3), "touch", 2)]:
        place(player, third)
        player.expect_verdict("conflict", words)
        expect(player.cells_with("clash")).to_have_count(marked)
        player.button("Undo").click()

    place(player, *SOLUTION[2:-1])
    page.reload()
    expect_board(player, 17, 0)
    place(player, SOLUTION[-1])
    player.expect_verdict("solved")


def test_crosses_go_into_a_link_only_with_my_moves(player, stranger):
    player.open("regions-6")
    player.click_cells((0, 0), (2, 3))
    link, bare = player.link(), player.link(with_moves=False)

    friend = stranger()
    friend.page.goto(link)
    expect_board(friend, 0, 2)
    expect(friend.cell(2, 3)).to_have_accessible_name(re.compile("crossed"))
    friend.button("Undo").click()
    expect_board(friend, 0, 0)
    friend.button("Redo").click()
    friend.page.goto(bare)
    expect(friend.cells_with("empty")).to_have_count(36)
    expect_board(friend, 0, 0)


def test_crosses_are_kept_and_carried_through_an_edit(player):
    page = player.page
    open_board(player, moves=[(0, 0)], crosses=[4, 4, 1, 1])
    player.button("Share").click()
    player.button("Edit a copy").click()
    expect(player.button("Remove 2 crosses")).to_be_visible()
    player.button("Given star").click()
    player.click_cells((4, 4))
    expect(player.button("Remove 1 cross")).to_be_visible()
    player.button("Play").click()
    expect(player.button("Hint")).to_be_visible()
    expect_board(player, 2, 1)

    player.click_cells((7, 7), (8, 0))
    page.go_back()
    player.button("Blocked square").click()
    player.click_cells((8, 0))
    page.get_by_role("combobox", name="Stars").select_option("3")
    player.button("Play").click()
    expect(page.get_by_text("2 of 27 stars")).to_be_visible()
    expect_board(player, 2, 2)


def test_the_editor_offers_stars_only_with_regions(player):
    page = player.page
    player.visit("edit/new-regions")
    stars, rule = (page.get_by_role("combobox", name=name) for name in ("Stars", "Rule"))
    stars.select_option("6")
    page.reload()
    expect(stars).to_have_value("6")
    rule.select_option("queens")
    expect(stars).to_have_count(0)
    player.button("Play").click()
    expect(page.get_by_text("0 of 8 queens")).to_be_visible()


@pytest.mark.solver
def test_a_pasted_board_is_played_downloaded_and_pasted_again(player):
    page = player.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.open("queens-4")
    page.evaluate(PASTE, PUZZ_LINK)
    expect(page.get_by_role("combobox", name="Read as")).to_have_value("stars")
    player.button("Play").click()
    expect(page.get_by_text("0 of 18 stars")).to_be_visible()
    place(player, (0, 0), (0, 2))
    player.click_cells((0, 8))
    player.expect_verdict("promising")

    player.button("Share").click()
    player.button("Copy for puzz.link").click()
    expect(page.get_by_text("Copied!")).to_be_visible()
    assert page.evaluate(CLIPBOARD) == PUZZ_LINK
    file = downloaded(player, "Puzzle file")[1].read_text(encoding="utf-8")
    assert tomllib.loads(file).items() >= {"stars": 2, "crossed": [[0, 8]]}.items()
    page.get_by_role("checkbox", name="Include my moves").uncheck()
    assert "crossed" not in downloaded(player, "Puzzle file")[1].read_text(encoding="utf-8")

    player.visit("paste")
    page.get_by_role("textbox").fill(file)
    player.button("Keep and play").click()
    expect_board(player, 2, 1)


@pytest.mark.solver
def test_the_puzz_link_address_can_be_copied_by_hand_or_says_why_there_is_none(player):
    page = player.page
    page.add_init_script(REFUSE_CLIPBOARD)
    open_board(player)
    player.button("Share").click()
    player.button("Copy for puzz.link").click()
    expect(page.get_by_role("textbox", name="Address on puzz.link")).to_have_value(PUZZ_LINK)

    open_board(player, regions=[*REGIONS[:8], "IIIIIIIIA"])
    expect(page.get_by_role("dialog")).to_have_count(0)
    player.button("Share").click()
    player.button("Copy for puzz.link").click()
    expect(page.get_by_text("Each region must be in one piece")).to_be_visible()


@pytest.mark.solver
def test_the_search_speaks_of_stars(player):
    page = player.page
    open_board(player, moves=[(0, 0), (0, 2)])
    player.use("Show the search")
    expect(page.get_by_text("starts at the root")).to_be_visible()
    for words in ["Try row 2, column 1", "Row 2, column 1: touches the star on row"]:
        player.button("Step forward").click()
        expect(page.get_by_text(words)).to_be_visible()

    open_board(player, moves=[(4, 0), (6, 0)])
    expect(page.get_by_role("dialog")).to_have_count(0)
    player.use("Show the search")
    expect(page.get_by_text("starts at the root")).to_be_visible()
    for words in ["Try row 1, column 1", "its column already has 2 stars"]:
        player.button("Step forward").click()
        expect(page.get_by_text(words)).to_be_visible()


@pytest.mark.solver
def test_the_built_in_board_has_one_answer_and_a_new_one_is_made(player):
    player.open("two-stars-9")
    player.expect_verdict("promising", "1 solution")
    player.choose_assistance("Heat map", True)
    expect(player.cells_with("1 solution")).to_have_count(18)
    place(player, *(move["cell"] for move in solution_of("two-stars-9")))
    player.expect_verdict("solved")
    player.visit("generated/two-stars/9/easy/1")
    expect(player.page.get_by_role("heading", name="Two stars", exact=True)).to_be_visible()
    expect(player.page.get_by_text("0 of 18 stars")).to_be_visible()


def test_only_the_sizes_and_levels_that_exist_are_offered(player):
    page = player.page
    limits = json.loads((ROOT / "web/generated/limits.json").read_text(encoding="utf-8"))
    player.visit("puzzles")
    player.button("Pick a kind and size").click()
    kind, size, level = (
        page.get_by_role("combobox", name=name) for name in ("Puzzle", "Board size", "Level")
    )
    values = "select => [...select.options].map(option => option.value)"
    for name, generator in limits["generators"].items():
        kind.select_option(name)
        assert size.evaluate(values) == [str(offer["size"]) for offer in generator["sizes"]]
        for offer in generator["sizes"]:
            size.select_option(str(offer["size"]))
            assert level.evaluate(values) == offer["levels"]
            level.select_option(offer["levels"][-1])

    player.visit("generated/queens/4/expert/1")
    expect(page.get_by_role("heading")).to_have_text("We couldn’t make that one")
