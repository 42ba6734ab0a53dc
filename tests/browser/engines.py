"""Starts Firefox and WebKitGTK through Selenium, since Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver


def program(*names):
    """Selenium is always given a path, so that it never downloads a browser or driver of its own."""
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    raise RuntimeError(f"--all-browsers needs {' or '.join(names)} on PATH. .ci/run shows how to install it.")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)  # leaves only the test's own server within reach
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    with virtual_display() as display:
        environment = {**os.environ, "DISPLAY": display, "GDK_BACKEND": "x11"}
        environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # the display has no GPU
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@contextmanager
def virtual_display():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number once it is up."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()
