"""Whole games in other languages."""

from playwright.sync_api import expect

from tests.browser.harness import enter_clue, open_app, row_input, wait_idle
from tests.browser.steps import PHONE, button, go, marks, press, tile, words


def choose(page, name):
    page.get_by_test_id("picker").locator("summary").click()
    page.get_by_label("Language").select_option(label=name)
    wait_idle(page)


def test_a_typed_letter_leads_to_spanish_which_keeps_its_own_games(page, server):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    open_app(page, server.url)
    summary = page.get_by_test_id("picker").locator("summary")
    enter_clue(page, 1, "careo", "bbyyy")
    row_input(page, 2).press_sequentially("señor")
    expect(page.get_by_test_id("message")).to_have_text("Ñ is a letter in Spanish, but not in English.")
    assert not any("words-es" in url for url in fetched)
    button(page, "Switch to Español").click()
    expect(row_input(page, 2)).to_have_value("señor")
    expect(summary).to_contain_text("Wordle · Español")
    assert marks(page, 1) == "bbyyy"
    page.get_by_role("button", name="Undo", exact=True).click()
    page.get_by_role("button", name="Undo", exact=True).click()
    expect(summary).to_contain_text("Wordle · 5 letters")
    page.get_by_role("button", name="Redo", exact=True).click()
    page.get_by_role("button", name="Redo", exact=True).click()
    enter_clue(page, 2, "tenor", "bgbgg")
    wait_idle(page)
    assert "señor" in words(page, "candidate")
    page.get_by_label("Why not this word?").fill("señal")
    choose(page, "English")
    expect(page.get_by_label("Why not this word?")).to_have_value("")
    page.get_by_label("Language").select_option("es")
    wait_idle(page)

    page.reload()
    wait_idle(page)
    expect(page.locator("[data-testid=keyboard] button[value=ñ]")).to_be_visible()
    go(page, "boards/4")
    expect(summary).to_contain_text("Quordle · Español")
    row_input(page, 1).fill("ÁRBOL")
    expect(row_input(page, 1)).to_have_value("arbol")
    choose(page, "English")
    expect(row_input(page, 1)).to_have_value("")
    page.get_by_label("Language").select_option("es")
    expect(row_input(page, 1)).to_have_value("arbol")

    go(page, "review")
    row_input(page, 1).fill("careo")
    row_input(page, 2).fill("señor")
    page.get_by_label("Answer").fill("señor")
    expect(page.get_by_test_id("verdict")).to_be_visible()
    go(page, "openers")
    expect(page.get_by_role("heading", level=1)).to_have_text("Starting words · Español")
    page.get_by_label("Rate your own opener").fill("señor")
    expect(page.get_by_test_id("rating")).to_contain_text("SEÑOR: ")
    go(page, "train")
    expect(page.get_by_test_id("english-only")).to_be_visible()

    go(page, "wordle")
    page.get_by_test_id("picker").evaluate("(picker) => { picker.open = true; }")
    page.get_by_label("Language").select_option("en")
    go(page, "review")
    expect(row_input(page, 2)).to_have_value("señor")
    go(page, "openers")
    expect(page.get_by_label("Rate your own opener")).to_have_value("")
    page.get_by_label("Rate your own opener").fill("señor")
    button(page, "Switch to Español").click()
    expect(page.get_by_test_id("rating")).to_contain_text("SEÑOR: ")


def test_a_german_browser_is_offered_german_once_and_sharp_s_is_one_tile(new_page, server):
    page = new_page(**{**PHONE, "locale": "de-AT", "viewport": {"width": 320, "height": 640}})
    open_app(page, server.url)
    press(page, *"gr")
    page.get_by_test_id("language-offer").get_by_role("button", name="Deutsch").click()
    press(page, *"öße")
    expect(row_input(page, 1)).to_have_value("größe")
    assert tile(page, 1, 4).inner_text() == "ẞ"
    expect(page.get_by_text("Which colours did GRÖẞE get?")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    go(page, "letters")
    page.get_by_label("Green 3").fill("ö")
    page.get_by_label("Green 4").fill("ß")
    wait_idle(page)
    assert "größe" in words(page, "candidate")

    go(page, "practice")
    expect(page.get_by_text("an everyday German word")).to_be_visible()
    press(page, *"größe", "Enter")
    expect(tile(page, 1, 4)).to_have_attribute("data-shown", "")
    choose(page, "English")
    go(page, "wordle")
    page.reload()
    wait_idle(page)
    expect(row_input(page, 1)).to_have_value("")
    expect(page.get_by_test_id("language-offer")).to_be_hidden()
