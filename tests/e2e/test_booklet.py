import pytest
from e2e.player import styled
from e2e.test_accessible import violations
from playwright.sync_api import expect

TITLE = "<i>Class</i> 5 & $& #1"


@pytest.mark.solver
def test_a_booklet_is_made_saved_and_printed_and_its_choices_are_kept(phone):
    page = phone.page
    phone.visit("make")
    page.get_by_role("link", name="Print a booklet").tap()
    page.get_by_label("To level").select_option("medium")
    page.get_by_label("How many").fill("3")
    page.get_by_label("Title").fill(TITLE)
    phone.take_time()
    phone.button("Make the booklet").tap()
    preview = page.get_by_role("img", name="Preview of the booklet")
    expect(preview.locator("h1")).to_have_text(TITLE)
    expect(preview.locator("figure.puzzle")).to_have_count(3)
    page.get_by_label("QR codes for hints").check()
    expect(preview.locator(".qr")).to_have_count(3)
    expect(page.get_by_text("Your booklet has 3 puzzles.", exact=True)).to_be_visible()
    assert violations(page) == []

    phone.take_time()
    with page.expect_download() as saving:
        phone.button("Save as HTML").tap()
    saved = saving.value.path().read_text(encoding="utf-8")
    assert "<style>" in saved and "&lt;i&gt;Class" in saved

    page.emulate_media(media="print")
    expect(preview).to_be_hidden()
    expect(page.locator(styled("printed")).locator("figure.answer:visible")).to_have_count(3)
    page.emulate_media(media="screen")

    page.reload()
    expect(page.get_by_label("Title")).to_have_value(TITLE)
    page.go_back()
    page.get_by_role("link", name="Print a booklet").tap()
    expect(page.get_by_label("How many")).to_have_value("3")
