"""Which page a browser ends on, and that an article becomes the app."""

from playwright.sync_api import expect

from tests.browser.harness import open_app, row_input, wait_idle
from tests.browser.steps import LINKS, go, paste


def test_the_browser_chooses_and_a_setting_overrules(new_page, server):
    page = open_app(new_page(locale="pt-BR"), f"{server.url}#/{LINKS['a challenge']}")
    assert "pt.html#/challenge?" in page.url and page.locator("html").get_attribute("lang") == "pt"
    go(page, "wordle")
    paste(page.locator("body"), "crane=bybbg speed=bbybb")
    page.get_by_test_id("count").click()
    expect(page.get_by_test_id("candidate").first.locator("[lang=en]")).to_be_visible()
    go(page, "settings")
    page.get_by_test_id("interface").select_option("de")
    page.wait_for_url("**/de.html#/settings")
    open_app(page, f"{server.url}#/wordle")
    assert "de.html" in page.url
    expect(page.locator(".row-input").first).to_have_value("crane")


def test_earlier_data_keeps_english(new_page, server):
    page = new_page(locale="fr-FR")
    page.add_init_script("localStorage.hangman_streak = 3")
    open_app(page, server.url).get_by_role("button", name="Passer en français").click()
    page.wait_for_url("**/fr.html*")
    wait_idle(page)


def test_an_article_reads_without_a_script_and_then_becomes_the_app(new_page, server):
    (plain := new_page(java_script_enabled=False)).goto(f"{server.url}guide.html")
    expect(plain.get_by_role("heading", name="Traps and hard mode")).to_be_visible()
    page = open_app(new_page(), f"{server.url}guide.html")
    expect(page.locator("#readable")).to_have_count(0)
    page.get_by_test_id("example").first.click()
    expect(row_input(page, 2)).to_have_value("speed")


def test_a_tab_that_was_away_learns_of_an_erase(page, server):
    paste(open_app(page, server.url).locator("body"), "crane=bybbg")
    page.goto(f"{server.url}notices.html")
    page.go_back()
    wait_idle(page)
    expect(row_input(page, 1)).to_have_value("crane")
    page.goto(f"{server.url}notices.html")
    other = open_app(page.context.new_page(), f"{server.url}#/settings")
    other.get_by_role("button", name="Erase stored data").click()
    with other.expect_navigation():
        other.get_by_role("button", name="Yes, erase it all").click()
    page.go_back()
    wait_idle(page)
    expect(row_input(page, 1)).to_have_value("")
