"""Fixed pairs of starting words, on lists small enough to work out by hand."""

import pytest

from solver.wordle.adviser import Adviser
from solver.wordle.index import Index
from solver.wordle.pairs import best_partners, rate_pair
from solver.words.lexicon import plain_lexicon
from solver.work import finish


@pytest.fixture(scope="module")
def small():
    answers = ["crane", "fight", "light", "might", "tight"]
    return Adviser(Index(plain_lexicon(answers, ["flame", "pudgy"])), everyday=False)


@pytest.mark.parametrize(
    ("second", "guesses", "hard_mode"),
    [
        ("flame", 1 + 3 + 3 + 3 + 3, 4 / 5),  # tells the four apart
        ("light", 1 + 2 + 3 + 4 + 5, 4 / 5),  # may win, but FLAME then saves nothing
        ("pudgy", 1 + 4 + 4 + 4 + 4, 4 / 5),  # tells nothing, and is played all the same
    ],
)
def test_the_second_word_is_played_unless_the_first_wins(small, second, guesses, hard_mode):
    pair = finish(rate_pair(small, "crane", second))
    assert pair == pytest.approx(("crane", second, guesses / 5, 1, hard_mode))


def test_hard_mode_accepts_a_second_word_only_if_it_keeps_what_was_shown(small):
    # LIGHT shows nothing of CRANE, and -IGHT of the others, which FLAME drops.
    assert finish(rate_pair(small, "light", "flame")).hard_mode_chance == pytest.approx(1 / 5)


def test_the_best_partner_comes_first_and_is_never_the_word_itself(small):
    partners = finish(best_partners(small, "crane"))
    assert partners[0] == finish(rate_pair(small, "crane", "flame"))
    assert len(partners) == 3 and "crane" not in [pair.second for pair in partners]


@pytest.mark.slow
def test_partners_are_everyday_words_that_beat_a_popular_choice(adviser):
    partners = finish(best_partners(adviser, "adieu"))
    assert {pair.second for pair in partners} <= adviser.lexicon.everyday
    assert partners[0].expected_guesses < finish(rate_pair(adviser, "adieu", "story")).expected_guesses
