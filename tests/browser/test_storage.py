"""Storage that fails, storage that cannot be read, and what earlier releases stored."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.harness import enter_example, expect_example_results, open_app, wait_idle
from tests.browser.steps import button, go, hard_mode, marks, tile, words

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


@pytest.mark.parametrize(
    "text", ["{broken", '{"version": 99, "data": {"hard": "later"}}'], ids=["corrupt", "newer"]
)
def test_unreadable_data_is_left_alone_until_it_is_erased(app, text):
    hard_mode(app).check()
    app.get_by_label("Guess 1").fill("audio")
    spoil = """(text) => [localStorage, sessionStorage]
      .forEach((storage) => Object.keys(storage).forEach((key) => storage.setItem(key, text)))"""
    app.evaluate(spoil, text)
    app.reload()
    wait_idle(app)
    works_and_warns_once(app, "left untouched")
    stored = "[localStorage, sessionStorage].flatMap(Object.values)"
    assert app.evaluate(stored) == [text] * 3
    button(app, "Erase stored data…").click()
    with app.expect_navigation():
        button(app, "Yes, erase it all").click()
    wait_idle(app)
    assert app.evaluate(stored) == []


def test_two_tabs_share_settings_but_not_clues(app, server):
    other = open_app(app.context.new_page(), server.url)
    enter_example(app)
    hard_mode(app).check()
    expect(other.get_by_label("Hard mode")).to_be_checked()
    other.get_by_label("No spoilers").check()
    expect(app.get_by_label("No spoilers")).to_be_checked()
    expect(app.get_by_label("Hard mode")).to_be_checked()
    expect(other.get_by_label("Guess 1")).to_have_value("")


def open_stored(page, version):
    """Never edit a fixture: users have data of its form."""
    stored = json.loads(
        (Path(__file__).parent / f"stored/version-{version}.json").read_text(encoding="utf-8")
    )
    page.evaluate(
        "(all) => Object.keys(all).forEach((name) => Object.assign(window[name], all[name]))", stored
    )
    page.reload()
    wait_idle(page)


def test_what_version_1_stored_opens_whole(app):
    open_stored(app, 1)
    assert [app.get_by_label(f"Guess {row}").input_value() for row in (1, 2, 3)] == ["crane", "speed", "fo"]
    assert marks(app, 1) == "bybbg"
    expect(app.get_by_label("Hard mode")).to_be_checked()
    expect(button(app, "Most likely")).to_have_attribute("aria-pressed", "true")
    expect(app.locator("html")).to_have_attribute("data-contrast", "")
    go(app, "review")
    expect(app.get_by_test_id("headline")).to_have_text("Solved in 3")
    go(app, "practice")
    assert (marks(app, 1), app.get_by_label("Guess 2").input_value()) == ("gbbby", "mo")
    go(app, "hangman")
    for test_id, text in ("streak", "1"), ("misses", "1 / 6"), ("category", "Drinks"):
        expect(app.get_by_test_id(test_id)).to_have_text(text)
    expect(app.get_by_test_id("log-summary")).to_contain_text("1 of 1")
    go(app, "hangman-solver")
    expect(app.get_by_label("Pattern")).to_have_value("_a__a_")
    go(app, "audit")
    expect(app.get_by_test_id("entries")).to_have_text("3")
    expect(app.locator("#notice")).to_be_hidden()


def test_what_version_2_stored_opens_whole(app):
    open_stored(app, 2)
    assert [app.get_by_label(f"Guess {row}").input_value() for row in (1, 2, 3)] == ["crane", "speed", "fo"]
    assert marks(app, 1) == "bybbg"
    expect(tile(app, 1, 2)).to_have_attribute("data-unsure", "")
    expect(app.get_by_test_id("hint")).to_have_count(1)
    go(app, "letters")
    expect(app.get_by_label("Grey letters")).to_have_value("xyz")
    expect(app.get_by_test_id("hint")).to_have_count(1)
    go(app, "boards")
    expect(app.get_by_test_id("board")).to_have_count(2)
    expect(app.get_by_label("Guess 1", exact=True)).to_have_value("audio")
    go(app, "review")
    expect(app.get_by_test_id("headline")).to_have_text("Solved in 3")
    go(app, "practice")
    assert (marks(app, 1), app.get_by_label("Guess 2").input_value()) == ("bbbbbb", "mo")
    expect(app.get_by_label("Turns")).to_have_value("8")
    expect(app.get_by_test_id("hint")).to_have_count(1)
    go(app, "history")
    assert words(app, "game") == ["elephant", None, "forge"]
    expect(app.get_by_test_id("game").last).to_contain_text("Skill 85 · Luck 82")
    expect(app.get_by_label("Remember on this device")).to_be_checked()
    go(app, "past")
    expect(app.get_by_test_id("past-words")).to_have_text("MAPLE OTTER")
    expect(app.get_by_label("Count my remembered games")).to_be_checked()
    go(app, "hangman")
    for test_id, text in ("streak", "1"), ("category", "Drinks"):
        expect(app.get_by_test_id(test_id)).to_have_text(text)
    go(app, "hangman-solver")
    expect(app.get_by_label("Pattern")).to_have_value("_a__a_")
    expect(app.locator("#notice")).to_be_hidden()
