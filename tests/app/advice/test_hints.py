import pytest

from solver.app.advice.hints import blanked, hints
from solver.app.wording import percent
from solver.wordle.game import Game
from solver.wordle.reading import Reading, read
from solver.wordle.rules import Clue, score
from solver.words.lexicon import plain_lexicon
from tests.wordle.helpers import game


def given(index, text, answer=None):
    return list(hints(index.lexicon, read(index, game(text)), answer))


def test_only_the_last_hint_names_the_word(index):
    *mild, last = given(index, "trace=ybbbb hoist=bbybg limit=bybbg")
    assert [hint.text for hint in mild[:2]] == ["No letter comes twice.", "It has an N."]
    assert mild[3].text.startswith("It means")
    assert "input" not in " ".join(hint.text for hint in mild).lower()
    assert (last.text, last.doubt) == ("It is INPUT.", "")


def test_a_long_shot_is_not_stated_as_a_fact(index):
    *_, meaning, word = given(index, "audio=bbbbb")
    assert meaning.text.startswith("One of the likeliest words means")
    assert (word.text, word.doubt) == ("The best bet is REPLY.", "a long shot")


@pytest.mark.parametrize("guesses", ["crane", "audio light", "speed mummy", "slate corny"])
def test_the_first_three_are_nine_tenths_sure_and_differ(index, guesses):
    weights = index.lexicon.weights
    for answer in index.words[:900:45]:
        text = " ".join(f"{guess}={score(guess, answer)}" for guess in guesses.split())
        fitting, found = read(index, game(text)).words, given(index, text)
        assert len({hint.text for hint in found}) == 5
        for hint in found[:3]:
            assert hint.chance == sum(map(weights.get, hint.words)) / sum(map(weights.get, fitting)) >= 0.9
            assert found[-1].words[0] in hint.words


def test_nothing_that_the_board_shows_is_a_hint(index):
    for hint in given(index, "light=bgggg")[:3]:
        assert not all(hint.holds(letter + "ight") for letter in "abcdefghijkmnopqrstuvwxyz")


def test_a_full_set_of_greens_is_pointed_out(index):
    assert given(index, "batch=bgggg cloud=gbbbb")[0].text.startswith("Every letter is on the board")


@pytest.mark.parametrize("answer", ["route", "rhyme", "vitre", "ourie"])
def test_every_hint_is_true_of_a_known_answer_even_an_unlisted_one(index, answer):
    found = given(index, "crane=bybbg speed=bbybb", answer)
    assert all(hint.holds(answer) and hint.chance == 1 for hint in found)
    assert found[-1].text == f"It is {answer.upper()}."


def test_another_alphabet_with_no_meanings():
    words = ["кошка", "мошка", "ложка", "лодка", "сумка", "ветка", "книга", "школа", "рыбка", "пятно"]
    fitting = [word for word in words if score("ветка", word) == "bbbgg"]
    reading = Reading(Game.of((Clue("ветка", "bbbgg"),)), fitting, [], None)
    found = list(hints(plain_lexicon(words), reading))
    assert [hint.words for hint in found[:3]] == [fitting] * 3
    assert not any("vowel" in hint.text or "means" in hint.text for hint in found)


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


@pytest.mark.parametrize(("answer", "has_meaning"), [("aphis", False), ("forge", True)])
def test_a_meaning_that_is_only_a_blank_is_no_hint(index, answer, has_meaning):
    found = given(index, f"moult={score('moult', answer)}", answer)
    assert any("means" in hint.text for hint in found) == has_meaning
