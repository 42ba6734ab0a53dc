"""A pupil plays a teacher's list to its results card."""

from playwright.sync_api import expect

from solver.banks import read_text
from solver.banks.link import Shared, fragment_of
from solver.work import finish
from tests.browser.hangman.steps import WRONG, assert_accessible
from tests.browser.harness import open_app, wait_idle
from tests.browser.steps import PHONE, button

WORDS = {3: "cat", 5: "horse"}
LONG_CLUE = "It is an animal, and there is much to say about it. " * 9
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [
  { name: "far", lang: "en-US", localService: false },
  { name: "near", lang: "en-GB", localService: true },
];
speechSynthesis.speak = ({ text, voice }) => spoken.push([text.split(".")[0], voice.name]);
"""


def word(page):
    wait_idle(page)
    return WORDS[page.locator("[data-slot]").count()]


def test_a_lesson_from_its_link_to_its_results(new_page, server, axe_source):
    bank = finish(read_text(f"word\tclue\ncat\t{LONG_CLUE}\nhorse\t{LONG_CLUE}"))
    page = new_page(**PHONE)
    page.add_init_script(VOICES)
    open_app(page, f"{server.url}#{finish(fragment_of(Shared('Week 4', bank)))}")
    expect(page.get_by_role("heading", level=1)).to_have_text("Week 4")
    expect(page.get_by_test_id("word-number")).to_have_text("Word 1 of 2")
    expect(page.get_by_test_id("figure")).to_have_attribute("data-picture", "balloons")
    expect(page.get_by_label("Sound")).not_to_be_checked()
    page.locator("[data-key=clue]").tap()
    expect(page.locator("[data-key=z]")).to_be_in_viewport(ratio=1)

    missed = word(page)
    page.keyboard.type(WRONG)
    page.get_by_test_id("read-aloud").tap()
    assert page.evaluate("spoken") == [[missed, "near"]]
    expect(page.locator("[data-key=z]")).to_be_in_viewport(ratio=1)
    button(page, "Next word").dblclick(delay=60)
    page.get_by_label("Two teams").check()
    page.keyboard.type(word(page)[0])
    expect(page.get_by_test_id("team")).to_have_text(["Blue team 1", "Orange team 0"])
    assert_accessible(page, axe_source)
    page.keyboard.type(word(page))
    button(page, "See results").click()
    page.reload()
    wait_idle(page)
    expect(page.get_by_test_id("results")).to_contain_text("You got 1 of 2 words.")
    expect(page.get_by_test_id("results-stars")).to_contain_text("3 of 6 stars")
    assert_accessible(page, axe_source)

    page.get_by_test_id("retry").click()
    assert word(page) == missed
    page.keyboard.type(missed)
    button(page, "See results").click()
    expect(page.get_by_test_id("result").first).to_contain_text("Got it on try 2")
    button(page, "Play Again").click()
    expect(page.get_by_test_id("word-number")).to_have_text("Word 1 of 2")
    page.set_viewport_size({"width": 320, "height": 568})
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator("[data-key=z]")).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 1920, "height": 1080})
    assert page.get_by_role("group", name="Letters").bounding_box()["width"] > 1800
