"""Nothing that a player types leaves the tab."""

import json

from tests.browser.harness import (
    enter_example,
    expect_example_results,
    open_app,
    row_input,
    wait_offline_ready,
)
from tests.browser.pages_server import PagesServer


def test_clues_cause_no_request_and_stay_out_of_the_address_and_lasting_storage(app, server):
    wait_offline_ready(app)
    address, requests = app.url, []
    app.context.on("request", lambda request: requests.append(request.url))
    enter_example(app)
    expect_example_results(app)
    assert (app.url, requests) == (address, [])
    app.wait_for_function("() => Object.keys(sessionStorage).some((key) => key.endsWith(':picture'))")
    lasting = app.context.storage_state(indexed_db=False)
    assert lasting["cookies"] == []
    assert "crane" not in json.dumps(lasting).lower()
    assert row_input(open_app(app.context.new_page(), server.url), 1).input_value() == ""

    origin = server.url.split("/someone")[0]
    names = app.context.new_cdp_session(app).send(
        "IndexedDB.requestDatabaseNames", {"securityOrigin": origin}
    )
    assert names == {"databaseNames": []}


def test_the_policy_blocks_other_origins_and_injected_code(page, server, watch):
    watch.allow("Content Security Policy", "CSP violation")
    server.hold("vendor/pyodide/pyodide.asm.wasm")
    page.goto(server.url)
    with PagesServer({"index.html": b"elsewhere"}) as elsewhere:
        assert (
            page.evaluate(
                "(url) => fetch(url, {mode: 'no-cors'}).then(() => 'sent', () => 'blocked')", elsewhere.url
            )
            == "blocked"
        )
        assert elsewhere.log == []
    page.evaluate(
        "document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = 1'}))"
    )
    assert page.evaluate("window.ran") is None
    policy = page.locator("meta[http-equiv=Content-Security-Policy]").get_attribute("content")
    assert "default-src 'none'" in policy
    assert "'unsafe-eval'" not in policy


def test_the_harness_notices_errors_and_other_origins(page, server, watch):
    """The other tests rely on this, on a page with no policy to stop the request first."""
    with PagesServer({"leak.js": b""}) as elsewhere:
        markup = f"""<link rel="icon" href="data:,">
          <script src="{elsewhere.url}leak.js"></script><script>throw Error("oops")</script>"""
        server.files = {"index.html": markup.encode()}
        page.goto(server.url)
    assert watch.problems() == [f"Request to another origin: {elsewhere.url}leak.js", "Page error: oops"]
    watch.foreign_requests.clear()
    watch.allow("oops")
