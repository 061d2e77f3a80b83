"""Plays the built page as a person would: by what it shows and names, never by its insides."""

import json
import re
from functools import cache
from pathlib import Path
from statistics import fmean

from playwright.sync_api import BrowserContext, Page, expect
from typer.testing import CliRunner

from py_solver.bank import packs
from py_solver.cli import app

ROOT = Path(__file__).parents[2]
CATALOG = json.loads((ROOT / "web/generated/catalog.json").read_text(encoding="utf-8"))
ANALYSES = ("Explain", "Review", "Solutions", "Show the search", "Exact cover")


def command_line(*arguments):
    result = CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def read_pack(name):
    return packs.read_pack(ROOT / "static/bank", name)


@cache
def solution_of(puzzle_id):
    return json.loads(command_line("solve", puzzle_id, "--json"))["solutions"][0]


def _form(cells, grid):
    row, column = min(cells)
    if grid == "triangle":
        column -= column % 2
    return sorted((r - row, c - column) for r, c in cells)


def styled(*names):
    """A selector for what has all of these classes, whose names the build may have hashed."""
    return "".join(f':is(.{name}, [class*="_{name}_"])' for name in names)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def hold_solver(context: BrowserContext):
    """Give every page a worker that never answers, as if Pyodide were still on its way."""
    silent = "Object.assign(new MessageChannel().port1, { terminate() {} })"
    context.add_init_script(f"Worker = function () {{ return {silent} }}")


class Player:
    def __init__(self, page: Page, site: str):
        self.page = page
        self.site = site
        self.chip = page.locator("[data-verdict]")
        self.hint = page.locator("[data-hint]")

    def settle(self):
        """A closed dialog steps back in the history, which a test is quick enough to overtake."""
        self.page.wait_for_function(
            "(overlay) => !history.state?.overlay || document.querySelector(overlay)",
            arg=f"dialog[open], {styled('picture-panel')}",
        )

    def wait_until(self, is_so):
        """For what the page does not show."""
        for _ in range(600):
            if is_so():
                return
            self.page.wait_for_timeout(50)
        raise AssertionError("it never happened")

    def visit(self, route):
        self.settle()
        self.take_time()
        self.page.goto(f"{self.site}#/{route}")

    def open(self, puzzle_id):
        self.settle()
        if not self.page.url.endswith(f"#/play/{puzzle_id}"):
            # The last game stays on show until the next is ready.
            self.page.evaluate("document.querySelector('[role=grid]')?.classList.add('left')")
        self.visit(f"play/{puzzle_id}")
        expect(self.page.locator("[role=grid].left")).to_have_count(0)
        expect(self.page.get_by_role("grid")).to_be_visible()

    def leave(self):
        """By the arrow at the top of the screen."""
        self.page.get_by_role("link", name="Back", exact=True).click()

    def cell(self, *at):
        return self.page.locator(f'[data-cell="{",".join(map(str, at))}"]')

    def click_cells(self, *cells):
        for cell in cells:
            self.cell(*cell).click()

    def hold_solver(self):
        """For a test marked `solver`: from the next load on, the solver no longer arrives."""
        hold_solver(self.page.context)

    def cells_with(self, words):
        return self.page.locator(f'[data-cell][aria-label*="{words}"]')

    def piece(self, name):
        return self.page.locator(f'[data-piece="{name}"]')

    def name_of(self, piece):
        return self.piece(piece).locator(styled("spoken")).text_content()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def use(self, name):
        """Press a button of the play screen, be it in sight, under More or under Analyse."""
        expect(self.page.get_by_role("grid").first).to_be_attached()
        if name in ANALYSES:
            self.use("Analyse")
        elif not self.button(name).count():
            self.button("More").click()
        self.take_time()
        self.button(name).last.click()

    def take_time(self):
        """After a key, the next click is no second tap, however soon it comes."""
        self.page.evaluate("document.body.dispatchEvent(new KeyboardEvent('keydown'))")

    def middle_of(self, cells):
        xs, ys = zip(*(centre(self.cell(*cell)) for cell in cells), strict=True)
        return fmean(xs), fmean(ys)

    def paint(self, cells):
        for cell in cells:
            self.page.mouse.click(*centre(self.cell(*cell)))

    def win_by_painting(self, puzzle_id):
        """Win a catalogue tiling without the page's solver."""
        for move in sorted(solution_of(puzzle_id), key=lambda move: -len(move["cells"])):
            self.paint(move["cells"])
        self.expect_verdict("solved")

    def expect_verdict(self, verdict, words=None):
        expect(self.chip).to_have_attribute("data-verdict", verdict)
        if words:
            expect(self.chip).to_contain_text(words)

    def expect_solver(self, state):
        expect(self.page.locator("html")).to_have_attribute("data-solver", state)

    def orient(self, move, grid, turn, flip):
        """Turn and flip the held piece until its name in the tray describes the move's shape."""
        for step in [turn] * 6 + [flip] + [turn] * 6:
            label = self.name_of(move["piece"])
            shape = [[int(r) - 1, int(c) - 1] for r, c in re.findall(r"(\d+), column (\d+)", label)]
            if _form(shape, grid) == _form(move["cells"], grid):
                return
            step()
        raise AssertionError(f"no turn gives {move}")

    def drag(self, start, end, release=True):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        if release:
            self.page.mouse.up()

    def swipe(self, start, end, fingers=1):
        touch = self.page.context.new_cdp_session(self.page)
        for step in range(7):
            x, y = (a + (b - a) * step / 6 for a, b in zip(start, end, strict=True))
            points = [{"x": x + 30 * finger, "y": y} for finger in range(fingers)]
            kind = "touchMove" if step else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        touch.detach()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def focused_cell(self):
        at = self.page.evaluate("document.activeElement.dataset.cell")
        return at and [*map(int, at.split(","))]

    def tab_to_board(self):
        for _ in range(10):
            self.press("Tab")
            if self.focused_cell():
                return
        raise AssertionError("Tab never reached the board")

    def arrow_to(self, cell):
        for axis, (back, on) in enumerate([("ArrowUp", "ArrowDown"), ("ArrowLeft", "ArrowRight")]):
            gap = cell[axis] - self.focused_cell()[axis]
            self.press(*[on if gap > 0 else back] * abs(gap))
        assert self.focused_cell() == cell

    def finish_reason(self):
        """Press Hint until the last frame of the reason is on show, if one of them is."""
        reason = self.page.locator("[data-hint=reason] b").all_text_contents()
        if count := re.search(r"(\d+)/(\d+)", "".join(reason)):
            for frame in range(int(count[1]) + 1, int(count[2]) + 1):
                self.press("h")
                expect(self.hint).to_contain_text(f"{frame}/{count[2]}")

    def hint_step(self, step, words=""):
        if step == "move":
            self.finish_reason()
        self.button("Hint").click()
        expect(self.hint).to_have_attribute("data-hint", step)
        expect(self.hint).to_contain_text(words)

    def take_hint(self):
        """Ask for a hint, and step through it until it is played."""
        expect(self.button("Hint")).to_be_visible()  # a key, unlike a click, waits for nothing
        self.press("h")
        expect(self.hint).to_be_visible()
        step = self.hint.get_attribute("data-hint")
        if step == "look":
            self.press("h")
            expect(self.hint).to_have_attribute("data-hint", "reason")
            self.finish_reason()
        self.press(*"h" * (2 if step in ("look", "crosses") else 1))
        expect(self.hint).to_have_count(0)

    def win_by_hints(self):
        """Return how many it took."""
        for taken in range(1, 100):
            self.take_hint()
            if self.chip.get_attribute("data-verdict") == "solved":
                return taken
        raise AssertionError("the hints go round in circles")

    def link(self, with_moves=None):
        """The Share dialog's link. It has the moves made, unless they have won."""
        self.use("Share")
        field = self.page.get_by_role("textbox", name="Link to this puzzle")
        if with_moves is not None:
            self.page.get_by_role("checkbox", name="Include my moves").set_checked(with_moves)
        expect(field).to_have_value(re.compile("#/link/"))
        link = field.input_value()
        self.button("Close").click()
        self.settle()
        return link

    def choose_assistance(self, name, on):
        self.use("Settings")
        self.page.get_by_role("checkbox", name=name).set_checked(on)
        self.button("Close").click()
        self.settle()
