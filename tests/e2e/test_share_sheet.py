"""The clipboard is Chromium's own. It has no share sheet on Linux, so that is a stand-in."""

import re
from xml.etree import ElementTree

import pytest
from e2e.player import styled
from e2e.test_sharing import downloaded
from playwright.sync_api import expect

SHEET = """navigator.share = async (data) => {
  if (!navigator.userActivation.isActive) throw new DOMException("", "NotAllowedError");
  if (window.refusal) throw new DOMException("", window.refusal);
  window.shared = data;
}"""
REFUSE_CLIPBOARD = """for (const name of ["read", "readText", "writeText"]) {
  navigator.clipboard[name] = () => Promise.reject(new DOMException("", "NotAllowedError"));
}"""
CLIPBOARD = "navigator.clipboard.readText()"


def open_share(phone):
    phone.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.open("queens-4")
    phone.cell(0, 1).tap()
    phone.use("Share")
    field = phone.page.get_by_role("textbox", name="Link to this puzzle")
    expect(field).to_have_value(re.compile("#/link/"))
    return field, phone.page.get_by_role("dialog").get_by_role("status")


def test_a_copied_link_is_pasted_and_opened(phone):
    field, outcome = open_share(phone)
    expect(phone.button("Send…")).to_have_count(0)
    phone.button("Copy link").tap()
    expect(outcome).to_have_text("Link copied.")
    assert phone.page.evaluate(CLIPBOARD) == field.input_value()
    phone.visit("paste")
    phone.button("Paste").tap()
    phone.button("Open it").tap()
    expect(phone.cells_with("queen")).to_have_attribute("data-cell", "0,1")


def test_a_refused_clipboard_leaves_a_way_by_hand(phone):
    phone.page.add_init_script(REFUSE_CLIPBOARD)
    field, outcome = open_share(phone)
    phone.button("Copy link").tap()
    expect(outcome).to_contain_text("for you to copy")
    assert field.evaluate("f => f.selectionEnd - f.selectionStart") == len(field.input_value())
    phone.visit("paste")
    phone.button("Paste").tap()
    expect(phone.page.get_by_role("alert")).to_contain_text("Paste into the box")


def test_the_share_sheet_gets_the_link_and_only_its_failure_copies_it(phone):
    page = phone.page
    page.add_init_script(SHEET)
    field, outcome = open_share(phone)
    phone.button("Send…").tap()
    assert page.evaluate("shared") == {"title": "4 queens", "url": field.input_value()}
    page.evaluate("refusal = 'AbortError'; navigator.clipboard.writeText('mine')")
    phone.button("Send…").tap()
    assert (page.evaluate(CLIPBOARD), outcome.text_content()) == ("mine", "")
    page.evaluate("refusal = 'DataError'")
    phone.button("Send…").tap()
    expect(outcome).to_have_text("Link copied.")


@pytest.mark.solver
def test_odd_characters_are_exported_and_a_worksheet_tells_of_no_solution(player):
    page = player.page
    page.add_init_script("window.print = () => {}")
    player.visit("paste")
    file = 'kind = "edges"\nrows = 1\ncolumns = 2\ntiles = ["1 1 1 1", "2 2 2 2"]\n'
    page.get_by_role("textbox").fill(file + 'title = "a\\uFFFFb\\u202Ec"\nabout = "From the attic"')
    player.button("Play").click()
    player.button("Share").click()
    name, path = downloaded(player, "SVG")
    assert (name, next(ElementTree.parse(path).getroot().itertext())) == ("a-bc.svg", "a b c")
    player.button("Print").click()
    for words in ["From the attic", "This puzzle has no solution."]:
        expect(page.locator(styled("worksheet"))).to_contain_text(words)
