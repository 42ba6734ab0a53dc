from collections import Counter
from hashlib import sha256

import pytest

from solver.files import read_wordlist
from solver.hangman.audit import audit_bank
from solver.hangman.bank import parse_meanings
from solver.hangman.offensive import is_offensive
from solver.work import finish


def test_the_built_in_bank(built_in, offensive):
    audit = finish(audit_bank(built_in, offensive))
    sizes = Counter(entry.category for entry in built_in.entries)
    assert sizes == dict.fromkeys(["animals", "countries", "foods", "sports", "colors"], 50)
    assert all(entry.word.isalpha() and 4 <= len(entry.word) <= 10 for entry in built_in.entries)
    assert audit.duplicates_across == {"salmon": ["foods", "colors"], "olive": ["foods", "colors"]}
    assert audit.problems == []


def test_every_entry_has_a_meaning(built_in):
    meanings = parse_meanings(read_wordlist("bank-meanings.tsv"))
    assert {key for key, meaning in meanings.items() if meaning} == {entry[:2] for entry in built_in.entries}


def test_the_dictionary_is_all_of_enable(dictionary):
    words = {length: finish(dictionary.index("_" * length)).words for length in range(2, 30)}
    assert sum(map(len, words.values())) == 172_820
    digest = sha256("".join(f"{word}\n" for word in sorted(words[5])).encode()).hexdigest()
    assert digest == "7e61927ebc2212faf51e8b050cf9d852dea3cfeb46d20a36fa3f46c9cd31e29d"


@pytest.mark.parametrize("word", ["shit", "motherfucker", "holy shit", "bull-shit", "a blow job", "bitch's"])
def test_offensive(word, offensive):
    assert is_offensive(word, offensive)


@pytest.mark.parametrize(
    "word", ["scunthorpe", "kumquat", "jelly donut", "black", "who're", "pen is", "spit"]
)
def test_innocent(word, offensive):
    assert not is_offensive(word, offensive)
