"""After one visit the site needs no network, and a new release arrives whole."""

import base64
import hashlib
import re
import shutil
import threading
from functools import partial
from http.server import ThreadingHTTPServer

import pytest
from e2e.player import Player, read_pack
from e2e.storage import REFUSE_WRITES
from playwright.sync_api import expect

import build

CONTROLLED = """() => navigator.serviceWorker.controller ?? new Promise(
  (resolve) => navigator.serviceWorker.addEventListener("controllerchange", () => resolve()))"""


class Host(build.SiteHandler):
    is_up = True

    def do_GET(self):
        if Host.is_up:
            super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # so that only the offline copy can help
        super().end_headers()


@pytest.fixture
def own_site(tmp_path):
    shutil.copytree(build.DIST, tmp_path / "game")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/game/", tmp_path / "game"
        server.shutdown()


def integrity(file):
    return base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()


def release(folder):
    """As a build would: every script gets a new name, and the old ones are gone."""
    page, worker = folder / "index.html", folder / "sw.js"
    old_hashes = integrity(page), hashlib.md5(page.read_bytes()).hexdigest()
    (folder / "assets").rename(folder / "assets-2")
    for file in (page, worker):
        file.write_text(file.read_text().replace("assets/", "assets-2/"))
    new_hashes = integrity(page), hashlib.md5(page.read_bytes()).hexdigest()
    for old, new in zip(old_hashes, new_hashes, strict=True):
        worker.write_text(worker.read_text().replace(old, new))


def scripts_of(page):
    names = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return {match[0] for name in names if (match := re.search("assets(-2)?", name))}


def test_one_visit_is_enough_and_a_release_keeps_the_game(browser, own_site):
    site, folder = own_site
    page = browser.new_context(reduced_motion="reduce").new_page()
    player = Player(page, site)
    player.open("queens-8")
    player.click_cells((0, 0))
    page.evaluate(CONTROLLED)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    assert '"purpose":"maskable"' in manifest["data"]

    page.goto(site)
    page.get_by_role("link", name="About").click()
    page.get_by_role("link", name="Backtracking").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Backtracking, shown step by step")
    assert page.evaluate("navigator.serviceWorker.controller !== null")
    assert "about/" not in (folder / "sw.js").read_text()

    Host.is_up = False
    page.goto(f"{site}?lang=de#/learn/queens")
    expect(page.get_by_text("Zustandsbaum").first).to_be_visible()
    last_month = max(pack.stem for pack in folder.glob("bank/daily-*.json"))
    last_day = max(read_pack(last_month)).split("/")[0]
    # The clock of Playwright would also empty the list that `scripts_of` reads.
    page.evaluate("noon => { Date.now = () => Date.parse(noon) }", f"{last_day}T12:00")
    player.visit("daily/stars")
    expect(page.get_by_role("heading")).to_have_text("Daily stars")
    player.visit("endless/edges")
    expect(page.get_by_role("heading")).to_have_text("Edges")
    player.open("queens-8")
    player.expect_verdict("promising", "4 solutions left")

    release(folder)
    Host.is_up = True
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_text("A new version is here")).to_be_visible()
    player.visit("paste")  # its code loads only now, and from the old release
    expect(page.get_by_role("textbox")).to_be_visible()
    player.open("queens-8")
    assert scripts_of(page) == {"assets"}
    with page.expect_event("load"):
        player.button("Update").click()
    expect(player.cells_with("queen")).to_have_count(1)
    assert scripts_of(page) == {"assets-2"}
    page.context.close()


def test_update_reaches_a_hard_reloaded_tab_but_no_unsaved_work(browser, own_site, shared_solver):
    site, folder = own_site
    context = browser.new_context(reduced_motion="reduce")
    shared_solver.serve(context)
    unsaved, reloaded = (Player(context.new_page(), site) for _ in range(2))
    unsaved.open("queens-8")
    unsaved.page.evaluate(CONTROLLED)
    unsaved.page.evaluate(REFUSE_WRITES)
    unsaved.click_cells((0, 0))
    reloaded.open("queens-6")
    with reloaded.page.expect_event("load"):
        context.new_cdp_session(reloaded.page).send("Page.reload", {"ignoreCache": True})
    assert reloaded.page.evaluate("navigator.serviceWorker.controller") is None
    reloaded.expect_solver("ready")

    release(folder)
    unsaved.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    with reloaded.page.expect_event("load"):
        reloaded.button("Update").click()
    expect(reloaded.page.get_by_role("grid")).to_be_visible()
    assert scripts_of(reloaded.page) == {"assets-2"}

    questions = []
    unsaved.page.once(
        "dialog", lambda question: (questions.append(question.type), question.dismiss())
    )
    unsaved.button("Update").click()
    unsaved.button("Backup").click()
    expect(unsaved.button("Export everything")).to_be_visible()
    expect(unsaved.cells_with("queen")).to_have_count(1)
    assert (questions, scripts_of(unsaved.page)) == (["confirm"], {"assets"})
    unsaved.button("Close").click()
    unsaved.page.once("dialog", lambda question: question.accept())
    with unsaved.page.expect_event("load"):
        unsaved.button("Update").click()
    context.close()
