"""The hangman game."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.hangman.steps import (
    WRONG,
    answer,
    assert_accessible,
    exported,
    play_bank,
    stored,
)
from tests.browser.harness import open_app, wait_idle
from tests.browser.steps import PHONE

BLOCK_STORAGE = """
Object.defineProperty(window, "localStorage", { get() { throw new DOMException("no", "SecurityError"); } });
"""
BACKGROUND = r"key => getComputedStyle(key).backgroundColor.match(/\d+/g).map(Number)"
FREEZE_ANIMATIONS = """time => document.getAnimations().forEach((each) => {
  each.pause();
  each.currentTime = time;
})"""
LETTERS_IN_VIEW = """() => [...document.querySelectorAll("[data-slot]")]
  .filter((slot) => getComputedStyle(slot).color !== "rgba(0, 0, 0, 0)")
  .map((slot) => slot.textContent).join("")"""


@pytest.fixture
def game(new_page, server):
    return open_app(new_page(**PHONE, timezone_id="Asia/Kolkata"), f"{server.url}#/hangman")


def key(page, letter):
    return page.locator(f"[data-key={letter}]")


def again(page):
    page.get_by_role("button", name="Play Again").click()
    wait_idle(page)


def test_a_round_by_touch_and_keyboard(game, axe_source):
    for name in ("category", "figure", "word"):
        expect(game.get_by_test_id(name)).to_be_in_viewport(ratio=1)
    expect(key(game, "z")).to_be_in_viewport(ratio=1)
    assert min(key(game, "a").bounding_box()[side] for side in ("width", "height")) >= 44

    expect(game.get_by_test_id("message")).to_contain_text("start with")
    game.get_by_test_id("more-tips").tap()
    expect(game.get_by_test_id("checklist").locator("li").last).to_be_in_viewport()

    play_bank(game, "[fruit]\nbanana - Long and yellow")
    expect(game.get_by_test_id("category")).to_have_text("Fruit")
    key(game, "a").tap()
    game.keyboard.type("zZ1 ?a")
    game.keyboard.press("Control+q")
    expect(game.get_by_test_id("word")).to_have_text("_A_A_A")
    expect(game.get_by_test_id("misses")).to_have_text("1 / 6")
    expect(game.locator("[data-drawn]")).to_have_count(1)
    expect(key(game, "z")).to_have_accessible_name("Z, wrong")
    for scheme in ("dark", "light"):
        game.emulate_media(color_scheme=scheme)
        red, green, blue = game.locator("button[data-used=wrong]").evaluate(BACKGROUND)
        assert red > 150 and red > 3 * max(green, blue)
    expect(key(game, "a")).to_have_accessible_name("A, right")
    key(game, "hint").tap()
    expect(game.get_by_test_id("message")).to_have_text("Try B. It is in the word.")
    expect(game.get_by_test_id("stars")).to_have_accessible_name("2 of 3 stars")
    expect(game.get_by_test_id("clue")).to_be_hidden()
    key(game, "clue").tap()
    expect(game.get_by_test_id("clue")).to_have_text("Clue: Long and yellow")

    game.keyboard.type("bn")
    expect(game.get_by_role("button", name="Play Again")).to_be_focused()
    expect(game.get_by_test_id("meaning")).to_have_text("Long and yellow")
    expect(key(game, "z")).to_be_in_viewport(ratio=1)
    assert_accessible(game, axe_source)
    game.keyboard.press("Enter")
    expect(game.get_by_test_id("word")).to_have_text("______")
    expect(game.get_by_test_id("word")).to_be_focused()


def test_a_loss_is_revealed_gradually_unless_motion_is_reduced(game):
    play_bank(game, "bird")
    game.keyboard.type(WRONG[:5])
    game.evaluate(f"() => {{ document.querySelector('[data-key=w]').click(); ({FREEZE_ANIMATIONS})(0); }}")
    for time, letters in [(0, ""), (600, "BI"), (900, "BIR")]:
        game.evaluate(FREEZE_ANIMATIONS, time)
        assert game.evaluate(LETTERS_IN_VIEW) == letters
        expect(game.get_by_test_id("ending")).to_be_hidden()
    game.evaluate("document.getAnimations().forEach((each) => each.play())")
    expect(game.get_by_role("button", name="Play Again")).to_be_focused()
    again(game)

    game.emulate_media(reduced_motion="reduce")
    game.keyboard.type(WRONG)
    assert game.evaluate(LETTERS_IN_VIEW) == "BIRD"
    assert game.get_by_test_id("ending").is_visible()


def test_reloads_and_choices_neither_repeat_a_win_nor_escape_a_loss(game):
    game.keyboard.type(answer(game))
    assert game.evaluate("localStorage.hangman_streak") == "1"
    game.reload()
    wait_idle(game)
    expect(game.get_by_test_id("streak")).to_have_text("1")
    again(game)

    word = answer(game)
    wrong = [letter for letter in "qzxjvwkfybghmpdc" if letter not in word]
    game.keyboard.type("".join(wrong[:5]))
    game.get_by_test_id("category-choice").select_option("sports")
    game.get_by_label("Difficulty").select_option("hard")
    expect(game.get_by_test_id("later")).to_be_visible()
    game.reload()
    assert answer(game) == word
    game.keyboard.type(wrong[5])
    assert game.evaluate("localStorage.hangman_streak") == "0"
    again(game)
    expect(game.get_by_test_id("category")).to_have_text("Sports")
    assert stored(game, "hangman-game")["data"]["difficulty"] == "hard"

    game.get_by_text("Your rounds").click()
    expect(game.get_by_test_id("log-summary")).to_have_text("You won 1 of 2 rounds.")
    expect(game.get_by_test_id("rates").locator("li").first).to_contain_text("50%")
    time, logged, *_ = exported(game, "Export log").decode().splitlines()[2].replace('"', "").split(",")
    ahead = datetime.fromisoformat(time).replace(tzinfo=UTC) - datetime.now(UTC)
    assert logged == word and timedelta(hours=5) < ahead <= timedelta(hours=5.5)
    game.get_by_role("button", name="Clear log").dblclick(delay=150)
    assert len(stored(game, "hangman-log")["data"]) == 2
    game.get_by_role("button", name="Yes, clear it").click()
    assert stored(game, "hangman-log")["data"] == []


def test_two_tabs_keep_one_streak(game, server):
    other = open_app(game.context.new_page(), f"{server.url}#/hangman")
    game.keyboard.type(answer(game))
    expect(other.get_by_test_id("streak")).to_have_text("1")
    again(other)
    expect(game.get_by_test_id("ending")).to_be_hidden()
    expect(other.get_by_test_id("word")).to_contain_text("_")
    other.keyboard.type(answer(other))
    expect(game.get_by_test_id("streak")).to_have_text("2")
    expect(game.get_by_test_id("log-summary")).to_have_text("You won 2 of 2 rounds.")


@pytest.mark.parametrize(
    ("script", "notice"),
    [(BLOCK_STORAGE, "not letting Cluewise save"), ("localStorage.hangman_streak = 'many'", "is damaged")],
    ids=["blocked", "damaged"],
)
def test_bad_storage_is_mentioned_once_and_the_game_goes_on(page, server, script, notice):
    page.add_init_script(script)
    open_app(page, f"{server.url}#/hangman")
    expect(page.locator("#notice")).to_contain_text(notice)
    page.get_by_role("button", name="OK").click()
    play_bank(page, "cat")
    page.keyboard.type("cat")
    expect(page.get_by_test_id("streak")).to_have_text("1")
    expect(page.locator("#notice")).to_be_hidden()


def test_awkward_banks(game, axe_source):
    play_bank(game, "r2d2\nshit")
    expect(game.get_by_test_id("message")).to_have_text("The word list has no word that can be played.")
    play_bank(game, f"[<img src=x>{'w' * 180}]\ncafé-{'m' * 60} o'clock")
    expect(game.get_by_test_id("category")).to_contain_text("<img src=x>")
    game.keyboard.type("e")
    expect(game.get_by_test_id("word")).to_contain_text("___É-_")
    assert_accessible(game, axe_source)
