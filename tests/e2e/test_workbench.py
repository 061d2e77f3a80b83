"""The lessons in which a student writes Python."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.solver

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


def test_a_student_runs_wrong_endless_and_right_tests(player):
    page = player.page
    player.visit("learn/your-own")
    editor, feedback = page.get_by_role("textbox"), page.locator(".feedback")

    def run(code):
        editor.press("Control+a")
        editor.evaluate(PASTE, code)
        player.button("Run").click()

    player.button("Run").click()
    expect(feedback).to_contain_text("lets wrong boards in. It accepts the columns [0, 1, 2, 3]")
    expect(feedback.locator(".mark.clash")).to_have_count(4)
    expect(page.locator(".node.wrong")).to_have_count(22)

    run(TOO_STRICT)
    expect(feedback).to_contain_text("finds 1 of 2. It refuses the columns [1]")
    expect(feedback.locator(".queen")).to_have_count(4)

    run("def promising(columns):\n    return colums")
    expect(feedback).to_contain_text("Line 2: NameError")
    expect(page.locator(".faulty")).to_contain_text("return colums")

    run("def promising(columns):\n    while True:\n        pass")
    expect(feedback).to_contain_text("we stopped it")
    player.expect_solver("ready")

    run(RIGHT)
    expect(feedback).to_contain_text("all 2 solutions, and nothing else, in 17 nodes")
    expect(page.locator(".node.solution")).to_have_count(2)

    player.hold_solver()
    page.reload()
    expect(editor).to_contain_text("*earlier, new = columns")
