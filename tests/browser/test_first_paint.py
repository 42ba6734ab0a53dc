"""The helper shows, and takes letters and taps, before Python has started."""

import re

from playwright.sync_api import expect

from solver.site.stamp import stamped
from tests.browser.harness import (
    EXAMPLE,
    enter_clue,
    enter_example,
    expect_example_results,
    open_app,
    row_input,
    wait_idle,
)
from tests.browser.steps import PHONE, button, marks, tile, words

HOLD_PYTHON = """
const real = WebAssembly.instantiateStreaming;
const released = new Promise((resolve) => (window.releasePython = resolve));
WebAssembly.instantiateStreaming = (...given) => released.then(() => real(...given));
"""
PICTURES = """[sessionStorage, localStorage].map((storage) =>
  Object.keys(storage).some((key) => key.endsWith(":picture")))"""


def held(page):
    """From its next load on, the page stays as the loader draws it until `release`."""
    page.add_init_script(HOLD_PYTHON)
    return page


def release(page):
    expect(page.locator("html")).to_have_attribute("data-state", "loading")
    page.evaluate("releasePython()")
    wait_idle(page)


def results(page):
    return page.get_by_test_id("count").inner_text(), words(page, "suggestion")[0]


def rows(page, count):
    return [(row_input(page, row).input_value(), marks(page, row)) for row in range(1, count + 1)]


def test_a_new_board_and_then_a_saved_one_show_at_once_and_keep_what_is_done_to_them(new_page, server):
    page = held(new_page(**PHONE))
    page.goto(server.url)
    opening = results(page)
    release(page)
    assert results(page) == opening

    enter_example(page)
    button(page, "All grey").click()
    expect_example_results(page)
    saved = results(page)
    page.reload()
    assert results(page) == saved
    assert rows(page, 2) == list(EXAMPLE)
    page.keyboard.type("forte")
    expect(tile(page, 3, 5)).to_have_text("e")
    expect(page.get_by_test_id("count")).to_have_count(0)  # it was for the board as saved
    enter_clue(page, 3, "forte", "gggbg")
    row_input(page, 4).focus()
    page.keyboard.type("for")
    release(page)
    page.keyboard.type("g")
    assert rows(page, 3) == [*EXAMPLE, ("forte", "gggbg")]
    expect(row_input(page, 4)).to_have_value("forg")
    expect(page.get_by_test_id("count")).to_have_text(re.compile(r"^2\b"))

    page.keyboard.type("e")
    wait_idle(page)
    page.reload()
    page.locator("[data-testid=outcome][data-marks=ggggg]").click()
    release(page)
    assert marks(page, 4) == "ggggg"


def test_no_picture_is_kept_of_a_board_that_could_not_be_saved(app):
    assert app.evaluate(PICTURES) == [True, False]
    app.evaluate("""() => {
      const real = Storage.prototype.setItem;
      Storage.prototype.setItem = function (key, text) {
        if (key.endsWith(":board")) throw new DOMException("Full", "QuotaExceededError");
        real.call(this, key, text);
      };
    }""")
    row_input(app, 1).fill("crane")
    wait_idle(app)
    assert app.evaluate(PICTURES) == [False, False]


def test_a_picture_is_shown_only_for_its_own_board_build_and_settings(page, server, site_contents, watch):
    watch.allow("404")
    del server.files["service-worker.js"]
    enter_example(open_app(page, server.url))
    expect_example_results(page)
    page.get_by_label("No spoilers").check()
    wait_idle(page)
    assert page.evaluate(PICTURES) == [True, False]
    assert "murre" not in page.evaluate("JSON.stringify(sessionStorage)").lower()
    held(page).reload()
    expect(page.get_by_test_id("count")).to_have_text(re.compile(r"^35\b"))

    board = "Object.keys(sessionStorage).find((key) => key.endsWith(':board'))"
    swap = f"([was, now]) => sessionStorage[{board}] = sessionStorage[{board}].replace(was, now)"
    page.evaluate(swap, ["speed", "spend"])
    page.reload()
    expect(page.get_by_test_id("count")).to_have_count(0)
    page.evaluate(swap, ["spend", "speed"])

    new_tab = held(page.context.new_page())
    new_tab.goto(server.url)
    expect(tile(new_tab, 1, 1)).to_be_visible()
    assert words(new_tab, "suggestion") == []
    new_tab.close()

    server.files = stamped({**site_contents, "assets/icon.svg": site_contents["assets/icon.svg"] + b"\n"})
    page.reload()
    expect(row_input(page, 1)).to_have_value("")
    expect(page.get_by_test_id("count")).to_have_count(0)
    page.keyboard.type("forte")
    release(page)
    assert [text for text, _ in rows(page, 3)] == ["crane", "speed", "forte"]


def test_a_shared_link_shows_its_own_screen_while_it_loads(page, server):
    places = page.get_by_role("navigation", name="Main").locator("[aria-current=true]")
    held(page).goto(f"{server.url}#/challenge?c=")
    expect(page.get_by_role("heading")).to_have_text(["A friend’s challenge"])
    expect(places).to_have_text(["Train"])
    page.get_by_role("link", name="Hangman").click()
    expect(page.get_by_role("heading")).to_have_text(["Hangman"])
    expect(places).to_have_text(["Hangman"])
    expect(page.locator(".picture")).to_be_visible()
    expect(row_input(page, 1)).to_be_hidden()
    release(page)
    expect(page.locator(".picture")).to_have_count(1)
    expect(page.get_by_test_id("figure")).to_be_visible()
