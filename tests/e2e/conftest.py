import pytest
from e2e.player import Player
from playwright.sync_api import expect

# Generous, because the first answer waits for Pyodide to boot on a busy machine.
expect.set_options(timeout=30_000)


def _watched(page, site):
    """Every test also checks that the page throws nothing and asks no other host for anything."""
    errors, requests = [], []
    page.on("pageerror", lambda error: errors.append(error.message))
    page.context.on("request", lambda request: requests.append(request.url))
    yield Player(page, site)
    assert errors == []
    assert requests
    assert [url for url in requests if not url.startswith(site)] == []


@pytest.fixture
def player(page, site):
    yield from _watched(page, site)


@pytest.fixture
def phone(new_context, site):
    context = new_context(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
    yield from _watched(context.new_page(), site)
