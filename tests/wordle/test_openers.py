import pytest

from solver.files import read_wordlist
from solver.loading import load_adviser, load_lexicon
from solver.wordle.adviser import Adviser
from solver.wordle.book import parse_books
from solver.wordle.explain import hard_mode_faults
from solver.wordle.game import Game
from solver.wordle.rules import CLASSIC, LENGTHS, Rules
from solver.work import finish
from tests.wordle.helpers import clues
from wordlists.make.openers import RATING


def test_the_stored_openers_belong_to_the_word_file(lexicon):
    books = parse_books(read_wordlist("openers.json"), lexicon)
    assert len(books) == 4
    for (everyday, hard), book in books.items():
        assert len(book.openers) > 20
        assert not everyday or {opener.word for opener in book.openers} <= lexicon.everyday
        assert any(clue.startswith(book.openers[0].word) for clue in book.replies)
        for clue, rows in book.replies.items():
            assert all(word in lexicon.guesses and word not in lexicon.offensive for word, *_ in rows)
            assert not (hard and any(hard_mode_faults(word, clues(clue)) for word, *_ in rows))


def test_stored_openers_do_not_outlive_a_change_of_weights_or_flags(lexicon):
    text = read_wordlist("openers.json")
    assert parse_books(text, lexicon._replace(meanings={}))
    assert not parse_books(text, lexicon._replace(weights=lexicon.weights | {"forge": 1}))
    assert not parse_books(text, lexicon._replace(everyday=lexicon.everyday - {"forge"}))


@pytest.mark.parametrize("length", LENGTHS)
def test_every_length_has_advice_at_hand_before_the_first_guess(length):
    adviser = load_adviser(load_lexicon(length))
    for everyday in (True, False):
        for hard in (True, False):
            advice = adviser.preferring(everyday).at_hand(Game(rules=Rules(length, hard=hard)))
            assert [len(each.word) for each in advice if each.win_chance] == [length] * 3


@pytest.mark.slow
def test_a_typed_opener_is_rated_as_the_stored_ones_were(adviser):
    for word, guesses, chance in adviser.book(CLASSIC).openers:
        typed = finish(adviser.glance_at_opener(word, CLASSIC))
        assert (word, typed.expected_guesses) == (word, pytest.approx(guesses, abs=0.02))
        assert typed.win_chance == pytest.approx(chance, abs=0.001)


@pytest.mark.slow
def test_a_stored_rating_is_what_the_search_finds_today(adviser):
    stored = adviser.book(CLASSIC).openers[-1]
    position = finish(Adviser(adviser.index).position(Game()))
    rated = position.outcome(finish(position.cost(position.search(RATING), stored.word)))
    assert rated == pytest.approx(stored[1:], abs=1e-4)


def test_the_worst_opener_is_rated_with_little_more_work_than_a_good_one(adviser):
    def steps(word):
        return len(list(adviser.glance_at_opener(word, CLASSIC)))

    assert steps("zzzzz") < 2 * steps("light")


def test_with_other_turns_the_stored_words_come_at_once_and_their_figures_are_searched(adviser):
    short = Game(rules=Rules(turns=4))
    at_hand, settled = adviser.at_hand(short), finish(adviser.advise(short))
    assert [each.win_chance for each in at_hand] == [None] * 3
    assert {each.word for each in settled} == {each.word for each in at_hand}
    assert settled[0].win_chance < 0.99
