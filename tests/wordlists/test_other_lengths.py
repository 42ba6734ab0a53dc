"""The committed files of four, six, seven and eight letters."""

import re

import pytest

from solver.files import read_wordlist

COUNTS = {4: 3903, 6: 15232, 7: 23109, 8: 28420}


@pytest.fixture(scope="module")
def rows():
    """Every word's weight, flags and meaning."""
    lines = (line for length in COUNTS for line in lines_of(length))
    cells = (line.split("\t") for line in lines)
    return {word: (int(weight), flags, meaning) for word, _, weight, flags, meaning in cells}


def lines_of(length):
    return [line for line in read_wordlist(f"words{length}.tsv").splitlines() if not line.startswith("#")]


@pytest.mark.parametrize("length", COUNTS)
def test_a_file_holds_enable_in_order_and_stays_small(length):
    lines = lines_of(length)
    shape = re.compile(rf"[a-z]{{{length}}}\t([1-9]\d*)?\t([1-9]\d{{0,3}}|10000)\t[eo]?b?\t[^\t\"]{{0,80}}")
    assert [line for line in lines if not shape.fullmatch(line)] == []
    groups = (line.split("\t") for line in read_wordlist("enable.txt").splitlines())
    enable = [word for group in groups if group[0] == "_" * length for word in group[2].split()]
    assert [line[:length] for line in lines] == sorted(enable)
    assert len(lines) == COUNTS[length]
    assert sum(map(len, lines)) < 750_000


def test_everyday_words_have_meanings_and_offensive_ones_have_none(rows):
    assert [word for word, (_, flags, meaning) in rows.items() if flags == "e" and not meaning] == []
    assert [word for word, (_, flags, meaning) in rows.items() if flags == "o" and meaning] == []


@pytest.mark.parametrize(
    ("words", "flags"),
    [
        ("tree cats garden jumped because elephant", "e"),
        ("fuck dago faggot bitches shittier quadroon", "o"),
        ("ankh quokka shittah snigger zymology", ""),
        ("suicide condom", "b"),
    ],
)
def test_flags(rows, words, flags):
    assert {word: rows[word][1] for word in words.split()} == dict.fromkeys(words.split(), flags)


@pytest.mark.parametrize(
    ("word", "other"),
    [
        ("news", "days"),
        ("need", "used"),
        ("series", "things"),
        ("hundred", "visited"),
        ("analysis", "students"),
        ("garden", "quokka"),
        ("window", "boston"),
    ],
)
def test_plain_known_words_far_outweigh_regular_forms_rare_words_and_names(rows, word, other):
    assert rows[word][0] > 10 * rows[other][0]


@pytest.mark.parametrize(
    ("word", "meaning"),
    [
        ("cats", "plural of cat"),
        ("went", "past tense of go"),
        ("visited", "past tense of visit"),
        ("mimicked", "past tense of mimic"),
        ("children", "plural of child: "),
        ("because", "for the reason that"),
    ],
)
def test_meanings(rows, word, meaning):
    assert rows[word][2].startswith(meaning)
