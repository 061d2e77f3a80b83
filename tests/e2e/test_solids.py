"""Balls and cubes, played on the solid itself."""

import re

import pytest
from e2e.player import centre, solution_of, styled
from e2e.test_accessible import violations
from e2e.test_toy_format import blacken
from playwright.sync_api import expect

from py_solver import catalog
from py_solver.grids import GRIDS


def blocks(player, selector=""):
    return player.page.locator(styled("solid-view")).locator(f"[data-block]{selector}")


def block(player, *cell):
    return blocks(player, f'[data-block="{",".join(map(str, cell))}"]')


def tap(phone, *cell):
    phone.page.touchscreen.tap(*centre(block(phone, *cell)))


@pytest.mark.parametrize("puzzle_id", ["bead-pyramid", "thirteen-cube"])
def test_a_solid_is_won_by_tapping_it_on_a_small_phone(phone, puzzle_id):
    phone.page.set_viewport_size({"width": 390, "height": 664})
    phone.open(puzzle_id)
    top = max(cell[0] for move in solution_of(puzzle_id) for cell in move["cells"])
    shown = top

    def peel_to(layer):
        nonlocal shown
        if layer > shown:
            for _ in range(shown):
                phone.button("Peel off a layer").tap()
            phone.button("Put all layers back").tap()
            shown = top
        for _ in range(shown - layer):
            phone.button("Peel off a layer").tap()
        shown = layer
        expect(phone.page.locator(styled("peel"))).to_contain_text(f"{layer + 1}/{top + 1}")

    # From above, nothing hides the top layer on show.
    x, y = centre(phone.page.get_by_label("The solid"))
    phone.swipe((x, y - 40), (x, y + 50))
    for move in sorted(solution_of(puzzle_id), key=lambda move: -len(move["cells"])):
        for cell in sorted(move["cells"]):
            peel_to(cell[0])
            tap(phone, *cell)
    phone.expect_verdict("solved")
    expect(block(phone, top, 0, 0)).to_be_visible()


def test_a_wobble_paints_a_drag_turns_and_a_tap_lifts(phone):
    phone.open("ball-tetrahedron")
    x, y = centre(block(phone, 0, 3, 0))
    phone.swipe((x, y), (x + 10, y + 6))
    expect(phone.cell(0, 3, 0)).to_have_accessible_name(re.compile("painted"))
    tap(phone, 0, 3, 1)
    expect(phone.cells_with("piece D")).to_have_count(2)
    phone.button("Done").tap()
    phone.swipe((x, y), (x + 40, y))
    assert centre(block(phone, 0, 3, 0)) != (x, y)
    expect(phone.cells_with("piece D")).to_have_count(2)
    assert violations(phone.page) == []
    tap(phone, 0, 3, 0)
    expect(phone.piece("D")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("puzzle_id", ["rainbow-pyramid", "ball-tetrahedron"])
def test_the_page_and_the_solver_place_balls_in_as_many_ways(player, puzzle_id):
    puzzle = catalog.read(puzzle_id).state.puzzle
    board = set(puzzle.board)
    player.open(puzzle_id)
    for name, piece in puzzle.pieces.items():
        ways = sum(
            {tuple(a + b - c for a, b, c in zip(cell, to, form[0], strict=True)) for cell in form}
            <= board
            for form in GRIDS["ball"].orientations(piece.shape, puzzle.turns)
            for to in board
        )
        player.piece(name).click()
        expect(player.page.locator(styled("way"))).to_contain_text(f"Way 1 of {ways} ")


@pytest.mark.solver
def test_a_hint_shows_on_the_solid_and_an_answer_is_built_in_steps(player):
    page = player.page
    player.open("ball-tetrahedron")
    for _ in range(3):
        player.button("Peel off a layer").click()
    for step in ("look", "reason", "move"):
        player.hint_step(step)
    hinted = blocks(player, "[data-look~=unmade][data-look~=advised]").count()
    player.press("h")
    expect(player.cells_with("piece")).to_have_count(hinted)

    player.use("Solutions")
    page.locator(styled("guard")).get_by_role("button").click()
    steps, built = (
        page.locator(styled("assembly-steps")),
        page.locator(f"{styled('assembly')} [data-block]:not({styled('empty')})"),
    )
    expect(built).to_have_count(20)  # motion is reduced, so it waits
    assert violations(page) == []
    player.button("Take off a piece").click()
    expect(steps).to_contain_text("5 of 6")
    assert built.count() < 20
    player.button("Add a piece").click()
    expect(built).to_have_count(20)

    page.emulate_media(reduced_motion="no-preference")
    player.button("Build it").click()
    expect(steps).to_contain_text("2 of 6")
    player.button("Pause").click()
    expect(player.button("Build it")).to_be_visible()


@pytest.mark.solver
def test_a_hint_takes_the_hand_and_a_tap_places_its_piece(phone):
    phone.open("soma-cube")
    phone.piece("Z").tap()
    for step in ("look", "reason", "move"):
        phone.hint_step(step)
    hinted = blocks(phone, "[data-look~=unmade][data-look~=advised]")
    size = hinted.count()
    expect(blocks(phone, "[data-look~=unmade]")).to_have_count(size)
    phone.page.mouse.dblclick(*centre(hinted.first))
    expect(phone.hint).to_have_count(0)
    expect(phone.cells_with("piece")).to_have_count(size)


def open_small(player, puzzle_id, width=390, height=664):
    player.page.set_viewport_size({"width": width, "height": height})
    player.open(puzzle_id)
    expect(player.button("Flat layers")).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize("size", [(390, 664), (800, 300)])
def test_the_solid_has_the_room_on_a_small_screen(phone, size):
    for puzzle_id in ("thirteen-cube", "twelve-cube", "bead-pyramid", "ball-tetrahedron"):
        open_small(phone, puzzle_id, *size)
        assert phone.page.get_by_label("The solid").evaluate("s => s.getScreenCTM().a") >= 38
        assert phone.page.locator("[data-piece] svg").first.bounding_box()["height"] >= 44
        cells = len(catalog.read(puzzle_id).state.puzzle.board)
        expect(phone.page.get_by_role("gridcell")).to_have_count(cells)
    assert violations(phone.page) == []


def test_folded_layers_take_no_piece_and_open_ones_take_a_swipe(phone):
    open_small(phone, "bead-pyramid")
    phone.swipe(centre(phone.piece("C")), centre(phone.cell(0, 4, 0)))
    expect(phone.piece("C")).to_have_attribute("aria-pressed", "true")
    expect(phone.cells_with("pinned")).to_have_count(0)
    phone.use("Put back")
    at = centre(phone.button("Flat layers"))
    phone.page.touchscreen.tap(*at)
    expect(phone.button("Flat layers")).to_have_attribute("aria-pressed", "true")
    phone.swipe(centre(phone.cell(0, 0, 0)), centre(phone.cell(0, 0, 3)))
    phone.cell(0, 1, 0).tap()
    expect(phone.cells_with("piece C")).to_have_count(5)  # by the booklet's letters
    phone.page.touchscreen.tap(*at)
    tap(phone, 0, 4, 4)
    expect(phone.cells_with("painted")).to_have_count(1)
    expect(phone.button("Flat layers")).to_have_attribute("aria-pressed", "false")


def test_the_keyboard_unfolds_the_layers_and_places_a_piece(player):
    open_small(player, "twelve-cube")
    player.piece("A").focus()
    player.press("Enter")
    expect(player.page.locator(styled("folded"))).to_have_count(0)
    player.press("ArrowRight", "Space", "r", "p")
    expect(player.cell(0, 0, 1)).to_have_accessible_name(re.compile("piece A"))


@pytest.mark.solver
def test_an_assembly_names_a_toys_pieces_by_colour_and_keeps_dots_behind_them(player):
    player.open("bead-pyramid")
    player.use("Solutions")
    player.page.locator(styled("guard")).get_by_role("button").click()
    for _ in range(8):
        player.button("Take off a piece").click()
    expect(player.page.locator(styled("assembly-steps"))).to_contain_text(
        re.compile(r"4 of 12: the [a-z ]+ piece")
    )
    is_ball = player.page.locator(f"{styled('assembly')} [data-block]").evaluate_all(
        "(all, empty) => all.map((block) => !block.matches(empty))", styled("empty")
    )
    assert is_ball == sorted(is_ball) and set(is_ball) == {False, True}


@pytest.mark.parametrize("puzzle_id", ["bead-pyramid", "twelve-cube"])
def test_a_locked_piece_is_marked_on_the_solid(player, puzzle_id):
    cells = solution_of(puzzle_id)[0]["cells"]
    marked = blocks(player, f":has({styled('given-rings')})")
    player.open(puzzle_id)
    player.paint(cells)
    player.button("Lock these as the start").click()
    expect(marked).to_have_count(len(cells))
    player.button("Undo").click()
    expect(marked).to_have_count(0)


def test_a_black_piece_has_a_light_edge_in_the_dark(player):
    player.page.emulate_media(color_scheme="dark")
    player.open("soma-cube")
    blacken(player, "V")
    edge = (
        player.piece("V").locator(styled("skin")).first.evaluate("s => getComputedStyle(s).stroke")
    )
    assert edge.startswith("color(srgb") and float(edge.split()[1]) > 0.8


def test_the_first_words_suit_folded_layers_and_fit_beside_the_lock(phone):
    open_small(phone, "bead-pyramid")
    note = phone.page.locator(styled("words"))
    expect(note).to_contain_text("tap the solid")
    expect(note).not_to_contain_text("layers")
    phone.piece("L").tap()
    phone.button("Place").tap()
    expect(note.get_by_role("button")).to_be_visible()
    expect(note.locator(styled("first-time"))).to_be_visible()
    expect(note.locator(styled("idle"))).to_be_hidden()
