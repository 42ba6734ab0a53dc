import pytest

from solver.app.hangman.query import after_guess, board_of, with_blank
from solver.app.hangman.saves import Query
from solver.errors import InputError


@pytest.mark.parametrize(
    ("typed", "pattern"),
    [("6", "______"), ("3 2", "___ __"), ("3, 2 ", "___ __"), ("2-2", "__-__"), ("?A.…", "_a____")],
)
def test_patterns_and_lengths(typed, pattern):
    assert board_of(Query(typed)).pattern == pattern


@pytest.mark.parametrize("typed", ["a3", "0", "100"])
def test_other_digits_are_refused(typed):
    with pytest.raises(InputError, match="cannot hold"):
        board_of(Query(typed))


@pytest.mark.parametrize(
    ("typed", "pattern"), [("6", "_______"), ("3 2", "___ ___"), ("3 ", "___ _"), ("a", "a_")]
)
def test_the_blank_button_adds_one(typed, pattern):
    assert board_of(with_blank(Query(typed))).pattern == pattern


def test_a_guess_fills_its_places_or_is_wrong():
    assert after_guess(Query("4", "Z"), "e", {1, 2}) == Query("_ee_", "z")
    assert after_guess(Query("4", "Z"), "e", set()) == Query("____", "ze")


def test_a_length_out_of_range_is_named():
    with pytest.raises(InputError, match="from 1 to 99"):
        board_of(Query("100"))
