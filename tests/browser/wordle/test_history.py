"""Remember on this device, the history and the past answers."""

import json

from playwright.sync_api import expect

from tests.app.history.games import history_of
from tests.browser.harness import enter_clue, open_app, row_input, wait_idle
from tests.browser.steps import button, go, hard_mode, paste, words

INSTALLED = "Object.defineProperty(navigator, 'standalone', { value: true })"
REMEMBER = "Remember on this device"


def lasting(page):
    return page.evaluate("JSON.stringify(localStorage)")


def finish_in_review(page, guesses):
    go(page, "review")
    paste(page.locator("body"), guesses)
    page.get_by_label("Answer", exact=True).fill(guesses.split()[-1])
    wait_idle(page)


def test_remembering_from_the_offer_to_the_erasing(app, server):
    offer = app.get_by_test_id("remember-offer")
    enter_clue(app, 1, "crane", "bybbg")
    expect(offer).to_be_hidden()
    enter_clue(app, 2, "forge", "ggggg")
    expect(offer).to_be_visible()
    assert "crane" not in lasting(app)
    button(app, REMEMBER).click()
    expect(app.get_by_test_id("kept")).to_be_visible()
    finish_in_review(app, "slate moist")

    page = app.context.new_page()
    app.close()
    open_app(page, server.url)
    expect(row_input(page, 2)).to_have_value("forge")
    go(page, "history")
    assert sorted(words(page, "game")) == ["forge", "moist"]
    expect(page.get_by_test_id("versus")).to_contain_text("On the same 2 answers you took 2.00 guesses")
    page.get_by_role("button", name="Delete FORGE").click()
    expect(page.get_by_test_id("history-summary")).to_contain_text("1 game ·")
    button(page, "Undo").press("Enter")
    expect(page.get_by_test_id("history-summary")).to_contain_text("2 games ·")
    wait_idle(page)
    with page.expect_download() as download:
        button(page, "Export").press("Enter")
    assert len(json.loads(download.value.path().read_text())["games"]) == 2
    page.get_by_test_id("history-file").set_input_files(download.value.path())
    expect(page.get_by_test_id("message")).to_have_text("Imported 0 games. 2 games were here already.")
    page.locator("[data-testid=game][data-word=forge]").press("Enter")
    expect(page.get_by_test_id("turn").first).to_contain_text("CRANE")

    go(page, "settings")
    page.get_by_label(REMEMBER).uncheck()
    assert "crane" in lasting(page)
    button(page, "Erase them").press("Enter")
    assert not any(word in lasting(page) for word in ("crane", "forge", "moist"))
    go(page, "wordle")
    expect(row_input(page, 2)).to_have_value("forge")
    finish_in_review(page, "audio light")
    expect(page.get_by_test_id("remember-offer")).to_be_hidden()
    assert "audio" not in lasting(page)


def test_the_installed_app_offers_once_and_says_why(page, server):
    page.add_init_script(INSTALLED)
    offer = open_app(page, server.url).get_by_test_id("remember-offer")
    expect(offer).to_contain_text("empties the board")
    button(page, "No thanks").click()
    finish_in_review(page, "crane forge")
    expect(page.get_by_test_id("headline")).to_have_text("Solved in 2")
    expect(offer).to_be_hidden()
    go(page, "wordle")
    expect(offer).to_be_hidden()


def test_a_long_history_and_storage_that_fills_up(page, server, lexicon, tmp_path):
    open_app(page, server.url + "#/history")
    page.get_by_test_id("history-file").set_input_files(history_of(lexicon, 2000, tmp_path))
    expect(page.get_by_test_id("history-summary")).to_contain_text("2,000 games")
    expect(page.get_by_label(REMEMBER)).to_be_checked()
    button(page, "Show more (1,980 left)").press("Enter")
    expect(page.get_by_test_id("game")).to_have_count(40)
    page.evaluate(
        """() => { for (let size = 1 << 22; size; size >>= 1)
          try { localStorage.setItem("filler" + size, "x".repeat(size)); } catch {} }"""
    )
    finish_in_review(page, "crane speed forge")
    expect(page.get_by_test_id("unsaved")).to_be_visible()
    go(page, "history")
    expect(page.get_by_test_id("history-summary")).to_contain_text("2,001 games")


def test_an_import_goes_on_behind_another_screen(page, server, lexicon, tmp_path):
    open_app(page, server.url + "#/history")
    page.evaluate(
        """() => {
          const store = Storage.prototype.setItem;
          Storage.prototype.setItem = function (...args) {
            location.hash = "#/wordle";
            store.apply(this, args);
          };
        }"""
    )
    page.get_by_test_id("history-file").set_input_files(history_of(lexicon, 500, tmp_path))
    expect(page.locator("#notice")).to_contain_text("Imported 500 games. Remembering is now on.")


def test_a_long_paste_that_holds_no_answers_stays_in_its_field(app):
    go(app, "past")
    field = app.get_by_label("Your list of past answers")
    field.fill("so far ")
    paste(field, text := "\n".join(["no 12 of it"] * 600))
    expect(app.get_by_test_id("message")).to_contain_text("no list of words")
    expect(field).to_have_value(f"so far {text}")
    expect(field).to_have_css("content-visibility", "visible")


def test_past_answers_are_weighed_down_and_can_be_removed(app):
    enter_clue(app, 1, "light", "bgggg")
    wait_idle(app)
    first = words(app, "likely")[0]
    go(app, "past")
    others = [f"April {day}, 2025\t{day}\t{word}" for day, word in enumerate(["OTTER", "MAPLE"], 1)]
    sheet = "\n".join(["Date\tNo.\tWord", f"March 31, 2025\t0\t{first.upper()}", *others])
    file = {"name": "past.txt", "mimeType": "text/plain", "buffer": sheet.encode("utf-16")}
    app.get_by_test_id("past-file").set_input_files(file)
    wait_idle(app)
    button(app, "Add to my list").click()
    expect(app.get_by_test_id("message")).to_have_text("Read 3 past answers.")
    expect(app.get_by_test_id("past-words")).to_contain_text("MAPLE")
    app.get_by_label("One word to take off").fill("maple")
    button(app, "Take it off").click()
    expect(app.get_by_test_id("past-words")).not_to_contain_text("MAPLE")
    go(app, "wordle")
    assert words(app, "likely")[0] != first
    expect(app.locator(f"[data-testid=candidate][data-word={first}]")).to_contain_text(
        "used", ignore_case=True
    )
    go(app, "past")
    button(app, "Remove the list").press("Enter")
    expect(button(app, "Undo")).to_be_focused()
    go(app, "wordle")
    assert words(app, "likely")[0] == first


def test_a_kept_game_changes_only_when_the_player_says(app):
    finish_in_review(app, "crane moist forge")
    go(app, "settings")
    app.reload()
    app.get_by_label(REMEMBER).check()
    go(app, "wordle")
    hard_mode(app).check()
    go(app, "review")
    expect(app.get_by_label("Hard mode")).not_to_be_checked()
    expect(app.get_by_test_id("kept")).to_be_visible()
    paste(app.locator("body"), "slate pride gorge forge")
    expect(app.get_by_test_id("edited")).to_contain_text("Your history has CRANE MOIST FORGE")
    app.keyboard.press("Control+z")
    row_input(app, 1).fill("crate")
    button(app, "Correct the kept game").click()
    app.get_by_label("Answer", exact=True).fill("watch")
    for row, word in enumerate(["slate", "train", "watch"], 1):
        row_input(app, row).fill(word)
    go(app, "history")
    assert sorted(words(app, "game")) == ["forge", "watch"]
    expect(app.get_by_test_id("openers")).to_contain_text("CRATE")
    expect(app.get_by_test_id("history-summary")).to_contain_text("2 games")


def test_the_star_of_hard_mode_is_spelt_out(app):
    hard_mode(app).check()
    enter_clue(app, 1, "crane", "ggggg")
    button(app, REMEMBER).click()
    go(app, "history")
    expect(app.get_by_test_id("game")).to_contain_text("1/6*")
    expect(app.get_by_test_id("game")).to_contain_text("· hard mode")
