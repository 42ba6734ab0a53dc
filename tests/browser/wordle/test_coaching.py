import json
import re

from playwright.sync_api import expect

from solver.wordle.reading import candidates
from tests.browser.harness import (
    enter_clue,
    enter_example,
    open_app,
    row_input,
    wait_idle,
    wait_offline_ready,
)
from tests.browser.steps import PHONE, SHARE, button, go, hard_mode, marks, paste, words
from tests.wordle.helpers import clues, game


def hidden_word(page):
    stored = page.evaluate("Object.entries(sessionStorage).find(([key]) => key.endsWith(':practice'))[1]")
    return json.loads(stored)["data"]["answer"]


def headline(page):
    result = page.get_by_test_id("headline").filter(has_not_text="Reviewing")
    result.wait_for()
    return result.text_content()


def test_a_solved_board_is_one_tap_from_its_review(new_page, server, cli_json):
    page = open_app(new_page(permissions=["clipboard-read", "clipboard-write"]), server.url)
    for row, clue in enumerate(clues("crane=bybbg speed=bbybb forge=ggggg"), 1):
        enter_clue(page, row, *clue)
    button(page, "Review this game").click()
    assert headline(page) == "Solved in 3"
    expected = cli_json("review", "--answer", "forge", "crane", "speed", "forge")
    for card, turn in zip(page.get_by_test_id("turn").all(), expected["turns"], strict=True):
        expect(card).to_contain_text(f"Skill {turn['skill']} Luck {turn['luck']} {turn['reason']}")
    expect(page.get_by_test_id("helper").get_by_role("img")).to_have_count(len(expected["helper"]))
    button(page, "Copy summary").click()
    expect(button(page, "Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == expected["summary"]


def test_a_pasted_result_is_reviewed_once_its_words_agree(page, server):
    open_app(page, server.url + "#/review")
    page.get_by_text("Paste a shared result").click()
    page.get_by_label("Shared result").fill(SHARE)
    expect(page.get_by_label("Hard mode")).to_be_checked()
    paste(row_input(page, 1), "grane\nspeed\nforge")
    expect(page.get_by_test_id("trouble")).to_contain_text("the G of GRANE (row 1, tile 1) should be yellow")
    expect(page.get_by_test_id("turn")).to_have_count(0)
    row_input(page, 1).fill("crane")
    expect(page.get_by_test_id("turn").nth(1)).to_contain_text("Hard mode would have refused SPEED")
    button(page, "Clear").click()
    paste(page.locator("body"), "light might night sight fight right")
    page.get_by_label("Answer").fill("wight")
    assert headline(page) == "Lost"
    paste(page.locator("body"), "crane forge")
    expect(row_input(page, 3)).to_have_value("")
    button(page, "It was FORGE").click()
    assert headline(page) == "Solved in 2"


def test_pasting_on_the_helper(app):
    paste(app.locator("body"), "> " + SHARE.replace("\n", " "))
    assert [marks(app, row) for row in (1, 2, 3)] == ["bybbg", "bbybb", "ggggg"]
    expect(app.get_by_label("Hard mode")).to_be_checked()
    row_input(app, 1).fill("crane speed")  # as a phone's clipboard key does it
    expect(app.get_by_test_id("count")).to_have_text("35 words fit")
    for text, cause in ("<img src=x> <b>hi</b>", "“<img” is not a word"), ("word " * 30_000, "over 100 kB"):
        paste(row_input(app, 1), text)
        expect(app.get_by_test_id("message")).to_contain_text(cause)
        expect(row_input(app, 1)).to_have_value("crane")
    app.get_by_text("Paste a shared result").click()
    app.get_by_label("Shared result").fill("Wordle 1,010 3/6")
    expect(app.locator("details[open]")).to_contain_text("no grid")
    expect(app.get_by_label("Shared result")).to_have_value("Wordle 1,010 3/6")


def test_no_spoilers_leaves_no_word_in_the_page_until_the_last_hint(app, index):
    enter_example(app)
    wait_idle(app)
    secrets = {*candidates(index, game("crane=bybbg speed=bbybb")), *words(app, "suggestion")}

    def spoiled():
        return secrets & set(re.findall("[a-z]+", app.content().lower()))

    assert len(spoiled()) > 30
    app.get_by_label("No spoilers").check()
    expect(app.get_by_test_id("count")).to_have_text("35 words fit")
    for level in range(1, 6):
        assert spoiled() == set()
        app.get_by_role("button", name=f"Hint {level} of 5").click()
        expect(app.get_by_test_id("hint")).to_have_count(level)
    assert len(spoiled()) == 1
    app.get_by_label("How good is this guess?").fill("speed")
    expect(app.get_by_test_id("reasons")).to_contain_text("skill 0 of 100")
    app.reload()
    expect(app.get_by_label("No spoilers")).to_be_checked()
    assert spoiled() == set()


def test_practice_from_the_first_guess_to_the_review(app):
    go(app, "practice")
    answer = hidden_word(app)
    app.keyboard.type("xy\n")
    expect(app.get_by_test_id("message")).to_have_text("A guess needs 5 letters.")
    row_input(app, 1).fill(answer[0] + "qqqq")
    button(app, "Play this guess").click()
    assert marks(app, 1)[0] == "g"
    app.get_by_role("button", name="Hint 1 of 5").click()
    expect(app.get_by_test_id("hint")).to_have_count(1)
    app.get_by_label("Hard mode").check()
    row_input(app, 2).fill("q" + answer[1:] if answer[0] != "q" else "aaaaa")
    app.keyboard.press("Enter")
    expect(app.get_by_test_id("message")).to_contain_text("Letter 1 must be")
    app.reload()
    wait_idle(app)
    row_input(app, 2).fill(answer)
    app.keyboard.press("Enter")
    expect(app.get_by_test_id("ending")).to_contain_text(f"Solved in 2: {answer.upper()}")
    button(app, "Review this game").click()
    assert headline(app) == "Solved in 2"
    go(app, "practice")
    button(app, "New word").click()
    app.keyboard.type("qqqqq\n" * 6)
    expect(app.get_by_test_id("ending")).to_contain_text(f"The word was {hidden_word(app).upper()}")


def test_the_review_takes_keys_and_pastes_as_the_helper_does(app):
    wait_offline_ready(app)
    app.context.set_offline(True)
    hard_mode(app).check()
    go(app, "review")
    expect(app.get_by_label("Hard mode")).to_be_checked()
    app.keyboard.type("crane\nmoist\nforge")
    app.get_by_label("Answer", exact=True).fill("forge")
    wait_idle(app)
    expect(app.get_by_test_id("turn").nth(1)).to_contain_text("Illegal")
    expect(app.get_by_test_id("turn").nth(1).get_by_text("Skill")).to_be_hidden()
    paste(app.get_by_label("Answer", exact=True), SHARE.replace("*", ""))
    expect(row_input(app, 1)).to_have_value("")
    assert marks(app, 2) == "bbybb"
    app.evaluate("document.activeElement.blur()")
    app.keyboard.press("Control+z")
    expect(row_input(app, 2)).to_have_value("moist")
    paste(app.locator("body"), "light might right")
    app.get_by_label("Hard mode").uncheck()
    app.get_by_label("Answer", exact=True).fill("right")
    wait_idle(app)
    expect(app.get_by_test_id("turn").nth(1).get_by_test_id("split")).to_have_count(2)
    expect(app.get_by_test_id("lesson")).to_contain_text("differ in one letter")
    paste(app.locator("body"), "planet garden")
    app.get_by_label("Answer", exact=True).fill("garden")
    assert headline(app) == "Solved in 2"
    go(app, "history")
    app.get_by_label("Remember on this device").check()
    expect(app.get_by_test_id("game")).to_contain_text("GARDEN")


def test_practice_on_the_page_s_own_keys_at_another_length(app):
    go(app, "practice")
    app.get_by_test_id("picker").locator("summary").click()
    button(app, "7 letters").press("Enter")
    wait_idle(app)
    expect(app.locator("button[data-row='1']")).to_have_count(7)
    app.get_by_label("Turns").select_option("2")
    answer, keys = hidden_word(app), app.get_by_test_id("keyboard")
    for key in [*answer[0] * 7, "x", "Backspace", answer[0], "Enter"]:
        keys.locator(f"[value={key}]").click()
    expect(keys.locator(f"[value={answer[0]}]")).to_have_attribute("data-mark", "g")
    button(app, "Skip this word").press("Enter")
    expect(row_input(app, 1)).to_have_value("")
    button(app, "Undo").press("Enter")
    assert hidden_word(app) == answer
    app.keyboard.type(answer + "\n")
    app.get_by_label("Hard mode").check()
    button(app, "Review this game").press("Enter")
    assert headline(app) == "Solved in 2"
    expect(app.get_by_label("Hard mode")).not_to_be_checked()


def test_on_a_phone_the_verdict_comes_first_and_a_slip_can_be_tried_again(new_page, server, cli_json):
    page = open_app(new_page(**PHONE), server.url + "#/review")
    paste(page.locator("body"), "lihgt might right")
    button(page, "It was RIGHT").click()
    button(page, "Change it to LIGHT").click()
    wait_idle(page)
    expect(page.get_by_test_id("lesson")).to_be_in_viewport()
    expect(row_input(page, 1)).to_be_hidden()
    better = cli_json("review", "--answer", "right", "light", "might", "right")["turns"][1]["best"]
    button(page, "Try this turn again").first.click()
    assert better.upper() not in page.locator("main").inner_text()
    page.get_by_label("Your new guess").fill(better)
    expect(page.get_by_test_id("retry-rating")).to_contain_text("skill of 100")
    expect(page.get_by_test_id("retry-better")).to_contain_text(better.upper())
    page.go_back()
    expect(button(page, "Try this turn again").first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_label("Your new guess")).to_be_focused()
    button(page, "Back to the review").click()
    page.wait_for_function("() => navigation.currentEntry.index === 0")  # so the next Back leaves the review
    button(page, "Edit, or enter another").click()
    expect(row_input(page, 1)).to_have_value("light")
