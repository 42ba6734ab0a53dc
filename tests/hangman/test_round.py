from functools import reduce

import pytest

from solver.errors import InputError
from solver.hangman.board import Board, parse_board
from solver.hangman.round import Round


def played(word, keys):
    return reduce(Round.guess, keys, Round(word))


@pytest.mark.parametrize(
    ("word", "keys", "shown", "misses"),
    [
        ("banana", "a", "_a_a_a", 0),
        ("apple", "zzz", "_____", 1),
        ("apple", "1 ?", "_____", 0),
        ("apple", ["Enter", "", "ab", "ß"], "_____", 0),
        ("wi-fi", "", "__-__", 0),
        ("new zealand", "E", "_e_ _e_____", 0),
        ("cat", "bdefghcat", "___", 6),
        ("o’clock", "o", "o'__o__", 0),
        ("Crème", "e", "__è_e", 0),
        ("cre\u0300me", "É", "__è_e", 0),
    ],
)
def test_keys(word, keys, shown, misses):
    state = played(word, keys)
    assert (state.shown, state.misses) == (shown, misses)


def test_the_round_ends_on_the_last_letter_or_the_sixth_miss():
    assert not played("wi-fi", "abcdewi").over
    assert played("wi-fi", "abcdewif").won
    assert played("wi-fi", "abcdewig").lost
    assert played("wi-fi", "wifz").misses == 0


@pytest.mark.parametrize(
    ("pattern", "wrong", "board"),
    [
        ("_A?.É", "X, y x", Board("_a__e", "xy")),
        ("_ a _", "", Board("_a_")),
        ("_ a _   _ _", "", Board("_a_ __")),
        ("_ ___", "", Board("_ ___")),
    ],
)
def test_a_board_is_read_as_typed(pattern, wrong, board):
    assert parse_board(pattern, wrong) == board


@pytest.mark.parametrize(
    ("pattern", "wrong", "cause"),
    [
        (" - ", "", "empty"),
        ("_1_", "", "'1'"),
        ("_a_", "a", "A is in"),
        ("__", "7", "'7'"),
        ("_" * 201, "", "200"),
    ],
)
def test_a_bad_board_names_the_cause(pattern, wrong, cause):
    with pytest.raises(InputError, match=cause):
        parse_board(pattern, wrong)
