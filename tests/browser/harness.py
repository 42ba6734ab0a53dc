"""Opens pages that are watched for errors, and waits for the app's states."""

import re

from playwright.sync_api import expect

TIMEOUT_MS = 60_000  # only ever spent on a failing test, so long enough for a busy machine

EXAMPLE = (("crane", "bybbg"), ("speed", "bbbbb"))
"""Leaves 35 words, led by MURRE."""

REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  console.error(`CSP violation: ${event.violatedDirective} blocked ${event.blockedURI}`));
"""


class Watch:
    """Collects page errors, console errors, CSP violations and requests to other origins."""

    def __init__(self, url):
        self.origin = re.match(r"http://[^/]+/", url)[0]
        self.errors = []
        self.foreign_requests = []
        self.allowed = []

    def allow(self, *patterns):
        """Let errors that match these regular expressions pass. Requests to other origins never do."""
        self.allowed += patterns

    def follow(self, context):
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("weberror", lambda event: self.errors.append(f"Page error: {event.error}"))
        context.on("console", self.on_console)
        context.on("request", self.on_request)

    def on_console(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")

    def on_request(self, request):
        if not request.url.startswith((self.origin, "data:", f"blob:{self.origin}")):
            self.foreign_requests.append(f"Request to another origin: {request.url}")

    def problems(self):
        unexpected = [
            error for error in self.errors if not any(re.search(each, error) for each in self.allowed)
        ]
        return self.foreign_requests + unexpected


def wait_for_state(page, state):
    page.locator(f"html[data-state={state}]").wait_for(state="attached")


def wait_idle(page):
    """Wait until the results are final. Fails at once if the app does."""
    page.locator("html[data-state=idle], html[data-state=failed]").wait_for(state="attached")
    expect(page.locator("html")).not_to_have_attribute("data-state", "failed", timeout=1000)


def open_app(page, url):
    page.goto(url)
    wait_idle(page)
    return page


def wait_offline_ready(page):
    """Wait until this copy's own service worker has every file and controls the page."""
    page.evaluate(
        """async (timeout) => {
          const own = new URL("service-worker.js", location.href).href;
          const deadline = performance.now() + timeout;
          const worker = () => navigator.serviceWorker.controller;
          while (worker()?.scriptURL !== own || worker().state !== "activated") {
            if (performance.now() > deadline) throw new Error("No service worker took control");
            await new Promise((resolve) => setTimeout(resolve, 25));
          }
        }""",
        TIMEOUT_MS,
    )


def row_input(page, row):
    return page.get_by_label(f"Guess {row}", exact=True)


def enter_clue(page, row, guess, marks):
    """Type a guess, and click each tile until it shows its mark."""
    row_input(page, row).fill(guess)
    for column, mark in enumerate(marks, 1):
        tile = page.locator(f"button[data-row='{row}'][data-col='{column}']")
        for _ in range(clicks_between(tile.get_attribute("data-mark"), mark)):
            tile.click()
        expect(tile).to_have_attribute("data-mark", mark)


def clicks_between(shown, wanted):
    return ("byg".index(wanted) - "byg".index(shown)) % 3


def enter_example(page):
    for row, clue in enumerate(EXAMPLE, 1):
        enter_clue(page, row, *clue)


def expect_example_results(page):
    wait_idle(page)
    expect(page.get_by_test_id("count")).to_have_text(re.compile(r"^\s*35\b"))
    expect(page.get_by_test_id("candidate").first).to_have_attribute("data-word", "murre")
