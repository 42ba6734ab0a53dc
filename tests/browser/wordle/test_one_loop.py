"""Off the main path: other tabs, reloads, examples, failed downloads and the letter form."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import enter_clue, open_app, row_input, wait_idle
from tests.browser.steps import PHONE, button, go, marks, paste, press, tile, words
from tests.browser.test_first_paint import held, release
from tests.browser.test_screenshot import WON, choose, unsure
from tests.screenshot.painter import Style, saved, screen, toast


def remember(page):
    go(page, "settings")
    page.get_by_label("Remember on this device").check()


@pytest.mark.parametrize("route", ["wordle", "boards/2"])
def test_editing_is_the_same_on_any_number_of_boards(page, server, route):
    open_app(page, f"{server.url}#/{route}")
    press(page, *"planet")
    expect(page.get_by_test_id("message")).to_contain_text("PLANET is too long")
    assert [row_input(page, row).input_value() for row in (1, 2)] == ["plane", ""]
    enter_clue(page, 1, "crsne", "bygbg")
    press(page, *["Backspace"] * 3, *"ane")
    assert (row_input(page, 1).input_value(), marks(page, 1)) == ("crane", "bygbg")
    row_input(page, 1).fill("slots")
    expect(page.get_by_test_id("colourings")).to_be_visible()
    assert marks(page, 1) == "bbbbb"


def test_what_is_done_during_a_reload_is_not_lost(app):
    enter_clue(app, 1, "crane", "bbbbg")
    wait_idle(app)
    held(app).reload()
    app.keyboard.press("2")
    assert marks(app, 1) == "bybbg"
    app.get_by_label("Why not this word?").click()
    app.keyboard.type("hor")
    release(app)
    app.keyboard.type("se")
    expect(app.get_by_label("Why not this word?")).to_have_value("horse")
    assert (marks(app, 1), row_input(app, 2).input_value()) == ("bybbg", "")
    wait_idle(app)
    app.reload()
    button(app, "Clear").click()
    press(app, *"moist")
    release(app)
    assert [row_input(app, row).input_value() for row in (1, 2)] == ["moist", ""]


def test_each_example_opens_whole_and_in_its_own_mode(app):
    example = "wordle?example=crane:bbbbb,sight:bgggg"
    for route in example, "guide", example + "&hard=1":
        go(app, route)
    expect(app.get_by_label("Hard mode")).to_be_checked()
    assert words(app, "suggestion")[0] == "light"
    button(app, "Clear").click()
    for route in "guide", example + "&hard=1":
        go(app, route)
    expect(row_input(app, 2)).to_have_value("sight")


def test_a_board_outlasts_remember_in_another_tab_but_not_erasing(app, server):
    enter_clue(app, 1, "crane", "bybbg")
    remember(other := open_app(app.context.new_page(), server.url))
    go(other, "wordle")
    expect(row_input(other, 1)).to_have_value("crane")
    expect(row_input(app, 1)).to_have_value("crane")
    go(other, "settings")
    other.get_by_label("Remember on this device").uncheck()
    app.wait_for_function("() => Object.keys(sessionStorage).some((key) => key.endsWith(':board'))")
    expect(row_input(app, 1)).to_have_value("crane")
    button(other, "Erase stored data…").click()
    with app.expect_navigation():
        button(other, "Yes, erase it all").click()
    wait_idle(app)
    expect(row_input(app, 1)).to_have_value("")


def test_a_game_finished_in_another_tab_is_shown_as_kept(app, server):
    remember(app)
    go(app, "wordle")
    enter_clue(app, 1, "crane", "bybbg")
    enter_clue(other := open_app(app.context.new_page(), server.url), 2, "forge", "ggggg")
    for tab in other, app:
        expect(tab.get_by_test_id("kept")).to_be_visible()
        expect(button(tab, "Add to history")).to_be_hidden()


def test_a_board_outlasts_remember_when_the_device_is_full(app):
    enter_clue(app, 1, "crane", "bybbg")
    full = """const real = Storage.prototype.setItem;
      Storage.prototype.setItem = function (key, text) {
        if (this === localStorage && key.endsWith(":board")) throw new DOMException("", "QuotaExceededError");
        real.call(this, key, text);
      }; undefined"""
    app.evaluate(full)
    remember(app)
    go(app, "wordle")
    expect(row_input(app, 1)).to_have_value("crane")
    app.reload()
    wait_idle(app)
    expect(row_input(app, 1)).to_have_value("crane")


def test_doubts_stay_with_their_row(app, server):
    remember(app)
    go(app, "wordle")
    choose(app, saved(toast(screen(WON), Style(), 2, 2)))
    other = open_app(app.context.new_page(), server.url)
    assert unsure(other) == [[1, 3]]
    button(other, "Clear").click()
    paste(other.locator("body"), WON)
    assert unsure(other) == []


def test_the_letter_form_asks_about_two_es_takes_a_guess_and_clears_whole(page, server):
    open_app(page, server.url + "#/letters")
    page.get_by_label("Yellow letters").fill("EE")
    page.get_by_label("Grey letters").fill("RIE")
    expect(page.get_by_test_id("copies")).to_contain_text("You typed E twice")
    button(page, "Two Es").click()
    page.get_by_label("Why not this word?").fill("sheet")
    expect(page.get_by_test_id("reasons")).to_contain_text("SHEET fits")
    page.get_by_label("Turns left").select_option("2")
    row_input(page, 1).click()
    page.keyboard.type("sweet")
    expect(tile(page, 1, 5)).to_have_text("t")
    button(page, "Clear").click()
    expect(page.get_by_label("Turns left")).to_have_value("6")


def test_several_boards_have_long_words_with_a_pencil_and_enter_the_history(new_page, server):
    remember(page := open_app(new_page(**PHONE), server.url))
    go(page, "boards/2")
    page.get_by_test_id("picker").locator("summary").tap()
    button(page, "8 letters").tap()
    wait_idle(page)
    paste(page.locator("body"), "elephant=gggggggg,ybbgbbby computer=-,gggggggg")
    row_input(page, 1).tap(position={"x": row_input(page, 1).bounding_box()["width"] - 12, "y": 20})
    expect(row_input(page, 1)).to_be_focused()
    paste(page.locator("body"), "elephant=gggggggg,ybbgbbby computer=-,gggggggg")
    expect(page.get_by_test_id("kept")).to_be_visible()
    go(page, "history")
    expect(page.get_by_test_id("game")).to_contain_text("Dordle")


def test_a_list_that_does_not_load_leaves_the_way_back(page, server, watch):
    watch.allow("404")
    del server.files["service-worker.js"]
    open_app(page, server.url)
    page.get_by_test_id("picker").locator("summary").click()
    button(page, "6 letters").click()
    expect(tile(page, 1, 6)).to_be_attached()
    del server.files["wordlists/words6.tsv"]
    page.route("**/words6.tsv*", lambda route: route.fulfill(status=404))
    page.reload()
    expect(page.locator("#notice")).to_contain_text("could not be fetched")
    page.get_by_test_id("picker").locator("summary").click()
    button(page, "5 letters").click()
    expect(page.get_by_test_id("count")).to_have_text("8636 words fit")
