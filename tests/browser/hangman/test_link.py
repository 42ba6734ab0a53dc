"""A teacher's link, and a pupil's game."""

from playwright.sync_api import expect

from tests.browser.hangman.steps import assert_accessible, paste_bank
from tests.browser.harness import open_app, wait_idle
from tests.browser.steps import PHONE, button, go

SAVED = "JSON.stringify(Object.entries(localStorage).sort())"


def make_link(page):
    button(page, "Make the link").click()
    expect(page.get_by_test_id("qr")).to_be_visible()
    return page.get_by_test_id("link").input_value().partition("#/")[2]


def test_a_link_starts_its_game_and_overwrites_nothing(new_page, server, axe_source):
    page = open_app(new_page(**PHONE), f"{server.url}#/audit")
    paste_bank(page, "[birds]\nwren\nwren")
    page.get_by_text("Share with a class").click()
    bank = make_link(page)
    assert_accessible(page, axe_source)
    button(page, "One secret word").click()
    page.get_by_label("Secret word or phrase").fill("Look, owl!")
    page.get_by_label("Clue, if you like").fill("Hoots")
    secret = make_link(page)
    go(page, "hangman")
    page.keyboard.type("q")
    before = page.evaluate(SAVED)

    go(page, secret)
    expect(page.get_by_test_id("word")).to_have_text("____,___!")
    expect(page.locator("[data-key=hint]")).to_have_count(0)
    page.locator("[data-key=clue]").tap()
    page.keyboard.type("lo")
    page.reload()
    wait_idle(page)
    expect(page.get_by_test_id("clue")).to_contain_text("Hoots")
    page.keyboard.type("kw")
    expect(button(page, "Play more")).to_be_focused()
    assert_accessible(page, axe_source)

    go(page, bank)
    expect(page.get_by_test_id("category")).to_have_text("Birds")
    page.keyboard.type("wre")
    page.locator("[data-key=n]").dblclick(delay=60)
    expect(page.get_by_test_id("streak")).to_have_text("1")
    button(page, "Play Again").dblclick(delay=60)
    expect(page.locator("[data-used]")).to_have_count(0)
    go(page, bank[:-5])
    expect(page.get_by_test_id("link-trouble")).to_contain_text("cut off")
    page.get_by_role("link", name="Play other words").click()
    expect(page.locator("[data-key=q]")).to_have_attribute("aria-disabled", "true")
    assert page.evaluate(SAVED) == before
