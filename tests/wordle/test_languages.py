import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solver
from solver.app.advice.names import named
from solver.app.entry.form import Form, with_green
from solver.app.entry.keystrokes import letters_in, typing_fault
from solver.loading import load_lexicon
from solver.wordle.explain import why_not
from solver.wordle.index import code
from solver.wordle.rules import Clue, parse_word, score
from solver.words.language import ENGLISH, LANGUAGES, ForeignLetterError, capitals
from solver.words.word_set import WORD_SETS

SPANISH, FRENCH, GERMAN = (LANGUAGES[each] for each in ("es", "fr", "de"))


@pytest.mark.parametrize(
    ("language", "typed", "played"),
    [
        ("en", "CRÂNE", "crane"),
        ("en", "ＣＲＡＮＥ", "crane"),
        ("es", "SEÑOR", "señor"),
        ("es", "Árbol", "arbol"),
        ("es", "güero", "guero"),
        ("pt", "AÇÕES", "acoes"),
        ("fr", "CŒUR", "coeur"),
        ("it", "città", "citta"),
        ("nl", "blĳf", "blijf"),
        ("nl", "ruïne", "ruine"),
        ("de", "GRÖẞE", "größe"),
        ("de", "Cafés", "cafes"),
    ],
)
def test_typed_letters_fold_as_the_game_plays_them(language, typed, played):
    for form in ("NFC", "NFD"):
        assert parse_word(unicodedata.normalize(form, typed), 5, LANGUAGES[language]) == played


@pytest.mark.parametrize(
    ("call", "letter", "offered"),
    [
        (lambda: solver.analyse(["SEÑOR=bbbbb"]), "Ñ", SPANISH),
        (lambda: solver.analyse(["sen\u0303or=bbbbb,bbbbb"], boards=2), "Ñ", SPANISH),
        (lambda: solver.analyse(["größe=bbbbb"], language="es"), "Ö", GERMAN),
        (lambda: solver.analyse(green="___ß_"), "ẞ", GERMAN),
        (lambda: solver.analyse(yellow="ä2", language="it"), "Ä", GERMAN),
        (lambda: solver.analyse(grey="añ", language="de"), "Ñ", SPANISH),
    ],
)
def test_a_foreign_letter_is_named_with_its_language(call, letter, offered):
    with pytest.raises(ForeignLetterError, match=f"{letter} is a letter in {offered.name}") as caught:
        call()
    assert caught.value.language == offered


def test_a_letter_of_no_language_is_answered_with_the_alphabet():
    with pytest.raises(solver.InputError, match=r"'й' in it\. Use only the letters A to Z and Ä Ö Ü ẞ\."):
        parse_word("йогрт", 5, GERMAN)


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_a_keyboard_has_each_letter_once(language):
    assert sorted("".join(language.keyboard)) == sorted(language.alphabet)
    assert language.fold(capitals(language.alphabet)) == language.alphabet


@given(*[st.text("azñßя語", min_size=5, max_size=5)] * 3)
def test_codes_stand_for_marks_in_any_alphabet(guess, first, second):
    same_marks = score(guess, first) == score(guess, second)
    assert (code(guess) & code(first) == code(guess) & code(second)) == same_marks


@pytest.mark.parametrize(
    ("language", "guess", "answer"), [("es", "señal", "niñez"), ("de", "süßer", "größe")]
)
def test_the_words_that_fit_are_those_that_scoring_finds(language, guess, answer):
    marks, words = score(guess, answer), load_lexicon(5, WORD_SETS[language]).weights
    found = solver.analyse([f"{guess}={marks}"], language=language, hard=True)
    assert {each.word for each in found.candidates} == {word for word in words if score(guess, word) == marks}
    assert answer in [each.word for each in found.candidates]


def test_words_are_shown_with_their_accents_and_a_capital_for_each_tile():
    assert named(load_lexicon(5, WORD_SETS["fr"]), "eleve") in ("ÉLÈVE", "ÉLEVÉ")
    assert named(load_lexicon(5, WORD_SETS["fr"]), "merde") == "M••••"
    assert "the ẞ of GRÖẞE is green" in why_not("gröbe", (Clue("größe", "ggggg"),))[0]


def test_typing_follows_the_language():
    assert (letters_in("Señál", SPANISH), typing_fault("señal", 5, SPANISH)) == ("señal", None)
    assert typing_fault("señ", 5, ENGLISH) == "Ñ is a letter in Spanish, but not in English."
    letters, faults = with_green(Form(yellow="ü1"), 5, 3, "ẞ", GERMAN).read(5, GERMAN)
    assert (letters.greens, letters.yellows, faults) == ("___ß_", (("ü", (0,)),), [])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"language": "sv"}, "one of en, es"),
        ({"language": "de", "length": 10}, "4 to 9 letters"),
        ({"game": "lingo"}, "one of wordle, dordle"),
    ],
)
def test_what_is_not_shipped_is_refused(options, cause):
    with pytest.raises(solver.InputError, match=cause):
        solver.analyse(**options)
