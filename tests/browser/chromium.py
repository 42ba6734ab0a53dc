"""Finds or installs a Chromium, and launches it so that it can reach no other host."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from solver.site.server import HOST

NAMES = ("chromium", "google-chrome", "google-chrome-stable", "chromium-browser")

# This blocks other hosts for service workers too, and unlike Playwright's routing leaves the HTTP cache on.
ARGUMENTS = [f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}", "--no-proxy-server", "--disable-gpu"]


@contextmanager
def launch_chromium():
    with sync_playwright() as playwright:
        path = find(playwright) or install(playwright)
        browser = playwright.chromium.launch(executable_path=path, args=ARGUMENTS)
        try:
            yield browser
        finally:
            browser.close()


def find(playwright):
    if chosen := os.environ.get("CLUEWISE_CHROMIUM"):
        return chosen
    return next(filter(None, map(shutil.which, [playwright.chromium.executable_path, *NAMES])), None)


def install(playwright):
    for commands in installers():
        if all(subprocess.call(command) == 0 for command in commands) and (path := find(playwright)):
            return path
    raise RuntimeError(
        "The browser tests need Chromium or Chrome, and none could be installed. "
        "Install one, and if it is not on PATH, set CLUEWISE_CHROMIUM to the program."
    )


def installers():
    if is_root_on_debian():
        yield [
            ["apt-get", "update", "-qq"],
            ["apt-get", "install", "-qq", "--no-install-recommends", "chromium"],
        ]
    yield [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]


def is_root_on_debian():
    """Ubuntu does not count: its Chromium package is only a pointer to a snap."""
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0
