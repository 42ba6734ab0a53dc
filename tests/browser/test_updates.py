"""A new build arrives whole or not at all, and never costs the player the board."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from solver.site.archives import unzipped, zipped
from solver.site.stamp import stamped
from tests.browser.harness import (
    enter_example,
    expect_example_results,
    open_app,
    row_input,
    wait_for_state,
    wait_idle,
    wait_offline_ready,
)
from tests.browser.pages_server import read_site
from tests.browser.steps import go, hard_mode

LAST_RELEASE = "5eff889"
CHANGED, MARK_AS_NEWER = "assets/guard.js", b"window.isNewer = true;\n"
UPDATE_AND_SETTLE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
  return registration.waiting ? "waiting" : "none";
}"""


@pytest.fixture
def newer(site_contents):
    return stamped({**site_contents, CHANGED: site_contents[CHANGED] + MARK_AS_NEWER})


@pytest.fixture
def installed(app):
    wait_offline_ready(app)
    return app


def is_newer(page):
    return page.evaluate("window.isNewer === true")


def come_back_to(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def accept_update(page):
    with page.expect_event("load"):
        page.locator("#update-reload").click()
    wait_idle(page)


def test_a_new_build_is_offered_once_it_is_whole_and_its_reload_keeps_the_board(
    installed, server, newer, site_files, watch
):
    watch.allow("integrity", "404")
    enter_example(installed)
    installed.context.new_cdp_session(installed).send("Network.clearBrowserCache")
    server.log.clear()
    server.files = {**newer, CHANGED: site_files[CHANGED]}
    assert installed.evaluate(UPDATE_AND_SETTLE) == "none"
    del server.files[CHANGED]
    assert installed.evaluate(UPDATE_AND_SETTLE) == "none"
    expect(installed.locator("#update")).to_be_hidden()
    installed.reload()
    expect_example_results(installed)
    assert installed.evaluate(UPDATE_AND_SETTLE) == "none"
    expect(installed.locator("#update")).to_be_hidden()

    server.files = newer
    installed.reload()
    expect_example_results(installed)
    assert not is_newer(installed)
    accept_update(installed)
    assert is_newer(installed)
    expect_example_results(installed)
    expect(installed.locator("#update")).to_be_hidden()
    wait_offline_ready(installed)
    assert len(installed.evaluate("caches.keys()")) == 1
    fetched = {sent.path for sent in server.log}
    assert {path for path in fetched if not path.endswith(".html")} == {"service-worker.js", CHANGED}


def test_an_older_tab_runs_on_and_offers_a_reload_with_its_board_for_a_replaced_file(
    installed, server, site_contents, watch
):
    watch.allow("integrity")
    other = open_app(installed.context.new_page(), server.url)
    (pack,) = (path for path in site_contents if path.startswith("packs/screens/"))
    changed = zipped({**unzipped(site_contents[pack]), "newer.txt": b""})
    server.files = stamped({**site_contents, pack: changed, CHANGED: site_contents[CHANGED] + MARK_AS_NEWER})
    come_back_to(installed)
    accept_update(installed)
    enter_example(other)
    other.evaluate("location.hash = '#/help'")
    expect(other.locator("#notice")).to_contain_text("updated in another tab")
    expect_example_results(other)
    assert not is_newer(other)
    accept_update(other)
    assert is_newer(other)
    expect_example_results(other)
    go(other, "help")
    expect(other).to_have_title(re.compile("^Help"))


def test_a_kept_build_that_cannot_start_gives_way_to_a_newer_one(page, server, site_contents, newer, watch):
    watch.allow("could not start", "Page error")
    sabotage = (
        b'if (navigator.serviceWorker.controller) WebAssembly.instantiate = () => Promise.reject("bug");\n'
    )
    path = "assets/downloads.js"
    server.files = stamped({**site_contents, path: site_contents[path] + sabotage})
    wait_offline_ready(open_app(page, server.url))
    server.files = newer
    page.reload()
    wait_for_state(page, "failed")
    row_input(page, 1).fill("crane")
    accept_update(page)
    assert is_newer(page)
    assert row_input(page, 1).input_value().lower() == "crane"


def test_an_update_with_a_broken_loader_gives_way_to_the_next(installed, server, site_contents, newer, watch):
    watch.allow("Page error")
    server.files = stamped({**site_contents, "assets/loader.js": b"not JavaScript"})
    come_back_to(installed)
    installed.locator("#update-reload").click()
    wait_for_state(installed, "failed")
    server.files = newer
    assert installed.evaluate(UPDATE_AND_SETTLE) == "waiting"
    installed.locator("#loading-retry").click()
    wait_for_state(installed, "idle")
    assert is_newer(installed)


def test_two_copies_on_one_origin_leave_each_other_alone(installed, server, site_files, newer):
    """One is inside the other, the hardest case: a project's site under its owner's."""
    inner_files = {f"inner/{path}": data for path, data in site_files.items()}
    server.files = site_files | inner_files
    inner = open_app(installed.context.new_page(), f"{server.url}inner/")
    wait_offline_ready(inner)
    server.files = newer | inner_files
    come_back_to(installed)
    accept_update(installed)
    wait_offline_ready(installed)
    expect(inner.locator("#update")).to_be_hidden()

    server.stop()
    inner.context.new_cdp_session(inner).send("Network.clearBrowserCache")
    for page in installed, inner:
        page.reload()
        wait_idle(page)
    assert (is_newer(installed), is_newer(inner)) == (True, False)


def build_of(commit, folder):
    archive = subprocess.run(
        ["git", "archive", "--format=zip", commit],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        check=False,
    )
    if archive.returncode:
        pytest.skip(f"This copy has no commit {commit}.")
    for path, data in unzipped(archive.stdout).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    subprocess.run([sys.executable, "-m", "solver", "site", "--out", "dist"], cwd=folder, check=True)
    return read_site(folder / "dist")


def test_the_last_release_updates_with_its_board_and_settings_and_then_works_offline(
    new_page, server, site_files, tmp_path
):
    server.files = build_of(LAST_RELEASE, tmp_path)
    page = open_app(new_page(locale="de-DE"), server.url)
    wait_offline_ready(page)
    go(page, "settings")
    page.get_by_label("Remember on this device").check()
    page.get_by_label("Hard mode").check()
    go(page, "wordle")
    enter_example(page)
    expect_example_results(page)

    server.files = site_files
    assert page.evaluate(UPDATE_AND_SETTLE) == "waiting"
    accept_update(page)
    expect(page.locator("link[hreflang=de]")).to_be_attached()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect_example_results(page)
    expect(hard_mode(page)).to_be_checked()
    wait_offline_ready(page)
    assert len(page.evaluate("caches.keys()")) == 1

    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    other = open_app(page.context.new_page(), server.url)
    expect_example_results(other)
    go(other, "help")
    expect(other).to_have_title(re.compile("^Help"))
