import csv
import io
import json

import pytest

from solver.hangman.audit import audit_bank
from solver.hangman.export import audit_csv, audit_json
from solver.work import finish

BANK = "[sports]\nrowing\nRowing\ngolf\ngym\n[other]\ngolf\nISO9000\nshit\nnew zealand"


@pytest.fixture
def audit_of(read, offensive):
    return lambda text: finish(audit_bank(read(text), offensive))


def test_counts(audit_of):
    audit = audit_of(BANK)
    assert (audit.overall.entries, audit.distinct, audit.with_a_or_e) == (8, 6, 1)
    assert audit.lengths == {3: 1, 4: 3, 6: 2, 7: 1, 10: 1}
    assert (audit.longest, audit.no_vowel) == (["new zealand"], ["gym"])
    assert (audit.overall.coverage["n"], audit.categories["sports"].coverage["o"]) == (3, 3)


def test_duplicates_and_problems(audit_of):
    audit = audit_of(BANK)
    assert audit.duplicates == ["rowing", "golf"]
    assert audit.duplicates_within == [("rowing", "sports")]
    assert audit.duplicates_across == {"golf": ["sports", "other"]}
    assert [(problem.word, problem.reason) for problem in audit.problems] == [
        ("rowing", "duplicate in sports"),
        ("iso9000", "digits cannot be guessed: 9 0"),
        ("shit", "offensive; never drawn in the game"),
    ]


def test_a_word_repeated_in_its_second_category(audit_of):
    assert audit_of("[a]\ncat\n[b]\ncat\ncat\ncat").duplicates_within == [("cat", "b")]


def test_each_opening_letter_assumes_that_the_earlier_ones_missed(audit_of):
    letters = audit_of("ab\nab\nab\ncd\ncd\nef\nz\nzz9\ngh\nax").overall
    assert (letters.opening, letters.all_miss) == ("acz", 0.2)


def test_the_hardest_words_are_played_past_the_sixth_miss(audit_of):
    assert audit_of("\n".join(f"{letter}ill" for letter in "bdfghkmpt")).hardest[:2] == [
        ("till", 8),
        ("pill", 7),
    ]


def test_json(audit_of):
    facts = json.loads(finish(audit_json(audit_of(BANK))))
    assert facts["lengths"]["4"] == 3
    assert facts["categories"]["sports"]["opening"] == ["g", "o", "i"]
    assert facts["categories"]["sports"]["coverage_percent"]["o"] == 75
    assert facts["problems"][1]["word"] == "iso9000"


@pytest.mark.parametrize("delimiter", ",;")
def test_csv_keeps_text_as_text(audit_of, delimiter):
    words = ["=1+1", "+a", "-a", "@sum(a1)", "007", 'x;=1+"1"', "\t=cmd"]
    text = finish(audit_csv(audit_of(json.dumps({"=evil()": words}))))
    cells = {cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row}
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@\t"))]
    assert "'007" in text and "'=evil()" in text
