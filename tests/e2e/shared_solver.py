"""One real worker, with the real Pyodide, answers the pages of many tests.

Each test still has a browser context of its own, and messages can't pass between two of those.
So they go through here, over WebSockets that Playwright plays itself.
"""

import itertools
import json
from pathlib import Path

import build

RELAY = "ws://solver.invalid/"
SOURCES = (
    build.WEB / "node_modules/comlink/dist/umd/comlink.min.js",
    Path(__file__).with_suffix(".js"),
)


class SharedSolver:
    def __init__(self, browser, site):
        self.browser, self.site = browser, site
        self.script = "\n".join(path.read_text(encoding="utf-8") for path in SOURCES)
        self.numbers = itertools.count(1)
        self.requests = {}  # by the worker's number: the tab that asks, and its own number
        self.host = None

    def serve(self, context):
        if not self.host:
            self._boot()
        context.route_web_socket(RELAY, self._join)
        context.add_init_script(f"{self.script}\nglobalThis.Worker = RelayedWorker")

    def cancel(self, is_unwanted=lambda tab, own_number: True):
        for number, asker in [*self.requests.items()]:
            if is_unwanted(*asker):
                del self.requests[number]
                self.host.send(json.dumps(["cancel", number]))

    def _boot(self):
        def keep(socket):
            self.host = socket
            socket.on_message(lambda message: self._answer(*json.loads(message)))

        page = self.browser.new_page()
        page.route_web_socket(RELAY, keep)
        page.add_init_script(self.script)
        page.goto(f"{self.site}NOTICES.txt")
        [worker] = build.DIST.glob("assets/worker-*.js")
        page.evaluate("(all) => hostSolver(all)", [self.site, f"assets/{worker.name}"])

    def _join(self, tab):
        mark = next(self.numbers)

        def ask(name, own_number, request=None):
            if name == "cancel":
                self.cancel(lambda *asker: asker == (tab, own_number))
                return
            # The solver keeps each puzzle with the solutions found so far, which steer its hints.
            # A key that it ignores makes the puzzle a new one, as it would be after a boot.
            if position := request.get("position"):
                position["puzzle"]["tab"] = mark
            self.requests[number := next(self.numbers)] = tab, own_number
            self.host.send(json.dumps(["start", number, request]))

        tab.on_message(lambda message: ask(*json.loads(message)))
        tab.on_close(lambda *_: self.cancel(lambda asker, _: asker is tab))

    def _answer(self, name, subject, *rest):
        if name == "crash":
            for tab in {tab for tab, _ in self.requests.values()}:
                tab.send(json.dumps(["crash", subject]))
            self.cancel()
        elif subject in self.requests:
            tab, own_number = self.requests[subject]
            tab.send(json.dumps([name, own_number, *rest]))
