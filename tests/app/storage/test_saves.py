import json

import pytest

from solver.app.entry.stored import ONE_BOARD
from solver.app.settings.state import SETTINGS, Settings
from solver.app.storage.saves import BLOCKED, FULL, UNREADABLE, Format, Saves, StorageError

HARD = Settings(hard=True)


class Memory(dict):
    put, remove = dict.__setitem__, dict.__delitem__

    def names(self):
        return list(self)


def refuse(*_):
    raise StorageError


def saves_on(storage):
    warnings = set()
    return Saves(storage, "here:", warnings.add), warnings


def test_a_value_is_stored_with_its_version_and_seen_by_another_tab():
    storage = Memory()
    (first, _), (second, _) = saves_on(storage), saves_on(storage)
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
    saves, warnings = saves_on(storage)
    saves.save(SETTINGS, HARD)
    assert (saves.load(SETTINGS), storage["here:settings"], warnings) == (HARD, text, {UNREADABLE})


@pytest.mark.parametrize(("method", "warning"), [("get", BLOCKED), ("put", FULL)])
def test_failing_storage_falls_back_to_memory(method, warning):
    storage = Memory()
    setattr(storage, method, refuse)
    saves, warnings = saves_on(storage)
    saves.save(SETTINGS, HARD)
    assert (saves.load(SETTINGS), storage, warnings) == (HARD, {}, {warning})


def test_erasing_leaves_other_sites_alone():
    storage = Memory({"here:settings": "{", "there:settings": "1", "plain": "2"})
    saves_on(storage)[0].erase("plain")
    assert storage == {"there:settings": "1"}


@pytest.mark.parametrize(
    "rows", [[["crane", "bybbg", "crane"]], [["cr<ne", "bybbg", "crane"]] * 6, [["crane", "by", "crane"]] * 6]
)
def test_a_damaged_board_is_not_loaded(rows):
    saves, warnings = saves_on(Memory({"here:board": json.dumps({"version": 1, "data": rows})}))
    assert saves.load(ONE_BOARD).entry.blank
    assert warnings == {UNREADABLE}


def test_older_data_climbs_through_each_later_upgrade():
    form = Format("steps", [], list, list, upgrades=(lambda data: [*data, 2], lambda data: [*data, 3]))
    for version, expected in [(1, [0, 2, 3]), (2, [0, 3]), (3, [0])]:
        storage = Memory({"here:steps": json.dumps({"version": version, "data": [0]})})
        saves, warnings = saves_on(storage)
        assert (saves.load(form), warnings) == (expected, set())
        saves.save(form, expected)
        assert json.loads(storage["here:steps"]) == {"version": 3, "data": expected}


def test_a_damaged_value_can_be_forgotten_and_put_back():
    storage = Memory({"here:settings": "{"})
    saves, _ = saves_on(storage)
    assert saves.is_damaged(SETTINGS)
    text = saves.forget("settings")
    assert (storage, saves.is_damaged(SETTINGS)) == ({}, False)
    assert saves.put_back("settings", text) and storage == {"here:settings": "{"}


def test_a_value_is_handed_over_only_if_the_other_shelf_takes_it():
    here, there, full = Memory(), Memory(), Memory()
    full.put = refuse
    saves, _ = saves_on(here)
    saves.save(SETTINGS, HARD)
    refusing, warnings = saves_on(full)
    saves.hand_over("settings", refusing)
    assert (saves.load(SETTINGS), warnings) == (HARD, {FULL})
    saves.hand_over("settings", saves_on(there)[0])
    assert (here, saves_on(there)[0].load(SETTINGS)) == ({}, HARD)
