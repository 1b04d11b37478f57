"""Headless Chromium, and `mastermind play` as a user starts it."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

_NAMES = (
    *("chromium", "chromium-browser", "google-chrome", "chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)

# Lets a test move the page's clock on, as it does while a tab is frozen.
SLEEPER = """
    const now = performance.now.bind(performance);
    window.slept = 0;
    performance.now = () => now() + slept;
"""


@contextmanager
def chromium():
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else _NAMES
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("No browser, so the page was not tested. Install Chromium, or set CHROMIUM.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-quic"])
        yield browser
        browser.close()


@contextmanager
def serving(command: Path, *more, **options):
    """Yield the address that `mastermind play` prints."""
    arguments = [command, "play", "--no-browser", *more]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()


@contextmanager
def opened(browser, address, prepare=lambda page: None, **options):
    """Yield the page, playable. It must raise no error, and ask for nothing from elsewhere.

    `prepare` is given the page before it loads.
    """
    problems = []
    home = re.split("[?#]", address)[0]
    with browser.new_context(**options) as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.on("pageerror", problems.append)
        page.on("console", lambda note: note.type == "error" and problems.append(note.text))
        page.on("request", lambda sent: sent.url.startswith(home) or problems.append(sent.url))
        prepare(page)
        page.goto(address)
        expect(page.locator("#log")).to_contain_text("new game")
        expect(page.locator("#loading")).to_have_count(0)
        yield page
    assert problems == [], problems
