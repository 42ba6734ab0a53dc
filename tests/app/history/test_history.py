import json

import pytest

from solver.app.history import export
from solver.app.history.keeper import Keeper, Kept, hold, keep_waiting
from solver.app.history.past import PAST, Past, used_words
from solver.app.history.progress import progress, result_of
from solver.app.history.records import GameLog, Scores, Slip, new_record
from solver.app.remembering import erase_history, move_open_boards
from solver.app.storage.saves import FULL, Saves, StorageError
from solver.app.train.practice import PRACTICE, Practice
from solver.errors import InputError
from solver.language import LANGUAGES
from solver.wordle.game import Game
from solver.wordle.notation import game_after
from solver.wordle.rules import clues_for, rules_for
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
    return new_record(Game.of(clues), answer, f"2026-03-{day:02}T09:00:00", practice)._replace(scores=scores)


def stored(storage):
    return finish(GameLog(saves(storage)).games())


@pytest.fixture
def storage():
    return Memory()


@pytest.fixture
def log(storage):
    return GameLog(saves(storage))


GAMES = [
    played(LOST, "wight", day=3, scores=Scores(40, 30, 4, (Slip("trap", 60, 2), Slip("trap", 70, 3)))),
    played("crane speed forge", day=2, scores=Scores(90, 70, 4, (Slip("letters", 20, 2),))),
    played("crane moist", day=1, practice=True, scores=Scores(98, 80, 2)),
]


def test_games_come_back_whole_and_newest_first(storage, log):
    assert all(map(log.put, reversed(GAMES)))
    assert stored(storage) == GAMES
    erase_history(saves(storage))
    assert storage == {}


def test_a_game_of_several_boards_is_kept_exported_and_counted(storage, log):
    game = game_after(["planet", "bridge", "forest"], ["forest", "bridge"], rules_for(length=6, boards=2))
    assert new_record(game._replace(boards=tuple(each[:2] for each in game.boards)), None, "", False) is None
    text = finish(export.exported([kept := new_record(game, None, "2026-03-01T09:00:00", False)]))
    assert finish(export.imported(log, text.encode())) == "Imported 1 game."
    assert (stored(storage), kept.game) == ([kept], game)
    assert finish(progress([kept])).headline == "1 game · 100% won · 3.00 guesses a win"
    assert finish(progress([kept, *GAMES])).headline == "4 games · 75% won"


@pytest.mark.parametrize("code", ["es", "own"])
def test_a_record_keeps_its_language_and_is_no_english_past_answer(storage, log, code):
    rules = rules_for(language=LANGUAGES["es"]._replace(code=code))
    log.put(game := new_record(game_after(["señor"], ["señor"], rules), None, "2026-03-01T09:00:00"))
    assert (stored(storage), "history-answers" in storage) == ([game], False)


def test_the_file_carries_what_the_train_place_stores(log):
    def refuse(_):
        raise InputError("The puzzles are damaged.")

    data, merged = finish(export.exported(GAMES, {"games": [1]})).encode(), []
    assert finish(export.imported(log, data, refuse)) == "Imported 3 games. The puzzles are damaged."
    finish(export.imported(log, data, merged.append))
    assert merged == [{"games": [1]}]


def test_an_import_never_duplicates_a_game(storage, log):
    log.put(played("crane speed forge", day=9))
    text = finish(export.exported([*GAMES, GAMES[0]]))
    assert finish(export.imported(log, text.encode())) == "Imported 2 games. 2 games were here already."
    assert finish(export.imported(log, text.encode("utf-16"))).startswith("Imported 0 games.")
    assert len(stored(storage)) == 3


@pytest.mark.parametrize(
    "damage",
    [
        {"clues": []},
        {"clues": ["crane=bybbg"], "answer": None},
        {"clues": ["crane=bybbg", "planet=gggggg"]},
        {"answer": "zebra"},
        {"time": "2026-13-01T09:00:00"},
        {"rules": {"length": 5, "boards": 1, "turns": 99, "hard": False}},
        {"rules": {"length": 5, "boards": 1, "turns": 6, "hard": False, "language": "xx"}},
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
        (b'{"kind": "cluewise history", "version": 3}', "newer Cluewise"),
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
    log.remove(GAMES[0])
    assert used_words(device) == {"otter", "forge"}


def test_a_game_is_judged_without_its_own_answer_or_later_games(storage, log):
    for game in (*GAMES, played("slate otter")):
        log.put(game)
    saves(storage).save(PAST, Past(frozenset({"maple", "forge", "wight"}), from_games=True))
    assert finish(log.past_before(GAMES[1])) == {"maple", "otter"}
    assert finish(log.past_before(GAMES[2])) == set()


def lines(storage):
    return sorted(" ".join(game.guesses) for game in stored(storage))


def following(log, *games):
    keeper = Keeper(log, minds_rules=True)
    for game in games:
        keeper.played(played(game) if isinstance(game, str) else game)
    return keeper


def test_an_edit_changes_nothing_until_the_player_says(storage, log):
    keeper = following(log, "crame speed forge", played("crane speed forge", day=2))
    (before,) = stored(storage)
    assert (keeper.kept, before.guesses[0]) == (Kept.EDITED, "crame")
    keeper.correct()
    (after,) = stored(storage)
    assert (keeper.kept, after.guesses[0], after.id, after.time) == (
        Kept.YES,
        "crane",
        before.id,
        before.time,
    )
    assert finish(export.imported(log, finish(export.exported([before])).encode())).startswith("Imported 0")
    keeper.played(played("slate speed forge"))
    keeper.keep_as_another()
    assert lines(storage) == ["crane speed forge", "slate speed forge"]


@pytest.mark.parametrize("clears", [False, True])
def test_a_friend_s_game_is_not_counted_unasked(storage, log, clears):
    keeper = following(log, "crane moist forge")
    if clears:
        keeper.opened(None)
    keeper.played(played("slate pride gorge forge"))
    assert (keeper.kept, lines(storage)) == (Kept.EDITED, ["crane moist forge"])


@pytest.mark.parametrize("opener", ["crane", "slate"])
@pytest.mark.parametrize("practice", [False, True])
def test_typing_the_next_game_over_one_gives_both_and_none_between(storage, log, opener, practice):
    steps = [f"{opener} moose forge", f"{opener} train forge"]
    following(log, played("crane moist forge", practice=practice), *steps, f"{opener} train watch")
    assert lines(storage) == ["crane moist forge", f"{opener} train watch"]
    assert [game.practice for game in stored(storage) if game.answer == "watch"] == [False]


def test_a_record_keeps_its_rules_and_its_first_scores(storage, log):
    log.put(GAMES[1])
    hard = played("crane speed forge", day=2)._replace(rules=rules_for(hard=True))
    keeper = Keeper(log)
    keeper.played(hard)
    log.put_scores(GAMES[1], Scores(1, 1, 1))
    assert (keeper.kept, following(log, hard).kept, stored(storage)) == (Kept.YES, Kept.EDITED, [GAMES[1]])


def test_the_same_game_on_another_day_can_be_kept_too(storage, log):
    log.put(played("crane forge"))
    keeper = following(log, played("crane forge", day=9))
    assert keeper.kept is Kept.EARLIER
    keeper.keep_as_another()
    other = GameLog(saves(Memory()))
    assert (
        finish(export.imported(other, finish(export.exported(stored(storage))).encode()))
        == "Imported 2 games."
    )


def test_trying_other_words_in_an_old_game_leaves_it_alone(storage, log):
    log.put(GAMES[1])
    keeper = Keeper(log)
    keeper.opened(GAMES[1])
    keeper.played(played("crane route forge", day=9))
    assert stored(storage) == [GAMES[1]]


def test_a_deleted_game_stays_deleted_while_its_board_is_open(storage, log):
    keeper = following(log, "crane forge")
    log.remove(played("crane forge"))
    keeper.played(played("crane forge", day=2))
    assert (keeper.kept, stored(storage)) == (Kept.NO, [])


def test_a_lost_game_takes_its_answer_later(storage, log):
    log.put(played(LOST, "wight")._replace(answer=None))
    following(log, played(LOST, "wight", day=9))
    assert stored(storage) == [played(LOST, "wight")]


def test_turning_remember_on_keeps_the_games_that_are_on_the_boards(storage):
    tab = saves(Memory())
    for board, game in ("wordle", "crane forge"), ("review", "slate moist"), ("review", "slate train watch"):
        hold(tab, board, played(game))
    move_open_boards(tab, saves(storage))
    keep_waiting(saves(storage))
    assert lines(storage) == ["crane forge", "slate train watch"]


def test_a_game_that_was_finished_elsewhere_is_neither_won_nor_lost(storage, log):
    start, time = Game.of(clues_for(["crane", "merry"], "ferry")), "2026-03-05T09:00:00"
    assert not log.keep_unfinished(start, "otter", time)
    assert not log.keep_unfinished(Game(), "ferry", time)
    assert log.keep_unfinished(start, "ferry", time) and log.keep_unfinished(start, "ferry", time)
    (game,) = stored(storage)
    assert (game.guesses, game.answer, result_of(game)) == (["crane", "merry"], "ferry", "?/6")
    assert finish(progress([game])).headline == "1 game · 1 finished elsewhere"
    assert finish(progress([game, GAMES[1]])).headline.startswith("2 games · won 1 of 1 · 3.00 guesses")
    other = GameLog(saves(Memory()))
    finish(export.imported(other, finish(export.exported([game])).encode()))
    assert finish(other.games()) == [game]


def test_an_earlier_release_s_export_and_storage_hold_the_same_game(storage, log):
    old = {"time": "2026-03-01T09:00:00", "answer": "forge", "clues": ["crane=bybbg", "forge=ggggg"]}
    old |= {"turns": 7, "hard": True, "practice": False}
    old["scores"] = {"skill": 85, "luck": 82, "helper": 3, "slips": [["rushed", 29]]}
    storage["history-28"] = json.dumps({"version": 1, "data": [old]})
    (game,) = stored(storage)
    assert (game.rules, game.scores.slips) == (rules_for(turns=7, hard=True), (Slip("rushed", 29),))
    file = json.dumps({"kind": "cluewise history", "version": 1, "games": [old]}).encode()
    assert finish(export.imported(log, file)) == "Imported 0 games. 1 game was here already."
    assert log.stored(game) == game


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
    assert "same answer you took 2 guesses, and the helper " in finish(progress(GAMES[-1:])).versus_note
    assert found.openers == [("crane", 2, 2.5, 1), ("light", 1, 7, 0)]
    assert found.habit == "Walking into traps"
    assert found.habit_note.startswith("You risked a trap in 1 of your last 3 games.")
    assert finish(progress(GAMES[:1])).habit_note.startswith("You risked a trap in your last game.")


def test_a_game_that_another_tab_keeps_after_its_board_has_arrived_counts_as_kept(storage, log):
    game, keeper = played("crane forge"), Keeper(log)
    keeper.opened(game)
    assert keeper.kept is Kept.NO
    Keeper(GameLog(saves(storage))).played(game)
    keeper.played(game)
    assert (keeper.kept, len(stored(storage))) == (Kept.YES, 1)
