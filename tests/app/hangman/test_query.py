import pytest

from solver.app.hangman.query import (
    Query,
    after_guess,
    board_of,
    field_text,
    with_blank,
    with_typed_pattern,
    with_word,
    without_blank,
)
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


@pytest.mark.parametrize("typed", ["[ _ a _ ]", "[_a_]", "[_][a][_]", "[_] [a] [_]", "['_', 'a', '_']"])
def test_brackets_are_only_decoration(typed):
    assert board_of(Query(typed)).pattern == "_a_"


def test_a_pattern_can_be_made_by_taps_alone():
    query = without_blank(with_word(with_blank(Query())))
    assert query.pattern == "______ __"
    assert without_blank(without_blank(query)).pattern == "______"
    assert without_blank(Query("_")).pattern == "_"


@pytest.mark.parametrize(
    ("text", "first", "wrong"), [("7", False, ""), ("7", True, "z"), ("_ee__", False, "z")]
)
def test_a_new_length_starts_a_new_word(text, first, wrong):
    assert with_typed_pattern(Query("_ee_", "z"), text, wrong_came_first=first) == Query(text, wrong)


def test_a_solved_question_shows_no_backslash():
    solved = after_guess(Query("how are yo_?"), "u", {10})
    assert (field_text(solved), board_of(solved).state) == ("how are you?", "solved")
