"""Open games, typing and settings in other languages."""

import pytest

from solver.app.entry import days, moves
from solver.app.entry.keystrokes import foreign_letter
from solver.app.entry.languages import of_browser
from solver.app.entry.open_games import OpenGames, carried, other_word, switched
from solver.app.entry.screenshots import read_as
from solver.app.entry.stored import ONE_BOARD
from solver.app.settings.state import SETTINGS, Settings
from solver.app.train.challenges import chosen_word
from solver.errors import InputError
from solver.language import ENGLISH, LANGUAGES
from solver.wordle.grid import Grid
from solver.wordle.own_list import WordList, language_of
from solver.wordle.rules import Clue, Rules

SPANISH, GERMAN = LANGUAGES["es"], LANGUAGES["de"]
CRANE = OpenGames().after(moves.played, "crane")


def test_each_language_keeps_its_own_game_and_its_own_days():
    games = switched(CRANE, 5, language=SPANISH).after(moves.played, "SEÑÓR")
    assert games.entry.rows[0].letters == "señor"
    assert ONE_BOARD.read(ONE_BOARD.write(games)) == games
    assert switched(games, 5, language=ENGLISH).entry == CRANE.entry
    assert [days.key("wordle", each.entry) for each in (CRANE, games)] == ["wordle 5 1", "wordle 5 1 es"]


def test_a_game_is_carried_to_the_language_that_it_turns_out_to_be_in():
    games = carried(CRANE, SPANISH, 5)
    assert (games.entry.rules.language, games.entry.rows) == (SPANISH, CRANE.entry.rows)
    assert games.others == (CRANE.entry,)
    assert carried(games.after(moves.played, "señor"), GERMAN, 5).entry.blank


def test_only_english_has_other_lengths():
    games = switched(OpenGames(), 5, language=GERMAN)
    assert other_word(games.entry, "planet") is None
    with pytest.raises(InputError, match="German has only words of 5"):
        switched(games, 6)
    assert chosen_word("GRÖẞE", Rules(language=GERMAN)).answer == "größe"
    with pytest.raises(InputError, match="6 letters, not 5"):
        chosen_word("straße", Rules(language=GERMAN))


def test_what_points_to_a_language():
    assert foreign_letter("SEÑOR", ENGLISH) == ("Ñ is a letter in Spanish, but not in English.", SPANISH)
    assert foreign_letter("café", ENGLISH) is foreign_letter("señor", SPANISH) is None
    assert list(map(of_browser, ["de-AT", "en-GB", "ja"])) == [GERMAN, None, None]


def test_a_picture_kept_in_english_has_its_changed_tile_in_doubt():
    grid = read_as(Grid((Clue("señor", "bbbbg"),), language=SPANISH), ENGLISH)
    assert grid == Grid((Clue("senor", "bbbbg"),), unsure=((0, 2),))


@pytest.mark.parametrize("language", [GERMAN, language_of("Hindi", [WordList("Hindi", ["किताब"])])])
def test_the_language_is_remembered(language):
    assert SETTINGS.read(SETTINGS.write(Settings(language=language))).language == language
    assert SETTINGS.read({"hard": True}) == Settings(hard=True)
