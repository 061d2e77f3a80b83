"""A toy's ladder, played before the solver has arrived."""

import json

import pytest
from e2e.player import centre, read_pack
from e2e.test_accessible import violations
from e2e.test_toys import from_the_shelf
from PIL.ImageColor import getrgb
from playwright.sync_api import expect

from py_solver import catalog

COLOURS = catalog.read("rainbow-pyramid").state.puzzle.toy.colours


def first_gap(card):
    key, (_, code) = next(iter(read_pack(f"climb/{card}").items()))
    given = {tuple(cell) for move in json.loads(code)["given"] for cell in move["cells"]}
    return [
        cell for cell in catalog.find(key.split("/")[0]).state.puzzle.board if cell not in given
    ]


def test_a_child_climbs_by_touch_and_comes_back_to_the_same_step(phone):
    phone.open("twelve-pieces")
    phone.button("Ladder: start easy").tap()
    expect(phone.page.get_by_text("One piece is missing")).to_be_visible()
    for cell in first_gap("twelve-pieces"):
        phone.page.touchscreen.tap(*centre(phone.cell(*cell)))
    phone.button("Next step").tap()
    expect(phone.page.get_by_text("2 pieces are missing")).to_be_visible()
    phone.open("twelve-pieces")
    phone.button("Go on up the ladder").tap()
    expect(phone.page.get_by_role("banner")).to_contain_text("Step 2")


def test_a_step_is_won_and_chosen_again_by_keyboard(player):
    player.open("calendar-weekday")
    player.button("Ladder: start easy").press("Enter")
    steps = player.page.get_by_label("Choose a step")
    expect(steps).to_have_value("1")
    for cell in first_gap("calendar-weekday"):
        player.arrow_to([*cell])
        player.press("Enter")
    player.button("Next step").press("Enter")
    expect(steps).to_have_value("2")
    steps.press("ArrowUp")
    expect(player.page.get_by_text("One piece is missing")).to_be_visible()
    expect(steps).to_be_focused()
    expect(steps.locator(":checked")).to_have_text("Step 1 ✓")


def test_a_pyramid_shows_its_start_in_the_order_that_can_be_built(phone):
    phone.visit("climb/rainbow-pyramid/1")
    phone.button("Build the start").tap()
    _, code = read_pack("climb/rainbow-pyramid")["rainbow-pyramid/1"]
    given = json.loads(code)["given"]
    assert violations(phone.page) == []
    phone.press("Shift")  # so that the next tap is no second tap
    solid = phone.page.locator("[data-assembly]")
    for count in range(1, len(given) + 1):
        if count > 1:
            phone.button("Add a piece").tap()
        colour = COLOURS[given[count - 1]["piece"]]
        step = solid.locator("p", has_text=f"{count} of {len(given)}:")
        expect(step.locator("i")).to_have_css("background-color", f"rgb{getrgb(colour)}")
    expect(phone.button("Build it")).to_have_count(0)


@pytest.mark.parametrize("toy", ["Genius Square", "Katamino"])
def test_the_set_up_that_the_shelf_opens_leads_to_the_ladder(phone, toy):
    from_the_shelf(phone, toy)
    phone.press("Shift")  # so that the next tap is no second tap
    phone.page.get_by_role("dialog").get_by_role("button", name="Ladder: start easy").tap()
    expect(phone.page.get_by_text("One piece is missing")).to_be_visible()
