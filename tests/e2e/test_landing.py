"""The landing pages, under a sub-path. `test_offline.py` opens one with the offline copy on."""

import io

from PIL import Image
from playwright.sync_api import expect


def test_plain_links_lead_to_a_page_without_javascript(stranger, site):
    page = stranger(java_script_enabled=False).page
    page.goto(site)
    page.locator("noscript [lang=de] a").click()
    page.get_by_role("link", name="Kanoodle").click()
    page.get_by_role("link", name="English").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Bead tray")
    source = page.get_by_role("img", name="Bead tray").get_attribute("src")
    picture = Image.open(io.BytesIO(page.request.get(page.url + source).body()))
    assert (picture.format, picture.size) == ("PNG", (1200, 630))
    # Without its style sheets, a board would be black.
    assert picture.convert("L").resize((1, 1), Image.Resampling.BOX).getpixel((0, 0)) > 170


def test_the_button_opens_its_screen_in_its_language(player):
    player.page.goto(f"{player.site}about/de/backtracking/")
    player.page.get_by_role("link", name="Der Suche zusehen").click()
    expect(player.page.get_by_text("Zustandsbaum").first).to_be_visible()
