"""A tiling with ranges of copies is pasted, played, kept, shared, printed and edited."""

import pytest
from e2e.player import centre, styled
from e2e.test_editor import choose, expect_finding
from e2e.test_sharing import downloaded
from playwright.sync_api import expect

import py_solver

BARS = {"A": "#", "B": "##"}


def bring(player, position):
    player.visit("paste")
    file = {"name": "bars.toml", "mimeType": "", "buffer": position.toml().encode()}
    player.page.locator("input[type=file]").first.set_input_files(file)
    player.button("Play").click()
    expect(player.button("Undo")).to_be_visible()


@pytest.mark.solver
def test_a_range_of_copies_goes_everywhere(player, stranger):
    player.page.add_init_script("window.print = () => {}")
    bring(player, py_solver.tiles("####", BARS, copies={"A": (1, 3), "B": (0, 2)}))
    player.expect_verdict("promising")
    player.paint([(0, 0), (0, 1)])
    player.paint([(0, 2), (0, 3)])
    player.expect_verdict("dead_end")
    player.button("Undo").click()
    player.page.reload()
    player.win_by_hints()

    friend = stranger()
    friend.page.goto(link := player.link(with_moves=True))
    assert "#/link/5/" in link
    friend.expect_verdict("solved")

    player.button("Share").click()
    assert "copies = [1, 3]" in downloaded(player, "Puzzle file")[1].read_text()
    player.button("Print").click()
    expect(player.page.locator(f"{styled('cut-outs')} {styled('piece')}")).to_have_count(5)

    friend = stranger()
    friend.page.goto(link)
    friend.button("Share").click()
    friend.button("Edit a copy").click()
    friend.button("Piece A").click()
    expect(friend.page.get_by_label("Copies that must be used")).to_have_value("1")
    choose(friend, "Copies that must be used", "Use all")
    expect_finding(friend, "none")


@pytest.mark.solver
def test_with_gaps_and_spares_play_goes_on_until_nothing_fits(player):
    bring(player, py_solver.tiles("####", BARS, gaps=True, spares=True))
    player.expect_verdict("promising")
    player.drag(centre(player.cell(0, 0)), centre(player.cell(0, 1)))
    expect(player.cells_with("piece B")).to_have_count(2)
    player.page.reload()
    expect(player.cells_with("piece B")).to_have_count(2)
    player.expect_verdict("promising")
    player.paint([(0, 3)])
    player.expect_verdict("solved")
    assert "#/link/5/" in player.link()
