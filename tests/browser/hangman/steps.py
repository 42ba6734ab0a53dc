"""Steps that the tests of the hangman screens share."""

from playwright.sync_api import expect

from tests.browser.harness import wait_idle
from tests.browser.steps import go, violations

WRONG = "qzxjvw"


def preview_bank(page, text):
    """On the screen of the banks."""
    page.get_by_test_id("loader").evaluate("details => details.open = true")
    page.get_by_label("Or paste the words").fill(text)
    page.get_by_role("button", name="Load pasted words").click()
    wait_idle(page)


def keep(page):
    page.get_by_role("button", name="Keep this list").click()
    wait_idle(page)


def paste_bank(page, text):
    preview_bank(page, text)
    keep(page)


def play_bank(page, text):
    go(page, "audit")
    paste_bank(page, text)
    page.get_by_role("button", name="Play it").click()
    expect(page.get_by_test_id("figure")).to_be_visible()
    wait_idle(page)


def exported(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.path().read_bytes()


def assert_accessible(page, axe_source):
    """No axe violation in light, dark or high contrast, and no sideways scrolling at 320 px."""
    page.set_viewport_size({"width": 320, "height": 640})
    for scheme, contrast in [("light", False), ("dark", False), ("light", True)]:
        page.emulate_media(color_scheme=scheme)
        page.evaluate("on => document.documentElement.toggleAttribute('data-contrast', on)", contrast)
        assert violations(page, axe_source) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
