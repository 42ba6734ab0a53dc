from random import Random

import pytest

from solver.errors import InputError
from solver.hangman import difficulty as difficulty_module
from solver.hangman.difficulty import measure_misses
from solver.hangman.draw import DIFFICULTIES, Deck
from solver.hangman.round import Round
from solver.hangman.strategy import Solver, play
from solver.work import finish


def deal(deck, count, **choices):
    random, seen, rounds = Random(1), (), []
    for _ in range(count):
        draw = finish(deck.draw(random, seen, **choices))
        seen = (*draw.seen, draw.round.answer)
        rounds.append(draw.round)
    return rounds


def test_no_word_repeats_until_the_bank_runs_out(built_in, offensive):
    words = [state.answer for state in deal(Deck(built_in, offensive), 2 * 248)]
    assert len(set(words[:248])) == len(set(words[248:])) == 248


def test_a_fresh_start_does_not_repeat_the_last_word(read, offensive):
    words = [state.answer for state in deal(Deck(read("cat\ndog"), offensive), 20)]
    assert words == words[:2] * 10


def test_only_playable_words_are_drawn(read, offensive):
    deck = Deck(read("[a]\nshit\nISO9000\ncafé\n[b]\nr2d2"), offensive)
    assert set(deal(deck, 9)) == {Round("café", "a")}
    with pytest.raises(InputError, match="'b' has no word"):
        deal(deck, 1, category="b")


def test_difficulty_is_the_solvers_misses(built_in):
    solver = Solver(bank=built_in)
    played = {word: finish(play(solver, Round(word))).misses for word, _, _ in built_in.entries}
    assert finish(measure_misses(built_in)).misses == played


@pytest.mark.parametrize(("level", "difficulty"), list(enumerate(DIFFICULTIES)))
def test_every_category_has_every_difficulty(built_in, offensive, level, difficulty):
    deck, misses = Deck(built_in, offensive), finish(measure_misses(built_in)).misses
    for category in built_in.categories:
        rounds = deal(deck, 5, category=category, difficulty=difficulty)
        assert {(state.category, min(misses[state.answer], 2)) for state in rounds} == {(category, level)}


def test_a_missing_difficulty_gives_the_nearest(read, offensive):
    assert finish(Deck(read("cat\ndog"), offensive).draw(Random(1), difficulty="hard")).difficulty == "medium"


def test_first_letter_odds(read, offensive):
    odds = finish(Deck(read("[a]\nbanana\nkiwi\nr2a2\n[b]\nant"), offensive).first_letter_odds("a"))
    assert (odds["a"], odds["t"]) == (0.5, 0)


def test_a_draw_says_when_the_words_come_round_again(read, offensive):
    deck = Deck(read("cat\ndog"), offensive)
    draws = [finish(deck.draw(Random(1), seen)) for seen in ([], ["cat"], ["cat", "dog"])]
    assert [draw.restarted for draw in draws] == [False, False, True]


def test_small_groups_are_played_out_as_large_ones_are(built_in, monkeypatch):
    monkeypatch.setattr(difficulty_module, "MAX_SEARCHED", 0)
    quick = finish(measure_misses(built_in)).misses
    monkeypatch.setattr(difficulty_module, "_SMALL", 0)
    assert finish(measure_misses(built_in)).misses == quick
