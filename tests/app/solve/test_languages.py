import pytest

from solver.app.entry.games import of_browser
from solver.app.entry.keystrokes import foreign_letter
from solver.app.entry.screenshots import read_as
from solver.app.settings.state import SETTINGS, Settings
from solver.wordle.grid import Grid
from solver.wordle.own_list import WordList, word_set_of
from solver.wordle.rules import Clue
from solver.words.language import ENGLISH, LANGUAGES
from solver.words.word_set import ENGLISH_WORDS, WORD_SETS
from tests.app.solve.steps import enter_clue, marks, press, rows, tile
from tests.app.tab import Phone

SPANISH, GERMAN = LANGUAGES["es"], LANGUAGES["de"]


def test_a_typed_letter_leads_to_spanish_which_keeps_its_own_games(tab):
    tab.paste("careo=bbyyy").type("señor")
    assert tab.message == "Ñ is a letter in Spanish, but not in English."
    tab.tap("Switch to Español")
    assert (rows(tab), marks(tab, 1), "Game: La palabra del día" in tab.text) == (
        "careo señor",
        "bbyyy",
        True,
    )
    assert "Wordle · 5 letters" in tab.tap("Undo").tap("Undo").text
    assert "señor" in enter_clue(tab.tap("Redo").tap("Redo"), 2, "tenor", "bgbgg").words("candidate")
    tab.fill("Why not this word?", "señal").fill("Language", "en")
    assert (rows(tab), tab.control("Why not this word?").value) == ("careo", "")
    tab.fill("Language", "es").reload().go("boards/4").fill("Guess 1", "ÁRBOL")
    assert ("Quordle · Español" in tab.text, rows(tab.fill("Language", "en"))) == (True, "")
    assert rows(tab.fill("Language", "es")) == "arbol"


def test_a_german_browser_is_offered_german_once_and_sharp_s_is_one_tile():
    tab = press(press(Phone(language="de-AT").open(), *"gr").tap("Playing Wördle?"), *"öße")
    assert (rows(tab), tile(tab, 1, 4).text, "Which colours did GRÖẞE get?" in tab.text) == (
        "größe",
        "ẞ",
        True,
    )
    assert "größe" in tab.go("letters").fill("Green 3", "ö").fill("Green 4", "ß").words("candidate")
    assert tab.go("wordle").fill("Language", "en").reload().all("language-offer") == []


def test_every_language_has_other_lengths(tab):
    tab.fill("Language", "es").type("señora").tap("Switch to 6 letters")
    assert (rows(tab), "Wordle · Español · 6 letters" in tab.text) == ("señora", True)


def test_what_points_to_a_language():
    assert foreign_letter("SEÑOR", ENGLISH) == ("Ñ is a letter in Spanish, but not in English.", SPANISH)
    assert foreign_letter("café", ENGLISH) is foreign_letter("señor", SPANISH) is None
    assert list(map(of_browser, ["de-AT", "en-GB", "ja"])) == [GERMAN, None, None]


def test_a_picture_kept_in_english_has_its_changed_tile_in_doubt():
    grid = read_as(Grid((Clue("señor", "bbbbg"),), word_set=WORD_SETS["es"]), ENGLISH_WORDS)
    assert grid == Grid((Clue("senor", "bbbbg"),), unsure=((0, 2),))


@pytest.mark.parametrize(
    "language", [WORD_SETS["de"], WORD_SETS["de-ae"], word_set_of("Hindi", [WordList("Hindi", ["किताब"])])]
)
def test_the_language_is_remembered(language):
    assert SETTINGS.read(SETTINGS.written(Settings(word_set=language))).word_set == language
