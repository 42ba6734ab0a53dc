"""When a board's game goes into the history, as the review's board shows it."""

import pytest

from solver.app.history.records import Scores
from solver.app.review.state import open_review
from solver.app.settings.state import SETTINGS
from solver.wordle.rules import score
from tests.app.history.games import kept, played, reviewed, with_history
from tests.app.tab import Phone

REMEMBER = "Remember on this device"


@pytest.fixture
def remembering(tab):
    return tab.go("history").tap(REMEMBER)


def lines(tab):
    return sorted(" ".join(game.guesses) for game in kept(tab))


def test_from_the_offer_to_the_history(tab):
    assert not tab.go("review").paste("crane forge").all("remember-offer")
    tab.tap("It was FORGE")
    assert "crane" not in str(tab.phone.storage)
    assert tab.tap(REMEMBER).all("kept")
    tab = reviewed(tab, "slate moist").restart().go("history")
    assert tab.words("game") == ["moist", "forge"]
    assert "On the same 2 answers you took 2.00 guesses" in tab.find("versus").text
    assert tab.tap("FORGE").find("turn").text.startswith("CRANE")
    tab.go("history").tap(REMEMBER)
    assert "Remembering is off" in tab.text and "crane" in str(tab.phone.storage)
    reviewed(tab.tap("Erase them"), "audio light")
    assert not tab.all("remember-offer")
    assert not any(word in str(tab.phone.storage) for word in ("crane", "forge", "moist", "audio"))


def test_the_offer_leaves_with_its_game(tab):
    assert reviewed(tab, "crane forge").all("remember-offer")
    assert not reviewed(tab.tap("Clear"), "slate moist").all("remember-offer")


def test_the_installed_app_offers_once_and_says_why():
    tab = Phone(is_installed=True).open("review")
    assert "empties the board" in tab.find("remember-offer").text
    assert not reviewed(tab.tap("No thanks"), "crane forge").all("remember-offer")


def test_the_offer_changes_nothing_while_the_storage_is_full(tab):
    reviewed(tab, "crane forge").fill_storage().tap(REMEMBER)
    assert "nothing was changed" in tab.notice
    assert (tab.all("kept"), kept(tab), tab.reload().control("Guess 2").value) == ([], [], "forge")


def test_turning_remember_on_keeps_the_game_of_each_tab(tab):
    reviewed(tab, "crane forge")
    other = reviewed(tab.second_tab(), "slate train watch")
    tab.next_day().go("history").tap(REMEMBER)
    assert lines(other) == ["crane forge", "slate train watch"]
    for each, opener in (tab, "crane"), (other, "slate"):
        assert each.reload().go("review").all("kept") and each.control("Guess 1").value == opener


def test_a_game_that_waits_takes_a_change_of_its_mode(tab):
    assert reviewed(tab, "crane forge").tap("Hard mode").tap(REMEMBER).all("kept")
    assert kept(tab)[0].rules.hard


def test_an_edit_changes_nothing_until_the_player_says(remembering):
    tab = reviewed(remembering, "crate speed forge")
    (before,) = kept(tab)
    tab.next_day().fill("Guess 1", "crane").reload()
    assert "Your history has CRATE SPEED FORGE" in tab.find("edited").text
    assert kept(tab) == [before]
    (after,) = kept(tab.tap("Correct the kept game"))
    assert (after.guesses[0], after.id, after.time) == ("crane", before.id, before.time)
    assert after.scores and tab.browser.focused == "kept"
    assert with_history(tab, before).message.startswith("Imported 0")
    tab.go("review").fill("Guess 1", "slate").tap("Keep as another")
    assert lines(tab) == ["crane speed forge", "slate speed forge"]


@pytest.mark.parametrize("clears", [False, True])
@pytest.mark.parametrize(
    "way", ["the same day", "past midnight", "mine has no answer", "Remember comes after"]
)
def test_a_friend_s_game_is_not_kept_as_mine(tab, clears, way):
    tab.phone.now = tab.phone.now.replace(hour=23, minute=50)
    if way != "Remember comes after":
        tab.go("history").tap(REMEMBER)
    if way == "mine has no answer":
        mine = "crane moist gorge horde bulky dizzy"
        tab.go("wordle").paste(" ".join(f"{each}={score(each, 'forge')}" for each in mine.split())).go(
            "review"
        )
    else:
        reviewed(tab, mine := "crane moist forge")
    tab.next_day(0.25 * (way == "past midnight"))
    reviewed(tab.tap("Clear") if clears and tab.all("verdict") else tab, "slate pride gorge forge")
    if way == "Remember comes after":
        tab.go("history").tap(REMEMBER).go("review")
    assert (len(tab.all("edited")), lines(tab)) == (1, [mine])
    tab.tap("A friend").fill("Their name", "Ana").reload()
    assert sorted((game.player, game.guesses[0]) for game in kept(tab)) == [("", "crane"), ("Ana", "slate")]
    assert tab.go("history").find("history-summary").text.startswith("1 game ·")


def test_whose_game_it_is_can_be_changed_and_every_change_undone(remembering):
    tab = reviewed(remembering, "crane moist forge")
    assert [game.player for game in kept(tab.tap("A friend"))] == ["A friend"]
    assert [game.player for game in kept(tab.tap(tab.find("history-undo")))] == [""]
    before = kept(tab)
    reviewed(tab.tap("Clear"), "slate forge").tap("Correct the kept game")
    assert lines(tab) == ["slate forge"]
    assert kept(tab.tap(tab.find("history-undo"))) == before
    tab.go("history").tap("Erase all…").tap("Yes, erase every game")
    assert kept(tab.tap("Undo").reload()) == before


def test_a_like_game_on_the_next_day_is_another(remembering):
    tab = reviewed(reviewed(remembering, "crane moist joint point").next_day(), "crane moist horde forge")
    assert lines(tab) == ["crane moist horde forge", "crane moist joint point"]


@pytest.mark.parametrize("opener", ["crane", "slate"])
@pytest.mark.parametrize("practice", [False, True])
def test_typing_the_next_game_over_one_gives_both_and_none_between(tab, opener, practice):
    with_history(tab, played("crane moist forge", practice=practice)).tap("FORGE")
    for field, word in ("Guess 1", opener), ("Guess 2", "train"), ("Answer", "watch"), ("Guess 3", "watch"):
        tab.fill(field, word)
    assert lines(tab) == ["crane moist forge", f"{opener} train watch"]
    assert not kept(tab)[0].practice


def test_a_record_keeps_its_rules_and_its_first_scores(tab):
    game = played("crane speed forge", scores=Scores(1, 1, 1))
    with_history(tab, game).go("wordle").loop.act(lambda page: page.update(SETTINGS, hard=True))
    assert tab.go("history").tap("FORGE").all("kept")
    assert "with other colours or rules" in tab.tap("Hard mode").find("edited").text
    assert kept(tab) == [game]


def test_the_same_game_a_year_later_is_another(tab):
    games = kept(reviewed(with_history(tab, played("crane forge")), "crane forge"))
    assert with_history(Phone().open(), *games).message.startswith("Imported 2 games.")


def test_a_deleted_game_stays_deleted_while_its_board_is_open(remembering):
    tab = reviewed(remembering, "crane forge").go("history").tap("Delete FORGE").go("review").reload()
    assert kept(tab) == []
    assert lines(tab.tap("Add to history")) == ["crane forge"]


def test_a_game_that_is_only_opened_is_not_kept(remembering):
    remembering.loop.act(lambda page: open_review(page, played("crane forge").game, "forge"))
    assert remembering.settle().control("Add to history") and kept(remembering) == []


def test_two_tabs_on_one_game_keep_it_once(remembering):
    other = remembering.second_tab("review")
    assert reviewed(remembering, "crane forge").all("kept") and other.all("kept")
    assert lines(other) == ["crane forge"]
    reviewed(remembering, "slate moist")
    assert other.control("Guess 1").value == "slate"
    assert other.tap("Undo").control("Answer").value == ""


def test_a_win_that_was_a_mis_tap_gives_way_to_the_real_ending(remembering):
    tab = remembering.go("wordle").paste("crane=bybbg speed=bbybb").fill("Guess 3", "forge")
    tab.tap(tab.find("outcome", data_marks="ggggg")).tap("Undo").tap(tab.find("outcome", data_marks="gggbg"))
    tab.fill("Guess 4", "forte").tap(tab.find("outcome", data_marks="ggggg"))
    assert lines(tab.reload()) == ["crane speed forge forte"] and not tab.all("edited")


def test_only_a_days_first_game_is_taken_for_its_puzzle(remembering):
    tab = remembering.go("wordle").paste("crane=bybbg forge=ggggg").tap("New game").next_day(hours=1)
    tab.paste("slate=bbbyb night=ggggg").go("history")
    assert len(lines(tab)) == 2 and tab.find(tag="ol", cls="games").text.count("puzzle") == 1
