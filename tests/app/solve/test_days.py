"""Other days, other tabs, and the history."""

from datetime import datetime

import pytest

from tests.app.solve.steps import (
    EXAMPLE,
    colour,
    enter_clue,
    kept_games,
    marks,
    press,
    remembering,
    rows,
    tile,
)
from tests.app.tab import Phone

WON = "crane=bybbg forge=ggggg"


@pytest.mark.parametrize(
    ("touched", "hours", "is_old"), [(8, 15, False), (8, 16, True), (23, 5, False), (23, 7, True)]
)
def test_a_game_is_put_aside_on_a_later_day_after_six_hours(tab, touched, hours, is_old):
    tab.phone.now = datetime(2027, 3, 1, touched)
    tab.paste(EXAMPLE).next_day(hours)
    assert (rows(tab) == "", bool(tab.all("earlier-game"))) == (is_old, is_old)


def test_the_usual_opener_is_the_commonest_and_then_the_latest(tab):
    words = ["slate", "crane", "slate", "audio"]
    usual = [tab.paste(f"{word}=bbbbb").next_day().find("usual-opener").value for word in words]
    assert (usual, tab.tap("6 letters").all("usual-opener")) == (["slate", "crane", "slate", "slate"], [])


def test_the_next_day_asks_how_the_last_game_ended_and_keeps_one_record():
    tab = remembering().paste(EXAMPLE).next_day()
    assert tab.find("yesterday").text.startswith("Yesterday: was it ")
    assert (
        press(tab.fill("Another answer", ""), *"slate").message == "SLATE does not fit that game’s colours."
    )
    assert (tab.reload().control("Another answer").value, rows(tab)) == ("slate", "")
    assert (tab.fill("Another answer", "forge").all("yesterday"), kept_games(tab)) == ([], ["forge"])
    assert marks(tab.tap("Yesterday’s game"), 2) == "bbybb"
    assert enter_clue(tab, 3, "forge", "ggggg").all("kept")
    assert (kept_games(tab), "3/6" in tab.go("history").find("game").text) == (["forge"], True)


def test_an_answer_is_kept_although_a_tile_was_left_wrong():
    tab = remembering().paste("crane=bybbg speed=bbbbb").next_day()
    word = tab.find("yesterday").find(cls="word").value
    assert (tab.tap(word.upper()).message, kept_games(tab)) == (
        f"{word.upper()} is kept in My games.",
        [word],
    )


def test_bringing_a_game_back_and_undo_leave_both_boards(tab):
    tab.paste(EXAMPLE).next_day().paste("slate=bbbbb")
    assert rows(tab.tap("Yesterday’s game")) == "crane speed"
    assert rows(tab.tap("Undo")) == "slate"
    assert rows(tab.tap("Yesterday’s game").tap("Your other game")) == "slate"


@pytest.mark.parametrize("fail", ["fill_storage", "block_storage"])
def test_a_new_day_changes_nothing_without_the_storage(tab, fail):
    before = tab.paste(EXAMPLE).stored()
    getattr(tab, fail)()
    if fail == "block_storage":
        tab.reload().paste(EXAMPLE)
    tab.next_day()
    assert (rows(tab), tab.stored(), "still on the board" in tab.notice) == ("crane speed", before, True)


@pytest.mark.parametrize("fail", ["fill_storage", "block_storage"])
def test_the_offer_to_remember_says_kept_only_if_it_is(tab, fail):
    getattr(tab.paste(WON), fail)().tap("Remember on this device")
    assert (tab.all("kept"), "nothing was changed" in tab.notice) == ([], True)
    assert getattr(tab, fail)(False).tap("Remember on this device").reload().all("kept")
    assert kept_games(tab) == ["forge"]


def test_the_offer_to_remember_leaves_with_its_game(tab):
    assert tab.paste(WON).reload().all("remember-offer")
    assert tab.tap("New game").paste(WON).all("remember-offer") == []


def test_games_finished_in_two_tabs_are_both_kept_and_stay_on_their_boards(tab, monkeypatch):
    other = tab.paste(WON).second_tab().paste("slate=bbbbb moody=ggggg").go("settings")
    storage, put = tab.phone.storage, tab.phone.storage.put

    def heard_at_once(key, text):
        put(key, text)
        if key.endswith(":settings"):
            tab.loop.wake()

    monkeypatch.setattr(storage, "put", heard_at_once)
    other.tap("Remember on this device").go("wordle")
    assert (rows(tab.reload()), rows(other.reload())) == ("crane forge", "slate moody")
    assert sorted(kept_games(tab)) == ["forge", "moody"]


def test_a_game_that_another_tab_changes_is_told_of_and_kept_once():
    tab = remembering().paste("crane=bybbg")
    other = enter_clue(tab.second_tab(), 2, "forge", "ggggg")
    assert (bool(tab.all("kept")), bool(other.all("kept")), kept_games(tab)) == (True, True, ["forge"])
    assert "Another tab changed this game" in tab.message


def test_an_edited_game_asks_before_its_record_changes():
    tab = remembering().paste(WON).tap("Undo").tap("Redo").fill("Guess 1", "crate")
    assert "Your history has CRANE FORGE" in tab.reload().find("edited").text
    assert (bool(tab.tap("Correct the kept game").all("kept")), kept_games(tab)) == (True, ["forge"])


def test_a_last_row_that_is_tapped_slowly_is_kept_as_the_win_that_it_is():
    tab = remembering().paste(" ".join(f"{letter}ight=bgggg" for letter in "lmnsf"))
    tab.fill("Guess 6", "right").tap(tile(tab, 6, 1)).tap(tile(tab, 6, 1))
    assert (bool(tab.all("kept")), kept_games(tab)) == (True, ["right"])
    tab.tap("New game").paste("audio=bbbbb " * 5).fill("Guess 6", "lynch")
    assert (bool(colour(tab, 6, "ggggg").all("kept")), kept_games(tab)) == (True, ["lynch", "right"])


def test_a_board_outlasts_remember_in_another_tab_but_not_erasing(tab):
    other = tab.paste("crane=bybbg").second_tab("settings").tap("Remember on this device")
    assert rows(other.go("wordle")) == rows(tab) == "crane"
    other.go("settings").tap("Remember on this device")
    assert ("crane" in str(tab.phone.storage), rows(tab.reload())) == (False, "crane")
    other.tap("Erase stored data").tap("Yes, erase it all")
    assert (rows(tab), tab.stored(), other.stored()) == ("", {}, {})


@pytest.mark.parametrize("start", [remembering, lambda: Phone().open()])
def test_each_tab_keeps_its_game(start):
    tab = start().paste(EXAMPLE)
    other = tab.second_tab().fill("Language", "es").paste("señor=bbbbb")
    assert (rows(tab), rows(tab.reload()), rows(other)) == ("crane speed", "crane speed", "señor")
    other.fill("Language", "en").tap("6 letters").type("planet")
    assert (rows(tab), rows(tab.reload())) == ("crane speed", "crane speed")


def test_a_restart_opens_the_game_in_play():
    tab = remembering().paste(EXAMPLE).go("boards/4").type("audio").restart()
    assert (tab.path, rows(tab)) == ("boards/4", "audio")
    assert tab.next_day().restart().all("board") == []


@pytest.mark.parametrize(
    ("last", "asked"),
    [("gorge=ygggg", "Yesterday: was it GORGE, FORGE"), ("gorge=yyyyy fuzzy=ggbgg", "Yesterday: what")],
)
def test_a_game_that_no_word_fits_is_asked_about_too(last, asked):
    tab = remembering().paste(f"crane=bybbg south=bgbbb {last}").next_day()
    assert tab.find("yesterday").text.startswith(asked)
    assert "does not fit" in tab.fill("Another answer", "qqqqq").message
    assert kept_games(tab.fill("Another answer", "forge")) == ["forge"]


def test_the_bare_address_opens_the_language_that_was_last_played():
    tab = remembering().paste("slate=bbbbb")
    tab.second_tab("wordle").fill("Language", "es").close()
    assert rows(tab.paste("round").restart()) == "slate round"


def test_yesterdays_mistyped_word_is_queried():
    tab = remembering().paste("crane=bbbyb moist=bbybg").next_day().fill("Another answer", "nigjt")
    assert kept_games(tab) == [] and kept_games(tab.tap("NIGHT")) == ["night"]
