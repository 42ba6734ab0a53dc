"""After one visit the app needs no server."""

import json

from playwright.sync_api import expect

from solver.web.routes import ROUTES
from tests.browser.harness import (
    enter_example,
    expect_example_results,
    open_app,
    wait_idle,
    wait_offline_ready,
)
from tests.browser.steps import LINKS, go


def go_offline(page, server):
    wait_offline_ready(page)
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_the_example_works_by_clicks_with_the_server_stopped(app, server):
    go_offline(app, server)
    tab = open_app(app.context.new_page(), server.url)
    enter_example(tab)
    expect_example_results(tab)
    tab.reload()
    expect_example_results(tab)


def test_every_screen_and_file_is_there_offline(app, server, site_files):
    go_offline(app, server)
    open_app(app, f"{server.url}index.html?from=bookmark")
    for address in [*ROUTES, *LINKS.values()]:
        go(app, address)
        expect(app).to_have_title(f"{ROUTES[address.partition('?')[0]].title} · Cluewise")
        expect(app.locator("#notice")).to_be_hidden()
    size = "async (path) => (await (await fetch(path)).blob()).size"
    for path in site_files.keys() - {"service-worker.js", ".nojekyll", ".cluewise-site"}:
        assert app.evaluate(size, path) == len(site_files[path])


def test_going_offline_does_not_download_the_runtime_again(app, server):
    wait_offline_ready(app)
    downloads = [sent.path for sent in server.log if sent.size > 100_000]
    assert "wordlists/enable.txt" in downloads
    assert len(downloads) == len(set(downloads))


def test_files_that_the_browser_evicted_are_kept_again(app, server):
    wait_offline_ready(app)
    app.evaluate("async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))")
    app.reload()
    wait_idle(app)
    go_offline(app, server)
    assert app.evaluate("async () => (await fetch('vendor/pyodide/pyodide.asm.wasm')).ok")


def test_an_evicted_interpreter_gives_a_message_when_offline(app, server, watch):
    watch.allow("could not start", "ERR_FAILED", "Page error")
    go_offline(app, server)
    app.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      await cache.delete("vendor/pyodide/pyodide.asm.wasm", { ignoreSearch: true });
    }""")
    app.reload()
    expect(app.locator("#loading-text")).to_contain_text("did not download")


def test_the_manifest_makes_an_installable_app_of_this_folder(app, server, site_files):
    answer = app.context.new_cdp_session(app).send("Page.getAppManifest")
    manifest = json.loads(answer["data"])
    assert answer["errors"] == []
    assert answer["manifest"]["scope"] == answer["manifest"]["startUrl"] == server.url
    assert manifest["display"] == "standalone"
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    assert all(f"assets/{icon['src']}" in site_files for icon in manifest["icons"])


def test_there_is_no_share_target_without_a_worker_to_answer_it(new_page, server):
    def has_target(page):
        return "share_target" in page.evaluate(
            "fetch(document.querySelector('[rel=manifest]').href).then((r) => r.json())"
        )

    assert not has_target(open_app(new_page(service_workers="block"), server.url))
    wait_offline_ready(served := open_app(new_page(), server.url))
    assert has_target(served)
