import json

import pytest

from solver.app.remembering import erase_history, move_open_boards
from solver.app.saves import FULL, Saves, StorageError
from solver.app.wordle.history import export
from solver.app.wordle.history.keeper import Keeper
from solver.app.wordle.history.past import PAST, Past, used_words
from solver.app.wordle.history.progress import progress
from solver.app.wordle.history.records import GameLog, Scores, finished_game
from solver.app.wordle.train.practice import PRACTICE, Practice
from solver.errors import InputError
from solver.wordle.game import Game
from solver.wordle.notation import game_after
from solver.wordle.rules import Clue, clues_for, rules_for
from solver.work import finish

LOST = "light might night sight fight right"


class Memory(dict):
    full = False

    def put(self, key, text):
        if self.full:
            raise StorageError
        self[key] = text

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return list(self)


def saves(storage, warnings=None):
    return Saves(storage, "", pytest.fail if warnings is None else warnings.append)


def played(guesses, answer=None, day=1, practice=False, scores=None):
    answer = answer or guesses.split()[-1]
    clues = clues_for(guesses.split(), answer)
    return finished_game(Game.of(clues), answer, f"2026-03-{day:02}T09:00:00", practice)._replace(
        scores=scores
    )


def stored(storage):
    return finish(GameLog(saves(storage)).games())


@pytest.fixture
def storage():
    return Memory()


@pytest.fixture
def log(storage):
    return GameLog(saves(storage))


GAMES = [
    played(LOST, "wight", day=3, scores=Scores(40, 30, 4, (("trap", 60), ("trap", 70)))),
    played("crane speed forge", day=2, scores=Scores(90, 70, 4, (("letters", 20),))),
    played("crane moist", day=1, practice=True, scores=Scores(98, 80, 2)),
]


def test_games_come_back_whole_and_newest_first(storage, log):
    assert all(map(log.put, reversed(GAMES)))
    assert stored(storage) == GAMES
    erase_history(saves(storage))
    assert storage == {}


def test_a_game_of_several_boards_is_kept_exported_and_counted(storage, log):
    game = game_after(["planet", "bridge", "forest"], ["forest", "bridge"], rules_for(length=6, boards=2))
    assert (
        finished_game(game._replace(boards=tuple(each[:2] for each in game.boards)), None, "", False) is None
    )
    text = finish(export.exported([kept := finished_game(game, None, "2026-03-01T09:00:00", False)]))
    assert finish(export.imported(log, text.encode())) == "Imported 1 game."
    assert (stored(storage), kept.game) == ([kept], game)
    assert finish(progress([kept])).headline == "1 game · 100% won · 3.00 guesses a win"


def test_an_import_never_duplicates_a_game(storage, log):
    log.put(GAMES[1]._replace(time="2026-04-01T10:00:00", scores=None))
    text = finish(export.exported([*GAMES, GAMES[0]]))
    assert finish(export.imported(log, text.encode())) == "Imported 2 games. 2 games were here already."
    assert finish(export.imported(log, text.encode("utf-16"))).startswith("Imported 0 games.")
    assert len(stored(storage)) == 3


@pytest.mark.parametrize(
    "damage",
    [
        {"clues": []},
        {"clues": ["crane=bybbg"]},
        {"clues": ["crane=bybbg", "planet=gggggg"]},
        {"answer": "zebra"},
        {"time": "2026-13-01T09:00:00"},
        {"turns": 99},
        {"scores": {"skill": "<b>"}},
    ],
)
def test_a_damaged_game_is_counted_and_the_others_come_in(log, damage):
    content = json.loads(finish(export.exported(GAMES)))
    content["games"][0] |= damage
    message = finish(export.imported(log, json.dumps(content, indent=2).encode()))
    assert message == "Imported 2 games. 1 game could not be read."


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG", "not a Cluewise history"),
        (b"[" * 100_000, "not a Cluewise history"),
        (b'{"kind": "cluewise history", "version": 1, "games": [{}, ', "cut short"),
        (b'{"games": []}', "not a Cluewise history"),
        (b'{"kind": "cluewise history", "version": 2}', "newer Cluewise"),
        (b" " * 5_000_001, "over 5 MB"),
    ],
    ids=range(6),
)
def test_another_file_is_refused(log, data, cause):
    with pytest.raises(InputError, match=cause):
        finish(export.imported(log, data))


def test_full_storage_is_told_and_the_games_can_still_be_exported(storage):
    log = GameLog(saves(storage, warnings := []))
    log.put(GAMES[2])
    storage.full = True
    assert not log.put(GAMES[1])
    message = finish(export.imported(log, finish(export.exported(GAMES)).encode()))
    assert "1 game will last only until you leave" in message
    assert FULL in warnings
    assert finish(log.games()) == GAMES
    assert stored(storage) == GAMES[2:]


def test_remembered_answers_count_as_past_only_if_asked(storage, log):
    device = saves(storage)
    for game in GAMES:
        log.put(game)
    assert used_words(device) == set()
    device.save(PAST, Past(frozenset({"otter"}), from_games=True))
    assert used_words(device) == {"otter", "wight", "forge"}
    assert used_words(device, own_answer="forge") == {"otter", "wight"}
    log.put(played("slate forge"))
    assert "forge" in used_words(device, own_answer="forge")
    log.remove(GAMES[0])
    assert used_words(device) == {"otter", "forge"}


def test_a_correction_replaces_the_game_and_another_game_does_not(storage, log):
    keeper = Keeper(log)
    for guesses in ("crame speed forge", "crane speed forge", "crane moist"):
        keeper.finished(played(guesses))
    assert sorted(game.guesses for game in stored(storage)) == [
        ["crane", "moist"],
        ["crane", "speed", "forge"],
    ]


def test_a_win_by_a_slip_of_the_finger_is_taken_back(storage, log):
    keeper, game = Keeper(log), played("crane forge")
    keeper.finished(game)
    keeper.in_play(Game.of(game.clues[:1]))
    assert stored(storage) == [game]
    keeper.in_play(Game.of((game.clues[0], Clue("forge", "bgggg"))))
    assert stored(storage) == []


def test_trying_other_words_in_an_old_game_leaves_it_alone(storage, log):
    log.put(GAMES[1])
    keeper = Keeper(log)
    keeper.start_from(GAMES[1])
    keeper.finished(played("crane route forge"))
    assert stored(storage) == [GAMES[1]]


def test_a_deleted_game_stays_deleted_while_its_board_is_open(storage, log):
    keeper = Keeper(log)
    keeper.finished(played("crane forge"))
    log.remove(played("crane forge"))
    keeper.finished(played("crane forge", day=2))
    assert stored(storage) == []


def test_a_lost_game_takes_its_answer_later(storage, log):
    log.put(played(LOST, "wight")._replace(answer=None))
    Keeper(log).finished(played(LOST, "wight", day=9))
    assert stored(storage) == [played(LOST, "wight")]


def test_turning_off_leaves_no_open_board_on_the_device(storage):
    device, tab = saves(storage), saves(Memory())
    device.save(PRACTICE, Practice("forge"))
    move_open_boards(device, tab)
    assert (storage, tab.load(PRACTICE)) == ({}, Practice("forge"))


def test_progress():
    found = finish(progress(GAMES))
    assert found.headline == "3 games · 67% won · 2.50 guesses a win"
    assert [bar.figure for bar in found.distribution] == list("0110001")
    assert found.trend == [(98, 80), (90, 70), (40, 30)]
    assert found.period == ("1 Mar 2026", "3 Mar 2026")
    assert [(bar.label, bar.figure) for bar in found.versus] == [
        ("Ahead", "1"),
        ("Level", "1"),
        ("Behind", "1"),
    ]
    assert "you took 4.00 guesses, and the helper 3.33" in found.versus_note
    assert found.openers == [("crane", 2, 2.5, 1), ("light", 1, 7, 0)]
    assert found.habit == "Walking into traps"
    assert found.habit_note.startswith("2 guesses in 3 games, and 87% of")
