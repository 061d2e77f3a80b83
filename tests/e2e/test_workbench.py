"""The lessons in which a student writes Python."""

import subprocess
import sys

import pytest
from e2e.player import ROOT, styled
from playwright.sync_api import expect

from better_tests import BETTER
from py_solver.textbook.programs import program

PASTE = """(target, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const options = { clipboardData, bubbles: true, composed: true, cancelable: true };
  target.dispatchEvent(new ClipboardEvent("paste", options));
}"""

RIGHT = """def promising(columns):
    *earlier, new = columns
    return all(abs(new - old) not in (0, len(earlier) - row) for row, old in enumerate(earlier))
"""
TOO_STRICT = RIGHT.replace("return all", "return columns[0] != 1 and all")
ONLY_THE_ROW_BEFORE = """def promising(c):
    return len(set(c)) == len(c) and (len(c) < 2 or abs(c[-1] - c[-2]) > 1)
"""

# The worker tells the page of a call at most ten times a second.
SLOW = f"""{RIGHT}
import time
quick = promising
def promising(columns):
    if len(columns) == 1:
        time.sleep(0.1)
    return quick(columns)
"""
COUNT_CALLS = """calls = 0;
MessageChannel = class extends MessageChannel {
  constructor() {
    super();
    this.port1.addEventListener("message", ({ data }) => (calls += data?.path?.[0] === "calling"));
  }
}"""


def write(player, code):
    editor = player.page.get_by_role("textbox", name="Your Python code")
    editor.press("Control+a")
    editor.press("x")  # over coloured code, which must log no blocked style
    editor.press("Control+a")
    editor.evaluate(PASTE, code)


def run(player, code):
    write(player, code)
    player.button("Run").click()


@pytest.mark.own_solver
def test_a_student_runs_slow_wrong_endless_and_right_tests(player):
    page, feedback = player.page, player.page.locator(styled("feedback"))
    page.clock.install()
    page.add_init_script(COUNT_CALLS)
    player.visit("learn/your-own?size=99")
    run(player, SLOW)
    expect(feedback).to_contain_text("With 4 queens, it checks 61 nodes and finds 2 solutions")
    expect(page.locator(f"[data-node]{styled('solution')}")).to_have_count(2)
    assert page.evaluate("calls") >= 4  # each is timed by itself

    write(player, ONLY_THE_ROW_BEFORE)
    expect(feedback).to_have_text("The code has changed since this run. Run it again.")
    player.button("Run").click()
    expect(feedback).to_contain_text("With 5 queens, your test lets wrong boards in")
    expect(feedback.locator(styled("queen"))).to_have_count(5)

    run(player, TOO_STRICT)
    expect(feedback).to_contain_text("finds 1 of 2. It refuses the columns [1]")
    expect(feedback.locator(styled("queen"))).to_have_count(4)

    run(player, "def promising(columns):\n    print('at', columns)")
    expect(feedback).to_contain_text("Line 1: promising([0]) returned None")
    expect(feedback.locator("pre")).to_have_text("at [0]")
    expect(page.locator(styled("faulty"))).to_contain_text("def promising")

    page.evaluate("calls = 0")
    run(player, "def promising(columns):\n    while True:\n        print(n, end='')")
    page.wait_for_function("() => calls")
    page.clock.run_for(5000)
    expect(feedback).to_contain_text("we stopped it")
    expect(feedback.locator("pre")).to_contain_text("444")
    player.expect_solver("ready")

    run(player, RIGHT)
    expect(feedback).to_contain_text("Right!")
    page.get_by_label("Size").select_option("5")
    expect(feedback).to_be_empty()
    assert page.url.endswith("your-own?size=5")


@pytest.mark.solver
def test_an_exercise_is_set_beaten_and_handed_in_on_a_phone(phone):
    page, feedback = phone.page, phone.page.locator(styled("feedback"))
    phone.visit("learn/workbench")
    page.get_by_label("Problem", exact=True).select_option("colouring")
    phone.button("Set an exercise").tap()
    page.get_by_label("Checked nodes to beat").fill("95")
    link = page.get_by_label("Link to this exercise").input_value()
    assert link == f"{phone.site}#/learn/workbench?problem=colouring&size=6&beat=95"
    phone.button("Close").tap()
    phone.visit(link.split("#/")[1])
    for lesson in ("6.", "7."):
        page.get_by_role("link", name=lesson).tap()
        expect(page.locator("[aria-current=page]")).to_have_text(lesson[0])

    phone.button("Run").tap()
    expect(feedback).to_contain_text("Get below 95")
    expect(page.get_by_role("img", name="A graph of 6 points")).to_be_visible()
    run(phone, program("colouring").code + BETTER["colouring"])
    expect(feedback).to_contain_text("Beaten!")
    expect(feedback).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    with page.expect_download() as download:
        phone.button("Hand in").tap()
    file = download.value.path().read_text(encoding="utf-8")
    printed = subprocess.check_output([sys.executable, "-c", file], cwd=ROOT, text=True)
    assert printed and f"# Result: {printed}" in file and "95 checked (beaten)" in file

    page.get_by_role("slider").fill("7")
    page.wait_for_function("() => location.hash.endsWith('beat=95&step=7')")
    page.reload()
    expect(feedback).to_contain_text("Beaten!")
    expect(page.get_by_role("slider")).to_have_value("7")


def test_no_code_is_lost_to_a_second_tab_or_to_starting_over(phone):
    page, editor = phone.page, phone.page.get_by_role("textbox")
    phone.visit("learn/workbench?problem=own")
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_role("textbox")).to_contain_text("def candidates")

    write(phone, "mine = 1")
    phone.button("Indent").tap()
    expect(editor).to_be_focused()
    assert editor.text_content() == "    mine = 1"
    expect(other.get_by_role("textbox")).to_have_text("mine = 1")
    expect(other.get_by_text("changed in another tab")).to_be_visible()
    other.close()

    phone.button("Start over").tap()
    editor.press("Space")
    page.reload()
    phone.button("Start over").tap()
    expect(editor).to_contain_text("def candidates")
    phone.button("Bring back my code").tap()
    page.get_by_label("Problem", exact=True).select_option("knight")
    expect(editor).to_contain_text("def jumps")
    page.get_by_label("Problem", exact=True).select_option("own")
    expect(editor).to_have_text("mine = 1")
