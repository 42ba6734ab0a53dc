"""The ways in which a real storage fails, and what real tabs hear of each other."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import enter_example, expect_example_results, open_app, wait_idle
from tests.browser.steps import button, go, hard_mode

BLOCKED = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });"""
MISSING = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { value: null });"""
FULL = """Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); };"""


def works_and_warns_once(page, warning):
    notice = page.locator("#notice")
    hard_mode(page).check()
    expect(notice).to_contain_text(warning)
    button(page, "OK").click()
    enter_example(page)
    expect_example_results(page)
    go(page, "settings")
    expect(page.get_by_label("Hard mode")).to_be_checked()
    page.get_by_label("High contrast").check()
    expect(page.locator("html")).to_have_attribute("data-contrast", "")
    expect(notice).to_be_hidden()


@pytest.mark.parametrize(
    ("script", "warning"),
    [(BLOCKED, "not letting"), (MISSING, "not letting"), (FULL, "is full")],
    ids=["blocked", "missing", "full"],
)
def test_failing_storage(page, server, script, warning):
    page.add_init_script(script)
    works_and_warns_once(open_app(page, server.url), warning)


def test_tabs_hear_of_each_other_and_erase_leaves_nothing_in_either(app, server):
    other = open_app(app.context.new_page(), server.url)
    enter_example(app)
    hard_mode(app).check()
    expect(other.get_by_label("Hard mode")).to_be_checked()
    expect(other.get_by_label("Guess 1")).to_have_value("")
    go(other, "settings")
    other.get_by_label("Remember on this device").check()
    app.wait_for_function("() => Object.keys(localStorage).some((key) => key.endsWith(':board'))")
    button(other, "Erase stored data…").click()
    with app.expect_navigation(), other.expect_navigation():
        button(other, "Yes, erase it all").click()
    for page in app, other:
        wait_idle(page)
    expect(app.get_by_label("Guess 1")).to_have_value("")
    assert [
        page.evaluate("[localStorage, sessionStorage].flatMap(Object.keys)") for page in (app, other)
    ] == [[], []]


def test_a_tab_that_was_away_during_erase_comes_back_empty(app, server):
    other = open_app(app.context.new_page(), server.url)
    enter_example(app)
    app.goto(f"{server.url}notices.html")
    app.go_back()
    expect_example_results(app)
    app.goto(f"{server.url}notices.html")
    go(other, "settings")
    button(other, "Erase stored data…").click()
    with other.expect_navigation():
        button(other, "Yes, erase it all").click()
    app.go_back()
    wait_idle(app)
    expect(app.get_by_label("Guess 1")).to_have_value("")
