import gzip

import pytest

from solver.files import read_wordlist
from solver.loading import load_adviser, load_lexicon
from solver.wordle.book import openers_file
from solver.wordle.game import Game
from solver.wordle.rules import LENGTHS, Rules
from solver.words.language import ENGLISH, LANGUAGES
from solver.words.lexicon import words_file
from solver.words.word_set import WORD_SETS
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
    lexicon = load_lexicon(5, WORD_SETS[language.code])
    assert len(lexicon.weights) > 6000 and not lexicon.meanings
    assert set(map(len, lexicon.guesses)) == {5} and set("".join(lexicon.guesses)) == set(language.alphabet)
    assert lexicon.spellings and all(language.fold(each) == word for word, each in lexicon.spellings.items())


@each_language
def test_an_ordinary_word_is_likely_and_an_obscene_one_is_flagged(language):
    lexicon, (ordinary, obscene) = (
        load_lexicon(5, WORD_SETS[language.code]),
        ORDINARY_AND_OBSCENE[language.code],
    )
    assert lexicon.weights[ordinary] > 3000 and ordinary not in lexicon.offensive
    assert obscene in lexicon.offensive - lexicon.everyday


@pytest.mark.parametrize(("code", "word"), [("es", "libro"), ("it", "libro"), ("fr", "creee")])
def test_drawn_out_cries_are_no_words_but_three_letters_running_may_be(code, word):
    words = load_lexicon(5, WORD_SETS[code]).weights
    assert word in words
    assert not {"aaaaa", "aaaah", "noooo"} & words.keys()


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("word_set", WORD_SETS.values(), ids=WORD_SETS)
def test_every_length_has_words_and_their_openers(word_set, length):
    adviser = load_adviser(load_lexicon(length, word_set))
    words = adviser.lexicon.weights
    assert (
        len(words) > 1500 and set(map(len, words)) == {length} and not word_set.language.stray("".join(words))
    )
    assert len(adviser.lexicon.everyday) > 300
    for everyday in (True, False):
        for hard in (True, False):
            assert (
                len(adviser.preferring(everyday).at_hand(Game(Rules(length, hard=hard, word_set=word_set))))
                > 1
            )


@each_language
def test_roman_numerals_and_web_noise_are_left_out(language):
    for word in "xviii", "xxiii", "viii", "lxxxiv", "https", "html", "hahahaha", "jajaja", "kkkkk":
        assert word not in load_lexicon(len(word), WORD_SETS[language.code]).weights


@pytest.mark.parametrize(
    ("code", "word"), [("fr", "viols"), ("fr", "violer"), ("es", "porno"), ("de", "nazis")]
)
def test_an_embarrassing_word_is_listed_but_is_no_everyday_one(code, word):
    lexicon = load_lexicon(len(word), WORD_SETS[code])
    assert word in lexicon.embarrassing and word not in lexicon.everyday


@pytest.mark.parametrize(
    ("code", "word"),
    [
        ("es", "martillo"),
        ("es", "negro"),
        ("pt", "cerveja"),
        ("fr", "envoyer"),
        ("it", "regina"),
        ("nl", "schatje"),
    ],
)
def test_an_ordinary_word_that_is_also_slang_is_not_masked(code, word):
    assert word in load_lexicon(len(word), WORD_SETS[code]).everyday


def test_german_has_each_word_in_both_spellings():
    assert "rübe" in load_lexicon(4, WORD_SETS["de"]).weights
    assert (
        "ruebe"
        in load_lexicon(5, WORD_SETS["de-ae"]).weights.keys()
        - load_lexicon(5, WORD_SETS["de"]).weights.keys()
    )
    assert "groesse" in load_lexicon(7, WORD_SETS["de-ae"]).weights


def test_all_six_weigh_under_2_mb_as_they_are_sent():
    names = [name(5, WORD_SETS[each.code]) for each in OTHERS for name in (words_file, openers_file)]
    assert sum(len(gzip.compress(read_wordlist(name).encode())) for name in names) < 2_000_000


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
