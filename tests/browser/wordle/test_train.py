"""Puzzles, challenges, and rated practice, each as one whole flow."""

import json
import re
from datetime import date

from playwright.sync_api import expect

from solver.app.train.agenda import puzzle_for, set_for
from solver.app.train.challenge_link import Challenge, path_of
from solver.wordle.rules import CLASSIC
from solver.work import finish
from tests.browser.harness import enter_example, expect_example_results, open_app, row_input, wait_idle
from tests.browser.steps import button, go, marks


def play(page, row, word):
    row_input(page, row).fill(word)
    row_input(page, row).press("Enter")
    wait_idle(page)


def test_the_page_sets_the_days_puzzles_and_keeps_the_result(page, server, adviser):
    puzzle = finish(puzzle_for(adviser, set_for()[0], date(2027, 3, 1)))
    row = len(puzzle.game.clues) + 1
    page.add_init_script("Date.now = () => Date.parse('2027-03-01T12:00') + performance.now()")
    open_app(page, server.url + "#/train")
    expect(page.get_by_test_id("puzzle")).to_have_count(5)
    assert [marks(page, number) for number in range(1, row)] == [clue.marks for clue in puzzle.game.clues]
    play(page, row, puzzle.tempting)
    expect(page.get_by_test_id("message")).to_contain_text("you need 90")
    play(page, row, puzzle.solutions[0])
    expect(page.get_by_test_id("puzzle-ending")).to_contain_text(f"Yes, {puzzle.solutions[0].upper()}.")
    page.reload()
    wait_idle(page)
    expect(page.get_by_test_id("puzzle-streak")).to_have_text("1-day streak")
    expect(page.get_by_test_id("puzzle-progress")).to_contain_text("0 of 1")
    expect(page.get_by_test_id("puzzle").nth(1)).to_have_attribute("aria-pressed", "true")
    puzzle = finish(puzzle_for(adviser, set_for()[1], date(2027, 3, 1)))
    row_input(page, row := len(puzzle.game.clues) + 1).fill(puzzle.solutions[0])
    button(page, "What fits?").click()
    expect(page.get_by_test_id("puzzle-words")).to_be_visible()
    row_input(page, row).press("Enter")
    expect(page.get_by_test_id("puzzle-ending")).to_contain_text(f"Yes, {puzzle.solutions[0].upper()}.")
    go(page, "puzzles?habit=trap")
    expect(page.locator("[data-testid=puzzle][data-theme=trap]")).to_have_count(5)


def test_a_challenge_is_played_compared_sent_back_and_exported(app, new_page, server):
    enter_example(app)
    path = path_of(Challenge(CLASSIC, "forge", ("crane", "gorge", "forge"), "<b>Me</b>"))
    go(app, path[:-5])
    expect(app.get_by_test_id("challenge-problem")).to_contain_text("cut off")
    go(app, path)
    expect(app.get_by_test_id("invitation")).to_contain_text("<b>Me</b> found this word in 3")
    play(app, 1, "speed")
    go(app, "wordle")
    app.locator("#places").get_by_role("link", name="Train").click()
    expect(app.get_by_test_id("invitation")).to_be_visible()
    wait_idle(app)
    assert marks(app, 1) == "bbybb"
    play(app, 2, "forge")
    expect(app.get_by_test_id("challenge-result")).to_contain_text("You win, 2 to 3.")
    expect(app.get_by_test_id("side")).to_contain_text([re.compile(r"Skill \d+ · Luck \d+")] * 2)
    app.get_by_test_id("challenge").click()
    with app.expect_download() as download:
        app.get_by_test_id("result-picture").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    go(app, app.get_by_test_id("challenge").get_attribute("data-link").partition("#/")[2])
    expect(app.get_by_test_id("challenge-result")).to_contain_text("Your friend wins, 2 to 3.")
    go(app, "wordle")
    expect_example_results(app)

    go(app, "history")
    with app.expect_download() as download:
        button(app, "Export").click()
    other = open_app(new_page(), server.url + "#/history")
    other.locator("main input[type=file]").set_input_files(download.value.path())
    expect(other.get_by_text("Remembering is now on.").first).to_be_visible()
    go(other, path)
    expect(other.get_by_test_id("challenge-result")).to_contain_text("You win, 2 to 3.")


def test_practice_rates_a_guess_and_enter_plays_it_after_a_hint(app):
    go(app, "practice")
    stored = "Object.entries(sessionStorage).find(([key]) => key.endsWith(':practice'))[1]"
    answer = json.loads(app.evaluate(stored))["data"]["answer"]
    guess = "slate" if answer == "crane" else "crane"
    app.get_by_label("Rate each guess").check()
    row_input(app, 1).fill(guess)
    app.get_by_role("button", name=re.compile("^Hint")).click()
    app.keyboard.press("Enter")
    expect(app.get_by_test_id("guess-rating")).to_contain_text(
        re.compile(rf"{guess.upper()} was .* skill \d+")
    )
    for row in range(2, 7):
        play(app, row, guess)
    expect(app.get_by_test_id("ending")).to_contain_text("Out of guesses")
    expect(app.get_by_test_id("ending")).not_to_have_attribute("data-won", "")
    expect(app.get_by_test_id("challenge")).to_have_attribute("data-link", re.compile(r"#/challenge\?c="))
    button(app, "New word").click()
    expect(app.get_by_test_id("challenge")).to_be_hidden()
