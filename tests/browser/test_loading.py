"""Loading shows progress, keeps what is typed, and ends in the app or in a plain message."""

import re
from fnmatch import fnmatch
from itertools import takewhile

import pytest
from playwright.sync_api import expect

from solver.site.archives import unzipped, zipped
from solver.site.bytecode import compiled
from solver.site.stamp import stamped
from tests.benchmarks.startup import MOST_IN_ALL, MOST_MEGABYTES, megabytes_before_ready, megabytes_in_all
from tests.browser.harness import open_app, row_input, wait_for_state, wait_idle, wait_offline_ready
from tests.browser.steps import press, tile

WASM = "vendor/pyodide/pyodide.asm.wasm"
FAULTS = {
    "missing": lambda files, path: files.pop(path),
    "cut off": lambda files, path: files.update({path: files[path][: len(files[path]) // 2]}),
    "altered": lambda files, path: files.update({path: files[path].replace(b"crane", b"crxne")}),
}


def only(pattern, paths):
    (path,) = (path for path in paths if fnmatch(path, pattern))
    return path


def expect_failure(page, words, retry=True):
    wait_for_state(page, "failed")
    expect(page.locator("#loading-text")).to_contain_text(words)
    expect(page.locator("#loading-text")).to_be_visible()
    expect(page.locator("#loading-bar")).to_be_hidden()
    expect(page.locator("#loading-retry")).to_be_visible(visible=retry)


def expect_crane_was_read(page):
    wait_for_state(page, "idle")
    expect(row_input(page, 1)).to_have_value(re.compile("^crane$", re.IGNORECASE))
    expect(page.get_by_test_id("count")).not_to_contain_text("8,636")
    expect(page.locator("#loading")).to_be_hidden()


def test_progress_and_a_failure_need_no_scrolling_and_the_download_is_small(page, server, watch):
    def expect_in_view(*parts):
        for width in 360, 1280:
            page.set_viewport_size({"width": width, "height": 640})
            for part in parts:
                expect(page.locator(part).first).to_be_in_viewport(ratio=1)

    watch.allow("could not start", "ERR_FAILED", "404")
    del server.files["service-worker.js"]
    server.hold(WASM)
    page.goto(server.url)
    expect(page.locator("#loading-bar")).to_have_attribute("value", re.compile(r"^0\.[1-5]"))
    expect(page.locator("html")).to_have_attribute("data-state", "loading")
    expect_in_view("[data-testid=suggestion]", "[data-testid=keyboard]", "#loading-text", "#loading-bar")
    row_input(page, 1).press_sequentially("crane")
    server.release()
    expect_crane_was_read(page)

    before_ready = list(takewhile("service-worker.js".__ne__, (sent.path for sent in server.log)))
    assert WASM in before_ready
    assert "wordlists/enable.txt" not in before_ready
    assert len(before_ready) == len(set(before_ready))
    assert megabytes_before_ready(server) <= MOST_MEGABYTES

    page.route(f"**/{WASM}", lambda route: route.abort())
    page.reload()
    expect_failure(page, "did not download")
    expect(page.get_by_test_id("candidate")).to_have_count(40)  # the picture is far taller than the screen
    expect_in_view("#loading-retry")


def test_the_offline_copy_is_small_enough(page, server):
    wait_offline_ready(open_app(page, server.url))
    assert megabytes_in_all(server) <= MOST_IN_ALL


def test_the_first_paint_does_not_wait_for_the_scripts_of_python(page, server, site_files):
    for path in site_files:
        if path.startswith("vendor/pyodide/") and path.endswith(".mjs"):
            server.hold(path)
    page.goto(server.url, wait_until="commit")
    press(page, "c")
    expect(tile(page, 1, 1)).to_have_text("c")


@pytest.mark.parametrize(
    ("fault", "pattern"),
    [
        ("missing", WASM),
        ("cut off", "vendor/pyodide/python_stdlib.zip"),
        ("missing", "vendor/pyodide/pyodide.asm.mjs"),
        ("missing", "solver-*.whl"),
        ("missing", "wordlists/words5.tsv"),
        ("cut off", "wordlists/words5.tsv"),
        ("altered", "wordlists/words5.tsv"),
        ("missing", "assets/downloads.js"),
    ],
)
def test_a_bad_file_gives_a_message(page, server, watch, site_files, fault, pattern):
    watch.allow("could not start", "404", "Page error")
    FAULTS[fault](server.files, only(pattern, site_files))
    page.goto(server.url)
    expect_failure(page, "Check your connection")


@pytest.mark.parametrize(
    ("patterns", "is_in_place"),
    [
        ([WASM, "solver-*.whl", "wordlists/words5.tsv"], True),
        (["vendor/pyscript/core-*.js"], False),
        (["assets/loader.js"], False),
        (["vendor/preact/preact.mjs"], False),
    ],
)
def test_a_retry_keeps_the_letters_and_waits_for_the_server(
    page, server, watch, site_files, patterns, is_in_place
):
    watch.allow("could not start", "ERR_INTERNET_DISCONNECTED", "Page error")
    for pattern in patterns:
        FAULTS["cut off"](server.files, only(pattern, site_files))
    page.goto(server.url)
    expect_failure(page, "Check your connection")
    if is_in_place:  # a script that the outage cut short could only be had by a reload
        page.wait_for_selector("script[type=py]", state="attached")
        page.wait_for_load_state("networkidle")
    row_input(page, 1).fill("crane")
    page.evaluate("window.isFirstPage = true")
    page.context.set_offline(True)
    page.locator("#loading-retry").click()
    expect_failure(page, "still cannot be reached")
    expect(row_input(page, 1)).to_have_value("crane")
    server.files = site_files
    page.context.set_offline(False)
    page.locator("#loading-retry").click()
    expect_crane_was_read(page)
    assert page.evaluate("Boolean(window.isFirstPage)") == is_in_place


@pytest.mark.parametrize("late", ["vendor/pyodide/python_stdlib.zip", "vendor/pyodide/pyodide.asm.mjs"])
def test_a_file_that_fails_late_leaves_the_answer_to_a_retry(page, server, watch, late):
    watch.allow("could not start", "404", "ERR_INTERNET_DISCONNECTED")
    del server.files[WASM]
    held = []
    page.route(f"**/{late}", lambda route: held.append(route), times=1)
    with page.expect_request(f"**/{late}"):
        page.goto(server.url, wait_until="commit")
    expect_failure(page, "did not download")
    page.context.set_offline(True)
    page.locator("#loading-retry").click()
    expect_failure(page, "still cannot be reached")
    with page.expect_console_message(lambda logged: "could not start" in logged.text):
        held[0].abort("internetdisconnected")
    expect_failure(page, "still cannot be reached")


@pytest.mark.parametrize(
    ("agent", "path"),
    [
        (
            "(iPhone; CPU iPhone OS 16_3) Version/16.3 Safari/604.1",
            "vendor/pyodide/pyodide.mjs",
        ),
        ("(Linux; Android 7.0) Chrome/111.0.0.0 Mobile Safari/537.36", "assets/loader.js"),
    ],
)
def test_an_old_browser_is_told_which_versions_work(new_page, server, watch, agent, path):
    watch.allow("could not start", "Page error")
    server.files[path] = b"syntax that is too new"
    page = new_page(user_agent=f"Mozilla/5.0 {agent}")
    page.goto(server.url)
    expect_failure(page, "too old. Cluewise needs Safari 16.4 (iOS 16.4), Chrome 112 or Firefox 121")
    expect(page.locator("#loading-text")).not_to_contain_text("connection")


def test_a_stalled_download_gives_a_message_yet_may_still_finish(page, server):
    server.hold("vendor/pyodide/pyodide.asm.mjs")
    page.clock.install()
    page.goto(server.url, wait_until="commit")
    expect(page.locator("#loading-bar")).to_have_attribute("value", "0.9")
    page.clock.run_for(31_000)
    expect_failure(page, "taking too long")
    server.release()
    wait_for_state(page, "idle")
    expect(page.locator("#loading")).to_be_hidden()


def test_an_exception_at_start_gives_a_message_and_logs_its_traceback(page, server, watch, site_contents):
    watch.allow("could not start")
    name = only("solver-*.whl", site_contents)
    broken = compiled({"solver/web/main.py": b"async def start():\n    return 'crane'.uper()\n"})
    server.files = stamped({**site_contents, name: zipped(unzipped(site_contents[name]) | broken.files)})
    page.goto(server.url)
    expect_failure(page, "could not start")
    (error,) = watch.errors
    assert 'File "solver/web/main.py", line 2, in start' in error
    assert "Did you mean: 'upper'?" in error


def test_without_webassembly_the_page_says_so(page, server, watch):
    watch.allow("could not start")
    page.add_init_script("delete window.WebAssembly")
    page.goto(server.url)
    expect_failure(page, "needs WebAssembly", retry=False)


def test_without_javascript_the_page_says_so(new_page, server):
    page = new_page(java_script_enabled=False)
    page.goto(server.url)
    assert "JavaScript" in page.locator("body").inner_text()
    expect(page.locator("#loading-bar")).to_be_hidden()


def test_the_app_starts_when_the_browser_refuses_all_storage(page, server):
    page.add_init_script("""
      const refuse = { configurable: true, get() { throw new DOMException("Denied", "SecurityError"); } };
      for (const name of ["indexedDB", "caches", "localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, refuse);
      }
      Object.defineProperty(navigator, "serviceWorker", refuse);
    """)
    page.goto(server.url)
    row_input(page, 1).fill("crane")
    expect_crane_was_read(page)


def test_a_bad_word_list_or_an_old_file_in_the_browser_cache_does_no_lasting_harm(
    page, server, watch, site_files, site_contents
):
    watch.allow("404")
    del server.files["service-worker.js"]
    open_app(page, server.url)
    path = "wordlists/enable.txt"
    ask = "cluewise.wordlist('enable.txt').then((bytes) => bytes.byteLength, () => 'refused')"
    for fault in "missing", "cut off":
        FAULTS[fault](server.files, path)
        assert page.evaluate(ask) == "refused"
        server.files[path] = site_files[path]
    assert page.evaluate(ask) == len(site_files[path])

    words = b"# a newer build\n" + site_contents["wordlists/words5.tsv"]
    helper = site_contents["assets/downloads.js"] + b"window.isNewer = true;\n"
    server.files = stamped({**site_contents, "wordlists/words5.tsv": words, "assets/downloads.js": helper})
    page.reload()
    wait_idle(page)
    assert page.evaluate("window.isNewer")
