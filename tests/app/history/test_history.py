import json

import pytest

from solver.app.board import words
from solver.app.history import export, log
from solver.app.history.past import PAST, Past, used_words
from solver.app.history.records import Scores, Slip, new_record
from solver.app.train.results import RESULTS
from solver.wordle.game import Game
from solver.wordle.notation import game_after
from solver.wordle.own_list import WordList, word_set_of
from solver.wordle.rules import clues_for, rules_for
from solver.words.word_set import WORD_SETS
from solver.work import finish
from tests.app.history.games import file_of, history_of, kept, played, released, reviewed, with_history
from tests.app.tab import PREFIX, File, Phone

LOST = "light might night sight fight right"
GAMES = [
    played(LOST, "wight", day=3, scores=Scores(40, 30, 4, (Slip("trap", 60, 2), Slip("trap", 70, 3)))),
    played("crane speed forge", day=2, scores=Scores(90, 70, 4, (Slip("letters", 20, 2),))),
    played("crane moist", day=1, practice=True, scores=Scores(98, 80, 2)),
]


def summary(tab):
    return tab.find("history-summary").text


def test_games_come_back_whole_and_newest_first_until_they_are_erased(tab):
    assert "Turn on Remember" in tab.go("history").find("history-empty").text
    assert tab.stored() == {}
    assert with_history(tab, *reversed(GAMES)).message == "Imported 3 games. Remembering is now on."
    assert (kept(tab.reload()), tab.words("game")) == (GAMES, ["wight", "forge", "moist"])
    tab.tap("Erase all…").tap("Yes, erase every game")
    assert (tab.message, tab.browser.focused) == ("The remembered games are erased.", "import")
    assert "No games yet" in tab.text
    assert not [name for name in tab.stored() if name.startswith("history")]


def test_a_deleted_game_keeps_its_row_with_undo(tab):
    with_history(tab, *GAMES).tap("Delete FORGE of 2 Mar 2026")
    assert (summary(tab)[:8], tab.find(id=tab.browser.focused).text) == ("1 game ·", "Undo")
    assert "Deleted FORGE of 2 Mar 2026." in tab.text
    tab.tap("Undo")
    assert (kept(tab), tab.find(id=tab.browser.focused)["data_word"]) == (GAMES, "forge")
    assert "Deleted" not in tab.tap("Delete FORGE").go("review").go("history").text


def test_a_change_that_the_storage_refuses_is_said_not_to_last(tab):
    with_history(tab, *GAMES).block_storage().tap("Delete FORGE")
    assert tab.notice.endswith("that change lasts only until you leave.")
    assert tab.tap("Erase all…").tap("Yes, erase every game").message == ""
    assert kept(tab.block_storage(False).reload()) == GAMES


def test_a_long_history_is_listed_in_parts_and_by_kind(tab, lexicon, tmp_path):
    tab.go("history").choose(history_of(lexicon, 50, tmp_path).read_bytes())
    assert len(tab.tap("Show more (30 left)").all("game")) == 40
    assert not tab.all(aria_label="Games shown")
    menu = with_history(tab, GAMES[2]).control("Games shown")
    assert [option.text for option in menu.children] == ["All games", "Practice", "Wordle"]
    assert tab.fill(menu, menu.children[1]["value"]).words("game") == ["moist"]


def test_games_are_reviewed_in_turn_and_a_lost_one_waits_for_its_answer(tab):
    hard = played("crane", day=5)._replace(rules=rules_for(hard=True))
    with_history(tab, hard, played("crane forge"), played(LOST, "wight", day=3)._replace(answer=None))
    assert [bool(game.scores) for game in kept(tab)] == [True, False, True]
    assert "1/6* 5 Mar 2026 · puzzle 1,720 · hard mode Skill" in tab.texts("game")[0]
    tab.tap("? X/6").fill("Answer", "wight")
    assert [(game.answer, bool(game.scores)) for game in kept(tab)][1] == ("wight", True)


def test_the_error_of_a_word_file_goes_when_the_retry_works(tab, monkeypatch):
    monkeypatch.delitem(words.loaded, (4, "en"), raising=False)
    tab.phone.offline.add("words4.tsv")
    with_history(tab, new_record(game_after(["tale"], ["tale"], rules_for(4)), None, GAMES[0].time))
    assert "could not be fetched" in tab.find("failure").text
    tab.phone.offline.clear()
    assert not tab.tap("Try again").all("failure")
    assert kept(tab)[0].scores


def test_a_game_of_several_boards_is_kept_counted_and_opened(tab):
    game = game_after(["crane", "moist", "forge"], ["forge", "moist"], rules_for(boards=2))
    assert new_record(game._replace(boards=tuple(each[:2] for each in game.boards)), None, "") is None
    with_history(tab, new_record(game, None, "2026-03-01T09:00:00"))
    assert (kept(tab)[0].game, summary(tab)) == (game, "1 game · 100% won · 3.00 guesses a win")
    assert tab.tap("Dordle").find("headline").text == "Solved in 3"
    assert tab.tap("Open these boards in Solve").path == "boards/2"
    assert (tab.control("Guess 2").value, len(kept(tab))) == ("moist", 1)
    assert tab.back().tap("Enter another game").control("Guess 1").value == ""
    assert summary(with_history(tab, *GAMES)) == "3 games · 67% won"


@pytest.mark.parametrize("code", ["es", "own"])
def test_a_record_keeps_its_language_and_is_no_english_past_answer(tab, code):
    rules = rules_for(word_set=WORD_SETS.get(code) or word_set_of("Mine", [WordList("Mine", ["señor"])]))
    game = new_record(game_after(["señor"], ["señor"], rules), None, "2026-03-01T09:00:00")
    with_history(tab, game := game._replace(scores=Scores(1, 1, 1))).reload()
    assert (kept(tab), "history-answers" in tab.stored()) == ([game], False)


def test_the_exported_file_has_the_games_and_what_the_train_place_stores():
    tab = released(3, "history").tap("Export")
    assert tab.message == "Exported cluewise-history.json."
    other = Phone().open("history").choose(tab.browser.saved[export.NAME].encode())
    assert kept(other) == kept(tab)
    assert other.page[RESULTS] == tab.page[RESULTS] != {}
    other.choose(file_of(played("slate otter"), training={"games": [1]}))
    assert other.message.startswith("Imported 1 game. The puzzle results in that file are damaged")


def test_an_import_never_duplicates_a_game(tab):
    with_history(tab, played("crane speed forge", day=9, scores=Scores(1, 1, 1)))
    assert with_history(tab, *GAMES, GAMES[0]).message == "Imported 2 games. 2 games were here already."
    assert tab.choose(file_of(*GAMES).decode().encode("utf-16")).message.startswith("Imported 0 games.")
    assert len(kept(tab)) == 3


def test_an_import_goes_on_behind_another_screen(tab):
    field = tab.go("history").find("history-file")
    tab.loop.act(lambda page: field["on_file"](page, File(export.NAME, file_of(*GAMES))))
    assert tab.go("review").notice == "Imported 3 games. Remembering is now on."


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
def test_a_damaged_game_is_counted_and_the_others_come_in(tab, damage):
    content = json.loads(file_of(*GAMES))
    content["games"][0] |= damage
    tab.go("history").choose(json.dumps(content, indent=2).encode())
    assert tab.message.startswith("Imported 2 games. 1 game could not be read.")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG", "not a Cluewise history"),
        (b"[" * 100_000, "not a Cluewise history"),
        (b'{"kind": "cluewise history", "version": 1, "games": [{}, ', "cut short"),
        (b'{"games": []}', "not a Cluewise history"),
        (b'{"kind": "cluewise history", "version": 4}', "newer Cluewise"),
        (b" " * 5_000_001, "over 5 MB"),
    ],
    ids=range(6),
)
def test_another_file_is_refused(tab, data, cause):
    assert cause in tab.go("history").choose(data).message
    assert tab.stored() == {}


def test_full_storage_is_told_and_the_games_can_still_be_exported(tab):
    with_history(tab, GAMES[2]).fill_storage()
    assert "1 game will last only until you leave" in with_history(tab, *GAMES[1:]).message
    assert reviewed(tab, "slate otter").all("unsaved") and not tab.all("kept")
    assert summary(tab.go("history")).startswith("2 games")
    assert len(json.loads(tab.tap("Export").browser.saved[export.NAME])["games"]) == 3
    assert kept(tab.reload()) == GAMES[2:]


def test_an_import_into_full_storage_does_not_claim_to_remember(tab):
    assert with_history(tab.fill_storage(), *GAMES).message.endswith("until you leave. Keep the file.")


def test_remembered_answers_count_as_past_only_if_asked(tab):
    page = with_history(tab, *GAMES).page
    assert used_words(page) == set()
    page = page.put(PAST, Past(frozenset({"otter"}), from_games=True))
    assert used_words(page) == {"otter", "wight", "forge"}
    assert used_words(log.remove(page, GAMES[0])) == {"otter", "forge"}


def test_a_game_is_judged_without_its_own_answer_or_later_games(tab):
    history = log.cells(with_history(tab, *GAMES, played("slate otter")).page)
    used = frozenset({"maple", "forge", "wight", "otter"})
    assert finish(log.past_before(history, used, GAMES[1])) == {"maple", "otter"}
    assert finish(log.past_before(history, used, GAMES[2])) == set()


def test_a_game_that_was_finished_elsewhere_is_neither_won_nor_lost(tab):
    game = new_record(Game.of(clues_for(["crane", "merry"], "ferry")), "ferry", "2026-03-05T09:00:00")
    assert summary(with_history(tab, game)) == "1 game · 1 finished elsewhere"
    assert tab.find("game").text.startswith("FERRY ?/6 5 Mar 2026 · puzzle 1,720 · finished elsewhere")
    assert summary(with_history(tab, GAMES[1])).startswith("2 games · won 1 of 1 · 3.00 guesses")


def test_an_earlier_release_s_export_and_storage_hold_the_same_game():
    old = {"time": "2026-03-01T09:00:00", "answer": "forge", "clues": ["crane=bybbg", "forge=ggggg"]}
    old |= {"turns": 7, "hard": True, "practice": False}
    old["scores"] = {"skill": 85, "luck": 82, "helper": 3, "slips": [["rushed", 29]]}
    tab = Phone({f"{PREFIX}history-28": json.dumps({"version": 1, "data": [old]})}).open("history")
    (game,) = kept(tab)
    assert (game.rules, game.scores.slips) == (rules_for(turns=7, hard=True), (Slip("rushed", 29),))
    tab.choose(json.dumps({"kind": "cluewise history", "version": 1, "games": [old]}).encode())
    assert tab.message.startswith("Imported 0 games. 1 game was here already.")


@pytest.mark.parametrize(("version", "count"), [(1, 0), (2, 3), (3, 3)])
def test_each_release_s_history_opens_whole(version, count):
    tab = released(version, "history")
    assert (len(tab.all("game")), tab.notice) == (count, "")


def test_a_day_that_never_was_is_refused(tab):
    tab.go("history").choose(file_of(*GAMES[:2]).replace(b"2026-03-02", b"2026-02-31"))
    assert kept(tab) == GAMES[:1] and "1 game" in tab.message


def test_a_habit_is_named_only_from_several_games(tab):
    assert not with_history(tab, *GAMES).all("habit")
    with_history(
        tab, *(played(f"sight fight {word}", day=4, scores=GAMES[0].scores) for word in ("light", "might"))
    )
    assert "Walking into traps You risked a trap in 3 of your last" in tab.find("habit").text
    assert tab.control("Try puzzles of this kind")["href"] == "#/puzzles?habit=trap"


def test_progress(tab):
    with_history(tab, GAMES[0])
    assert "same answer you took 7 guesses, and the helper 4." in tab.find("versus").text
    with_history(tab, *GAMES[:2], GAMES[2]._replace(practice=False))
    assert summary(tab) == "3 games · 67% won · 2.50 guesses a win"
    assert [row.children[2].text for row in tab.find("distribution").all(tag="li")] == list("0110001")
    assert tab.find(tag="polyline", cls="skill")["points"] == "30.0,10.0 161.0,18.0 292.0,68.0"
    assert [day.text for day in tab.find("trend").all(tag="span")[2:]] == ["1 Mar 2026", "3 Mar 2026"]
    assert "Ahead 1 Level 1 Behind 1" in (versus := tab.find("versus").text)
    assert "you took 4.00 guesses, and the helper 3.33" in versus
    assert tab.find("openers").text.endswith("CRANE 2 2.50 100% LIGHT 1 7.00 0%")
