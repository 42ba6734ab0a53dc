"""Loading shows progress, keeps what is typed, and ends in the app or in a plain message."""

import re
from fnmatch import fnmatch

import pytest
from playwright.sync_api import expect

from solver.site.archives import unzipped, zipped
from solver.site.bytecode import compiled
from solver.site.stamp import stamped
from tests.benchmarks.startup import megabytes_before_ready
from tests.browser.harness import open_app, row_input, wait_for_state, wait_idle, wait_offline_ready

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
    expect(page.get_by_test_id("count")).not_to_contain_text("8636")
    expect(page.locator("#loading")).to_be_hidden()


def test_progress_shows_and_letters_typed_meanwhile_are_kept(page, server):
    server.hold(WASM)
    page.goto(server.url)
    row_input(page, 1).press_sequentially("crane")
    expect(page.locator("html")).to_have_attribute("data-state", "loading")
    expect(page.locator("#loading-bar")).to_have_attribute("value", re.compile(r"^0\.[1-5]"))
    server.release()
    expect_crane_was_read(page)


@pytest.mark.parametrize("width", [360, 1280])
def test_progress_and_a_failure_need_no_scrolling(new_page, server, watch, width):
    watch.allow(".")
    page = new_page(viewport={"width": width, "height": 640}, service_workers="block")
    server.hold(WASM)
    page.goto(server.url)
    for part in "#loading-text", "#loading-bar", "[data-testid=suggestion]":
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    server.release()
    wait_idle(page)
    page.route(f"**/{WASM}", lambda route: route.abort())
    page.reload()
    expect_failure(page, "did not download")
    expect(page.get_by_test_id("candidate")).to_have_count(40)  # the picture is far taller than the screen
    expect(page.locator("#loading-retry")).to_be_in_viewport(ratio=1)


def test_words_typed_while_loading_flow_from_row_to_row(page, server):
    server.hold(WASM)
    page.goto(server.url)
    page.keyboard.type("cranespeed\nfor")
    server.release()
    wait_idle(page)
    page.keyboard.type("ge")
    assert [row_input(page, row).input_value() for row in (1, 2, 3)] == ["crane", "speed", "forge"]


def test_a_visit_can_start_on_another_screen(page, server):
    server.hold(WASM)
    page.goto(f"{server.url}#/help")
    expect(page.locator("#loading")).to_be_visible()
    expect(row_input(page, 1)).to_be_hidden()
    server.release()
    wait_idle(page)
    wait_offline_ready(page)
    page.evaluate("location.hash = '#/wordle'")
    expect(row_input(page, 1)).to_be_visible()
    expect(page.locator("#loading")).to_be_hidden()


def test_the_download_before_ready_is_small(app, server):
    paths = [sent.path for sent in server.log]
    before_ready = paths[: paths.index("service-worker.js")] if "service-worker.js" in paths else paths
    assert WASM in before_ready
    assert "wordlists/enable.txt" not in before_ready
    assert len(before_ready) == len(set(before_ready))
    assert megabytes_before_ready(server) <= 6.0


@pytest.mark.parametrize(
    ("fault", "pattern"),
    [
        ("missing", WASM),
        ("cut off", WASM),
        ("cut off", "vendor/pyodide/python_stdlib.zip"),
        ("missing", "vendor/pyodide/pyodide.asm.mjs"),
        ("cut off", "vendor/pyscript/core-*.js"),
        ("missing", "solver-*.whl"),
        ("missing", "wordlists/words5.tsv"),
        ("cut off", "wordlists/words5.tsv"),
        ("altered", "wordlists/words5.tsv"),
        ("cut off", "assets/loader.js"),
        ("missing", "assets/downloads.js"),
    ],
)
def test_a_bad_file_gives_a_message_and_a_retry_that_keeps_the_letters(
    page, server, watch, site_files, fault, pattern
):
    watch.allow("could not start", "404", "Page error")
    FAULTS[fault](server.files, only(pattern, site_files))
    page.goto(server.url)
    expect_failure(page, "Check your connection")
    row_input(page, 1).fill("crane")
    server.files = site_files
    page.locator("#loading-retry").click()
    expect_crane_was_read(page)


def test_with_the_server_down_a_retry_stays_on_the_page_and_later_goes_on_in_place(
    page, server, watch, site_files
):
    watch.allow("could not start", "404")
    del server.files[WASM]
    page.goto(server.url)
    expect_failure(page, "Check your connection")
    row_input(page, 1).fill("crane")
    page.evaluate("window.isFirstPage = true")
    server.files = {}
    page.locator("#loading-retry").click()
    expect_failure(page, "still cannot be reached")
    server.files = site_files
    page.locator("#loading-retry").click()
    expect_crane_was_read(page)
    assert page.evaluate("window.isFirstPage")


@pytest.mark.parametrize("path", ["vendor/pyodide/pyodide.asm.mjs", "assets/loader.js"])
def test_a_retry_after_a_missing_script_does_not_reload_while_the_server_is_down(page, server, watch, path):
    watch.allow("could not start", "404", "ERR_CONNECTION_REFUSED")
    del server.files[path]
    page.goto(server.url)
    expect_failure(page, "Check your connection")
    row_input(page, 1).fill("crane")
    server.stop()
    page.locator("#loading-retry").click()
    expect_failure(page, "still cannot be reached")
    expect(row_input(page, 1)).to_have_value("crane")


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


@pytest.mark.parametrize("fault", ["missing", "cut off"])
def test_a_later_word_list_is_refused_when_bad_and_can_be_asked_for_again(
    page, server, watch, site_files, fault
):
    watch.allow("404")
    del server.files["service-worker.js"]
    FAULTS[fault](server.files, "wordlists/enable.txt")
    ask = "cluewise.wordlist('enable.txt').then((bytes) => bytes.byteLength, () => 'refused')"
    assert open_app(page, server.url).evaluate(ask) == "refused"
    server.files = site_files
    assert page.evaluate(ask) == len(site_files["wordlists/enable.txt"])


def test_a_new_page_is_not_broken_by_old_files_in_the_browser_cache(page, server, watch, site_contents):
    watch.allow("404")
    del server.files["service-worker.js"]
    open_app(page, server.url)
    words = b"# a newer build\n" + site_contents["wordlists/words5.tsv"]
    helper = site_contents["assets/downloads.js"] + b"window.isNewer = true;\n"
    server.files = stamped({**site_contents, "wordlists/words5.tsv": words, "assets/downloads.js": helper})
    page.reload()
    wait_idle(page)
    assert page.evaluate("window.isNewer")
