"""When a board's game goes into the history, as the review's board shows it."""

import pytest

from solver.app.history.records import Scores
from solver.app.review.state import open_review
from solver.app.settings.state import SETTINGS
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
    reviewed(tab, "crane moist")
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
def test_a_friend_s_game_is_not_counted_unasked(remembering, clears):
    tab = reviewed(remembering, "crane moist forge")
    reviewed(tab.tap("Clear") if clears else tab, "slate pride gorge forge")
    assert (len(tab.all("edited")), lines(tab)) == (1, ["crane moist forge"])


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


def test_the_same_game_on_another_day_can_be_kept_too(tab):
    reviewed(with_history(tab, played("crane forge")), "crane forge")
    assert "this very game from another day" in tab.reload().find("edited").text
    games = kept(tab.tap("Keep as another"))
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
