"""The same short game in Firefox and WebKit. Playwright drives only its own builds of them."""

import itertools
import json
import re
import shutil
import subprocess
from contextlib import closing, contextmanager

import pytest
import websocket
from e2e.player import styled
from e2e.storage import EVERYTHING
from selenium import webdriver

FIREFOX = shutil.which("firefox") or shutil.which("firefox-esr")
WEBKIT = shutil.which("Xvfb") and shutil.which("WebKitWebDriver")
SECONDS = 120
SAVE = f"Promise.resolve({EVERYTHING}).then((all) => all['promising.game.v1.play/queens-8'])"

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


@pytest.mark.skipif(not WEBKIT, reason="WebKitWebDriver or Xvfb is not installed")
def test_webkit(site, monkeypatch):
    with running("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24") as lines:
        monkeypatch.setenv(
            "DISPLAY", f":{next(line for line in lines if line.strip().isdigit()).strip()}"
        )
        with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(WEBKIT)) as driver:
            driver.set_script_timeout(SECONDS)
            driver.get(f"{site}#/play/queens-8")
            play(
                lambda code: driver.execute_script(f"return {code}"),
                lambda actions: driver.execute("actions", {"actions": actions}),
            )
