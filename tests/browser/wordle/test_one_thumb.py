"""The helper on a phone: colourings, double taps, input methods, the letter form and other lengths."""

import re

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
    SHARE,
    button,
    double_tap,
    go,
    hard_mode,
    marks,
    out_of_view,
    paste,
    tile,
    words,
)


def rows(page):
    values = page.locator(".row-input").evaluate_all("all => all.map(field => field.value.toLowerCase())")
    return " ".join(values).strip()


def test_a_new_row_is_asked_about_and_an_alarm_waits(new_page, server):
    page = open_app(new_page(**PHONE), server.url)
    enter_clue(page, 1, "tarse", "ybbyb")
    enter_clue(page, 4, "shout", "")
    assert rows(page) == "tarse shout"
    page.keyboard.type("1155")
    wait_idle(page)
    page.locator("[data-word=stilt] button").first.tap()
    wait_idle(page)
    expect(page.get_by_text("Which colours did STILT get?")).to_be_visible()
    expect(page.get_by_test_id("trouble")).to_be_hidden()
    assert (page.get_by_test_id("outcome").count(), out_of_view(page)) == (7, [])
    page.reload()
    wait_idle(page)
    expect(page.get_by_test_id("count")).to_be_hidden()
    alarms = page.evaluate(
        """() => {
          document.querySelector("[data-row='3'][data-col='2']").click();
          return document.querySelectorAll("[data-testid=trouble]:not([hidden]), [data-suspect]").length;
        }"""
    )
    assert alarms == 0
    wait_idle(page)
    expect(page.get_by_test_id("trouble")).to_be_visible()
    expect(page.locator("[data-suspect]").first).to_have_attribute("data-row", "3")
    button(page, "Undo").tap()
    page.get_by_label("No spoilers").check()
    expect(page.get_by_test_id("outcome")).to_have_text([re.compile("All grey")])
    expect(page.locator("[data-known]")).to_have_count(0)
    row_input(page, 3).fill("")
    page.get_by_role("button", name=re.compile("hint", re.I)).tap()
    page.reload()
    expect(page.get_by_test_id("hint")).to_have_count(1)
    wait_idle(page)
    paste(page.locator("body"), SHARE)
    expect(page.get_by_label("Hard mode")).to_be_checked()
    button(page, "Undo").tap()
    expect(page.get_by_label("Hard mode")).not_to_be_checked()


def test_the_answer_stays_in_view_down_to_the_last_row(new_page, server):
    page = open_app(new_page(**PHONE), server.url)
    for row, guess in enumerate(["crane", "humid", "qqqqq", "vivid", "cheek", "stews"], 1):
        row_input(page, row).fill(guess)
        wait_idle(page)
        assert out_of_view(page) == [], guess
        button(page, "All grey").tap()
        wait_idle(page)
        assert (out_of_view(page), bool(words(page, "suggestion"))) == ([], row < 6), guess


def test_remarks_and_the_page_s_own_keys_leave_the_answer_in_view(new_page, server):
    page = open_app(new_page(**PHONE), server.url)
    hard_mode(page).check()
    page.keyboard.press("Escape")
    for row, clue in enumerate(["crane=ybybb", "moisq=bbbbb", "fuzzq=bbbbb", "jiffq=bbbbb"], 1):
        enter_clue(page, row, *clue.split("="))
    button(page, "All grey").tap()
    wait_idle(page)
    expect(page.get_by_test_id("remarks")).to_contain_text("Hard mode would refuse FUZZQ")
    assert (out_of_view(page), bool(words(page, "suggestion"))) == ([], True)
    for letter in "watch":
        page.locator(f".keycap[value={letter}]").tap()
    wait_idle(page)
    assert (rows(page).split()[-1], out_of_view(page)) == ("watch", [])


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


def test_the_letter_form_and_other_lengths(new_page, server):
    page = open_app(new_page(**PHONE), server.url)
    page.keyboard.type("____e")
    button(page, "Use the letter form").tap()
    expect(page.get_by_label("Green 5")).to_have_value("e")
    page.get_by_label("Yellow letters").fill("rst")
    wait_idle(page)
    assert out_of_view(page) == []
    page.get_by_label("Yellow letters").fill("r")
    button(page, "R is not in place 2").tap()
    page.get_by_label("Grey letters").fill("canspeed")
    expect_example_results(page)
    expect(page.get_by_test_id("remarks")).to_contain_text("E is grey as well as green")
    page.get_by_label("Why not this word?").fill("mérge")
    expect(page.get_by_test_id("reasons")).to_contain_text("E is grey, so the answer has E only once")
    page.get_by_label("Yellow letters").fill("r2 e5")
    expect(page.get_by_test_id("trouble")).to_contain_text("E cannot be both in place 5 and not in place 5")
    button(page, "Undo").tap()
    page.locator("[data-testid=likely][data-word=forge] button").tap()
    page.locator("[data-marks=ggggg]").tap()
    expect(page.get_by_test_id("ending")).to_contain_text("Solved: FORGE")

    go(page, "wordle")
    page.keyboard.type("planets")
    assert rows(page) == "plane"
    button(page, "Switch to 7 letters").tap()
    expect(tile(page, 1, 7)).to_have_text("s")
    page.get_by_test_id("outcome").first.tap()
    page.get_by_test_id("picker").locator("summary").tap()
    page.get_by_label("Turns").select_option("8")
    button(page, "5 letters").tap()
    enter_example(page)
    page.get_by_test_id("picker").locator("summary").tap()
    button(page, "7 letters").tap()
    page.reload()
    wait_idle(page)
    assert (rows(page), page.locator(".row-input").count()) == ("planets", 8)
    assert {len(word) for word in words(page, "suggestion") + words(page, "candidate")} == {7}

    go(page, "wordle?example=light:bgggg")
    assert rows(page) == "light"
    tile(page, 1, 1).tap()
    page.get_by_role("link", name="Back to my board").tap()
    expect(row_input(page, 1)).to_have_value("planets")
    page.get_by_test_id("picker").locator("summary").tap()
    button(page, "5 letters").tap()
    expect_example_results(page)
