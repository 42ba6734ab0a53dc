import json

import pytest

from solver.app.saves import BLOCKED, FULL, UNREADABLE, Format, Shelf, StorageError
from solver.app.settings import SETTINGS, Settings
from solver.app.wordle.helper import BOARD

HARD = Settings(hard=True)


class Memory(dict):
    put, remove = dict.__setitem__, dict.__delitem__

    def names(self):
        return list(self)


def refuse(*_):
    raise StorageError


def shelf_on(storage):
    warnings = set()
    return Shelf(storage, "here:", warnings.add), warnings


def test_a_value_is_stored_with_its_version_and_seen_by_another_tab():
    storage = Memory()
    (first, _), (second, _) = shelf_on(storage), shelf_on(storage)
    assert second.load(SETTINGS) == Settings()
    first.save(SETTINGS, HARD)
    assert json.loads(storage["here:settings"])["version"] == 1
    assert second.load(SETTINGS) == HARD


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "null",
        "[]",
        "7",
        '{"version": 99, "data": {}}',
        '{"version": 0, "data": {}}',
        '{"version": 1, "data": {"hard": 1}}',
        '{"version": 1, "data": {"later": true}}',
        '{"version": 1, "data": []}',
        "[" * 5000,
    ],
    ids=lambda text: text[:40],
)
def test_what_cannot_be_read_is_never_overwritten(text):
    storage = Memory({"here:settings": text})
    shelf, warnings = shelf_on(storage)
    shelf.save(SETTINGS, HARD)
    assert (shelf.load(SETTINGS), storage["here:settings"], warnings) == (HARD, text, {UNREADABLE})


@pytest.mark.parametrize(("method", "warning"), [("get", BLOCKED), ("put", FULL)])
def test_failing_storage_falls_back_to_memory(method, warning):
    storage = Memory()
    setattr(storage, method, refuse)
    shelf, warnings = shelf_on(storage)
    shelf.save(SETTINGS, HARD)
    assert (shelf.load(SETTINGS), storage, warnings) == (HARD, {}, {warning})


def test_erasing_leaves_other_sites_alone():
    storage = Memory({"here:settings": "{", "there:settings": "1", "plain": "2"})
    shelf_on(storage)[0].erase("plain")
    assert storage == {"there:settings": "1"}


@pytest.mark.parametrize(
    "rows", [[["crane", "bybbg", "crane"]], [["cr<ne", "bybbg", "crane"]] * 6, [["crane", "by", "crane"]] * 6]
)
def test_a_damaged_board_is_not_loaded(rows):
    shelf, warnings = shelf_on(Memory({"here:board": json.dumps({"version": 1, "data": rows})}))
    assert shelf.load(BOARD).sheet.blank
    assert warnings == {UNREADABLE}


def test_older_data_climbs_through_each_later_upgrade():
    form = Format("steps", [], list, list, upgrades=(lambda data: [*data, 2], lambda data: [*data, 3]))
    for version, expected in [(1, [0, 2, 3]), (2, [0, 3]), (3, [0])]:
        storage = Memory({"here:steps": json.dumps({"version": version, "data": [0]})})
        shelf, warnings = shelf_on(storage)
        assert (shelf.load(form), warnings) == (expected, set())
        shelf.save(form, expected)
        assert json.loads(storage["here:steps"]) == {"version": 3, "data": expected}


def test_a_damaged_value_can_be_forgotten_and_put_back():
    storage = Memory({"here:settings": "{"})
    shelf, _ = shelf_on(storage)
    assert shelf.is_damaged(SETTINGS)
    text = shelf.forget("settings")
    assert (storage, shelf.is_damaged(SETTINGS)) == ({}, False)
    assert shelf.put_back("settings", text) and storage == {"here:settings": "{"}


def test_a_value_is_handed_over_only_if_the_other_shelf_takes_it():
    here, there, full = Memory(), Memory(), Memory()
    full.put = refuse
    shelf, _ = shelf_on(here)
    shelf.save(SETTINGS, HARD)
    refusing, warnings = shelf_on(full)
    shelf.hand_over("settings", refusing)
    assert (shelf.load(SETTINGS), warnings) == (HARD, {FULL})
    shelf.hand_over("settings", shelf_on(there)[0])
    assert (here, shelf_on(there)[0].load(SETTINGS)) == ({}, HARD)
