import re

from playwright.sync_api import expect

from solver.wordle.rules import CLASSIC, Rules
from solver.work import finish
from tests.browser.harness import (
    enter_clue,
    enter_example,
    expect_example_results,
    open_app,
    row_input,
    wait_idle,
)
from tests.browser.steps import PHONE, button, go, hard_mode, marks, tile, words
from tests.wordle.helpers import game


def advised(adviser, text, hard=False):
    return [suggestion.word for suggestion in finish(adviser.advise(game(text, hard=hard)))]


def test_a_wrong_tap_is_explained_fixed_undone_and_kept_over_a_reload(app):
    enter_example(app)
    expect_example_results(app)
    assert words(app, "candidate")[:3] == ["murre", "forge", "forte"]
    expect(app.get_by_test_id("proviso")).to_have_text("if all grey")
    expect(app.get_by_test_id("trouble")).to_be_hidden()
    button(app, "All grey").click()
    expect(app.get_by_test_id("trouble")).to_contain_text("the E of SPEED (row 2, tile 3) should be yellow")
    expect(tile(app, 2, 3)).to_have_accessible_name("Row 2, letter 3, E, grey, looks wrong")
    button(app, "Fix it").click()
    expect(app.get_by_test_id("trouble")).to_be_hidden()
    assert marks(app, 2) == "bbybb"
    button(app, "Undo").click()
    assert marks(app, 2) == "bbbbb"
    button(app, "Redo").click()
    app.reload()
    expect_example_results(app)
    assert marks(app, 2) == "bbybb"
    assert "crane" not in app.url + app.evaluate("JSON.stringify(localStorage)")
    button(app, "Clear").click()
    expect(app.get_by_test_id("count")).to_have_text("8636 words fit")
    button(app, "Undo").click()
    expect_example_results(app)


def test_the_list_ranks_masks_pages_and_fills_the_next_row(app):
    button(app, "Show more (8,596 left)").click()
    assert len(words(app, "candidate")) == 100
    assert "email" in words(app, "newer")
    enter_example(app)
    button(app, "Most likely").click()
    assert words(app, "candidate").index("route") < 5 < words(app, "candidate").index("murre")
    rude = app.locator("[data-testid=candidate][data-word=whore]")
    expect(rude).to_contain_text("W••••")
    rude.click()
    expect(rude).to_contain_text("WHORE")
    expect(row_input(app, 3)).to_have_value("")
    app.get_by_label("Why not this word?").fill("merge")
    wait_idle(app)
    expect(app.get_by_test_id("reasons").get_by_role("listitem").first).to_contain_text("Row 2, tile 3")
    app.locator("[data-testid=candidate][data-word=forge]").click()
    expect(row_input(app, 3)).to_have_value("forge")
    assert marks(app, 3) == "bbbbg"
    enter_clue(app, 2, "speed", "bbybb")
    enter_clue(app, 3, "forge", "ggggg")
    expect(app.get_by_test_id("ending")).to_contain_text("Solved in 3: FORGE")
    assert words(app, "suggestion") + words(app, "candidate") + words(app, "likely") == []
    app.keyboard.type("slate")
    expect(app.get_by_test_id("ending")).to_contain_text("Solved in 3: FORGE")


def test_clues_that_leave_nothing_offer_repairs(app):
    enter_clue(app, 1, "light", "bgggg")
    enter_clue(app, 2, "crane", "bbbbg")
    expect(app.get_by_test_id("count")).to_have_text("0 words fit")
    expect(app.get_by_test_id("trouble")).to_contain_text("outside the word list")
    expect(app.get_by_test_id("trouble")).to_contain_text("Place 5 cannot be both E (row 2) and T (row 1).")
    app.get_by_test_id("repair").first.click()
    assert marks(app, 2) == "bbbbb"
    expect(app.get_by_test_id("count")).to_have_text("8 words fit")


def test_advice_is_the_command_lines_and_explains_itself(app, adviser):
    enter_clue(app, 1, "audio", "bbbbb")
    wait_idle(app)
    assert words(app, "suggestion") == []
    button(app, "All grey").click()
    wait_idle(app)
    assert words(app, "suggestion") == advised(adviser, "audio=bbbbb")
    enter_clue(app, 1, "trill", "bgggg")
    top = app.get_by_test_id("suggestion").first
    expect(top).to_contain_text(re.compile(r"Not the answer, but it tells .RILL.* apart\. You can't lose\."))
    top.get_by_role("button", name="Why").click()
    expect(top).to_contain_text(
        re.compile(r"Trap: 6 words fit _RILL.*2\.\d\d guesses to finish · 100% to win")
    )
    expect(top.get_by_test_id("group").first).to_be_visible()
    assert len(set(re.findall("[A-Z]RILL", " ".join(top.get_by_test_id("group").all_inner_texts())))) == 6
    hard_mode(app).check()
    wait_idle(app)
    assert words(app, "suggestion") == advised(adviser, "trill=bgggg", hard=True)
    row_input(app, 2).fill("badge")
    expect(
        app.locator("#wordle").get_by_text("Hard mode would refuse BADGE. Letter 2 must be R")
    ).to_be_visible()


def test_among_thousands_of_words_the_figures_wait_until_they_are_asked_for(app, adviser):
    (best,) = finish(adviser.advise(game("fuzzy=bbbbb", hard=True)))
    hard_mode(app).check()
    row_input(app, 1).fill("fuzzy")
    button(app, "All grey").click()
    wait_idle(app)
    top = app.get_by_test_id("suggestion")
    expect(top.get_by_test_id("plan")).to_have_text(re.compile(r"^It [a-z ]+\.$"))
    for _ in "open", "close", "open":
        top.get_by_role("button", name="Why").click()
    expect(top).to_contain_text(f"{best.expected_guesses:.2f} guesses to finish")
    assert words(app, "suggestion") == [best.word]


def test_fast_taps_and_switching_screens_never_show_stale_advice(app, adviser):
    row_input(app, 1).fill("adieu")
    button(app, "All grey").click()
    app.get_by_test_id("suggestion").first.wait_for()
    left_over = app.evaluate(
        """async () => {
          const seen = [];
          for (const col of [1, 3, 3, 5, 1, 1]) {
            document.querySelector(`[data-row="1"][data-col="${col}"]`).click();
            seen.push(document.querySelectorAll("[data-testid=suggestion]").length);
            await new Promise((resolve) => setTimeout(resolve, 40));
          }
          location.hash = "#/openers";
          return seen;
        }"""
    )
    assert left_over == [0] * 6
    expect(app.get_by_test_id("opener").first).to_be_visible()
    go(app, "wordle")
    assert words(app, "suggestion") == advised(adviser, "adieu=bbgby")


def test_the_keyboard_alone_is_enough(app):
    app.keyboard.type("crane255")
    app.keyboard.type("speed")
    for key in ("Tab", "ArrowRight", "ArrowRight", "Space"):
        app.keyboard.press(key)
    expect_example_results(app)
    assert (marks(app, 1), marks(app, 2)) == ("bybbg", "bbybb")
    expect(app.locator("[aria-live=polite]")).to_have_text(re.compile(r"35 words fit\. Play [A-Z]{5}\."))
    app.keyboard.press("Control+z")
    assert marks(app, 2) == "bbbbb"
    app.keyboard.type("f!")
    expect(row_input(app, 3)).to_have_value("f")
    expect(app.get_by_test_id("message")).to_have_text("Use only the letters A to Z.")
    for _ in range(3):
        app.keyboard.press("Backspace")
    expect(row_input(app, 2)).to_have_value("spee")


def test_a_phone_shows_the_row_the_count_and_the_best_guess_without_scrolling(new_page, server):
    page = open_app(new_page(**PHONE), server.url)
    for part in button(page, "Just a nudge"), page.locator(".suggestion .word").first:
        expect(part).to_be_in_viewport(ratio=1)
    row_input(page, 1).tap()
    page.keyboard.insert_text("CRANE")
    for col in (2, 5, 5):
        tile(page, 1, col).tap()
    row_input(page, 2).fill("speed")
    expect_example_results(page)
    assert page.evaluate("scrollY") == 0
    for part in row_input(page, 3), page.get_by_test_id("count"), button(page, "All grey"):
        expect(part).to_be_in_viewport(ratio=1)


def test_openers_are_ranked_and_any_word_is_rated(page, server, adviser):
    open_app(page, server.url + "#/openers")
    assert words(page, "opener") == [opener.word for opener in adviser.book(CLASSIC).openers]
    page.get_by_label("Rate your own opener").fill("reast")
    wait_idle(page)
    expect(page.get_by_test_id("rating")).to_contain_text(re.compile(r"REAST: \w+, skill (9\d|100) of 100"))
    page.get_by_label("Rate your own opener").fill("t4")
    expect(page.get_by_test_id("rating")).to_contain_text("Use only the letters")
    button(page, "Hard mode").click()
    assert words(page, "opener") == [opener.word for opener in adviser.book(Rules(hard=True)).openers]
