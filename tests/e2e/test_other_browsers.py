"""A short game in Firefox, and more in WebKit. Playwright drives only its own builds of them."""

import itertools
import json
import re
import shutil
import subprocess
from contextlib import closing, contextmanager

import pytest
import websocket
import years
from e2e.player import styled
from e2e.storage import EVERYTHING, FILL, RECENT_GAMES
from e2e.test_pictures import QUEENS, picture
from selenium import webdriver

FIREFOX = shutil.which("firefox") or shutil.which("firefox-esr")
WEBKIT = shutil.which("Xvfb") and shutil.which("WebKitWebDriver")
SECONDS = 120
SAVE = f"{EVERYTHING}.then((all) => all['promising.game.v1.play/queens-8'])"

# Waits for an element with these words, and gives its middle.
FIND = """new Promise((resolve) => setInterval(() => {
  const found = [...document.querySelectorAll(%r)].find((one) => one.textContent.includes(%r));
  const box = found?.getBoundingClientRect();
  if (box) resolve([box.x + box.width / 2, box.y + box.height / 2].map(Math.round).join());
}, 100))"""


def play(evaluate, act):
    def find(selector, words=""):
        return map(int, evaluate(FIND % (selector, words)).split(","))

    def click(selector):
        x, y = find(selector)
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        moves = [{"type": "pointerMove", "x": x, "y": y}, *presses]
        act([{"type": "pointer", "id": "mouse", "actions": moves}])

    find("[data-verdict]", "92 solutions left")
    click('[data-cell="0,0"]')
    find("[data-verdict]", ": 4 solutions left")
    for step in ("look", "reason", "move"):
        click("button[aria-label=Hint]")
        find(f"[data-hint={step}]")
    before = evaluate(SAVE)
    click("button[aria-label=Hint]")
    find(styled("idle"))
    assert evaluate(SAVE) != before


@contextmanager
def running(*command):
    """Give the program's output, a line at a time."""
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, **output) as process:
        try:
            yield process.stdout
        finally:
            process.terminate()


@pytest.mark.skipif(not FIREFOX, reason="Firefox is not installed")
def test_firefox(site, tmp_path):
    """Over WebDriver BiDi, which Firefox speaks with no driver in between."""
    flags = "--headless", "--no-remote", "--remote-debugging-port", "0", "--profile", tmp_path
    with running(FIREFOX, *flags) as lines:
        address = next(match[0] for line in lines if (match := re.search(r"ws://\S+", line)))
        socket = websocket.create_connection(f"{address}/session", SECONDS, suppress_origin=True)
        numbers = itertools.count(1)

        def send(method, **params):
            socket.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
            reply = json.loads(socket.recv())
            assert reply["type"] == "success", reply
            return reply["result"]

        def evaluate(code):
            reply = send("script.evaluate", expression=code, target=tab, awaitPromise=True)
            return reply["result"]["value"]

        with closing(socket):
            send("session.new", capabilities={})
            tab = {"context": send("browsingContext.create", type="tab")["context"]}
            send("browsingContext.navigate", **tab, url=f"{site}#/play/queens-8", wait="complete")
            play(evaluate, lambda actions: send("input.performActions", **tab, actions=actions))


@pytest.fixture
def webkit(monkeypatch):
    with running("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24") as lines:
        monkeypatch.setenv(
            "DISPLAY", f":{next(line for line in lines if line.strip().isdigit()).strip()}"
        )
        with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(WEBKIT)) as driver:
            driver.set_script_timeout(SECONDS)
            yield driver


@pytest.mark.skipif(not WEBKIT, reason="WebKitWebDriver or Xvfb is not installed")
def test_webkit_moves_old_games_plays_reads_a_picture_and_frames_a_lesson(
    webkit, site, course, tmp_path
):
    def evaluate(code):
        return webkit.execute_script(f"return {code}")

    def find(selector, words=""):
        evaluate(FIND % (selector, words))

    old = years.entries(10)
    webkit.get(f"{site}NOTICES.txt")
    webkit.execute_script("Object.assign(localStorage, arguments[0])", old)
    evaluate(f"({FILL})()")
    webkit.get(f"{site}#/play/queens-8")
    find("[data-verdict]", "92 solutions left")
    assert evaluate(RECENT_GAMES) == 0
    assert old.items() <= evaluate(EVERYTHING).items()
    play(evaluate, lambda actions: webkit.execute("actions", {"actions": actions}))
    webkit.get(site + json.loads([*old.values()][1])["address"])
    find("[data-verdict=solved]")

    (tmp_path / "shot.png").write_bytes(picture(QUEENS[:2]))
    webkit.get(f"{site}#/paste")
    find("input[type=file]")
    webkit.find_element("css selector", "input[type=file]").send_keys(str(tmp_path / "shot.png"))
    find("main", "This board has one solution.")
    assert len(webkit.find_elements("css selector", "[data-cell][aria-label*=queen]")) == 2

    frame = f'<iframe src="{site}#/learn/queens?embed=1&step=13" width=800 height=600></iframe>'
    (tmp_path / "index.html").write_text(frame, encoding="utf-8")
    webkit.get(course)
    webkit.switch_to.frame(0)
    find("main", "ow 3, column 3")
    webkit.find_element("css selector", "[aria-label='Step forward']").click()
    find("main", "Row 3, column 3: on a diagonal")
