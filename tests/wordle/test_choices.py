"""Everyday words, past answers and letters without guesses."""

import pytest

from solver.errors import InputError
from solver.wordle.game import Game
from solver.wordle.letters import parse_letters
from solver.wordle.outcomes import likeliest_outcomes
from solver.wordle.reading import candidates
from solver.wordle.rules import score
from solver.words.lexicon import REPEATS
from solver.work import finish
from tests.wordle.helpers import game
from tests.wordle.test_figures import random_game


@pytest.mark.parametrize("seed", range(100, 130))
def test_an_odd_word_tests_letters_only_where_it_wins_more(adviser, lexicon, seed):
    start = random_game(adviser.index, seed)
    known = lexicon.everyday | set(candidates(adviser.index, start))
    advice, free = (finish(adviser.preferring(everyday).advise(start)) for everyday in (True, False))
    assert advice[0].win_chance == pytest.approx(free[0].win_chance, abs=0.005)
    if advice[0].word not in known:
        assert all(each.win_chance < advice[0].win_chance for each in advice if each.word in known)


def test_an_odd_word_is_advised_when_only_it_is_sure_to_win(adviser, lexicon):
    top = finish(adviser.advise(game("niche=bgyyb comet=ybbby chomp=yybbb drape=bbbbb")))[0]
    assert top.word not in lexicon.everyday


def test_past_answers_together_keep_a_tenth_of_the_weight_and_none_is_ruled_out(index, lexicon):
    past = frozenset(index.words[:3000:2]) | {"zzzzz"}
    weights = lexicon.after(past).weights
    assert sum(weights.get(word, 0) for word in past) / sum(weights.values()) == pytest.approx(
        REPEATS, abs=0.002
    )
    assert all(weights[word] for word in past - {"zzzzz"})


def test_a_short_list_of_past_answers_is_weighed_down_too(adviser, lexicon):
    start = game("crane=bybbg speed=bbybb")
    likeliest = candidates(adviser.index, start)[0]
    informed = adviser.preferring(past=frozenset([likeliest]))
    assert informed.lexicon.weights[likeliest] == pytest.approx(lexicon.weights[likeliest] / 2, abs=1)
    assert candidates(informed.index, start)[0] != likeliest
    assert informed.at_hand(Game())[0].word == adviser.at_hand(Game())[0].word


def fitting(index, green="", yellow="", grey=""):
    return candidates(index, Game(letters=parse_letters(green, yellow, grey, 5)))


@pytest.mark.parametrize(
    "letters",
    [
        ("____e", "r2", "canspeed"),
        ("....E", "R:2", "C, A, N, S, P, E, D"),
        ("? ? ? ? é", "r2,r", "dense cap"),
    ],
)
def test_letters_give_the_words_that_their_guesses_would(index, letters):
    assert fitting(index, *letters) == candidates(index, game("crane=bybbg speed=bbybb"))


def test_a_grey_caps_a_letter_only_where_it_is_given(index):
    assert "merge" in fitting(index, "____e", "r2", "canspd")
    assert {"forge", "merge"} <= set(fitting(index, "____e", "e3", "e"))
    assert parse_letters("____e", "r2", "canspeed", 5).capped == {"e": 1}


@pytest.mark.parametrize(
    ("letters", "cause"),
    [
        (("___e", "", ""), "5 places"),
        (("", "2r", ""), "such as r2,o14"),
        (("", "r6", ""), "R names place 6"),
        (("", "", "ab3"), "'3'"),
    ],
)
def test_bad_letters_are_refused_with_their_cause(letters, cause):
    with pytest.raises(InputError, match=cause):
        parse_letters(*letters, 5)


def test_outcomes_are_the_marks_that_can_come_likeliest_first(index, lexicon):
    start = game("crane=bybbg speed=bbybb")
    words, outcomes = candidates(index, start), likeliest_outcomes(index, start, "flout")
    weights = [
        sum(lexicon.weights[word] for word in words if score("flout", word) == marks) for marks in outcomes
    ]
    assert set(outcomes) == {score("flout", word) for word in words}
    assert weights == sorted(weights, reverse=True)
