import gc
import threading
import time
from functools import partial
from http.server import ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

import build
from py_solver.engine import jobs

SUB_PATH = "/some/sub-path/"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # by default, collecting garbage takes a tenth of a property test


@pytest.fixture(autouse=True)
def stopped_clock(request, monkeypatch):
    """Deadlines stand still, so that no answer depends on the machine's speed.

    A timeout of 0 still passes at once. After a minute the clock runs, to end a runaway search.
    """
    if not request.node.get_closest_marker("real_clock"):
        restart = time.monotonic() + 60
        clock = SimpleNamespace(monotonic=lambda: max(time.monotonic(), restart), time=time.time)
        monkeypatch.setattr(jobs, "time", clock)


def pytest_collection_finish():
    gc.freeze()  # or each full collection would go through all that was imported


class SubPathHandler(build.SiteHandler):
    protocol_version = "HTTP/1.1"  # one connection for many files
    disable_nagle_algorithm = True

    def do_GET(self):
        if not self.path.startswith(SUB_PATH):
            self.send_error(404)
            return
        self.path = self.path[len(SUB_PATH) - 1 :]
        super().do_GET()


@pytest.fixture(scope="session")
def site():
    """The address of the built site, which is served under a sub-path with no special headers."""
    assert (build.DIST / "index.html").exists(), "run `python build.py` first"
    handler = partial(SubPathHandler, directory=build.DIST)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.shutdown()


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # Optimising Pyodide's code anew in every short test would cost more than it saves.
    flags = ["--js-flags=--wasm-tiering-budget=1000000000"]
    return {**browser_type_launch_args, "executable_path": build.machine_browser(), "args": flags}
