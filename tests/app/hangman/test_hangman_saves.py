import json

import pytest

from solver.app.hangman.saves import BANK_STAMP, BANKS, CHOICES, GAME, LOG, QUERY, SEEN, STREAK, Query
from solver.app.storage.saves import UNREADABLE
from solver.files import ROOT
from solver.work import finish

BANK = BANKS["own"]


@pytest.fixture
def played(tab):
    """A tab that has stored something under every key."""
    tab.load("[pets]\ncat")
    tab.deal()
    tab.press("qcat")
    tab.saves.save(QUERY, Query("_a_", "e", 8, "own", "pets"))
    return tab


@pytest.mark.parametrize("form", [BANK, BANK_STAMP, CHOICES, GAME, LOG, QUERY, SEEN, STREAK])
def test_what_is_stored_reads_back(played, visit, form):
    assert visit().saves.load(form) == played.saves.load(form) != form.default


def test_the_released_versions_data_opens_whole(storage, visit):
    stored = json.loads((ROOT / "tests/browser/stored/version-1.json").read_text(encoding="utf-8"))
    for area in stored.values():
        storage.update({key.rpartition(":")[2]: text for key, text in area.items() if "hangman" in key})
    before, tab = dict(storage), visit()
    bank = finish(tab.library.open("own"))
    assert (bank.name, [entry.spelling for entry in bank.bank.entries]) == (
        "Pasted words",
        ["cat", "dog", "café au lait"],
    )
    assert tab.table.game.round == ("café au lait", "drinks", "z") and tab.table.as_chosen(tab.table.game)
    assert tab.saves.load(SEEN) == {"built-in": ("silver",), "own": ("cat", "cafe au lait")}
    assert (tab.saves.load(QUERY).pattern, storage) == ("_a__a_", before)

    tab.press("cafeulit")
    assert ([each.round.answer for each in tab.saves.load(LOG)], tab.table.streak) == (
        ["cat", "café au lait"],
        2,
    )
    assert tab.deal().round.answer == "dog"
    tab.load("owl")
    assert (visit().library.kept.names, tab.warnings) == ({"own": "Pasted words", "own-51": "mine.txt"}, [])


@pytest.mark.parametrize(
    ("form", "old", "new"),
    [
        (STREAK, "1", "-1"),
        (STREAK, "1", "1.5"),
        (STREAK, "1", "true"),
        (GAME, '"version": 2', '"version": 3'),
        (GAME, '"cat"', '"r2d2"'),
        (GAME, '"qcat"', '"qqcat"'),
        (GAME, '"qcat"', '"catq"'),
        (GAME, '"qcat"', '"Q"'),
        (GAME, "[1.0, ", "["),
        (GAME, "[1.0, ", "[NaN, "),
        (LOG, '"qcat"', '""'),
        (LOG, "2030-01-02", "soon"),
        (SEEN, '["cat"]', '"cat"'),
        (CHOICES, '"difficulty": ""', '"difficulty": "cruel"'),
        (BANK, "cat", "cut"),
        (QUERY, "8", "0"),
        (QUERY, '"own"', '"theirs"'),
    ],
)
def test_damage_is_reported_and_left_alone(played, visit, storage, form, old, new):
    damaged = storage[form.name] = storage[form.name].replace(old, new)
    again = visit()
    assert again.saves.load(form) == form.default
    again.load("dog")
    again.press(again.deal().round.answer)
    assert again.table.game.round.won
    assert (storage[form.name], again.warnings) == (damaged, [UNREADABLE])
