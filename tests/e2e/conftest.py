"""Browser tests run without the solver, unless they are marked `solver` or `own_solver`."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from e2e.player import Player, hold_solver
from e2e.shared_solver import SharedSolver
from playwright.sync_api import expect

# Generous, because the first answer waits for Pyodide to boot on a busy machine.
expect.set_options(timeout=30_000)


@pytest.fixture
def browser_context_args(browser_context_args):
    """Animations and the offline copy cost much time, and have tests of their own."""
    return {**browser_context_args, "reduced_motion": "reduce", "service_workers": "block"}


@pytest.fixture(scope="session")
def shared_solver(browser, site):
    return SharedSolver(browser, site)


@pytest.fixture
def new_context(new_context, request, shared_solver):
    """Every context comes from here, including those of `page`, `player` and `phone`."""

    def prepared(**options):
        context = new_context(**options)
        if request.node.get_closest_marker("own_solver"):
            pass
        elif request.node.get_closest_marker("solver"):
            shared_solver.serve(context)
        else:
            print("The solver is held back. If this test needs it, mark it @pytest.mark.solver.")
            hold_solver(context)
        return context

    yield prepared
    shared_solver.cancel()


@pytest.fixture
def stranger(new_context, site):
    """Makes a player whose browser has never seen the site."""
    return lambda **options: Player(new_context(**options).new_page(), site)


def _watched(page, site):
    """The page must also throw nothing, keep to its policy and ask no other host for anything."""
    errors, requests = [], []
    page.on("pageerror", lambda error: errors.append(error.message))
    page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
    page.context.on("request", lambda request: requests.append(request.url))
    yield Player(page, site)
    assert errors == []
    assert requests
    assert [url for url in requests if not url.startswith((site, "blob:"))] == []


@pytest.fixture
def player(page, site):
    yield from _watched(page, site)


@pytest.fixture
def phone(new_context, site):
    context = new_context(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
    yield from _watched(context.new_page(), site)


@pytest.fixture
def course(tmp_path):
    """A teacher's site, on an origin of its own."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()
