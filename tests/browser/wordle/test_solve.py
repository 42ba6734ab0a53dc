"""What only a browser shows of the helper: its layout, real focus, double taps and input methods."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    enter_clue,
    enter_example,
    expect_example_results,
    open_app,
    row_input,
    wait_idle,
)
from tests.browser.steps import (
    PHONE,
    button,
    double_tap,
    go,
    hard_mode,
    marks,
    out_of_view,
    paste,
    press,
    tile,
    words,
)
from tests.browser.test_first_paint import held, release


@pytest.fixture
def phone(new_page, server):
    return open_app(new_page(**PHONE), server.url)


def rows(page):
    values = page.locator(".row-input").evaluate_all("all => all.map(field => field.value.toLowerCase())")
    return " ".join(values).strip()


def test_the_answer_stays_in_view_down_to_the_last_row(phone):
    for part in button(phone, "Just a nudge"), phone.locator(".suggestion .word").first:
        expect(part).to_be_in_viewport(ratio=1)
    for row, guess in enumerate(["crane", "humid", "qqqqq", "vivid", "cheek", "stews"], 1):
        row_input(phone, row).fill(guess)
        wait_idle(phone)
        assert out_of_view(phone) == [], guess
        button(phone, "All grey").tap()
        wait_idle(phone)
        assert (out_of_view(phone), bool(words(phone, "suggestion"))) == ([], row < 6), guess

    button(phone, "Clear").tap()
    hard_mode(phone).check()
    phone.keyboard.press("Escape")
    paste(phone.locator("body"), "crane=ybybb moisq=bbbbb fuzzq=bbbbb jiffq=bbbbb")
    press(phone, "Enter")
    wait_idle(phone)
    expect(phone.get_by_test_id("remarks")).to_contain_text("Hard mode would refuse FUZZQ")
    assert (out_of_view(phone), bool(words(phone, "suggestion"))) == ([], True)

    paste(phone.locator("body"), "least=bybbb mined=bbbgb pokey=bgbgb")
    wait_idle(phone)
    phone.get_by_text("Why?").first.tap()
    expect(phone.get_by_text("The colours that it could get")).to_be_visible()
    expect(tile(phone, 3, 1)).to_be_in_viewport(ratio=0.99)


def test_the_keys_stay_put_type_where_the_focus_is_and_back_restores_the_scrolling(phone):
    phone.get_by_test_id("picker").locator("summary").tap()
    phone.get_by_label("Turns").select_option("12")
    enter_clue(phone, 1, "crane", "bybbg")
    place = (keys := phone.get_by_test_id("keyboard")).bounding_box()
    press(phone, *"south", "Enter", "Backspace")
    assert (keys.bounding_box(), rows(phone)) == (place, "crane sout")
    paste(phone.locator("body"), "crane=bybbg " * 11)
    press(phone, *"forge")
    wait_idle(phone)
    expect(tile(phone, 12, 5)).to_be_in_viewport(ratio=0.99)
    assert (keys.bounding_box(), out_of_view(phone)) == (place, [])

    phone.mouse.wheel(0, 300)
    phone.wait_for_function("() => scrollY === 300 && new Promise(requestAnimationFrame)")
    go(phone, "help")
    assert phone.evaluate("scrollY") == 0
    phone.go_back()
    phone.wait_for_function("() => document.querySelector('#wordle') && scrollY === 300")

    go(phone, "letters")
    phone.get_by_label("Green 4").tap()
    press(phone, *"ge")
    phone.get_by_label("Yellow letters").tap()
    press(phone, *"rx", "Backspace")
    phone.evaluate("scrollTo(0, 0)")  # the form leaves no room for the last row of keys
    wait_idle(phone)
    boxes = [
        phone.get_by_label(name).input_value()
        for name in ("Green 4", "Green 5", "Yellow letters", "Grey letters")
    ]
    assert (boxes, out_of_view(phone)) == (["g", "e", "r", ""], [])


def test_the_keyboard_alone_is_enough_even_through_a_reload(app):
    app.keyboard.type("crane255speed")
    for key in ("Tab", "ArrowRight", "ArrowRight", "Space"):
        app.keyboard.press(key)
    expect_example_results(app)
    assert (marks(app, 1), marks(app, 2)) == ("bybbg", "bbybb")
    expect(app.locator("[aria-live=polite]")).to_have_text(re.compile(r"35 words fit\. Play [A-Z]{5}\."))
    app.keyboard.press("Control+z")
    app.keyboard.type("f!")
    assert (marks(app, 2), rows(app)) == ("bbbbb", "crane speed f")
    app.keyboard.press("Backspace")
    app.keyboard.press("3")
    wait_idle(app)
    held(app).reload()
    app.get_by_label("Why not this word?").click()
    app.keyboard.type("hor")
    release(app)
    app.keyboard.type("se")
    expect(app.get_by_label("Why not this word?")).to_have_value("horse")
    assert (marks(app, 2), rows(app)) == ("bbybb", "crane speed")


def test_a_second_tap_acts_only_on_what_has_stayed_in_place(new_page, server):
    page = open_app(new_page(**PHONE), server.url)
    opener = words(page, "suggestion")[0]
    double_tap(page.get_by_test_id("suggestion").first)
    assert (rows(page), marks(page, 1)) == (opener, "bbbbb")
    double_tap(tile(page, 1, 1))
    assert marks(page, 1) == "gbbbb"
    double_tap(page.locator(".keycap[value=e]"))
    assert rows(page) == f"{opener} ee"
    button(page, "Clear").tap()
    enter_example(page)
    button(page, "All grey").tap()
    double_tap(button(page, "Fix it"))
    assert (rows(page), marks(page, 2)) == ("crane speed", "bbybb")
    double_tap(button(page, "Undo"))
    expect(page.get_by_test_id("proviso")).to_have_text("if all grey")
    page.get_by_role("link", name="Settings and help").tap()
    double_tap(page.get_by_role("button", name="Erase stored data"))
    expect(button(page, "Keep it")).to_be_visible()


def test_typing_and_correcting_through_an_input_method(new_page, server):
    page = open_app(new_page(**PHONE), server.url)
    devtools = page.context.new_cdp_session(page)

    def compose(*drafts, commit=None, replacing=None):
        for draft in drafts:
            span = dict(zip(("replacementStart", "replacementEnd"), replacing or (), strict=False))
            caret = {"selectionStart": len(draft), "selectionEnd": len(draft)}
            devtools.send("Input.imeSetComposition", {"text": draft, **caret, **span})
            replacing = None
        if commit is not None:
            devtools.send("Input.insertText", {"text": commit})

    row_input(page, 1).tap()
    compose("P", "PL", "PLA", "PLAN", "PLANE", "PLANET")
    expect(page.get_by_test_id("message")).to_contain_text("PLANET is too long")
    compose("PLANE", "PLAN", "CRAB", "CRABE", commit="CRÂNE ")
    assert rows(page) == "crane"
    compose("s", "sp", "spe", "spee", "speee", commit="speee")
    assert rows(page) == "crane speee"
    expect(row_input(page, 2)).to_be_focused()
    tile(page, 1, 2).tap()
    double_tap(tile(page, 1, 5))
    tile(page, 2, 3).tap()
    row_input(page, 2).focus()
    compose("speee", "spee", "speed", commit="speed", replacing=(0, 5))
    assert (rows(page), marks(page, 2)) == ("crane speed", "bbybb")
    expect_example_results(page)
