"""Play by finger, on phones whose browser bars are showing."""

import pytest
from e2e.player import centre, styled
from playwright.sync_api import expect

SIZES = [(390, 664), (360, 560), (320, 560), (375, 553), (800, 300), (802, 293), (740, 280)]

CONTROLS = f"{styled('game')} :is({styled('button')}, select, [data-piece], {styled('cell')})"
CLIPPED = """(selector) => [...document.querySelectorAll(selector)]
  .filter((element) => {
    const { left, top, right, bottom, width } = element.getBoundingClientRect();
    const spills = element.scrollWidth > element.clientWidth + 1;
    return width && (spills || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight);
  })
  .map((element) => element.ariaLabel)"""


def resize(phone, width, height):
    phone.page.set_viewport_size({"width": width, "height": height})


def slide(phone, locator, pixels):
    x, y = centre(locator)
    phone.swipe((x, y), (x + pixels, y))


def cell_pixels(phone):
    return phone.page.locator("[data-cell]").first.bounding_box()["width"]


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_board_and_every_labelled_tool_fit_a_small_screen(phone, language):
    least_cells = {"pentominoes-6x10": 28, "soma-cube": 25, "regions-9": 26, "heads-and-tails": 44}
    for puzzle_id, least in least_cells.items():
        phone.page.goto(f"{phone.site}?lang={language}#/play/{puzzle_id}")
        expect(phone.page.get_by_role("grid")).to_be_visible()
        for size in SIZES:
            resize(phone, *size)
            phone.page.evaluate("new Promise(requestAnimationFrame)")
            phone.page.evaluate("new Promise(requestAnimationFrame)")
            assert phone.page.evaluate(CLIPPED, CONTROLS) == [], (puzzle_id, size)
            assert cell_pixels(phone) >= least, (puzzle_id, size)
            expect(
                phone.page.locator(f"{styled('tools')} {styled('plain')} span:not(:visible)")
            ).to_have_count(0)


def test_a_finger_that_slides_a_little_still_taps(phone):
    slides = 8, 12, 17, 22
    phone.open("queens-6")
    for row, pixels in enumerate(slides):
        slide(phone, phone.cell(row, 2), pixels)
        expect(phone.cells_with("queen")).to_have_count(row + 1)
    phone.open("pentominoes-6x10")
    for pixels in slides:
        slide(phone, phone.piece("X"), pixels)
        slide(phone, phone.cell(2, 4), pixels)
        expect(phone.cells_with("piece X")).to_have_count(5)
        expect(phone.cells_with("painted")).to_have_count(0)
        phone.button("Undo").tap()
        expect(phone.cells_with("piece")).to_have_count(0)


@pytest.mark.parametrize("size", [(360, 560), (800, 300)])
def test_a_piece_let_go_beyond_the_frame_returns_to_the_tray(phone, size):
    resize(phone, *size)
    phone.open("pentominoes-6x10")
    x, y = centre(phone.cell(5, 4))
    phone.swipe(centre(phone.piece("I")), (x, y + 0.95 * cell_pixels(phone)))
    expect(phone.button("Undo")).to_be_disabled()
    phone.swipe(centre(phone.piece("X")), centre(phone.cell(2, 4)))
    expect(phone.cells_with("piece X")).to_have_count(5)


def test_a_zoomed_board_is_painted_by_one_finger_and_moved_by_two(phone):
    resize(phone, 360, 560)
    phone.open("dominoes")
    phone.button("Zoom").tap()
    phone.swipe(centre(phone.cell(0, 0)), centre(phone.cell(0, 1)))
    expect(phone.cells_with("piece")).to_have_count(2)
    phone.swipe(centre(phone.piece("D")), centre(phone.button("Turn")))
    phone.swipe(centre(phone.cell(3, 3)), centre(phone.cell(0, 3)), fingers=2)
    assert phone.page.locator(styled("zoomed")).evaluate("stage => stage.scrollTop") > 50
    expect(phone.cells_with("piece")).to_have_count(2)


@pytest.mark.parametrize("size", [(360, 560), (800, 300)])
def test_a_solid_is_painted_looked_around_and_put_back(phone, size):
    resize(phone, *size)
    phone.open("soma-cube")
    for cell in [(0, 0, 0), (0, 0, 1), (1, 0, 0)]:
        phone.cell(*cell).tap()
    expect(phone.cells_with("piece V")).to_have_count(3)
    solid = phone.page.get_by_label("The solid")
    before = solid.screenshot()
    slide(phone, solid, 50)
    assert solid.screenshot() != before
    phone.cell(0, 0, 0).tap()
    expect(phone.piece("V")).to_have_attribute("aria-pressed", "true")
    phone.use("Put back")
    expect(phone.piece("V")).to_have_attribute("aria-pressed", "false")
    expect(phone.cells_with("piece")).to_have_count(0)


@pytest.mark.solver
def test_zooming_keeps_an_open_hint_in_view(phone):
    phone.open("pentominoes-3x20")
    phone.cell(2, 19).focus()
    for step in ("look", "reason", "move"):
        phone.hint_step(step)
    phone.use("Zoom")
    x, y = centre(phone.page.locator(f"[data-ghost=hint] {styled('piece')}"))
    assert 0 < x < 390 and 0 < y < 844


def test_done_ends_a_piece_that_could_grow(phone):
    phone.open("soma-cube")
    phone.paint([(0, 0, 0), (0, 0, 1), (0, 1, 0)])
    phone.button("Done").tap()
    phone.paint([(0, 0, 2), (0, 1, 2), (0, 2, 2), (0, 1, 1)])
    expect(phone.cells_with("piece T")).to_have_count(4)


def test_a_double_tap_on_the_winning_square_keeps_the_win(phone):
    phone.open("queens-4")
    phone.click_cells((0, 1), (1, 3), (2, 0))
    phone.cell(3, 2).dblclick()
    phone.expect_verdict("solved")


def test_a_zoomed_wide_board_shows_all_its_rows(phone):
    resize(phone, 360, 560)
    phone.open("pentominoes-3x20")
    phone.button("Zoom").tap()
    assert phone.page.locator(styled("zoomed")).evaluate("s => s.scrollHeight <= s.clientHeight")
