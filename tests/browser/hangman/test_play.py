"""The hangman game: its layout, its focus and its animation."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from solver.banks import read_text
from solver.banks.link import Shared, fragment_of
from solver.work import finish
from tests.browser.hangman.steps import WRONG, assert_accessible, exported, play_bank
from tests.browser.harness import open_app, wait_idle
from tests.browser.steps import PHONE, button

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
BACKGROUND = r"key => getComputedStyle(key).backgroundColor.match(/\d+/g).map(Number)"
FREEZE_ANIMATIONS = """time => document.getAnimations().forEach((each) => {
  each.pause();
  each.currentTime = time;
})"""
LETTERS_IN_VIEW = """() => [...document.querySelectorAll("[data-slot]")]
  .filter((slot) => getComputedStyle(slot).color !== "rgba(0, 0, 0, 0)")
  .map((slot) => slot.textContent).join("")"""


def key(page, letter):
    return page.locator(f"[data-key={letter}]")


def test_a_round_on_a_phone(new_page, server, axe_source):
    game = open_app(new_page(**PHONE, timezone_id="Asia/Kolkata"), f"{server.url}#/hangman")
    for name in ("category", "figure", "word"):
        expect(game.get_by_test_id(name)).to_be_in_viewport(ratio=1)
    expect(key(game, "z")).to_be_in_viewport(ratio=1)
    assert min(key(game, "a").bounding_box()[side] for side in ("width", "height")) >= 44
    game.get_by_test_id("more-tips").tap()
    expect(game.get_by_test_id("checklist").locator("li").last).to_be_in_viewport()

    play_bank(game, "bird")
    game.keyboard.type(WRONG[:5])
    red, green, blue = key(game, "z").evaluate(BACKGROUND)
    assert red > 150 and red > 3 * max(green, blue)
    game.evaluate(f"() => {{ document.querySelector('[data-key=w]').click(); ({FREEZE_ANIMATIONS})(0); }}")
    for time, letters in [(0, ""), (600, "BI"), (900, "BIR")]:
        game.evaluate(FREEZE_ANIMATIONS, time)
        assert game.evaluate(LETTERS_IN_VIEW) == letters
        expect(game.get_by_test_id("ending")).to_be_hidden()
    game.evaluate("document.getAnimations().forEach((each) => each.play())")
    expect(button(game, "Play Again")).to_be_focused()
    assert_accessible(game, axe_source)
    game.keyboard.press("Enter")
    expect(game.get_by_test_id("word")).to_have_text("____")
    expect(game.get_by_test_id("word")).to_be_focused()

    game.get_by_text("Your rounds").click()
    time = exported(game, "Export log").decode().splitlines()[1].split(",")[0].strip('"')
    ahead = datetime.fromisoformat(time).replace(tzinfo=UTC) - datetime.now(UTC)
    assert timedelta(hours=5) < ahead <= timedelta(hours=5.5)


def test_a_pupils_lesson_fits_a_phone_and_a_projector(new_page, server, axe_source):
    bank = finish(read_text(f"word\tclue\ncat\t{LONG_CLUE}\nact\t{LONG_CLUE}"))
    page = new_page(**PHONE, reduced_motion="reduce")
    page.add_init_script(VOICES)
    open_app(page, f"{server.url}#{finish(fragment_of(Shared('Week 4', bank)))}")
    key(page, "clue").tap()
    expect(key(page, "z")).to_be_in_viewport(ratio=1)
    page.keyboard.type(WRONG)
    page.get_by_test_id("read-aloud").tap()
    assert page.evaluate("spoken") == [[page.evaluate(LETTERS_IN_VIEW).lower(), "near"]]
    expect(key(page, "z")).to_be_in_viewport(ratio=1)
    button(page, "Next word").dblclick(delay=60)
    wait_idle(page)
    expect(page.locator("[data-used]")).to_have_count(0)
    page.set_viewport_size({"width": 1920, "height": 1080})
    assert page.get_by_role("group", name="Letters").bounding_box()["width"] > 1800
    page.keyboard.type("cat")
    button(page, "See results").click()
    expect(page.get_by_role("heading", name="You got 1 of 2 words.")).to_be_focused()
    assert_accessible(page, axe_source)
