"""The check of requests, against the browser's own record of them."""

from playwright.sync_api import expect

from tests.browser.harness import row_input, wait_idle
from tests.browser.steps import button, go


def test_the_checks_pass_until_a_request_carries_a_guess(app):
    row_input(app, 1).fill("crane")
    go(app, "verify")
    expect(app.get_by_test_id("verdict")).to_have_text("All 4 checks passed")
    requests = app.locator("[data-check=requests]")
    expect(requests).to_contain_text("since you began typing")
    app.evaluate("fetch('index.html?guess=crane').then((response) => response.text())")
    button(app, "Run again").click()
    wait_idle(app)
    expect(app.get_by_test_id("verdict")).to_have_text("1 of 4 checks failed")
    expect(requests).to_have_attribute("data-result", "failed")
    expect(requests).to_contain_text("guess=crane")
