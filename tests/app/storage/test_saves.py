import json

import pytest

from solver.app.settings.state import SETTINGS, Settings
from solver.app.solve.state import GAMES_AT
from solver.app.storage.saves import DISCARDED, Saves
from solver.app.storage.slots import Format, Place
from solver.app.storage.texts import StorageError, Trouble
from tests.app.tab import Storage

HARD = Settings(hard=True)
ONE, TWO = Format("one", str, ""), Format("two", str, "")
REVIEW = Format("review", str, "", Place.BOARDS)


def saves_on(device, tab=None):
    return Saves(device, Storage() if tab is None else tab, "here:")


def refusing(storage, name):
    def put(key, text):
        if key == f"here:{name}":
            raise StorageError
        storage[key] = text

    storage.put = put
    return storage


def test_a_value_is_stored_with_its_version_and_seen_by_another_tab():
    first, second = saves_on(storage := Storage()), saves_on(storage)
    assert second.cell(SETTINGS).value == Settings()
    assert first.write({SETTINGS: HARD}) and json.loads(storage["here:settings"])["version"] == 1
    assert (list(second.refresh()), second.cell(SETTINGS).value) == ([SETTINGS], HARD)
    assert first.write({ONE: "a"}) and first.write({ONE: ""}) and list(storage) == ["here:settings"]


@pytest.mark.parametrize(
    "text",
    [
        *("", "{", "null", "[]", "7", "[" * 5000),
        *('{"version": 99, "data": {}}', '{"version": 0, "data": {}}'),
        *('{"version": 1, "data": {"hard": 1}}', '{"version": 1, "data": {"later": true}}'),
    ],
    ids=lambda text: text[:40],
)
def test_what_cannot_be_read_is_never_overwritten_until_it_is_discarded(text):
    saves = saves_on(storage := Storage({"here:settings": text}))
    assert not saves.write({SETTINGS: HARD})
    saves.refresh()
    assert (saves.cell(SETTINGS).value, storage["here:settings"]) == (HARD, text)
    assert (saves.trouble, saves.is_stored(SETTINGS)) == (Trouble.UNREADABLE, False)
    assert saves.write({SETTINGS: DISCARDED}) and (dict(storage), saves.trouble) == ({}, None)


@pytest.mark.parametrize(("fault", "trouble"), [("is_blocked", Trouble.BLOCKED), ("is_full", Trouble.FULL)])
def test_failing_storage_falls_back_to_memory_until_it_works_again(fault, trouble):
    setattr(storage := Storage(), fault, True)
    saves = saves_on(storage)
    assert not saves.write({SETTINGS: HARD})
    assert (saves.cell(SETTINGS).value, dict(storage), saves.trouble) == (HARD, {}, trouble)
    setattr(storage, fault, False)
    assert saves.write({ONE: "a"}) and (saves_on(storage).cell(SETTINGS).value, saves.trouble) == (HARD, None)


@pytest.mark.parametrize("or_nothing", [False, True])
def test_a_write_is_whole_or_not_at_all(or_nothing):
    saves = saves_on(storage := refusing(Storage(), "two"))
    saves.write({ONE: "old"})
    before = dict(storage)
    assert not saves.write({ONE: "new", TWO: "new"}, or_nothing)
    assert (dict(storage), saves.cell(ONE).value) == (before, "old" if or_nothing else "new")
    assert saves.write({SETTINGS: HARD}) and storage["here:one"] == before["here:one"]


def test_what_is_held_never_overwrites_what_another_tab_has_stored_since():
    first, second = saves_on(storage := Storage()), saves_on(storage)
    storage.is_full = True
    first.write({ONE: "first"})
    storage.is_full = False
    second.write({ONE: "second"})
    first.refresh()
    first.write({TWO: "more"})
    assert (first.cell(ONE).value, saves_on(storage).cell(ONE).value) == ("first", "second")


def test_remember_moves_the_boards_with_it_or_not_at_all():
    saves = saves_on(device := refusing(Storage(), "review"), tab := Storage())
    saves.write({REVIEW: "crane"})
    assert not saves.write({SETTINGS: Settings(remember=True)}, or_nothing=True)
    assert (list(device), list(tab)) == ([], ["here:review"])
    del device.put
    assert saves.write({SETTINGS: Settings(remember=True)}) and ("here:review" in device, list(tab)) == (
        True,
        [],
    )
    assert saves.write({SETTINGS: HARD}) and (list(device), saves.cell(REVIEW).value) == (
        ["here:settings"],
        "crane",
    )


def test_erasing_leaves_other_sites_alone():
    storage = Storage({"here:settings": "{", "there:settings": "1", "hangman_streak": "2"})
    saves_on(storage).erase()
    assert dict(storage) == {"there:settings": "1"}


@pytest.mark.parametrize(
    "rows", [[["crane", "bybbg", "crane"]], [["cr<ne", "bybbg", "crane"]] * 6, [["crane", "by", "crane"]] * 6]
)
def test_a_damaged_board_is_not_loaded(rows):
    saves = saves_on(Storage(), Storage({"here:board": json.dumps({"version": 1, "data": rows})}))
    assert (saves.cell(GAMES_AT["wordle"]).value, saves.trouble) == ({}, Trouble.UNREADABLE)


def test_older_data_climbs_through_each_later_upgrade():
    form = Format("steps", list[int], [], upgrades=(lambda data: [*data, 2], lambda data: [*data, 3]))
    for version, expected in [(1, [0, 2, 3]), (2, [0, 3]), (3, [0])]:
        assert form.read({"version": version, "data": [0]}) == expected
        assert form.written(expected) == {"version": 3, "data": expected}
