"""The guide's figures follow the data, and its examples show what its text says."""

import re

import pytest

from solver.app.settings.state import SETTINGS
from solver.app.train import strategy
from solver.wordle.reading import candidates
from solver.wordle.rules import score
from solver.words.lexicon import plain_lexicon
from solver.words.word_set import ENGLISH_WORDS
from solver.work import finish
from tests.app.tab import Tab

EXAMPLES = strategy.examples_in(ENGLISH_WORDS)


def test_letter_odds_are_shares_of_the_weight():
    lexicon = plain_lexicon(["speed", "crane"])._replace(weights={"speed": 3, "crane": 1})
    odds = finish(strategy.letter_odds(lexicon))
    assert odds.anywhere[:2] == [("E", 1), ("S", 0.75)]
    assert odds.by_position[0] == [("S", 0.75), ("C", 0.25)]
    assert odds.repeated == 0.75


def test_traps_are_families_of_likely_everyday_words():
    words = ["fight", "light", "might", "wight", "sight", "shake", "shape"]
    lexicon = plain_lexicon(words)._replace(
        weights=dict.fromkeys(words, 100) | {"sight": 1}, everyday=frozenset(words) - {"wight"}
    )
    assert finish(strategy.traps(lexicon))[:2] == [("_IGHT", "F L M"), ("SHA_E", "K P")]


def test_the_word_to_go_for_may_win_and_tells_the_others_apart(adviser):
    best = finish(adviser.advise(EXAMPLES.go_for_it))[0]
    words = adviser.lexicon.everyday.intersection(candidates(adviser.index, EXAMPLES.go_for_it))
    assert best.word in words and best.expected_guesses < 2
    assert len({score(best.word, word) for word in words}) == len(words) > 2
    assert f"Play {best.word.upper()}" in finish(strategy.on_going_for_it(adviser))


def test_the_trap_is_broken_by_a_test_that_hard_mode_forbids(adviser):
    free, hard = (finish(adviser.advise(game))[0] for game in (EXAMPLES.trap, EXAMPLES.hard_trap))
    assert free.word not in candidates(adviser.index, EXAMPLES.trap)
    assert free.win_chance == 1 and hard.win_chance < 0.9
    assert f"{free.word.upper()} cannot be the answer" in finish(strategy.on_testing(adviser))
    assert f"{hard.win_chance:.0%}" in finish(strategy.on_hard_mode(adviser))


@pytest.mark.slow
def test_second_words_are_the_helpers_for_the_likeliest_colours(adviser):
    replies = finish(strategy.second_words(adviser))
    assert [each.chance for each in replies] == sorted((each.chance for each in replies), reverse=True)
    weights = adviser.lexicon.weights
    for game, chance, word in replies:
        assert word.lower() == finish(adviser.advise(game, most=1))[0].word
        assert chance == sum(map(weights.get, candidates(adviser.index, game))) / sum(weights.values())


@pytest.mark.slow
def test_the_guide_is_filled_in_and_names_the_colours_as_they_look():
    tab = Tab(path="guide")
    assert re.match(r"\d\d%", tab.find("repeats").text) and not tab.stored()
    assert [len(tab.all(name)) for name in ("second-word", "family", "opening")] == [5, 5, 6]
    assert tab.all("example")[-1]["href"] == "#/wordle?example=crane:bbbbb,sight:bgggg&hard=1"
    assert tab.tap(tab.all("example")[-1]).find(id="guess-2").value == "sight"
    assert re.fullmatch(".ight", tab.words("suggestion")[0])
    tab.back().loop.act(lambda page: page.update(SETTINGS, high_contrast=True))
    assert "Four oranges" in tab.text and not re.search("green|yellow", tab.text)
