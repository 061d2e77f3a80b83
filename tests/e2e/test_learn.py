"""The lessons and "Show the search", with the steps of the real Python search."""

import re
from itertools import product
from xml.etree import ElementTree

import pytest
from e2e.player import styled
from e2e.storage import BLOCK
from playwright.sync_api import expect

pytestmark = pytest.mark.solver


# Takes each step by its button, and lists those at which something is covered or out of sight.
HIDDEN_STEPS = """async ([steps, ...selectors]) => {
  const forward = document.querySelector("[aria-label='Step forward']");
  const shows = (part, within) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return y >= 0 && y + height <= innerHeight && top?.closest(within);
  };
  const hidden = [];
  for (let step = 1; step <= steps; step++) {
    forward.click();
    await new Promise(requestAnimationFrame);
    const [ring, board] = selectors.map((selector) => document.querySelector(selector));
    const seen = [[ring, "[role=application]"], [board, selectors[1]], [forward, "button"]];
    if (!seen.every(([part, within]) => shows(part, within))) hidden.push(step);
  }
  return hidden;
}"""

COUNT_RENAMES = """
const replace = history.replaceState.bind(history);
window.renames = 0;
history.replaceState = (...all) => { window.renames++; replace(...all); };
"""


def expect_counts(page, **counts):
    for name, count in counts.items():
        expect(page.locator(f"[data-counter={name}]")).to_have_text(str(count))


def expect_narration(page, words):
    expect(page.locator(styled("narration"))).to_contain_text(words)


def test_the_first_lessons_step_through_the_textbook(player):
    page = player.page
    player.visit("lessons")
    page.get_by_role("link", name="Knowing when to stop").click()
    expect_narration(page, "starts at the root")
    player.press("n", *["ArrowRight"] * 9)
    expect_narration(page, "The 2 in row 2: not above the 5 before it")

    page.get_by_role("link", name="Next lesson").dblclick(delay=40)
    expect_narration(page, "starts at the root")
    expect(page.get_by_label("Python source")).to_contain_text("def promising(columns")
    player.press(*["ArrowRight"] * 6)
    expect_narration(page, "Row 2, column 2: on a diagonal with the queen in row 1.")
    expect(page.get_by_label("Python source").locator("[aria-current]")).to_have_text(
        "if promising(path):"
    )
    expect(page.get_by_label("Python source")).to_contain_text("def promising(columns")
    player.button("Step back").click()
    expect_narration(page, "Try row 2, column 2.")
    for number, checked, promising in [(1, 27, 9), (2, 39, 13)]:
        player.button("Next solution").click()
        expect_narration(page, f"Solution {number}")
        expect_counts(page, checked=checked, promising=promising)
        expect(page.locator(f"{styled('search-board')} {styled('queen')}")).to_have_count(4)
    player.button("Next solution").click()
    expect_narration(page, "The search is over, with 2 solutions.")
    expect_counts(page, checked=61, promising=17, doomed=8, solutions=2)
    expect(page.locator("[data-node]")).to_have_count(61)
    expect(page.locator(f"[data-node]:not({styled('pruned')})")).to_have_count(17)

    page.locator(f"[data-node]{styled('solution')}").first.click()
    expect_narration(page, "Solution 1")
    player.press("ArrowUp")
    expect(page.locator(f"{styled('search-board')} {styled('queen')}")).to_have_count(3)
    player.press("Enter")
    expect(page.locator(f"[data-node]{styled('solution')}")).to_have_count(1)

    page.get_by_label("Test", exact=True).select_option("none")
    expect_narration(page, "starts at the root")
    expect(page.get_by_label("Python source")).to_contain_text("def late_objection")
    player.button("Step forward").focus()
    player.press(*["ArrowRight"] * 4)
    expect_narration(page, "Row 2, column 1: no test until the board is full")
    player.press(*["ArrowRight"] * 4)
    expect_narration(page, "fails. Row 2, column 1: in the same column as the queen in row 1.")
    player.press("n", "n", "n")
    expect_counts(page, checked=341, solutions=2)

    page.get_by_role("link", name="Next lesson").click()
    expect_narration(page, "starts at the root")
    orders = page.get_by_role("region", name="The list of orders")
    player.press(*["ArrowRight"] * 6)
    expect(orders).to_contain_text("720 of 362,880 orders cleared")
    player.press(*["ArrowRight"] * 12)
    expect(page.locator(f"[data-node]{styled('pruned')}")).to_have_count(7)
    expect(orders).to_contain_text("5,040 of 362,880 orders cleared")
    expect(orders).to_contain_text("1 3 2 4 5 6 7 8 9")

    # Each of the lesson's two switches changes the work, whatever the other is set to.
    page.get_by_role("link", name="4. Wasted work").click()
    work = set()
    for test, numbering in product(["textbook", "dead-ends"], ["rows", "columns"]):
        page.get_by_label("Test", exact=True).select_option(test)
        page.get_by_label("Numbering").select_option(numbering)
        expect_narration(page, "starts at the root")
        page.get_by_label("Speed").select_option("10000")
        player.button("Play").click()
        expect_narration(page, "The search is over, with 1 solution.")
        work.add(page.locator("[data-counter=checked]").inner_text())
    assert len(work) == 4

    page.get_by_role("link", name="A race of four searches").click()
    # This one is so small that even a busy machine runs it to the end.
    expect(page.locator("[data-racer=no_pruning] b")).to_have_text("341")
    expect(page.locator("[data-racer=textbook] b")).to_have_text("61")
    expect(page.locator("[data-racer=fewest_first]")).to_contain_text("counted in a full run")
    page.get_by_label("Puzzle", exact=True).select_option("queens-8")
    expect(page.locator("[data-racer=no_pruning]")).to_contain_text("19,173,961")
    expect(page).to_have_url(re.compile(r"race\?puzzle=queens-8$"))


def test_a_phone_keeps_each_step_in_sight_and_plays_a_long_search(phone):
    page = phone.page
    page.add_init_script(COUNT_RENAMES)
    for width, height in [(800, 300), (390, 664)]:
        page.set_viewport_size({"width": width, "height": height})
        phone.visit("learn/queens")
        expect_narration(page, "starts at the root")
        page.evaluate("scrollTo(0, 0)")
        expect(phone.button("Play")).to_be_in_viewport(ratio=1)
        assert page.evaluate(HIDDEN_STEPS, [138, styled("ring"), styled("search-board")]) == []
        expect_narration(page, "The search is over")
        expect(page).to_have_url(re.compile("step=138$"))
    renames, seconds = page.evaluate("[renames, performance.now() / 1000]")
    assert renames <= 5 + seconds * 100 / 30  # Safari's limit

    page.get_by_label("Puzzle", exact=True).select_option("queens-8")
    page.get_by_label("Speed").select_option("10000")
    phone.button("Play").tap()
    expect_narration(page, "The search is over, with 92 solutions.")
    expect_counts(page, checked="15,721", promising="2,057")
    expect(page.locator(styled("legend"))).to_contain_text("From step")
    expect(page.get_by_role("application")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    page.get_by_role("slider").fill("4")
    expect_narration(page, "Row 2, column 1: in the same column as the queen in row 1.")
    phone.button("Next solution").tap()
    expect_counts(page, checked=877, promising=114, solutions=1)


def test_the_search_goes_on_from_a_game_and_leaves_it_intact(player):
    page = player.page
    player.open("queens-6")
    player.cell(0, 1).click()
    player.cell(1, 3).click()
    player.use("Show the search")
    expect_narration(page, "starts at the root")
    expect(page.locator(f"{styled('search-board')} {styled('queen')}")).to_have_count(2)
    player.press("Control+z", "n", "n")
    expect_narration(page, "The search is over, with 1 solution.")
    checked = page.locator("[data-counter=checked]")
    without_detection = checked.inner_text()

    page.get_by_label("Test", exact=True).select_option("dead-ends")
    page.get_by_label("Numbering").select_option("columns")
    expect_narration(page, "starts at the root")
    player.button("Step forward").click()
    expect_narration(page, "Try row 1, column 1.")
    player.press("n", "n")
    expect_narration(page, "The search is over, with 1 solution.")
    expect(checked).not_to_have_text(without_detection)

    player.button("What happens next?").click()
    expect_narration(page, "Is this node pruned?")
    assert page.url.endswith("#/play/queens-6")

    page.go_back()
    expect(player.cells_with("queen")).to_have_count(2)
    player.button("Undo").click()
    expect(player.cells_with("queen")).to_have_count(1)

    player.cell(1, 4).click()
    player.use("Show the search")
    expect_narration(page, "the root, which is doomed")
    expect(page.locator(f"[data-node]{styled('doomed')}")).to_have_count(1)
    expect_counts(page, doomed=1)
    player.button("Back to the game").click()
    expect(player.cells_with("queen")).to_have_count(2)


def test_a_link_opens_at_its_step_from_another_lesson(player):
    player.visit("learn/rising-rows")
    expect_narration(player.page, "starts at the root")
    player.visit("learn/queens?step=20&quiz=1")
    expect_counts(player.page, checked=11)
    expect(player.page).to_have_url(re.compile("step=20&"))


def test_the_address_holds_the_step_and_share_hands_it_on(player):
    page = player.page
    player.visit("learn/queens?puzzle=queens-7&test=dead-ends&by=columns&step=700")
    expect(page.get_by_role("slider")).to_have_value("700")
    expect(page.locator(styled("legend"))).not_to_contain_text("From step")
    expect(page.get_by_label("Numbering")).to_have_value("columns")
    player.press("ArrowRight", "ArrowRight")
    told = page.locator(styled("narration")).inner_text()
    page.get_by_role("link", name="Next lesson").click()
    expect_narration(page, "starts at the root")
    page.go_back()
    expect_narration(page, told)
    page.reload()
    expect(page.get_by_role("slider")).to_have_value("702")
    expect_narration(page, told)

    player.visit("learn/wasted-work?puzzle=first-tiling&test=none&step=-3")
    expect_narration(page, "starts at the root")
    expect(page.get_by_label("Test", exact=True)).to_have_value("textbook")
    player.visit("learn/queens?step=99999")
    expect_narration(page, "The search is over")
    player.visit("learn/queens?puzzle=constructor&test=%&by=&step=1e3&quiz=x&embed=no")
    expect_narration(page, "starts at the root")
    expect(page.get_by_label("Puzzle", exact=True)).to_have_value("queens-4")

    player.visit("learn/queens?step=56")
    expect_counts(page, checked=27)
    player.press("ArrowRight")
    page.emulate_media(color_scheme="dark")
    player.button("Share").click()
    player.press("r")
    link = f"{player.site}#/learn/queens?step=57"
    expect(page.get_by_role("textbox", name="Link to this step")).to_have_value(link)
    with page.expect_download() as download:
        player.button("Download the tree as SVG").click()
    parts = [*ElementTree.parse(download.value.path()).iter()]
    shapes = [part for part in parts if re.match("_?shape", part.get("class", ""))]
    assert len(shapes) == 27 + 4
    assert [part.text for part in parts if part.text][-2:] == ["Pruned", "Solution"]
    assert shapes[0].get("stroke") == "rgb(52, 80, 201)"  # the light theme's
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page).to_have_url(link)
    expect_narration(page, "Solution 1")


@pytest.mark.own_solver
def test_a_frame_on_another_site_fits_each_lesson_and_asks_questions(page, site, course, tmp_path):
    errors = []
    page.on("pageerror", lambda error: errors.append(error.message))
    page.add_init_script(BLOCK)
    page.goto(f"{site}#/learn/queens?step=13&quiz=1")
    page.get_by_role("button", name="Share").click()
    html = page.get_by_role("textbox", name="HTML for your own page").input_value()
    (tmp_path / "index.html").write_text(f"<meta charset=utf-8>{html}", encoding="utf-8")
    page.goto(course)
    frame = page.locator("iframe").element_handle().content_frame()

    def press(name):
        frame.get_by_role("button", name=name, exact=True).click()

    expect_narration(frame, "Try row 3, column 3. Is this node pruned?")
    expect(frame.locator(f"{styled('mark', 'clash')}, [data-mark]")).to_have_count(0)
    frame.get_by_role("button", name="Passes").dblclick()
    expect_narration(frame, "Not quite. It is pruned. Row 3, column 3: on a diagonal")
    page.keyboard.press("ArrowRight")
    expect_narration(frame, "Try row 3, column 4.")
    page.keyboard.press("1")
    expect_narration(frame, "Right!")
    press("Next question")
    expect_narration(frame, "Nothing is left to try below row 2, column 3.")
    press("A: row 1, column 1")
    expect_narration(frame, "Right! It goes back to row 1, column 1: the nearest node above")
    expect(frame.locator(styled("score"))).to_have_text("2 of 3 right")
    way_out = frame.get_by_role("link", name="Open the full lesson")
    expect(way_out).to_have_attribute("href", "#/learn/queens?step=18&quiz=1")

    for lesson in ["rising-rows", "queens", "orders", "wasted-work", "race", "workbench"]:
        frame.evaluate("link => { location.hash = link }", f"#/learn/{lesson}?embed=1&step=12")
        expect(way_out).to_have_attribute("href", f"#/learn/{lesson}?step=12")
        parts = [styled("search-board"), styled("ring"), styled("transport")]
        if lesson == "race":
            parts = [
                f"[data-racer=fewest_first] {styled('bar')}",
                f"{styled('race')} {styled('aside')}",
            ]
        else:
            expect(frame.get_by_role("slider")).to_have_value("12")
        for part in parts:
            expect(frame.locator(part)).to_be_in_viewport(ratio=0.99)
        size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert frame.evaluate(size) == [760, 520]
    expect(frame.locator(styled("notices"))).to_be_hidden()
    assert errors == []
