import os
import shutil
import threading

import pytest

from setterkit.web.server import listening

# .ci/run looks for the same names.
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="module")
def server():
    with listening(0, 60) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")  # no wider: Playwright keeps an event loop running in this thread
def browser():
    from playwright.sync_api import expect, sync_playwright

    program = os.environ.get("SETTERKIT_TEST_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if not program:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("no Chromium was found; install it, or set SETTERKIT_TEST_BROWSER to its path")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch(executable_path=program, args=[only_loopback, "--no-proxy-server"])
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def tab(browser, server):
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"], reduced_motion="reduce")
    context.route(lambda url: not url.startswith((server.url, "file:")), lambda route: route.abort())
    return context.new_page()


@pytest.fixture
def page(tab, server):
    """The page, freshly loaded. A script error, a breach of its policy or a request elsewhere fails the test."""
    faults = []
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "console": lambda message: "Content Security Policy" in message.text and faults.append(message.text),
        "request": lambda sent: sent.url.startswith((server.url, "data:", "file:")) or faults.append(sent.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    tab.set_viewport_size({"width": 1200, "height": 800})
    tab.goto(server.url)
    yield tab
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    if not tab.url.startswith(server.url):
        tab.goto(server.url)
    tab.evaluate("store = () => {}; sessionStorage.clear()")  # a reply that is on its way would fill it again
    assert faults == []
