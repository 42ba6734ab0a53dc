import pytest
from hypothesis import given

from solver.errors import InputError
from solver.wordle.index import code
from solver.wordle.rules import Clue, parse_clue, score
from tests.wordle.helpers import crowded_words


@pytest.mark.parametrize(
    ("guess", "answer", "marks"),
    [
        ("crane", "forge", "bybbg"),
        ("speed", "forge", "bbybb"),
        ("sease", "essay", "yyyyb"),
        ("geese", "those", "bbbgg"),
        ("added", "dread", "yybyg"),
        ("lolly", "dolly", "bgggg"),
        ("steer", "terse", "yyyyy"),
        ("title", "elite", "yybyg"),
    ],
)
def test_score(guess, answer, marks):
    assert score(guess, answer) == marks


@given(crowded_words, crowded_words, crowded_words)
def test_shared_features_stand_for_the_marks(guess, first, second):
    same_marks = score(guess, first) == score(guess, second)
    assert (code(guess) & code(first) == code(guess) & code(second)) == same_marks


def test_a_clue_is_read_in_any_case():
    assert parse_clue("Crane=BYBBG", 5) == Clue("crane", "bybbg")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("crane", "no marks"),
        ("cran=bybb", "4 letters"),
        ("cr4ne=bybbg", "'4'"),
        ("crжne=bybbg", "'ж'"),
        ("crane=bybb", "must be 5 of"),
        ("crane=bxbbg", "bxbbg"),
        ("=", "0 letters"),
    ],
)
def test_a_bad_clue_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_clue(text, 5)


def test_an_accented_word_is_read_as_on_the_board():
    assert parse_clue("CRÂNE=bybbg", 5).guess == "crane"
