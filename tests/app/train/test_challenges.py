import base64
import json
import re
import zlib

import pytest

from solver.app.train import challenges, exported
from solver.app.train.challenge_link import Challenge, challenge_from, challenge_in, path_of
from solver.app.train.practice_game import Practice
from solver.errors import InputError
from solver.wordle.game import Game
from solver.wordle.rules import CLASSIC, Rules, clues_for
from solver.words.word_set import WORD_SETS
from tests.app.tab import SITE, Phone, Tab
from tests.app.train.steps import marks, play, released

FOUR = Challenge(CLASSIC, "forge", ("crane", "speed", "gorge", "forge"), "<b>Me</b>")
LOST = ("crane",) * 6


def query_of(challenge):
    return path_of(challenge).partition("?")[2]


def packed(fields):
    return "c=" + base64.urlsafe_b64encode(zlib.compress(json.dumps(fields).encode())).decode()


@pytest.mark.parametrize(
    "challenge",
    [
        FOUR,
        FOUR._replace(answered=LOST),
        Challenge(Rules(length=8, turns=20, hard=True), "elephant", ("triangle",) * 20, "𝒜" * 24),
        Challenge(Rules(word_set=WORD_SETS["es"]), "señor"),
    ],
)
def test_a_link_holds_the_whole_challenge_and_hides_its_word(challenge):
    assert challenge_in(query_of(challenge)) == challenge
    assert challenge.answer not in path_of(challenge).lower()


def test_a_link_that_is_cut_anywhere_says_so():
    query = query_of(FOUR)
    for end in range(len(query)):
        with pytest.raises(InputError, match="cut off"):
            challenge_in(query[:end])


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("c=" + "A" * 100_000, "too long"),
        (packed([1, " " * 500_000]), "too long"),
        (packed([3, "more"]), "newer"),
        (packed({}), "damaged"),
        (packed([1, 5, 6, False, "en", "forge", ["forge", "crane"], "", None]), "damaged"),
        (packed([1, 5, 600, False, "en", "forge", [], "", None]), "damaged"),
        (packed([1, 5, 6, False, "en", "f<b>e", [], "", None]), "damaged"),
    ],
    ids=range(7),
)
def test_a_bad_link_is_refused_with_the_cause(query, cause):
    with pytest.raises(InputError, match=cause):
        challenge_in(query)


def test_a_game_can_be_sent_once_its_word_is_known():
    lost = Game.of(clues_for(LOST, "forge"))
    assert challenge_from(FOUR.game(FOUR.guesses), None) == FOUR._replace(name="")
    assert challenge_from(lost, None) is None
    assert challenge_from(lost, "forge").guesses == LOST
    assert challenge_from(FOUR.game(("crane",)), "forge").guesses == ()


@pytest.mark.parametrize(
    ("guesses", "line", "is_good"),
    [
        (("crane", "forge"), "You win, 2 to 4.", True),
        (FOUR.guesses, "A draw: you both took 4.", False),
        (LOST, "Your friend wins, with 4.", False),
        ((), "Your friend found your word in 4.", False),
    ],
)
def test_the_standing(guesses, line, is_good):
    assert challenges.standing(FOUR._replace(name=""), guesses) == (line, is_good)


def test_each_link_has_a_game_of_its_own():
    begun = challenges.attempt_at({}, FOUR)._replace(guesses=("audio",))
    attempts = challenges.with_attempt({}, FOUR, begun)
    assert challenges.attempt_at(attempts, FOUR._replace(name="")) == begun
    assert challenges.attempt_at(attempts, Challenge(CLASSIC, "forge")).guesses == ()


@pytest.mark.parametrize(("text", "cause"), [(" ", "Type the word"), ("cat", "4 to 9"), ("r2d2", "'2'")])
def test_a_chosen_word_is_checked(text, cause):
    with pytest.raises(InputError, match=cause):
        challenges.chosen_word(text)


def page_with(*guesses):
    return Tab().page.put(challenges.ATTEMPTS, challenges.with_attempt({}, FOUR, Practice("forge", guesses)))


@pytest.mark.parametrize(
    ("ours", "theirs", "kept"),
    [
        ("", "crane", "crane"),
        ("crane speed", "forge", "forge"),
        ("crane speed", "slate", "crane speed"),
        ("forge", "crane forge", "forge"),
    ],
)
def test_an_import_brings_the_game_that_has_gone_further(ours, theirs, kept):
    data = json.loads(json.dumps(exported.written(page_with(*theirs.split()))))
    here = exported.merged(page_with(*ours.split()), data)
    assert challenges.attempt_at(here[challenges.ATTEMPTS], FOUR).guesses == tuple(kept.split())
    assert not exported.damage(data)


def test_damaged_challenges_are_left_out_and_another_word_s_game_is_never_opened():
    here = page_with("crane")
    data = {**exported.written(here), "challenges": {"version": 1, "data": 3}}
    assert exported.damage(data).startswith("The challenges in that file are damaged")
    (key,) = exported.merged(here, data)[challenges.ATTEMPTS]
    assert challenges.attempt_at({key: Practice("planet", ("brooch",))}, FOUR) == Practice("forge")


def test_a_challenge_is_played_compared_and_sent_back(tab):
    path = path_of(FOUR)
    assert "cut off" in tab.go(path[:-5]).find("challenge-problem").text
    assert "<b>Me</b> found this word in 4" in tab.go(path).find("invitation").text
    play(tab, "speed").type("fo").go("wordle").tap("Train").reload()
    assert (marks(tab, 1), tab.find(id="guess-2").value) == ("bbybb", "fo")
    play(tab, "forge")
    assert "You win, 2 to 4." in tab.find("challenge-result").text
    assert tab.browser.focused == "ending" and tab.control("Train")["href"] == "#/train"
    assert [bool(re.search(r"Skill \d+ · Luck \d+", side)) for side in tab.texts("side")] == [True, True]
    tab.tap("Send yours back").fill("Your name", "Bo")
    reply = tab.reload().find("challenge")["data_link"].removeprefix(f"{SITE}#/")
    assert "Bo wins, 2 to 4." in Tab(path=reply).find("challenge-result").text


def test_a_chosen_word_becomes_a_link_that_goes_when_the_word_changes():
    tab = Phone(can_share=True).open("challenge")
    assert "4 to 9" in tab.fill("Choose a word", "cat").press("Enter").message
    tab.fill("Choose a word", "plannet").tap("Make the link").reload()
    assert tab.find("message").text == "PLANNET is not in the word list. Check its spelling."
    tab.tap("Send").tap("Copy link")
    assert ("share_link", "Can you find my word?", tab.browser.clipboard) in tab.browser.effects
    assert challenge_in(tab.browser.clipboard.partition("?")[2]).answer == "plannet"
    assert tab.find("challenge-status").text == "The link is copied."
    tab.browser.clipboard = None
    assert "would not copy" in tab.tap("Copy link").spoken and tab.browser.focused == "challenge-link"
    assert not tab.fill("Choose a word", "señor").all("challenge")
    link = tab.tap("Make the link").tap("Switch to Español").find("challenge")["data_link"]
    assert "It’s in Spanish." in Tab(path=link.partition("#/")[2]).find("invitation").text


def test_an_attempt_travels_in_the_history_s_file():
    tab = play(Tab(path=path_of(FOUR)), "forge").go("history").tap("Export")
    (text,) = tab.browser.saved.values()
    other = Tab(path="history").choose(text.encode(), "history.json")
    assert "You win, 1 to 4." in other.go(path_of(FOUR)).find("challenge-result").text


def test_a_released_attempt_opens():
    (game,) = released(3, "challenge").page[challenges.ATTEMPTS].values()
    assert game == Practice("forge", ("crane",), "mo", hard=False)
