"""Typing through a Korean input method, with the browser's own composition events."""

import pytest
from playwright.sync_api import expect

# Each key's place, and the syllable that is being composed after it.
QUEEN = [("Z", "ㅋ"), ("N", "쿠"), ("L", "퀴"), ("S", "퀸")]
ROW = [("G", "ㅎ"), ("O", "해"), ("D", "행")]
STAR = [("Q", "ㅂ"), ("U", "벼"), ("F", "별")]
TAKEN = 229  # the key code of a press that the input method has used
KEY_CODES = {"Enter": 13, "Escape": 27}


class Korean:
    def __init__(self, page):
        self.send = page.context.new_cdp_session(page).send

    def key(self, kind, key, code, key_code):
        event = {"type": kind, "key": key, "code": code, "windowsVirtualKeyCode": key_code}
        self.send("Input.dispatchKeyEvent", event)

    def press(self, key, letter):
        """Outside a field, where nothing is composed."""
        for kind in ("rawKeyDown", "keyUp"):
            self.key(kind, key, f"Key{letter}", TAKEN if key == "Process" else ord(letter))

    def type(self, syllable, ending=None):
        for letter, text in syllable:
            self.key("rawKeyDown", "Process", f"Key{letter}", TAKEN)
            self.send(
                "Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1}
            )
            self.key("keyUp", "Process", f"Key{letter}", ord(letter))
        if ending:
            self.key("rawKeyDown", ending, ending, TAKEN)
        self.send("Input.insertText", {"text": text})
        if ending == "Escape":  # the input method hands the press on
            self.key("rawKeyDown", ending, ending, KEY_CODES[ending])
        if ending:
            self.key("keyUp", ending, ending, KEY_CODES[ending])

    def type_three(self):
        self.type(STAR)
        self.type(ROW, "Enter")
        self.type(QUEEN, "Escape")
        return "별행퀸"


def test_the_search_keeps_what_an_escape_has_ended(player):
    player.visit("puzzles")
    search = player.page.get_by_role("searchbox")
    search.click()
    expect(search).to_have_value(Korean(player.page).type_three())
    player.press("Escape")
    expect(search).to_have_value("")


def test_the_editors_fields_take_syllables_and_its_tiles_take_letters(player):
    page, korean = player.page, Korean(player.page)
    player.visit("edit/new-edges")
    title = page.get_by_role("textbox", name="Title")
    title.click()
    expect(title).to_have_value(korean.type_three())
    side = page.locator("[data-cell]").first
    blank = side.get_attribute("aria-label")
    title.blur()
    korean.press("ㅁ", "A")
    expect(side).not_to_have_attribute("aria-label", blank)
    player.button("Undo").click()
    expect(side).to_have_attribute("aria-label", blank)
    expect(title).to_have_value("별행퀸")

    player.visit("edit/new-tiles")
    page.get_by_role("combobox", name="What to put on the board").select_option(label="Labels")
    label = page.get_by_role("textbox", name="Next label")
    label.select_text()
    expect(label).to_have_value(korean.type_three())


def test_the_paste_box_over_a_game_stays_open_and_plays_nothing(player):
    page = player.page
    player.open("queens-4")
    player.tab_to_board()
    page.evaluate("""() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "AB\\nAB");
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }""")
    box = page.get_by_role("dialog").get_by_role("textbox")
    box.select_text()
    expect(box).to_have_value(Korean(page).type_three())
    player.press("Escape")
    expect(box).to_have_count(0)
    expect(player.cells_with("queen")).to_have_count(0)


@pytest.mark.solver
def test_the_code_editor_takes_syllables_and_leaves_the_search_alone(player):
    page, korean = player.page, Korean(player.page)
    player.visit("learn/your-own?step=5")
    step, editor = page.get_by_role("slider"), page.get_by_role("textbox")
    expect(step).to_have_value("5")
    editor.press("Control+a")  # coloured code, over which the browser must add no blocked style
    typed = korean.type_three()  # its keys include N, for the next solution
    expect(editor).to_have_text(typed)
    expect(editor).to_be_focused()
    expect(step).to_have_value("5")
    editor.blur()
    korean.press("ㄱ", "R")
    expect(step).to_have_value("0")
    page.reload()
    expect(editor).to_have_text(typed)


@pytest.mark.parametrize("keys", [("ㅂ", "ㅌ"), ("Process", "Process")])
def test_a_games_letters_work_by_their_places(player, keys):
    korean = Korean(player.page)
    player.open("regions-6")
    player.tab_to_board()
    korean.press(keys[0], "Q")
    expect(player.cells_with("queen")).to_have_count(1)
    player.arrow_to([3, 3])
    korean.press(keys[1], "X")
    expect(player.cells_with("crossed").and_(player.cell(3, 3))).to_have_count(1)
