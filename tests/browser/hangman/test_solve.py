"""The hangman solver."""

import pytest
from playwright.sync_api import expect

from tests.browser.hangman.steps import assert_accessible, paste_bank
from tests.browser.harness import open_app, wait_idle
from tests.browser.steps import PHONE, go, words

DICTIONARY = "wordlists/enable.txt"
TYPE_AT_ONCE = """(field, patterns) => patterns.map((pattern) => {
  field.value = pattern;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  return document.querySelectorAll("[data-testid=candidate], [data-testid=advice]:not([hidden])").length;
})"""


@pytest.fixture
def solver(new_page, server):
    return open_app(new_page(**PHONE), f"{server.url}#/hangman-solver")


def ask(page, pattern, wrong=""):
    page.get_by_label("Pattern").fill(pattern)
    page.get_by_label("Wrong letters").fill(wrong)
    wait_idle(page)


def test_advice_is_the_command_lines_and_survives_a_reload(solver, cli_json, axe_source):
    ask(solver, "?A..a_", "e")
    solver.reload()
    wait_idle(solver)
    expected = cli_json("hangman", "_a__a_", "--wrong", "e")
    expect(solver.get_by_test_id("count")).to_have_text(f"{expected['count']} answers fit")
    expect(solver.get_by_test_id("best-letter")).to_have_text(expected["letters"][0]["letter"].upper())
    expect(solver.get_by_test_id("best-letter")).to_be_in_viewport(ratio=1)
    expect(solver.get_by_test_id("letter")).to_have_count(len(expected["letters"]))
    solver.get_by_role("button", name="Next").click()
    assert words(solver, "candidate") == [each["word"] for each in expected["candidates"][10:20]]
    assert_accessible(solver, axe_source)


def test_a_game_by_tapping(solver):
    solver.get_by_test_id("source").select_option("built-in")
    solver.get_by_test_id("category-choice").select_option("foods")
    solver.get_by_role("button", name="+ Blank").tap()
    solver.locator("[data-letter=e]").tap()
    solver.get_by_role("button", name="E was wrong").dblclick(delay=150)
    solver.locator("[data-letter=a]").tap()
    for place in (1, 3, 5):
        solver.get_by_test_id("place").nth(place).tap()
    solver.get_by_role("button", name="Place A").dblclick(delay=150)
    expect(solver.get_by_role("heading", name="Best next letter")).to_be_focused()
    expect(solver.get_by_label("Pattern")).to_have_value("_a_a_a")
    expect(solver.get_by_test_id("lives")).to_have_text("5 of 6 lives left")
    assert "banana" in words(solver, "candidate")
    solver.get_by_label("Pattern").fill("7")
    expect(solver.get_by_label("Wrong letters")).to_have_value("")
    solver.get_by_role("button", name="Undo").tap()
    expect(solver.get_by_label("Wrong letters")).to_have_value("e")


def test_awkward_input(solver):
    for pattern, wrong, message in [("<b>", "", "cannot hold '<'"), ("_a_", "a", "A is in the pattern")]:
        ask(solver, pattern, wrong)
        expect(solver.get_by_test_id("message")).to_contain_text(message)
        expect(solver.get_by_test_id("advice")).to_be_hidden()
        expect(solver.get_by_label("Pattern")).to_have_value(pattern)

    ask(solver, "_ol_ur_se_", "a")
    expect(solver.get_by_test_id("count")).to_have_text("No word fits")
    expect(solver.get_by_test_id("why")).to_contain_text("spelling")

    ask(solver, "inter_et")
    expect(solver.get_by_test_id("remark")).to_contain_text("INTERNET would fit")
    ask(solver, "cat")
    expect(solver.get_by_test_id("count")).to_have_text("Solved")
    ask(solver, "3 5 4 6 6")
    solver.get_by_role("button", name="+ Blank").click()
    expect(solver.get_by_test_id("part")).to_have_count(5)
    expect(solver.get_by_label("Pattern")).to_have_value("___ _____ ____ ______ _______")
    is_whole = "field => field.scrollWidth <= field.clientWidth && field.scrollHeight <= field.clientHeight"
    assert solver.get_by_label("Pattern").evaluate(is_whole)

    ask(solver, "bullsh_t")
    expect(solver.get_by_test_id("candidate").filter(has_text="BULLSHIT")).to_have_count(0)
    solver.get_by_role("button", name="offensive").click()
    expect(solver.get_by_test_id("candidate").filter(has_text="BULLSHIT")).to_have_count(1)

    assert solver.get_by_label("Pattern").evaluate(TYPE_AT_ONCE, ["9", "_ight", "rhyth_"]) == [0, 0, 0]
    go(solver, "hangman")
    go(solver, "hangman-solver")
    assert words(solver, "candidate") == ["rhythm"]


@pytest.mark.parametrize("fault", ["missing", "cut off"])
def test_without_the_dictionary_banks_work_and_a_retry_mends_it(new_page, server, watch, fault):
    watch.allow("enable.txt")
    whole = server.files.pop(DICTIONARY)
    if fault == "cut off":
        server.files[DICTIONARY] = whole[:1000]
    page = open_app(new_page(service_workers="block"), f"{server.url}#/audit")
    paste_bank(page, "rhythm\nrhythx")
    page.get_by_role("button", name="Solve with it").click()
    expect(page.get_by_test_id("no-dictionary")).to_be_visible()
    ask(page, "rhyth_")
    assert words(page, "candidate") == ["rhythm", "rhythx"]

    page.get_by_test_id("source").select_option("dictionary")
    server.files[DICTIONARY] = whole
    page.get_by_role("button", name="Try again").click()
    wait_idle(page)
    expect(page.get_by_test_id("no-dictionary")).to_be_hidden()
    assert words(page, "candidate") == ["rhythm"]
