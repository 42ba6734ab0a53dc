import gzip

import pytest

from solver.files import read_wordlist
from solver.language import ENGLISH, LANGUAGES
from solver.loading import load_adviser, load_lexicon
from solver.wordle.book import openers_file, words_file
from solver.wordle.game import Game
from solver.wordle.rules import Rules
from wordlists.make.languages.hunspell import forms
from wordlists.make.regression import chance, fit

OTHERS = [language for language in LANGUAGES.values() if language != ENGLISH]
ORDINARY_AND_OBSCENE = {
    "es": ("libro", "putas"),
    "pt": ("livro", "merda"),
    "fr": ("livre", "putes"),
    "it": ("libro", "cazzo"),
    "nl": ("tafel", "neger"),
    "de": ("tisch", "fotze"),
}
each_language = pytest.mark.parametrize("language", OTHERS, ids=lambda language: language.code)


@each_language
def test_the_words_are_in_the_alphabet_and_their_spellings_fold_to_them(language):
    lexicon = load_lexicon(5, language)
    assert len(lexicon.weights) > 6000 and not lexicon.meanings
    assert set(map(len, lexicon.guesses)) == {5} and set("".join(lexicon.guesses)) == set(language.alphabet)
    assert lexicon.spellings and all(language.fold(each) == word for word, each in lexicon.spellings.items())


@each_language
def test_an_ordinary_word_is_likely_and_an_obscene_one_is_flagged(language):
    lexicon, (ordinary, obscene) = load_lexicon(5, language), ORDINARY_AND_OBSCENE[language.code]
    assert lexicon.weights[ordinary] > 3000 and ordinary not in lexicon.offensive
    assert obscene in lexicon.offensive - lexicon.everyday


@pytest.mark.parametrize(
    ("code", "word"), [("es", "libro"), ("it", "libro"), ("de", "teeei"), ("fr", "creee")]
)
def test_drawn_out_cries_are_no_words_but_three_letters_running_may_be(code, word):
    words = load_lexicon(5, LANGUAGES[code]).weights
    assert word in words
    assert not {"aaaaa", "aaaah", "noooo"} & words.keys()


@each_language
def test_the_stored_openers_belong_to_the_words(language):
    adviser = load_adviser(load_lexicon(5, language))
    for everyday in (True, False):
        for hard in (True, False):
            assert len(adviser.preferring(everyday).at_hand(Game(Rules(hard=hard, language=language)))) > 1


def test_all_six_weigh_under_600_kb_as_they_are_sent():
    names = [name(5, language) for language in OTHERS for name in (words_file, openers_file)]
    assert sum(len(gzip.compress(read_wordlist(name).encode())) for name in names) < 600_000


def test_a_hunspell_dictionary_is_expanded():
    aff = "\n".join(
        [
            *("NEEDAFFIX h", "FORBIDDENWORD d", "PFX R Y 1", "PFX R 0 re ."),
            *("SFX S Y 2", "SFX S 0 s [ao]", "SFX S 0 es [^ao]", "SFX P Y 1", "SFX P ír ído/S ír"),
        ]
    )
    dic = "7\ncasa/S\nsol/S\nmes/RS\nmeses/d\noír/P\nbound/h\ncœur"
    assert {form.word for form in forms(aff, dic, 5)} == {"casas", "soles", "remes", "oídos", "coeur"}


def test_a_fit_to_half_of_the_answers_gives_the_chance_among_them_all():
    rows = {str(number): {"constant": 1.0} for number in range(1000)}
    model = fit(rows, set(list(rows)[:300]), share=0.5)
    assert chance({"constant": 1}, model) == pytest.approx(0.6, abs=0.01)
