"""The board outlives a solver that is late, missing or dead."""

import pytest
from e2e.player import ROOT
from playwright.sync_api import expect

pytestmark = pytest.mark.own_solver

WASM = next((ROOT / "dist").glob("*/*.wasm"), None)


def expect_failure(player, words):
    player.expect_solver("failed")
    player.expect_verdict("unknown", words)
    player.page.context.unroute_all()


def serve(player, name, body, kind):
    player.page.context.route(
        f"**/{name}", lambda route: route.fulfill(body=body, content_type=kind)
    )


def test_playable_before_the_solver_arrives(player):
    held = []
    player.page.context.route("**/python_stdlib.zip", lambda route: held.append(route), times=1)
    player.open("queens-4")
    expect(player.page.get_by_role("progressbar")).not_to_have_attribute("value", "0")
    for cell in [(0, 1), (1, 3), (2, 0), (3, 2)]:
        player.expect_verdict("pending")
        player.cell(*cell).click()
    player.expect_verdict("solved")
    player.button("Undo").click()
    player.button("Hint").click()
    player.expect_solver("loading")
    held[0].continue_()
    player.expect_verdict("promising", "1 solution left")
    expect(player.hint).to_contain_text("Look at")


def test_each_failed_download_is_told_and_tried_again_until_one_arrives(player):
    page, words = player.page, "The solver didn’t download"
    page.clock.install()
    serve(player, "worker-*.js", "", "text/javascript")
    player.open("queens-8")
    player.cell(0, 0).click()
    page.clock.run_for(60_000)  # only the watchdog ends a boot that hangs
    expect_failure(player, words)

    for lost in "worker-*.js", "pyodide.asm.mjs", "*.wasm", "python_stdlib.zip", "py_solver-*.zip":
        page.context.route(f"**/{lost}", lambda route: route.abort())
        player.button("Retry").click()
        expect_failure(player, words)
    serve(player, "*.wasm", WASM.read_bytes()[:1_000_000], "application/wasm")
    player.button("Retry").click()
    expect_failure(player, words)

    page.evaluate("dispatchEvent(new Event('online'))")
    player.expect_verdict("promising", "4 solutions left")


def test_retry_after_python_raises_and_after_the_worker_dies_in_mid_search(player):
    page, words = player.page, "The solver has stopped"
    page.clock.install()
    player.open("queens-32")
    player.expect_verdict("promising")
    # Python is sent a request with no position in it.
    page.workers[0].evaluate("() => { JSON.stringify = () => '{}'; }")
    player.cell(0, 0).click()
    expect_failure(player, words)
    player.button("Retry").click()
    player.expect_verdict("promising", "at least")

    page.workers[-1].evaluate("close()")
    player.open("queens-8")
    player.cell(0, 0).click()
    page.clock.run_for(60_000)
    expect_failure(player, words)
    player.button("Retry").click()
    player.expect_verdict("promising", "4 solutions left")


@pytest.mark.parametrize("fault", ["missing", "refused", "wrong type"])
def test_a_solver_that_cannot_run_says_so_at_once(player, fault):
    if fault == "missing":
        script = next((ROOT / "dist").glob("assets/worker-*.js")).read_text(encoding="utf-8")
        serve(player, "worker-*.js", f"delete globalThis.WebAssembly;{script}", "text/javascript")
    elif fault == "refused":
        serve(player, "*.wasm", bytes(WASM.stat().st_size), "application/wasm")
    else:
        serve(player, "*.wasm", WASM.read_bytes(), "text/plain")
    player.open("queens-8")
    player.button("Hint").click()
    player.expect_verdict("unknown", "It needs WebAssembly")
    expect(player.button("Retry")).to_have_count(0)
    expect(player.page.get_by_text("Hints need the solver")).to_be_visible()
