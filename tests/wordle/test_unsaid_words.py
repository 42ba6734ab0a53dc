"""Words that are not advised: embarrassing ones, and those that the game has refused."""

import pytest

from solver.loading import load_adviser, load_lexicon
from solver.wordle.game import Game
from solver.wordle.ranking import chances
from solver.wordle.reading import candidates
from solver.wordle.rules import Clue, Rules, clues_for, rules_for, score
from solver.work import finish
from tests.wordle.helpers import game


def advised(adviser, played):
    return [each.word for each in finish(adviser.advise(played))]


def unwelcome(adviser, played):
    """The embarrassing words that are advised without being the likely answer."""
    lexicon, words = adviser.lexicon, candidates(adviser.index, played)
    shy = (lexicon.embarrassing | lexicon.offensive).intersection(advised(adviser, played))
    return [word for word in shy if word != words[0] or chances(lexicon, words)[word] < 0.25]


def test_satire_does_not_lead_to_an_embarrassing_word():
    adviser = load_adviser(load_lexicon(6))
    played = Game.of(clues_for(["satire"], "condom"), Rules(6))
    assert "condom" in candidates(adviser.index, played)
    assert "condom" not in advised(adviser, played)


@pytest.mark.parametrize("answer", ["pubic", "lynch", "spunk", "slave", "semen", "panty", "horny"])
def test_an_embarrassing_word_waits_until_it_is_the_likely_answer(adviser, answer):
    played = Game.of(clues_for(["crate"], answer))
    while not played.solved:
        assert unwelcome(adviser, played) == []
        guess = advised(adviser, played)[0]
        played = played.then(Clue(guess, score(guess, answer)))


@pytest.mark.parametrize("everyday", [True, False])
@pytest.mark.parametrize("hard", [True, False])
def test_nothing_stored_is_embarrassing(adviser, everyday, hard):
    adviser, rules = adviser.preferring(everyday), Rules(hard=hard)
    book = adviser.book(rules)
    assert adviser.index.advisable.issuperset(each.word for each in book.openers)
    for clue in book.replies:
        assert unwelcome(adviser, Game.of((Clue(*clue.split("=")),), rules)) == []


def test_a_refused_word_is_counted_last_and_never_advised(adviser):
    played = game("slate=bbyyb train=ybybb match=bgggg")
    refused = frozenset({"catch", "upbow"})
    wary = adviser.refusing(refused)
    words = candidates(wary.index, played)
    assert (len(words), words[-1], chances(wary.lexicon, words)["catch"]) == (5, "catch", 0)
    assert refused.isdisjoint(advised(wary, played) + advised(wary, played.then(Clue("hatch", "bgggg"))))
    assert adviser.refusing(refused) is wary
    assert advised(adviser, played)[0] == "catch"


@pytest.mark.parametrize("played", [Game(), game("trace=bbbbb"), Game(rules_for(boards=2), ((), ()))])
def test_a_refused_word_is_left_out_of_stored_advice(adviser, played):
    best = finish(adviser.advise(played, most=1))[0].word
    assert finish(adviser.refusing(frozenset({best})).advise(played, most=1))[0].word != best
