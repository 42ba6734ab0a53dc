"""The review, where it needs a browser: a phone's layout, the clipboard and the focus."""

from playwright.sync_api import expect

from tests.browser.harness import open_app, row_input, wait_idle
from tests.browser.steps import PHONE, button, paste


def test_on_a_phone_the_verdict_comes_first_and_a_slip_can_be_tried_again(new_page, server, cli_json):
    page = open_app(
        new_page(**PHONE, permissions=["clipboard-read", "clipboard-write"]), server.url + "#/review"
    )
    paste(page.locator("body"), "light might right")
    page.get_by_label("Answer", exact=True).fill("right")
    wait_idle(page)
    expect(page.get_by_test_id("headline")).to_be_focused()
    expect(page.get_by_test_id("lesson")).to_be_in_viewport()
    expect(row_input(page, 1)).to_be_hidden()
    expected = cli_json("review", "--answer", "right", "light", "might", "right")
    expect(page.get_by_test_id("turn")).to_have_count(3)
    button(page, "Copy summary").click()
    expect(button(page, "Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == expected["summary"]

    button(page, "Try guess 2 again").click()
    expect(page.locator("#turn-2")).to_be_focused()
    expect(page.get_by_test_id("turn").nth(1)).to_contain_text(expected["turns"][1]["reason"])
    page.get_by_label("Your new guess").fill(expected["turns"][1]["best"])
    expect(page.get_by_test_id("retry-rating")).to_contain_text("skill of 100")
    expect(page.get_by_test_id("retry-rating")).to_be_in_viewport()
    button(page, "Edit, or enter another").click()
    expect(row_input(page, 1)).to_have_value("light")
