"""What Train needs a browser for: the real focus, and a downloaded picture."""

import re

from playwright.sync_api import expect

from tests.browser.harness import open_app, row_input, wait_idle
from tests.browser.steps import LINKS, button


def test_enter_plays_the_guess_after_a_click_on_a_hint_but_presses_a_button_reached_by_key(page, server):
    open_app(page, server.url + "#/practice")
    page.keyboard.type("qajaq")
    page.get_by_role("button", name=re.compile("^Hint")).click()
    page.keyboard.press("Enter")
    expect(row_input(page, 2)).to_be_focused()
    button(page, "Skip this word").press("Enter")
    expect(page.get_by_test_id("skipped")).to_be_visible()
    expect(row_input(page, 1)).to_be_focused()


def test_a_challenge_ends_on_its_result(page, server):
    open_app(page, f"{server.url}#/{LINKS['a challenge']}")
    page.keyboard.type("speed\nforge\n")
    wait_idle(page)
    expect(page.get_by_role("heading", name="You win, 2 to 3.")).to_be_focused()
