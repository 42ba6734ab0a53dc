import pytest

from solver.app.wording import percent
from solver.app.wordle.hints import HINTS, blanked, hint
from solver.wordle.reading import read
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
    assert "Try E in place 2" in hints(index, "steer=yyyyy")[1]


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
