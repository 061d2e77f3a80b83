import json
import re
from xml.etree import ElementTree

import pytest
from e2e.player import CATALOG, centre, command_line, styled
from playwright.sync_api import expect

MARKUP = '<img src=x onerror="alert(1)">/..&'
DOMINOES = f"""
kind = "tiles"
title = '{MARKUP}'
board = "###\\n###"
placed = [{{ piece = "<b>", cells = [[0, 0], [1, 0]] }}]
[pieces]
"<b>" = "##"
D = {{ shape = "##", copies = 2 }}
"""

PASTE = """text => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "dropped.txt"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def downloaded(player, button):
    with player.page.expect_download() as download:
        player.button(button).click()
    return download.value.suggested_filename, download.value.path()


def test_a_link_opens_the_position_without_the_solver(player, stranger):
    player.open("queens-4")
    player.paint([(0, 1), (1, 3)])
    link, bare = player.link(), player.link(with_moves=False)

    friend = stranger()
    friend.page.goto(link)
    friend.paint([(2, 0), (3, 2)])
    friend.expect_verdict("solved")
    friend.page.goto(bare)
    expect(friend.cells_with("empty")).to_have_count(16)

    friend.button("Share").click()
    friend.button("Keep in my puzzles").click()
    friend.visit("make")
    friend.page.locator('a[href^="#/own/"]').click()
    expect(friend.cells_with("empty")).to_have_count(16)

    newer = re.sub(r"/link/\d+/", "/link/99/", link)
    for broken, words in [(link[:-9], "cut off"), (newer, "newer")]:
        friend.page.goto(broken)
        expect(friend.page.get_by_role("heading")).to_contain_text(words)


@pytest.mark.solver
def test_pasting_previews_and_leaves_the_game_alone(player):
    page = player.page
    player.open("queens-4")
    player.cell(0, 1).click()
    page.evaluate(PASTE, "ABBB\nAAB\nCCDD\nCCDD")
    expect(page.get_by_role("alert")).to_contain_text("row")
    player.button("Read as “Solved tiling”").click()
    expect(page.get_by_role("combobox", name="Read as")).to_have_value("tiling")
    expect(player.button("Play")).to_be_enabled()
    player.button("Close").click()
    expect(page.locator("dialog")).to_have_count(0)  # it is hidden a moment before it is gone
    expect(player.cells_with("queen")).to_have_count(1)

    page.evaluate(DROP, "a b c\na b\nc\na\nb c")
    page.get_by_role("combobox", name="Read as").select_option("dlx")
    expect(page.get_by_text("2 solutions")).to_be_visible()
    expect(page.locator("pre")).to_have_text(re.compile(r"^(a b\s+c|a\s+b c)$"))

    page.evaluate(DROP, "#" * 1_100_000)
    expect(page.get_by_role("alert")).to_contain_text("over 1 MB")

    page.evaluate(PASTE, "🟥🟦🟦🟦\n🟥🟥🟦🟦\n🟩🟩🟨🟨\n🟩🟩🟨🟨")
    expect(page.get_by_role("combobox", name="Read as")).to_have_value("regions")
    player.button("Play").click()
    expect(player.cells_with("region 🟥")).to_have_count(3)
    expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.solver
def test_a_chosen_file_is_exported_and_printed_with_its_names_as_text(phone):
    page = phone.page
    page.add_init_script("window.print = () => { document.body.dataset.printed = 'yes' }")
    phone.visit("paste")
    with page.expect_file_chooser() as chooser:
        phone.button("Choose a file").tap()
    chooser.value.set_files({"name": "d.toml", "mimeType": "", "buffer": DOMINOES.encode()})
    phone.button("Play").tap()
    expect(page.get_by_role("heading", name=MARKUP)).to_be_visible()

    phone.use("Share")
    name, path = downloaded(phone, "Puzzle file")
    assert name == "img-src-x-onerror-alert-1.toml"
    assert json.loads(command_line("count", path, "--json"))["solutions"] == 2
    expect(phone.button("DLX text")).to_have_count(0)
    phone.button("Close").tap()
    phone.use("Exact cover")
    _, path = downloaded(phone, "DLX text")
    assert json.loads(command_line("count", path, "--from", "dlx", "--json"))["solutions"] == 2
    phone.button("Close").tap()
    phone.use("Share")
    _, path = downloaded(phone, "SVG")
    assert [*ElementTree.parse(path).getroot().itertext()] == [MARKUP, "<b>"]
    _, path = downloaded(phone, "PNG")
    assert path.read_bytes().startswith(b"\x89PNG")

    phone.button("Print").tap()
    expect(page.locator("body")).to_have_attribute("data-printed", "yes")
    page.emulate_media(media="print")
    expect(page.get_by_role("heading", name=f"Answer: {MARKUP}")).to_be_visible()
    expect(page.locator(f"{styled('cut-outs')} svg")).to_have_count(3)
    scales = page.locator(f"{styled('worksheet')} svg").evaluate_all(
        "all => all.map(s => s.getScreenCTM().a)"
    )
    assert scales == pytest.approx([scales[0]] * 5, rel=0.001)
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 2


def test_painting_cells_places_pieces_on_every_grid(player):
    for puzzle_id in ["first-tiling", "first-hexagons", "first-triangles", "soma-cube"]:
        title = next(entry["title"] for entry in CATALOG if entry["id"] == puzzle_id)
        player.open(puzzle_id)
        expect(player.page.get_by_role("heading", name=title)).to_be_visible()
        player.win_by_painting(puzzle_id)


def test_one_swipe_places_a_piece(phone):
    phone.open("pentominoes-6x10")
    phone.swipe(centre(phone.cell(0, 0)), centre(phone.cell(4, 0)))
    expect(phone.cells_with("piece I")).to_have_count(5)
    phone.swipe(centre(phone.cell(0, 1)), centre(phone.cell(4, 1)))
    expect(phone.page.get_by_text("None of your pieces fits")).to_be_visible()
    phone.button("Rub out").tap()
    expect(phone.cells_with("painted")).to_have_count(0)


@pytest.mark.solver
def test_play_waits_for_the_text_that_was_just_typed(player):
    page = player.page
    player.visit("paste")
    box = page.get_by_role("textbox")
    box.fill("ABBB\nAABB\nCCDD\nCCDD")
    expect(player.button("Play")).to_be_enabled()
    box.fill("AABBB\nAABCB\nADDCC\nDDECC\nDEEEC")
    player.button("Play").click()
    expect(player.cell(4, 4)).to_be_visible()
