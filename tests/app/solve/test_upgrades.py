import pytest

from tests.app.solve.steps import marks, rows, show, tile
from tests.app.storage.fixtures import opened


@pytest.mark.parametrize("version", [1, 2, 3])
def test_the_board_opens_whole(version):
    tab = opened(version)
    for _ in "as stored", "as stored again":
        assert (rows(tab), marks(tab, 1), tab.notice) == ("crane speed fo", "bybbg", "")
        assert (tab.control("Hard mode")["checked"], tile(tab, 1, 2)["data_unsure"]) == (
            version == 1,
            version > 1,
        )
        assert len(tab.all("hint")) == (version > 1)
        tab.reload()


@pytest.mark.parametrize("version", [2, 3])
def test_the_other_games_open_whole(version):
    tab = opened(version, "letters")
    assert (tab.control("Grey letters").value, len(tab.all("hint"))) == ("xyz", 1)
    assert (tab.go("boards").path, rows(tab), tile(show(tab, 1), 1, 4)["data_unsure"]) == (
        "boards/2",
        "audio",
        True,
    )


def test_refused_words_and_an_earlier_day_s_game_open_whole():
    tab = opened(3)
    assert "UPBOW" in tab.find("left-out").text
    assert (rows(tab.tap(tab.find("earlier-game"))), marks(tab, 1)) == ("slate", "bbyyb")
    assert tab.tap("Clear").find("usual-opener").value == "slate"
