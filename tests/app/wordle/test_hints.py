import re

import pytest

from solver.app.wording import percent
from solver.app.wordle.advice.hints import HINTS, Taken, blanked, hint, taken_format
from solver.wordle.reading import read
from solver.wordle.rules import score
from tests.wordle.helpers import game


def hints(index, text):
    return [hint(index.lexicon, read(index, game(text)), level) for level in range(len(HINTS))]


def test_only_the_last_hint_names_the_word(index):
    given = hints(index, "trace=ybbbb hoist=bbybg limit=bybbg")
    assert given[0] == "No letter repeats. (100% sure)"
    assert given[1] == "Try N. The word has one. (100% sure)"
    assert given[3:] == ["It starts with I. (100% sure)", "It is INPUT. (100% sure)"]
    assert given[2].startswith("It means")
    assert "input" not in " ".join(given[:4]).lower()


def test_each_hint_says_how_sure_it_is(index):
    given = hints(index, "trill=bgggg")
    assert given[0] == "A letter repeats. (100% sure)"
    assert all(text.endswith("% sure)") and "100%" not in text for text in given[1:])


def test_a_long_shot_is_not_stated_as_a_fact(index):
    given = hints(index, "audio=bbbbb")
    assert given[4].startswith("Perhaps it is ")
    assert given[1].startswith("Try E. Most likely the word has one.")


def test_when_every_letter_has_been_tried_the_hint_is_a_place(index):
    given = hints(index, "steer=yyyyy")
    assert (given[1], given[4]) == (
        "No new letter is needed. Try T in place 1. (100% sure)",
        "It is TERSE. (100% sure)",
    )


@pytest.mark.parametrize("guess", ["crane", "audio", "light", "speed"])
def test_every_hint_is_true_of_the_word_that_the_last_one_names(index, guess):
    for answer in index.words[:600:40]:
        given = hints(index, f"{guess}={score(guess, answer)}")
        word = re.search(r"is ([A-Z]{5})", given[4])[1]
        assert ("no letter" in given[0].lower()) == (len(set(word)) == 5)
        assert all(letter in word for letter in re.findall(r"Try ([A-Z])", given[1]))
        assert f"with {word[0]}" in given[3]


def test_hints_are_stored_and_start_again_with_a_new_clue():
    form, played = taken_format("hints"), game("crane=bybbg")
    taken = form.read(form.write(Taken().one_more(played).one_more(played)))
    assert (taken.on(played), taken.on(game("crane=bybbg speed=bbybb"))) == (2, 0)
    with pytest.raises(ValueError, match="range"):
        form.read({"clues": "", "hints": 6})


def test_no_meaning_gives_its_word_away(lexicon):
    assert [
        word for word, meaning in lexicon.meanings.items() if word in blanked(meaning, word).lower()
    ] == []
    assert blanked("past tense of bake: cook by baking", "baked") == "past tense of _____: cook by _____"
    assert blanked("furnace for heating metal", "forge") == "furnace for heating metal"


@pytest.mark.parametrize(
    ("chance", "text"), [(0, "0%"), (0.001, "<1%"), (0.5, "50%"), (0.999, ">99%"), (1, "100%")]
)
def test_only_certainty_is_rounded_to_certainty(chance, text):
    assert percent(chance) == text
