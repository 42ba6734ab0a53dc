"""Banks as people have them. cases/expected.json says what each file must give."""

import json
from pathlib import Path

import pytest

from solver.banks import read_text
from solver.banks.alternatives import distinct_layouts
from solver.banks.exported import export_list
from solver.errors import InputError
from solver.tables.formats import open_file
from solver.work import finish
from tests.banks.files import read_bank
from tests.banks.test_reader import clued

CASES = Path(__file__).with_name("cases")
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))


def having(key):
    return [name for name, case in EXPECTED.items() if key in case]


def read_case(name):
    return finish(read_bank((CASES / name).read_bytes(), name))


def by_category(bank):
    return {name.lower(): [e.word for e in bank.entries if e.category == name] for name in bank.categories}


@pytest.mark.parametrize("name", having("bank"))
def test_a_file_gives_its_bank_opened_pasted_and_exported(name):
    bank = read_case(name)
    assert by_category(bank) == EXPECTED[name]["bank"]
    assert finish(read_text((CASES / name).read_text(encoding="utf-8"))) == bank
    again = finish(read_text(finish(export_list(bank))))
    assert (by_category(again), clued(again)) == (by_category(bank), clued(bank))


@pytest.mark.parametrize("name", having("refused"))
def test_a_file_with_nothing_playable_is_refused(name):
    with pytest.raises(InputError, match=EXPECTED[name]["refused"]):
        read_case(name)


@pytest.mark.parametrize(
    ("name", "other"),
    [("comma-lines.txt", "rows"), ("row-per-category.csv", "columns"), ("plural-first.txt", "blocks")],
)
def test_an_ambiguous_file_offers_its_other_readings(name, other):
    table = finish(open_file((CASES / name).read_bytes(), name))
    assert other in list(finish(distinct_layouts(table)))[1:]


@pytest.mark.parametrize(
    ("name", "clue"),
    [
        ("hints.js", "It keeps a ship in place."),
        ("dash-pairs.txt", "Nairobi"),
        ("spelling-word.csv", "a pet"),
        ("terms.tsv", "movement of water through a membrane"),
        ("parallel-hints.json", "a pet"),
    ],
)
def test_clues_stay_with_their_words(name, clue):
    bank = read_case(name)
    assert bank.entries[0].clue == clue and all(entry.clue for entry in bank.entries)


@pytest.mark.parametrize(
    ("name", "clues"),
    [
        ("two-meanings.txt", ["To take something for a while", "To get money from a bank"]),
        ("null-hint.yaml", ["", "moos"]),
        ("first-without-clue.txt", ["", "a wading bird"]),
        ("anki.txt", ["a lamp with a handle", "where fruit trees grow"]),
    ],
)
def test_each_entry_has_its_own_clue_or_none(name, clues):
    assert [entry.clue for entry in read_case(name).entries[:2]] == clues


def test_prose_and_advice_are_listed():
    assert read_case("weeks.md").left_out == (
        ("Autumn spellings", "a title"),
        ("Silent letters and doubled letters", "a sentence"),
        ("Words with a soft c", "a sentence"),
    )
    assert ("Read each word aloud twice", "advice") in read_case("with-advice.md").left_out
