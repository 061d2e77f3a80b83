"""The path, its guides and the statistics. None of it needs the solver."""

import json
import re

import pytest
from e2e.player import ROOT, Player
from e2e.storage import store
from e2e.test_accessible import violations
from playwright.sync_api import expect

GENERATED = ROOT / "web/generated"


def tutorial_of(series, chapter):
    return json.loads(
        (GENERATED / f"tutorials/{series}-{chapter}.json").read_text(encoding="utf-8")
    )


def levels_of(series):
    chapters = json.loads((GENERATED / "path.json").read_text(encoding="utf-8"))[series]["chapters"]
    return [f"path/{series}/{name}/{at + 1}" for name in chapters for at in range(chapters[name])]


def make(player, move):
    if held := move.get("piece") or move.get("tile"):
        player.piece(held).click()
        player.click_cells(move.get("cell") or move["cells"][0])
    else:
        player.click_cells(move["cell"], move["cell"])


def win_first_level(player):
    for move in tutorial_of("regions", "only")["solution"]:
        make(player, move)
    player.expect_verdict("solved")


def test_a_newcomer_wins_by_tapping_what_is_marked(phone):
    page = phone.page
    page.add_init_script("buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern)")
    phone.visit("")
    welcome = page.get_by_role("link", name="Your first puzzle")
    expect(welcome).to_be_in_viewport(ratio=1)
    welcome.press("Enter")
    steps = tutorial_of("regions", "only")["steps"]
    for _ in steps:
        for task in ("Tap the marked square twice.", "Tap it once more."):
            expect(page.get_by_text(task)).to_be_visible()
            box = page.locator("[data-ghost=hint]").bounding_box()
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    phone.expect_verdict("solved", "with a little help")
    assert page.evaluate("buzzes.length") == len(steps)
    phone.button("Next puzzle").click()
    expect(page.get_by_role("heading", name="Only choice · 2")).to_be_visible()
    page.go_back()
    phone.expect_verdict("solved")
    expect(phone.chip).not_to_contain_text("best")
    page.go_back()
    expect(page.get_by_role("link", name="Only choice · 2")).to_be_visible()
    expect(welcome).to_have_count(0)


@pytest.mark.parametrize(
    ("series", "chapter"),
    [("stars", "blocks"), ("stars", "ways"), ("tiles", "others-fail"), ("edges", "look-ahead")],
)
def test_a_guide_is_followed_by_hand(player, series, chapter):
    player.visit(f"path/{series}/{chapter}/1")
    on = player.button("Go on")
    for step in tutorial_of(series, chapter)["steps"]:
        expect(player.button("Skip the tutorial")).to_be_visible()
        while on.count():
            on.press("Enter")
        for move in step["place"]:
            make(player, move)
        if not step["place"]:
            player.click_cells(*step["rule_out"])
    expect(player.page.get_by_text("Your turn!")).to_be_visible()


def test_a_tile_that_only_faces_the_wrong_way_can_be_turned(phone):
    phone.page.set_viewport_size({"width": 390, "height": 664})
    phone.visit("path/edges/only/1")
    move = next(move for move in tutorial_of("edges", "only")["solution"][1:] if move["turn"])
    make(phone, move)
    nearly = phone.page.get_by_text("it faces the wrong way")
    for _ in range(move["turn"]):
        expect(nearly).to_be_visible()
        phone.button("Turn").tap()
    expect(nearly).to_have_count(0)
    expect(phone.button("Take it back")).to_have_count(0)


def test_a_tutorial_outlasts_a_wrong_move_and_a_reload_and_needs_only_keys(player):
    page, tutorial = player.page, tutorial_of("regions", "only")
    player.visit("path/regions/only/1")
    player.choose_assistance("crosses", on=True)
    make(player, next(m for c in (0, 1) if (m := {"cell": [0, c]}) not in tutorial["solution"]))
    expect(page.get_by_role("status").filter(has_text="That won’t work")).to_be_visible()
    assert violations(page) == []
    player.button("Take it back").press("Enter")
    expect(player.button("Hint")).to_be_focused()
    player.press("Enter")
    expect(player.cells_with("crossed").first).to_be_visible()
    page.reload()
    row, column = tutorial["steps"][1]["place"][0]["cell"]
    said = f"Put a queen on row {row + 1}, column {column + 1}."
    expect(page.get_by_role("status").filter(has_text=said)).to_be_visible()
    assert violations(page) == []
    player.button("Skip the tutorial").press("Enter")
    expect(page.locator("[data-ghost]")).to_have_count(0)


def test_times_and_progress_reach_another_tab_and_come_back_from_a_backup(player, stranger):
    page = player.page
    page.clock.install()
    beside = Player(page.context.new_page(), player.site)
    beside.visit("path")
    player.visit("path/regions/only/1")
    for wait, said in [("10:00", r"Your time: 10:\d\d"), ("05:00", r"5:\d\d, a new best!")]:
        if "best" not in said:
            player.button("Skip the tutorial").press("Enter")
        page.clock.fast_forward(wait)
        win_first_level(player)
        player.expect_verdict("solved", re.compile(said))
        player.button("Restart").click()
    won = re.compile(r"Only choice · 1, tutorial, Solved, 5:\d\d")
    expect(beside.page.get_by_role("link", name=won)).to_be_visible()
    assert violations(beside.page) == []
    player.visit("")
    player.button("Backup").click()
    with page.expect_download() as download:
        player.button("Export everything").click()

    other = stranger()
    other.visit("")
    other.button("Backup").click()
    other.page.locator("dialog input[type=file]").set_input_files(download.value.path())
    expect(other.page.get_by_role("dialog")).to_contain_text("Imported!")
    other.button("Close").click()
    other.page.get_by_role("link", name="Statistics").click()
    row = other.page.get_by_role("table", name="The path").get_by_role("row", name="Queens")
    expect(row).to_contain_text(re.compile(rf"1 / {len(levels_of('regions'))}5:\d\d"))
    assert violations(other.page) == []


@pytest.mark.parametrize(
    ("solved", "said", "onward", "heading"),
    [
        ("/only/", "Chapter done! Up next: Locked in.", "Next chapter", "Locked in · 1"),
        ("/", "That was the last one.", "All chapters", "The path"),
    ],
)
def test_the_end_of_a_chapter_or_series_leads_on(player, solved, said, onward, heading):
    others = json.dumps([level for level in levels_of("regions")[1:] if solved in level])
    store(player, {"promising.solved.v1": others})
    player.visit("path/regions/only/1")
    win_first_level(player)
    expect(player.page.get_by_text(said)).to_be_visible()
    player.page.get_by_role("main").get_by_role("button", name=onward).click()
    expect(player.page.get_by_role("heading", level=1)).to_have_text(heading)
