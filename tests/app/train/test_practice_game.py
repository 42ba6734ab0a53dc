from random import Random

import pytest

from solver.app.train.practice_game import Practice, new_practice, submitted
from solver.errors import InputError
from solver.wordle.rules import CLASSIC


def play(guesses, modes):
    game = Practice("forge")
    for guess, hard in zip(guesses.split(), modes, strict=True):
        game = submitted(game._replace(draft=guess), hard=hard)
    return game


def test_a_finished_practice_game_keeps_the_mode_it_was_played_in():
    assert play("crane forge", [True, True]).rules(hard_setting=False).hard
    assert not play("crane forge", [False, False]).rules(hard_setting=True).hard
    assert not play("crane moist forge", [False, False, True]).rules(hard_setting=True).hard


def test_a_practice_word_is_an_everyday_one(lexicon, index):
    random = Random(1)
    assert {new_practice(lexicon, index.words, CLASSIC, random).answer for _ in range(50)} <= lexicon.everyday


def test_practice_enforces_hard_mode_and_ends():
    game = Practice("forge", ("crane",), "moist")
    with pytest.raises(InputError, match="Letter 5 must be E"):
        submitted(game, hard=True)
    with pytest.raises(InputError, match="needs 5 letters"):
        submitted(game._replace(draft="mo"), hard=False)
    assert not submitted(game, hard=False).over
    assert submitted(game._replace(draft="forge"), hard=True).over
