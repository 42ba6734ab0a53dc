from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.wordle.explain import hard_mode_faults, ignored_clues, known, why_not
from solver.wordle.rules import clues_for, rescore
from tests.wordle.helpers import clues, crowded_words


@given(crowded_words, st.lists(crowded_words, max_size=3), crowded_words)
def test_a_word_has_objections_exactly_when_it_does_not_fit(answer, guesses, word):
    given_clues = clues_for(guesses, answer)
    fits = rescore(given_clues, word) == given_clues
    assert (why_not(word, given_clues) == []) == fits == (not ignored_clues(word, given_clues))


@pytest.mark.parametrize(
    ("word", "sentence"),
    [
        ("forgo", "Row 1, tile 5: the E of CRANE is green, but FORGO has O there."),
        ("horse", "Row 2, tile 1: the S of SPEED is grey, so the answer has no S, but HORSE does."),
        ("movie", "Row 1, tile 2: the R of CRANE is yellow, but MOVIE has no R."),
        (
            "write",
            "Row 1, tile 2: the R of CRANE is yellow, so R is not in that place, but WRITE has it there.",
        ),
        (
            "merge",
            "Row 2, tile 4: the E of SPEED is grey, so the answer has E only once, but MERGE has it twice.",
        ),
    ],
)
def test_why_not_names_the_row_and_tile(word, sentence):
    assert why_not(word, clues("crane=bybbg speed=bbybb")) == [sentence]


def test_rows_keep_their_numbers_when_one_above_is_unfinished():
    assert why_not("movie", clues("crane=bybbg"), [3])[0].startswith("Row 3, tile 2")


@pytest.mark.parametrize(
    ("clue", "guess", "faults"),
    [
        ("cecum=gbybb", "cynic", []),
        ("cecum=gbybb", "candy", ["It must use C twice, as row 1 shows."]),
        ("alley=byybb", "falls", []),
        ("alley=byybb", "slows", ["It must use L twice, as row 1 shows."]),
        ("tarse=bgbby", "pagle", []),
        ("tarse=bgbby", "tarse", []),
        ("tarse=bgbby", "alien", ["Letter 2 must be A: it is green in row 1."]),
    ],
)
def test_hard_mode(clue, guess, faults):
    assert hard_mode_faults(guess, clues(clue)) == faults


@given(crowded_words, st.lists(crowded_words, max_size=3), crowded_words)
def test_hard_mode_is_the_games_rule(answer, guesses, word):
    def obeys(guess, marks):
        tiles = list(zip(guess, marks, word, strict=True))
        shown = Counter(letter for letter, mark, _ in tiles if mark != "b")
        return all(letter == mine for letter, mark, mine in tiles if mark == "g") and shown <= Counter(word)

    given_clues = clues_for(guesses, answer)
    assert (hard_mode_faults(word, given_clues) == []) == all(obeys(*clue) for clue in given_clues)


def test_what_is_known():
    assert known(clues("crane=bybbg speed=bbybb")) == ["R not in 2", "E exactly once, in 5", "no A C D N P S"]
