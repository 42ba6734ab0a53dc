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
from tests.browser.steps import PHONE, button, go, marks, press, tile, words

HOLD_PYTHON = """
const real = WebAssembly.instantiateStreaming;
const released = new Promise((resolve) => (window.releasePython = resolve));
WebAssembly.instantiateStreaming = (...given) => released.then(() => real(...given));
"""
PICTURES = """(wanted) => String(wanted) === String([sessionStorage, localStorage].map((storage) =>
  Object.keys(storage).some((key) => key.endsWith(":picture"))))"""
ELEMENTS = """[...document.querySelectorAll("#top *, #screen *")].map((each) => [
  each.localName, each.value ?? "", each.checked ?? "",
  ...[...each.attributes].map(({ name, value }) => `${name}=${value}`).sort(),
].filter((fact) => !/^(data-caret|tabindex)/.test(fact)).join(" "))"""
WHEN_FIRST_IDLE = """
new MutationObserver(() => {
  if (document.documentElement.dataset.state === "idle")
    window.rowsWhenIdle ??= [...document.querySelectorAll(".row-input")].map((row) => row.value);
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""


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


def expect_pictures(page, in_tab, on_device):
    page.wait_for_function(PICTURES, arg=[in_tab, on_device])


def test_keys_typed_while_it_loads_go_on_as_if_python_had_been_there(page, server):
    page.add_init_script(WHEN_FIRST_IDLE)
    held(page).goto(server.url)
    page.keyboard.type("crane255spe")
    assert rows(page, 2) == [("crane", "bybbg"), ("spe", "bbbbb")]
    page.evaluate("window.field = document.activeElement")
    release(page)
    assert page.evaluate("rowsWhenIdle")[:2] == ["crane", "spe"]
    assert page.evaluate("field === document.activeElement")  # so a phone keeps its keyboard
    page.keyboard.type("ed")
    assert rows(page, 2) == list(EXAMPLE)
    expect_example_results(page)

    page.reload()
    page.keyboard.press("2")
    page.get_by_label("Why not this word?").click()
    page.keyboard.type("ho")
    press(page, "r")
    release(page)
    page.keyboard.type("se")
    expect(page.get_by_label("Why not this word?")).to_have_value("horse")
    assert rows(page, 3) == [EXAMPLE[0], ("speed", "bybbb"), ("", "bbbbb")]

    page.reload()
    button(page, "Clear").click()
    page.keyboard.type("cranespeed\nfor")
    page.reload()
    expect(row_input(page, 3)).to_have_value("for")
    row_input(page, 3).focus()
    page.keyboard.press("End")
    release(page)
    page.keyboard.type("ge")
    assert [text for text, _ in rows(page, 4)] == ["crane", "speed", "forge", ""]


def test_a_new_board_and_then_a_saved_one_show_at_once_and_keep_what_is_done_to_them(new_page, server):
    page = held(new_page(**PHONE))
    page.goto(server.url)
    assert results(page) == ("8,636 words fit", "trace")
    expect(page.get_by_test_id("keyboard")).to_be_in_viewport(ratio=1)
    press(page, *"cranx", "Backspace", "e")
    for col in 2, 5, 5:
        tile(page, 1, col).tap()
    press(page, *"spe")
    assert rows(page, 2) == [EXAMPLE[0], ("spe", "bbbbb")]
    release(page)
    press(page, *"ed")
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


def test_controls_work_early_and_python_takes_the_elements_over_with_nothing_left_on_them(page, server):
    held(page).goto(server.url)
    page.get_by_test_id("picker").locator("summary").click()
    page.get_by_label("Hard mode").check()
    page.get_by_test_id("picker").locator("summary").click()
    page.get_by_test_id("suggestion").first.get_by_role("button").first.click()
    expect(row_input(page, 1)).to_have_value("trace")
    with page.expect_file_chooser():
        button(page, "Screenshot").click()
    release(page)
    expect(row_input(page, 1)).to_have_value("trace")
    expect(page.get_by_label("Hard mode")).to_be_checked()

    button(page, "All grey").click()
    page.get_by_role("button", name="Why ").first.click()  # in the picture, but not after the reload
    wait_idle(page)
    page.reload()
    release(page)
    adopted = page.evaluate(ELEMENTS)
    go(page, "train")
    go(page, "wordle")
    assert adopted == page.evaluate(ELEMENTS)


def test_an_input_method_a_full_board_out_of_sight_and_another_language_lose_nothing(page, server):
    held(page).goto(server.url)
    row_input(page, 1).focus()
    devtools = page.context.new_cdp_session(page)
    for text in "c", "cr", "cra", "crab", "cra", "cran", "crane":
        devtools.send("Input.imeSetComposition", {"text": text, "selectionStart": 9, "selectionEnd": 9})
    devtools.send("Input.insertText", {"text": "crane"})
    page.keyboard.type(" speed moist pudgy fight blown")
    release(page)
    assert " ".join(text for text, _ in rows(page, 6)) == "crane speed moist pudgy fight blown"

    page.add_init_script(
        "for (const key in sessionStorage) key.endsWith(':picture') && delete sessionStorage[key]"
    )
    page.reload()
    page.keyboard.type("forge")
    release(page)
    expect(row_input(page, 6)).to_have_value("blown")
    expect(page.get_by_test_id("message")).to_contain_text(re.compile("full|room"))

    button(page, "Clear").click()
    page.reload()
    row_input(page, 1).fill("señor")
    tile(page, 1, 2).click()
    release(page)
    button(page, "Switch to Español").click()
    expect(tile(page, 1, 2)).to_have_attribute("data-mark", "y")
    expect(row_input(page, 1)).to_have_value("señor")


def test_a_picture_lasts_only_as_long_as_its_board_and_in_the_same_place(app):
    enter_example(app)
    expect_pictures(app, True, False)
    for is_on in True, False:
        go(app, "settings")
        app.get_by_role("switch", name=re.compile("^Remember")).set_checked(is_on)
        assert app.evaluate(PICTURES, [False, False])
        go(app, "wordle")
        expect_pictures(app, not is_on, is_on)
    assert "crane" not in app.evaluate("JSON.stringify(localStorage)")

    app.evaluate("""() => {
      const real = Storage.prototype.setItem;
      Storage.prototype.setItem = function (key, text) {
        if (key.endsWith(":board")) throw new DOMException("Full", "QuotaExceededError");
        real.call(this, key, text);
      };
    }""")
    row_input(app, 3).fill("forte")
    wait_idle(app)
    held(app).reload()
    assert [text for text, _ in rows(app, 3)] == ["crane", "speed", ""]  # as it was last saved


def test_a_picture_is_shown_only_for_its_own_board_build_and_settings(page, server, site_contents, watch):
    watch.allow("404")
    del server.files["service-worker.js"]
    open_app(page, server.url).evaluate("dispatchEvent(new Event('pagehide'))")
    assert page.evaluate("sessionStorage.length + localStorage.length") == 0
    enter_example(page)
    expect_example_results(page)
    page.get_by_label("No spoilers").check()
    wait_idle(page)
    held(page).reload()
    assert page.evaluate(PICTURES, [True, False])
    assert "murre" not in page.evaluate("JSON.stringify(sessionStorage)").lower()
    expect(page.get_by_test_id("count")).to_have_text(re.compile(r"^35\b"))

    board = "Object.keys(sessionStorage).find((key) => key.endsWith(':board'))"
    swap = f"([was, now]) => sessionStorage[{board}] = sessionStorage[{board}].replace(was, now)"
    page.evaluate(swap, ["speed", "spend"])
    page.reload()
    expect(page.get_by_test_id("count")).to_have_count(0)
    page.evaluate(swap, ["spend", "speed"])

    page.add_init_script("if (location.search) Date.now = () => 9e12")
    page.goto(f"{server.url}?another-day")
    expect(row_input(page, 1)).to_have_value("")
    page.goto(server.url)

    new_tab = held(page.context.new_page())
    new_tab.goto(server.url)
    expect(tile(new_tab, 1, 1)).to_be_visible()
    expect(new_tab.get_by_test_id("keyboard")).to_be_visible()
    assert words(new_tab, "suggestion") == []
    new_tab.close()

    server.files = stamped({**site_contents, "assets/icon.svg": site_contents["assets/icon.svg"] + b"\n"})
    page.reload()
    expect(row_input(page, 1)).to_have_value("")
    expect(page.get_by_test_id("count")).to_have_count(0)
    page.keyboard.type("forte1\nfor")
    release(page)
    page.keyboard.type("ge")
    assert [text for text, _ in rows(page, 4)] == ["crane", "speed", "forte", "forge"]
    assert marks(page, 3)[0] == "y"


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
    go(page, "wordle")
    expect(row_input(page, 1)).to_be_visible()
    expect(page.locator("#loading")).to_be_hidden()
