"""The longest task while a long history is imported, opened and used, and while past answers are read.

A task is timed by the main thread's processor time, from Chromium's trace, so other programs count less.
"""

import json
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from solver.loading import load_lexicon
from tests.app.history.games import history_of
from tests.benchmarks.startup import helper_site
from tests.browser.chromium import launch_chromium
from tests.browser.harness import open_app, wait_idle
from tests.browser.pages_server import PagesServer
from tests.browser.steps import go, paste

GAMES = 2000


@contextmanager
def traced(page, name):
    browser = page.context.browser
    browser.start_tracing(
        page=page, categories=["devtools.timeline", "disabled-by-default-devtools.timeline"]
    )
    yield
    page.wait_for_timeout(100)
    wait_idle(page)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    main_threads = {
        (event["pid"], event["tid"])
        for event in events
        if event["name"] == "thread_name" and event["args"]["name"] == "CrRendererMain"
    }
    tasks = [
        event.get("tdur", 0) / 1000
        for event in events
        if event["name"] == "RunTask" and (event["pid"], event["tid"]) in main_threads
    ]
    print(f"| {name} | {max(tasks):.0f} ms | {sum(tasks):.0f} ms |", flush=True)


def main():
    lexicon = load_lexicon(5)
    past = "\n".join(f"March 3, 2025\t{n}\t{word}" for n, word in enumerate(sorted(lexicon.everyday)[:GAMES]))
    print(f"With {GAMES:,} games.\n")
    print("| Step | Longest task | All tasks |\n| --- | --- | --- |")
    with launch_chromium() as browser, PagesServer(helper_site()) as server, TemporaryDirectory() as folder:
        page = open_app(browser.new_page(), server.url + "#/history")
        with traced(page, "Import"):
            page.get_by_test_id("history-file").set_input_files(history_of(lexicon, GAMES, Path(folder)))
        go(page, "settings")
        page.reload()
        wait_idle(page)
        with traced(page, "Open, after a reload"):
            go(page, "history")
        with traced(page, "Delete a game"):
            page.evaluate("document.querySelector('[title=Delete]').click()")
        with traced(page, "Export"):
            page.evaluate("document.getElementById('export').click()")
        go(page, "past")
        with traced(page, f"Read {GAMES:,} past answers"):
            paste(page.locator("body"), past)
