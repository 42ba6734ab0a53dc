"""What a new player meets: one answer, a nudge, keys that stay put, the next day, and Back."""

from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.browser.harness import enter_clue, open_app, row_input, wait_idle
from tests.browser.steps import PHONE, button, go, marks, out_of_view, paste, press, tile, words
from tests.browser.test_first_paint import held, release


def test_one_answer_a_refused_word_and_a_nudge(new_page, server):
    page = open_app(new_page(**PHONE), server.url)
    assert words(page, "likely") == []
    for _ in range(2):
        button(page, "Just a nudge").tap()
        assert words(page, "suggestion") == []
    button(page, "Show advice").tap()
    paste(page.locator("body"), "slate=bbyyb train=ybybb match=bgggg")
    best = page.get_by_test_id("suggestion").first
    expect(best).to_contain_text("Play CATCH If it is wrong, play UPBOW. You can't lose.")
    assert "%" not in best.inner_text()
    best.get_by_role("button").first.tap()
    page.keyboard.press("Enter")
    page.locator("[data-testid=outcome][data-marks=bgggg]").tap()
    expect(best).to_contain_text("An unusual word")
    best.get_by_role("button", name="The game refused it").tap()
    expect(page.get_by_test_id("left-out")).to_contain_text("UPBOW")
    wait_idle(page)
    assert words(page, "suggestion")[0] != "upbow"
    button(page, "Allow again").tap()
    expect(best).to_have_attribute("data-word", "upbow")

    button(page, "Nudge").tap()
    expect(page.get_by_test_id("hint")).to_have_count(1)
    assert words(page, "suggestion") + words(page, "candidate") + words(page, "likely") == []
    button(page, "Show advice").tap()
    expect(best).to_have_attribute("data-word", "upbow")

    page.evaluate("scrollTo(0, 300)")
    page.wait_for_function("() => new Promise(requestAnimationFrame)")
    go(page, "help")
    assert page.evaluate("scrollY") == 0
    page.go_back()
    page.wait_for_function("() => document.querySelector('#wordle') && scrollY === 300")


def test_the_keys_stay_put_with_the_row_in_view_for_twelve_turns(new_page, server):
    page = open_app(new_page(**PHONE), server.url)
    page.get_by_test_id("picker").locator("summary").tap()
    page.get_by_label("Turns").select_option("12")
    page.get_by_test_id("picker").locator("summary").tap()
    enter_clue(page, 1, "crane", "bybbg")
    place = (keys := page.get_by_test_id("keyboard")).bounding_box()
    press(page, *"south", "Enter")
    expect(page.get_by_test_id("colourings")).to_contain_text("Which colours did SOUTH get?")
    assert (keys.bounding_box(), row_input(page, 3).input_value()) == (place, "")
    press(page, "Backspace")
    expect(row_input(page, 2)).to_have_value("sout")
    paste(page.locator("body"), "crane=bybbg " * 11)
    press(page, *"forge")
    wait_idle(page)
    expect(tile(page, 12, 5)).to_be_in_viewport(ratio=0.99)
    assert (keys.bounding_box(), out_of_view(page)) == (place, [])


def test_the_latest_row_stays_in_view_when_why_takes_the_boards_room(new_page, server):
    page = open_app(new_page(**PHONE), server.url)
    paste(page.locator("body"), "least=bybbb mined=bbbgb pokey=bgbgb")
    wait_idle(page)
    best = page.get_by_test_id("suggestion").first
    best.get_by_text("Why?").tap()
    expect(best.get_by_text("The colours that it could get")).to_be_visible()
    expect(tile(page, 3, 1)).to_be_in_viewport(ratio=0.99)


def test_a_row_that_was_typed_past_is_said_to_count_as_grey_until_it_is_tapped(new_page, server):
    page = open_app(new_page(**PHONE), server.url)
    press(page, *"crane", "Enter", *"moist", "Enter")
    question = page.get_by_test_id("colourings")
    expect(question).to_contain_text("CRANE counts as grey until tapped")
    tile(page, 1, 2).tap()
    expect(page.get_by_text("counts as grey")).to_be_hidden()


def test_the_next_day_starts_fresh_and_asks_how_the_last_game_ended(new_page, server):
    page, evening = new_page(**PHONE), datetime(2027, 3, 1, 20)
    page.clock.set_system_time(evening)
    go(open_app(page, server.url), "settings")
    page.get_by_label("Remember on this device").check()
    go(page, "wordle")
    paste(page.locator("body"), "crane=bybbg speed=bbybb")
    wait_idle(page)
    page.clock.set_system_time(evening + timedelta(hours=12))
    held(page).reload()
    expect(page.get_by_test_id("count")).to_have_text("8636 words fit")
    release(page)
    expect(row_input(page, 1)).to_have_value("")
    expect(page.get_by_test_id("usual-opener")).to_have_text("Open with CRANE")
    expect(page.get_by_test_id("yesterday")).to_contain_text("Yesterday: was it ")
    expect(page.get_by_test_id("yesterday")).to_contain_text("or another?")
    page.get_by_label("Another answer").fill("forge")
    expect(page.get_by_test_id("yesterday")).to_be_hidden()
    page.get_by_test_id("earlier-game").tap()
    assert (row_input(page, 2).input_value(), marks(page, 2)) == ("speed", "bbybb")
    go(page, "history")
    assert words(page, "game") == ["forge"]
