import json
import re
import subprocess

import pytest
from e2e.player import ROOT
from playwright.sync_api import expect


@pytest.mark.solver
def test_the_browser_chooses_and_the_player_switches(stranger):
    player = stranger(locale="de-AT")
    page = player.page
    player.open("soma-cube")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.get_by_role("heading")).to_have_text("Somawürfel")
    player.expect_verdict("promising", "noch 11.520 Lösungen")
    player.open("queens-4")
    player.click_cells((0, 1))
    player.expect_verdict("promising", re.compile(r"noch 1 Lösung\b"))
    player.press("h")
    expect(player.hint).to_contain_text("Sieh dir")
    player.press("h")
    expect(player.hint).to_contain_text("fehlt 1 Dame, und es bleibt nur ein Feld")

    player.visit("")
    page.get_by_label("Sprache").select_option("ko")
    page.get_by_role("link", name="퀸 4개").click()
    expect(player.cell(0, 1)).to_have_accessible_name("1행 2열, 퀸")
    for route, words in [
        ("learn", "백트래킹"),
        ("edit", "어떤 종류인가요?"),
        ("paste", "파일 선택"),
    ]:
        player.visit(route)
        expect(page.get_by_text(words).first).to_be_visible()


def test_a_missing_message_fails_the_type_check_of_the_build(tmp_path):
    web = ROOT / "web"
    for name in ("catalog", "core", "generated", "storage", "node_modules"):
        (tmp_path / name).symlink_to(web / name)
    (tmp_path / "text/de").mkdir(parents=True)
    for file in [*(web / "text").iterdir(), *(web / "text/de").iterdir()]:
        if file.name not in ("de", "own.ts"):
            (tmp_path / file.relative_to(web)).symlink_to(file)
    words = (web / "text/de/own.ts").read_text(encoding="utf-8")
    (tmp_path / "text/de/own.ts").write_text(re.sub(r"  restore: .*", "", words), encoding="utf-8")
    config = {"extends": str(web / "tsconfig.json"), "include": ["text/de/own.ts"]}
    (tmp_path / "tsconfig.json").write_text(json.dumps(config))
    command = ["node", web / "node_modules/typescript/bin/tsc", "-p", tmp_path]
    assert "'restore' is missing" in subprocess.run(command, capture_output=True, text=True).stdout
