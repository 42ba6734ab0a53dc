"""The review, where it needs a browser: a phone's layout, the clipboard, the focus and Back."""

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
    for card, turn in zip(page.get_by_test_id("turn").all(), expected["turns"], strict=True):
        expect(card).to_contain_text(f"Skill {turn['skill']} Luck {turn['luck']} {turn['reason']}")
    button(page, "Copy summary").click()
    expect(button(page, "Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == expected["summary"]

    button(page, "Try this turn again").first.click()
    page.keyboard.type(expected["turns"][1]["best"])
    expect(page.get_by_test_id("retry-rating")).to_contain_text("skill of 100")
    page.go_back()
    expect(button(page, "Try this turn again").first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_label("Your new guess")).to_be_focused()
    button(page, "Back to the review").click()
    page.wait_for_function("() => navigation.currentEntry.index === 0")  # so the next Back leaves the review
    button(page, "Edit, or enter another").click()
    expect(row_input(page, 1)).to_have_value("light")
