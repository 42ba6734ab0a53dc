"""The committed word file."""

import re
from hashlib import sha256

import pytest

from solver.files import read_wordlist


@pytest.fixture(scope="module")
def likeliest(lexicon):
    return sorted(lexicon.weights, key=lambda word: -lexicon.weights[word])[:2500]


def test_lines_are_well_formed_sorted_and_distinct():
    lines = [line for line in read_wordlist("words5.tsv").splitlines() if not line.startswith("#")]
    shape = re.compile(r"[a-z]{5}\t([1-9]\d*)?\t(0|[1-9]\d{0,3}|10000)\te?n?o?b?x?\t[^\t]*")
    assert [line for line in lines if not shape.fullmatch(line)] == []
    words = [line[:5] for line in lines]
    assert words == sorted(set(words))


def test_file_is_small_enough_to_fetch_at_start_up():
    assert len(read_wordlist("words5.tsv").encode()) < 500_000


def test_unflagged_words_are_exactly_enable(lexicon):
    words = sorted(lexicon.weights.keys() - lexicon.newer)
    assert len(words) == 8636
    digest = sha256("".join(f"{word}\n" for word in words).encode()).hexdigest()
    assert digest == "7e61927ebc2212faf51e8b050cf9d852dea3cfeb46d20a36fa3f46c9cd31e29d"


def test_newer_words(lexicon):
    assert len(lexicon.newer) == 419
    assert {"email", "emoji", "ramen", "manga", "cyber", "inbox", "bicep", "admin", "intel"} <= lexicon.newer


@pytest.mark.parametrize("word", ["multi", "paleo", "oecus", "james", "spain", "fedex"])
def test_refused_words_and_names_are_not_added(lexicon, word):
    assert word not in lexicon.weights


def test_the_one_refused_enable_word_is_counted_but_never_advised(lexicon):
    assert lexicon.weights.keys() - set(lexicon.guesses) == {"hafis"}
    assert lexicon.weights["hafis"] == 0


def test_well_known_openers_may_be_guessed_but_are_never_answers(lexicon):
    assert set(lexicon.guesses) - lexicon.weights.keys() == {"roate", "salet", "soare", "tarse"}


def test_ranks_follow_frequency_without_gaps(lexicon):
    assert sorted(lexicon.ranks.values()) == list(range(1, len(lexicon.ranks) + 1))
    assert sorted(lexicon.ranks, key=lexicon.ranks.get)[:3] == ["about", "other", "which"]


def test_slurs_and_obscenities_are_flagged_and_left_unexplained(lexicon):
    assert {"bitch", "whore", "kikes", "dagos", "cunts", "faggy"} <= lexicon.offensive
    assert not lexicon.offensive & lexicon.meanings.keys()


def test_innocent_words_on_the_offensive_lists_are_not_flagged(lexicon):
    assert not lexicon.offensive & {"adult", "black", "fairy", "grope", "loser", "pansy", "skeet", "sooty"}


@pytest.mark.parametrize(
    ("word", "form"), [("house", "years"), ("chaos", "hands"), ("speed", "asked"), ("abyss", "boxes")]
)
def test_regular_inflections_are_marked_down_but_lookalikes_are_not(lexicon, word, form):
    assert lexicon.weights[word] > 5 * lexicon.weights[form]


def test_words_people_know_outweigh_obscure_ones(lexicon):
    known = min(lexicon.weights[word] for word in ["route", "gizmo", "email", "swore"])
    assert known > 20 * max(lexicon.weights[word] for word in ["murre", "aalii", "xylyl"])


@pytest.mark.parametrize("word", ["larch", "sedge", "xylem", "sitar"])
def test_familiar_words_keep_a_tenth_of_the_top_weight(lexicon, word):
    assert lexicon.weights[word] > max(lexicon.weights.values()) / 10


def test_everyday_words_are_those_that_most_people_know(lexicon):
    assert {"crane", "where", "years", "baked"} <= lexicon.everyday
    assert not lexicon.everyday & {"fugio", "gavot", "topis", "tarse", "raped", *lexicon.offensive}


def test_everyday_and_likeliest_words_all_have_meanings(lexicon, likeliest):
    assert {*likeliest, *lexicon.everyday} - lexicon.offensive - lexicon.meanings.keys() == set()


def test_meanings_are_short_whole_lines_without_examples(lexicon):
    for text in lexicon.meanings.values():
        assert len(text) <= 80 and '"' not in text, text
        assert text.count("(") == text.count(")") and text[-1] not in " ,;:", text


@pytest.mark.parametrize(
    ("word", "phrase"),
    [
        ("crane", "lifts and moves"),  # not the poet
        ("china", "porcelain"),  # not the country
        ("forge", "furnace"),
        ("route", "line of travel"),
        ("rogue", "scoundrel"),
        ("adieu", "farewell"),
        ("fairy", "small being"),  # not the slur
        ("maple", "trees"),  # not the timber
        ("glove", "covers the hand"),  # not the baseball fielder's
        ("owner", "someone who owns"),  # not a comparative
        ("murre", "diving bird"),  # however rare
        ("where", "what place"),  # not in WordNet
        ("texas", "deckhouse"),  # only a name in WordNet
        ("tarry", "linger"),
        ("adder", "snake"),
        ("sweep", "broom"),
        ("swept", "past tense of sweep: clean with a broom"),
        ("years", "plural of year: "),
        ("women", "plural of woman: "),
        ("baked", "past tense of bake: "),
        ("hoped", "past tense of hope: "),
        ("swore", "past tense of swear: "),
        ("cuter", "comparative of cute: "),
    ],
)
def test_meaning_is_the_everyday_one(lexicon, word, phrase):
    assert phrase in lexicon.meaning(word)
