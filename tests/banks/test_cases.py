"""Banks as people have them. cases/expected.json says what each file must give."""

import json
from pathlib import Path

import pytest

from solver.banks import read_bank, read_text
from solver.banks.alternatives import distinct_layouts
from solver.banks.exported import export_list
from solver.banks.forms import open_file
from solver.errors import InputError
from solver.work import finish

CASES = Path(__file__).with_name("cases")
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))


def having(key):
    return [name for name, case in EXPECTED.items() if key in case]


def read_case(name):
    return finish(read_bank((CASES / name).read_bytes(), name))


def by_category(bank):
    return {name: [e.word for e in bank.entries if e.category == name] for name in bank.categories}


@pytest.mark.parametrize("name", having("bank"))
def test_a_file_gives_its_bank_opened_pasted_and_exported(name):
    bank = read_case(name)
    assert by_category(bank) == EXPECTED[name]["bank"]
    assert finish(read_text((CASES / name).read_text(encoding="utf-8"))) == bank
    again = finish(read_text(finish(export_list(bank))))
    assert (by_category(again), again.clues, again.notes) == (by_category(bank), bank.clues, ())


@pytest.mark.parametrize("name", having("refused"))
def test_a_file_with_nothing_playable_is_refused(name):
    with pytest.raises(InputError, match=EXPECTED[name]["refused"]):
        read_case(name)


@pytest.mark.parametrize(
    ("name", "other"), [("comma-lines.txt", "rows"), ("row-per-category.csv", "columns")]
)
def test_an_ambiguous_file_offers_its_other_readings(name, other):
    document = finish(open_file((CASES / name).read_bytes(), name))
    assert other in list(distinct_layouts(document))[1:]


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
    assert (bank.clue(bank.entries[0]), len(bank.clues)) == (clue, len(bank.entries))


def test_prose_is_reported():
    assert read_case("weeks.md").notes == (
        "Line 1 ('Autumn spellings') was skipped as a title.",
        "Line 5 ('Silent letters and doubled letters') was skipped as prose.",
        "Line 13 ('Words with a soft c') was skipped as prose.",
    )
