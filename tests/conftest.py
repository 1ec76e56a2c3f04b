import pytest
from playwright.sync_api import sync_playwright

from simulators.frames import chromium
from simulators.language import model
from tests.model_server import ModelServer


@pytest.fixture(scope="module")
def browser(request):
    """For one module at a time: Playwright's event loop keeps the ORM and async tests out."""
    args = getattr(request.module, "CHROMIUM_ARGS", chromium.ARGS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium.find(playwright.chromium.executable_path), args=args
        )
        yield browser
        browser.close()


@pytest.fixture(autouse=True)
def forget_interpreted_lines():
    model.cache.clear()


@pytest.fixture
def model_server():
    with ModelServer() as server:
        yield server
