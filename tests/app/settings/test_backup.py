import json

import pytest

from solver.app.hangman.player import player_of
from solver.app.league.state import LEAGUES
from solver.app.lists.shelf import kept_lists
from solver.app.settings import backup
from solver.app.storage.slots import Format
from tests.app.hangman.steps import kept as kept_list
from tests.app.history.games import file_of, kept, played, with_history
from tests.app.storage.fixtures import opened
from tests.app.tab import Phone


def saved(tab):
    return tab.go("settings").tap("Save a backup").browser.saved[backup.NAME].encode()


def restored(tab, data):
    return tab.go("settings").choose(data, backup.NAME)


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_an_empty_device_gets_everything(version):
    old = opened(version)
    new = restored(Phone().open(), saved(old)).reload()
    here, there = (json.loads(saved(each))["stored"] for each in (new, old))
    anew = {name for name in there if name.startswith("list-openers")}
    assert {name: there[name] for name in there.keys() - anew} == here
    assert kept(new) == kept(old) and len(here) > 4 and here.keys() <= Format.lasting.keys()


def test_nothing_on_the_device_is_dropped_and_twice_is_as_once():
    tab = with_history(kept_list(Phone().open(), "owl\nwren", "Pasted words"), played("slate otter"))
    tab.tap("Solve").go("hangman").type("q")
    before, data = player_of(tab.page).game, saved(other := opened(4))
    once = dict(restored(tab, data).phone.storage)
    assert [each.name for each in kept_lists(tab.page).values()][:2] == ["Pasted words", "Pasted words 2"]
    assert len(kept_lists(tab.page)) == 4 and len(kept(tab)) == 1 + len(kept(other))
    assert tab.page[LEAGUES] == other.page[LEAGUES] and player_of(tab.go("hangman").page).game == before
    assert {key.partition("\t")[0] for key in player_of(tab.page).lessons} <= {"own-2", "own-3", "built-in"}
    assert dict(restored(tab, data).phone.storage) == once


def test_a_history_file_restores_too_and_the_room_is_shown(tab):
    assert len(kept(restored(tab, file_of(played("crane forge"))))) == 1
    assert tab.find("storage-used").text == "1 of about 5,200 KB used"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG", "not a Cluewise backup"),
        (b"[" * 50_000, "not a Cluewise backup"),
        (b'{"kind": "cluewise backup", "version": 2, "stored": {}}', "newer"),
        (b'{"kind": "cluewise backup", "version": 1, "stored": {"past": 1, "x": 2}}', "2 damaged parts"),
    ],
    ids=range(4),
)
def test_a_bad_file_is_told(tab, data, cause):
    assert cause in restored(tab, data).notice
