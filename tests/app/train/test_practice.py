import re

import pytest

from solver.app.board import words
from solver.app.history import log
from solver.app.history.past import PAST
from solver.app.train.practice_game import PRACTICE, Practice
from solver.words.word_set import WORD_SETS
from tests.app.tab import Tab
from tests.app.train.steps import marks, play, released


@pytest.fixture
def tab():
    tab = Tab(path="practice")
    tab.loop.act(lambda page: page.put(PRACTICE, Practice("forge")))
    return tab.settle()


def game(tab):
    return tab.page[PRACTICE]


def history(tab):
    return [each for part in log.PARTS for each in tab.page[part].values()]


def test_practice_from_the_first_guess_to_the_review(tab):
    assert tab.type("xy").press("Enter").message == "A guess needs 5 letters."
    tab.fill("Guess", "fqqqq").tap("Play this guess")
    assert marks(tab, 1) == "gbbbb" and tab.browser.focused == "guess-2"
    assert tab.message == "FQQQQ is not in the word list, but it counts."
    assert tab.spoken.startswith("FQQQQ green, grey") and tab.spoken.endswith(tab.find("count").text)
    assert "Letter 1 must be" in play(tab.tap("Hard mode"), "gorge").message
    assert "Solved in 2: FORGE" in play(tab.reload(), "forge").find("ending").text
    assert tab.browser.focused == "ending"
    assert tab.tap("Hard mode").tap("Review this game").find("headline").text == "Solved in 2"
    assert tab.control("Hard mode")["checked"]


def test_each_guess_can_be_rated_and_a_lost_game_sent(tab):
    play(tab.tap("Rate each guess"), "crane")
    assert (
        re.match(r"CRANE was .* skill \d+", rating := tab.find("guess-rating").text) and rating in tab.spoken
    )
    for _ in range(5):
        play(tab, "crane")
    assert "Out of guesses. The word was FORGE." in tab.find("ending").text
    assert not tab.find("ending")["data_won"] and "#/challenge?c=" in tab.find("challenge")["data_link"]
    assert not tab.tap("New word").all("challenge") and not tab.all("skipped")


def test_hints_and_the_checked_word_belong_to_their_game(tab):
    tab.type("cr").tap("Hint 1").tap("Hint 2").fill("How good is this guess?", "sl").reload()
    assert (len(tab.all("hint")), tab.control("How good").value, tab.control("Guess").value) == (
        2,
        "sl",
        "cr",
    )
    tab.tap("Skip this word")
    assert (len(tab.all("hint")), tab.control("How good").value, tab.control("Guess").value) == (0, "", "")
    assert len(tab.tap("Undo").all("hint")) == 2
    assert tab.tap("Skip this word").tap("Show the last word").message == "That word was FORGE."


def test_past_answers_play_no_part(tab):
    before = play(tab.tap("Rate each guess"), "crane").fill("How good is this guess?", "forge").text
    tab.loop.act(lambda page: page.update(PAST, words=frozenset({"forge", "prove", "trace"})))
    assert tab.settle().text.endswith(before[before.index("CRANE was") :])


def test_the_page_s_own_keys_at_another_length(tab):
    tab.tap("Game:").tap("7 letters").fill("Turns", "2")
    letter = game(tab).answer[0]
    for key in [*letter * 7, "x", "Backspace", letter, "Enter"]:
        tab.tap(tab.find(cls="keycap", value=key))
    assert game(tab).guesses == (letter * 7,) and tab.find(cls="keycap", value=letter)["data_mark"] == "g"
    assert tab.tap("Skip this word").all("skipped") and (len(game(tab).answer), game(tab).turns) == (7, 2)


def test_a_word_file_that_fails_leaves_the_game_and_its_error_goes_with_the_retry(tab, monkeypatch):
    monkeypatch.delitem(words.loaded, (4, "en"), raising=False)
    tab.phone.offline.add("words4.tsv")
    assert "could not be fetched" in tab.tap("Game:").tap("4 letters").find("failure").text
    assert game(tab).answer == "forge"
    tab.phone.offline.clear()
    assert not tab.tap("Try again").all("failure") and len(game(tab).answer) == 4


def test_a_foreign_letter_offers_its_language_and_takes_the_draft_along(tab):
    tab.type("señ").tap("Switch to Español")
    assert "an everyday Spanish word" in tab.text and game(tab).draft == "señ"


@pytest.mark.parametrize(("typed", "code"), [("", "de"), ("cr", "en")])
def test_a_language_chosen_elsewhere_replaces_only_an_untouched_game(tab, typed, code):
    tab.type(typed).go("challenge").loop.act(lambda page: page.with_word_set(WORD_SETS["de"]))
    assert tab.go("practice").page[PRACTICE].word_set.code == code
    assert tab.tap("Skip this word").page[PRACTICE].word_set.code == "de"


def test_a_finished_game_is_kept_once_and_stays_deleted(tab):
    play(tab, "forge").tap("Remember on this device").next_day().reload()
    (record,) = history(tab)
    assert record.practice and tab.all("kept")
    tab.loop.act(lambda page: log.remove(page, record))
    assert not history(tab.reload()) and len(history(tab.tap("Add to history"))) == 1
    play(tab.tap("New word"), game(tab).answer)
    assert len(history(tab)) == 2


@pytest.mark.parametrize(
    ("version", "colours", "hints"), [(1, "gbbby", 0), (2, "bbbbbb", 1), (3, "bbbbbb", 1)]
)
def test_a_released_game_opens_whole(version, colours, hints):
    tab = released(version, "practice").reload()
    assert (marks(tab, 1), tab.find(id="guess-2").value, len(tab.all("hint"))) == (colours, "mo", hints)
    assert tab.control("Rate each guess")["checked"] == (version == 3)
    assert "practice-hints" not in tab.stored() and not tab.notice


def test_practice_and_openers_use_a_list_of_the_player_s_own():
    tab = released(3, "practice")
    tab.tap("Game:").fill("Language", "list-3f1c0a9b7d22")
    assert "a word from Звери" in tab.text
    assert game(play(tab, "молоко")).guesses == ("молоко",)
    assert game(tab).answer in tab.go("openers").words("opener")
