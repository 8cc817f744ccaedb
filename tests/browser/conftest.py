"""Chromium against the test server, under a host name: 127.0.0.1 would hide what plain HTTP forbids."""

import os
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

HOST = "laptop.test"
LAPTOP = {"width": 1366, "height": 768}
PHONE = {"width": 360, "height": 640}
PATIENCE = 20_000  # milliseconds
# The first two lines save a third of the time. The others repeat Playwright's list, which this replaces.
WITHOUT_FEATURES = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup
    RenderDocument SpareRendererForSitePerProcess
    AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose PaintHolding Translate
    HttpsUpgrades HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter OptimizationHints
    AvoidCorsURLLoaderRestartOnRedirect NetworkTimeServiceQuerying AimEnabled PreconnectToSearch
"""
ARGUMENTS = [
    f"--disable-features={','.join(WITHOUT_FEATURES.split())}",
    "--disable-gpu",
    "--disable-software-rasterizer",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
]

# Playwright keeps an event loop running in the test's thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        yield playwright.chromium.launch(executable_path=program, args=ARGUMENTS)


@pytest.fixture
def address(live_server, transactional_db, monkeypatch):
    # The test server would answer for static files itself; WhiteNoise is to do it, as in the hall.
    monkeypatch.setattr("django.test.testcases._StaticFilesHandler._should_handle", lambda *args: False)
    return f"http://{HOST}:{urlsplit(live_server.url).port}"


@pytest.fixture
def new_page(browser, address):
    """Each page is a device of its own. A script error on any of them fails the test."""
    contexts, errors = [], []

    def open_page(viewport=LAPTOP, **options):
        contexts.append(browser.new_context(base_url=address, viewport=viewport, **options))
        contexts[-1].set_default_timeout(PATIENCE)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def new_phone(new_page):
    return lambda **options: new_page(PHONE, is_mobile=True, has_touch=True, **options)


@pytest.fixture
def desk_page(new_page, address, desk):
    """A laptop that is logged in as the organiser."""
    page = new_page()
    page.context.add_cookies(
        [{"name": "sessionid", "value": desk.cookies["sessionid"].value, "url": address}]
    )
    return page
