import pytest

from solver.app.routes import ROUTES
from solver.app.settings.state import Settings
from tests.app.solve.steps import enter_clue, kept_games, remembering, rows
from tests.app.storage.fixtures import opened
from tests.app.tab import SITE, Phone

REMEMBER = "Remember on this device"
PATHS = ["settings", "past", "lists", "help", "verify"]


def finish(tab, answer):
    return enter_clue(tab, 1, answer, "ggggg")


def test_each_switch_changes_its_setting(tab):
    for name in "Hard mode", "Everyday words", "No spoilers", "Marks on tiles", "High contrast":
        tab.go("settings").tap(name)
    on = dict.fromkeys(["hard", "any_words", "no_spoilers", "symbols", "high_contrast"], True)
    assert tab.reload().page.settings == Settings(**on)


def test_high_contrast_always_has_the_marks_and_renames_the_colours():
    tab = Phone(wants_contrast=True).open("settings")
    assert tab.find(name="symbols")["checked"] and tab.find(name="symbols")["disabled"]
    assert "R blue and E orange" in tab.go("verify").text


@pytest.mark.parametrize(("answer", "games"), [("Keep them", ["forge"]), ("Erase them", [])])
def test_turning_remember_off_offers_to_erase_the_games(answer, games):
    tab = finish(remembering(), "forge").go("settings").tap(REMEMBER)
    assert tab.spoken.startswith("No longer remembering")
    assert not tab.tap(answer).all("erase-offer") and tab.browser.focused == "remember"
    assert kept_games(tab) == games


def test_games_finished_in_two_tabs_are_both_kept_when_remember_goes_on(tab):
    other = finish(finish(tab, "forge").second_tab(), "crane")
    tab.go("settings").tap(REMEMBER).go("wordle")
    assert sorted(kept_games(tab)) == ["crane", "forge"]
    assert (rows(tab), rows(other)) == (rows(tab.reload()), rows(other.reload())) == ("forge", "crane")


def test_remember_stays_off_if_it_cannot_be_stored(tab):
    tab.go("settings").fill_storage().tap(REMEMBER)
    assert not tab.control(REMEMBER)["checked"] and "nothing was changed" in tab.notice


def test_erasing_asks_first_and_leaves_nothing_in_any_tab():
    tab = finish(remembering(), "forge")
    other = tab.second_tab("lists").paste("rosam terra")
    assert tab.go("settings").tap("Erase stored data…").tap("Keep it").stored()
    tab.tap("Erase stored data…").tap("Yes, erase it all")
    assert tab.stored() == other.stored() == {}


@pytest.mark.parametrize("path", PATHS)
def test_opening_a_screen_stores_nothing_and_its_links_lead_somewhere(path):
    tab = Phone().open(path)
    assert not tab.stored() and tab.all(tag="h1")
    assert {each["href"].removeprefix("#/") for each in tab.all(tag="a")} <= {*ROUTES, "notices.html"}


def test_the_checks_pass_until_a_request_carries_a_guess(tab):
    assert tab.go("verify").texts("verdict") == ["All 4 checks passed"] == [tab.spoken]
    tab.browser.requests = lambda: ([(f"{SITE}index.html?guess=crane", 2.0)], 1.0)
    assert tab.tap("Run again").texts("verdict") == ["1 of 4 checks failed"]
    assert "guess=crane" in tab.find(data_check="requests", data_result="failed").text


@pytest.mark.parametrize(
    ("version", "on"),
    [
        (1, ["Hard mode", "Everyday words", "High contrast", "Marks on tiles"]),
        (2, ["No spoilers", REMEMBER]),
        (3, ["No spoilers", REMEMBER]),
    ],
)
def test_what_each_release_stored_opens_whole(version, on):
    tab = opened(version, "settings")
    assert ([each.name for each in tab.all(role="switch", checked=True)], tab.notice) == (on, "")
