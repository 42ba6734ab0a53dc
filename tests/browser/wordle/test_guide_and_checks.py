"""The guide, the checks and the pairs of openers, each as one visit."""

import re

from playwright.sync_api import expect

from solver.wordle.rules import CLASSIC
from tests.browser.harness import enter_example, expect_example_results, open_app, row_input, wait_idle
from tests.browser.steps import button, go, words


def test_the_guide_is_filled_in_and_its_examples_leave_the_board_alone(app):
    enter_example(app)
    go(app, "guide")
    expect(app.get_by_test_id("repeats")).to_contain_text(re.compile(r"\d\d%"))
    for test_id, rows in ("second-word", 5), ("family", 5), ("opening", 6):
        expect(app.get_by_test_id(test_id)).to_have_count(rows)
    app.get_by_test_id("example").last.click()
    expect(row_input(app, 2)).to_have_value(re.compile("sight", re.IGNORECASE))
    wait_idle(app)
    expect(app.get_by_test_id("suggestion").first).to_have_attribute("data-word", re.compile(".ight"))
    go(app, "wordle")
    expect_example_results(app)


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


def test_an_opener_is_given_partners_and_a_pair_is_rated(page, server, adviser):
    open_app(page, server.url + "#/openers")
    page.get_by_label("Rate your own opener").fill("crâne")
    wait_idle(page)
    button(page, "Find its best partner").press("Enter")
    wait_idle(page)
    best = page.get_by_test_id("partner").first
    expect(best).to_be_focused()
    partner, guesses = best.inner_text().split()
    best.press("Enter")
    wait_idle(page)
    expect(page.get_by_test_id("pair")).to_contain_text(
        re.compile(f"CRANE then {partner}: .* {guesses} guesses")
    )
    page.get_by_label("Second word").fill("crane")
    expect(page.get_by_test_id("rating")).to_contain_text("Both words are CRANE")
    expect(page.get_by_test_id("pair")).to_be_hidden()
    assert set(words(page, "opener")[:3]) <= adviser.lexicon.everyday
    page.get_by_label("Advise rare words too").press("Space")
    any_words = adviser.preferring(everyday=False).book(CLASSIC).openers
    assert words(page, "opener") == [opener.word for opener in any_words]
