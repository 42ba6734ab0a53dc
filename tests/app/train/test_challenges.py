import base64
import json
import zlib

import pytest
from tests.app.test_saves import Memory

from solver.app.storage.saves import Saves
from solver.app.train import challenges, exported
from solver.app.train.challenge_link import Challenge, challenge_from, challenge_in, path_of
from solver.app.train.practice import Practice
from solver.errors import InputError
from solver.language import LANGUAGES
from solver.wordle.game import Game
from solver.wordle.rules import CLASSIC, Rules, clues_for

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
        Challenge(Rules(language=LANGUAGES["es"]), "señor"),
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
        (packed([2, "more"]), "newer"),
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


@pytest.mark.parametrize(("text", "cause"), [(" ", "Type the word"), ("cat", "4 to 8"), ("r2d2", "'2'")])
def test_a_chosen_word_is_checked(text, cause):
    with pytest.raises(InputError, match=cause):
        challenges.chosen_word(text)


def saves_with(*guesses):
    saves = Saves(Memory(), "", pytest.fail)
    saves.save(challenges.ATTEMPTS, challenges.with_attempt({}, FOUR, Practice("forge", guesses)))
    return saves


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
    here, there = saves_with(*ours.split()), saves_with(*theirs.split())
    exported.merged(here, here, json.loads(json.dumps(exported.written(there, there))))
    assert challenges.attempt_at(here.load(challenges.ATTEMPTS), FOUR).guesses == tuple(kept.split())


def test_damaged_challenges_are_left_out_and_another_word_s_game_is_never_opened():
    here = saves_with("crane")
    with pytest.raises(InputError, match="The challenges in that file are damaged"):
        exported.merged(here, here, {**exported.written(here, here), "challenges": {"version": 1, "data": 3}})
    (key,) = here.load(challenges.ATTEMPTS)
    assert challenges.attempt_at({key: Practice("planet", ("brooch",))}, FOUR) == Practice("forge")
