"""A suggestion's figures are what following the helper's own advice from there delivers."""

from random import Random

import pytest

from solver.wordle.game import Game
from solver.wordle.ranking import chances
from solver.wordle.reading import candidates
from solver.wordle.rules import Clue, Rules, clues_for, score
from solver.wordle.search.position import SEARCHED_WHOLE
from solver.work import finish
from tests.wordle.helpers import game


def replay(adviser, start, guess):
    """The mean guesses and the share won, over every answer. A lost game counts one guess more."""
    guesses = won = 0
    for answer, chance in chances(adviser.lexicon, candidates(adviser.index, start)).items():
        now = start.then(Clue(guess, score(guess, answer)))
        while chance and now.in_play:
            word = finish(adviser.advise(now))[0].word
            now = now.then(Clue(word, score(word, answer)))
        guesses += chance * (len(now.clues) - len(start.clues) + (not now.solved))
        won += chance * now.solved
    return guesses, won


def check(adviser, start):
    advice = finish(adviser.advise(start))
    assert advice
    for word, expected_guesses, win_chance in advice:
        guesses, won = replay(adviser, start, word)
        assert (word, expected_guesses) == (word, pytest.approx(guesses, abs=0.02))
        assert (word, win_chance) == (word, pytest.approx(won, abs=0.005))


def random_game(index, seed):
    """Aimless guesses, until few enough words are left for the search to cover them all."""
    random = Random(seed)
    while True:
        answer, *guesses = random.sample(index.words[:4000], random.randint(2, 5))
        start = Game(clues_for(guesses, answer), Rules(hard=seed % 3 == 0))
        if 3 <= len(candidates(index, start)) <= SEARCHED_WHOLE:
            return start


@pytest.mark.parametrize("everyday", [True, False])
@pytest.mark.parametrize("seed", range(15))
def test_the_figures_come_true_on_random_boards(adviser, seed, everyday):
    check(adviser.preferring(everyday), random_game(adviser.index, seed))


@pytest.mark.parametrize("everyday", [True, False])
@pytest.mark.parametrize(
    "text",
    [
        pytest.param("niche=bgyyb comet=ybbby chomp=yybbb drape=bbbbb", id="an offensive candidate"),
        pytest.param("natal=ggbbb layer=bgybb snare=byybb", id="the late price of a loss"),
        pytest.param("caper=bgbbb frown=ybbbb nasal=bgybb", id="a word that the game refuses"),
    ],
)
def test_the_figures_come_true_on_awkward_boards(adviser, text, everyday):
    check(adviser.preferring(everyday), game(text))


def test_a_word_that_the_game_refuses_is_counted_but_has_no_chance(index, lexicon):
    words = candidates(index, game("caper=bgbbb frown=ybbbb nasal=bgybb"))
    assert chances(lexicon, words)["hafis"] == 0
    assert lexicon.counted(["hafis"]) == 1
