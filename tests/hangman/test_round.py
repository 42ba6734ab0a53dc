from functools import reduce

import pytest

from solver.errors import InputError
from solver.hangman.board import Board, parse_board
from solver.hangman.pattern import typed
from solver.hangman.round import Round
from tests.hangman.cases import CASES


def played(word, keys):
    return reduce(Round.guess, keys, Round(word))


@pytest.mark.parametrize(
    ("word", "keys", "shown", "misses"),
    [
        *((case["word"], case["keys"], case["shown"], case["misses"]) for case in CASES["rounds"]),
        ("apple", ["Enter", "", "ab", "ß"], "_____", 0),
        ("Look, then “leap”!", "l", 'l___, ____ "l___"!', 0),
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
        (r"\_ a \_ \_", "", Board("_a__")),
        (r"`\_\_a\_ \_\_`", "", Board("__a_ __")),
        ("🔵🔵A 🔵", "", Board("__a _")),
        ("◯ ◯ e   ◯ ◯", "", Board("__e __")),
        ("⚪️🇦⚪️", "", Board("_a_")),
        (":blue_circle: :regional_indicator_a: :blue_circle:", "", Board("_a_")),
        ("_ _\u2003_ _", "", Board("__ __")),
        ("L___, _h__ l___.", "", Board("l___, _h__ l___.")),
        ("_ _ ,   _ _ !", "", Board("__, __!")),
        ("_ _,   _ _", "", Board("__, __")),
        ("S_. ___s", "", Board("s_. ___s")),
        ("___ ___ ___?", "", Board("___ ___ ___?")),
        ("ca. do.", "", Board("ca_ do_")),
        ("_a_.", "", Board("_a__")),
        (r"_\._\.", "", Board("_._.")),
    ],
)
def test_a_board_is_read_as_typed(pattern, wrong, board):
    assert parse_board(pattern, wrong) == board


@pytest.mark.parametrize("pattern", ["st. ives", "_._.", "a _", "who? me", "__, _a"])
def test_a_pattern_is_written_so_that_it_reads_back(pattern):
    assert parse_board(typed(pattern)).pattern == pattern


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
