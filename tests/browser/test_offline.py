"""After one visit the app needs no server."""

import json
from time import monotonic

from playwright.sync_api import expect

from solver.app.routes import ROUTES
from tests.browser.harness import (
    TIMEOUT_MS,
    enter_example,
    expect_example_results,
    open_app,
    wait_idle,
    wait_offline_ready,
)
from tests.browser.steps import LINKS, go

KEPT = """async () => {
  const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return kept.flat().map((request) => request.url).sort();
}"""


def go_offline(page, server):
    wait_offline_ready(page)
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_one_download_makes_every_screen_and_file_work_with_the_server_stopped(app, server, site_files):
    go_offline(app, server)
    downloads = [sent.path for sent in server.log if sent.size > 100_000]
    assert "wordlists/enable.txt" in downloads
    assert len(downloads) == len(set(downloads))

    open_app(app, f"{server.url}index.html?from=bookmark")
    enter_example(app)
    expect_example_results(app)
    for address in [*ROUTES, *LINKS.values()]:
        go(app, address)
        expect(app).to_have_title(f"{ROUTES[address.partition('?')[0]].title} · Cluewise")
        expect(app.locator("#notice")).to_be_hidden()
    size = "async (path) => (await (await fetch(path)).blob()).size"
    for path in site_files.keys() - {"service-worker.js", ".nojekyll", ".cluewise-site"}:
        assert app.evaluate(size, path) == len(site_files[path])


def test_evicted_files_are_kept_again_and_give_a_message_when_offline(app, server, watch):
    wait_offline_ready(app)
    whole = app.evaluate(KEPT)
    assert len(whole) > 100
    app.evaluate("async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))")
    app.reload()
    wait_idle(app)
    deadline = monotonic() + TIMEOUT_MS / 1000
    while app.evaluate(KEPT) != whole:
        assert monotonic() < deadline
    go_offline(app, server)
    go(app, "hangman")
    expect(app.locator("#notice")).to_be_hidden()
    assert app.evaluate("async () => (await fetch('wordlists/enable.txt')).ok")

    watch.allow("could not start", "ERR_FAILED", "Page error")
    app.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      await cache.delete("vendor/pyodide/pyodide.asm.wasm", { ignoreSearch: true });
    }""")
    app.reload()
    expect(app.locator("#loading-text")).to_contain_text("did not download")


def test_the_manifest_makes_an_app_of_this_folder_with_a_share_target_once_a_worker_can_answer(
    page, server, site_files
):
    manifest_now = "fetch(document.querySelector('[rel=manifest]').href).then((r) => r.json())"
    server.hold("service-worker.js")
    assert "share_target" not in open_app(page, server.url).evaluate(manifest_now)
    server.release()
    wait_offline_ready(page)
    assert "share_target" in page.evaluate(manifest_now)

    answer = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(answer["data"])
    assert answer["errors"] == []
    assert answer["manifest"]["scope"] == answer["manifest"]["startUrl"] == server.url
    assert manifest["display"] == "standalone"
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    assert all(f"assets/{icon['src']}" in site_files for icon in manifest["icons"])
