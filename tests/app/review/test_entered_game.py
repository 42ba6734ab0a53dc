import pytest

from solver.app.review.entered import review_of
from solver.app.review.replacing import with_picture, with_text
from solver.app.review.state import REVIEW
from solver.errors import InputError
from solver.wordle.game import Game
from solver.wordle.grid import Grid
from solver.wordle.rules import Clue, Rules, clues_for

OWN = "Wordle 1,010 3/6*\n⬛🟨⬛⬛🟩\n⬛⬛🟨⬛⬛\n🟩🟩🟩🟩🟩"
OTHER = "Wordle 1,011 3/6\n⬛⬛⬛⬛⬛\n⬛🟨🟨⬛⬛\n🟩🟩🟩🟩🟩"
REVIEWED = review_of(Game.of(clues_for(["crane", "speed", "forge"], "forge")), "forge")


def after(game, *texts):
    for text in texts:
        game, _ = with_text(game, text, None)
    return game


def words(game):
    return " ".join(row.letters for row in game.entry.rows).strip()


def test_the_setting_is_the_default_until_the_game_says():
    assert REVIEW.default.rules(hard_by_default=True).hard
    assert not after(REVIEW.default, OTHER).rules(hard_by_default=True).hard
    assert after(REVIEW.default, OWN.replace("1,010", "puzzle created by a friend")).hard


def test_a_new_result_replaces_a_reviewed_game_and_its_own_does_not():
    game, message = with_text(REVIEWED, OTHER, None)
    assert (words(game), game.answer, game.entry.marks(1, 0)) == ("", None, "byybb")
    assert "Undo" in message
    assert (words(own := after(REVIEWED, OWN)), own.hard, own.ready) == ("crane speed forge", True, True)


def test_a_picture_of_a_new_result_replaces_it_too():
    game = with_picture(REVIEWED, Grid((Clue("", "bbbbb"), Clue("", "byybb"), Clue("", "ggggg"))))
    assert (words(game), game.answer) == ("", None)


def test_corrected_words_replace_the_typed_ones():
    assert words(after(REVIEW.default, "crame speed moist forge", "crane speed forge")) == "crane speed forge"
    assert after(REVIEW.default, OWN, "grane speed forge", "crane speed forge").ready
    assert after(REVIEWED, "slate speed forge").answer == "forge"
    assert after(REVIEWED, "crane moist").answer is None


def test_words_that_are_lacking_are_added():
    assert words(after(REVIEW.default, "crane", "speed")) == "crane speed"
    assert after(REVIEW.default, OWN, "crane", "speed forge").ready


def test_other_lengths_and_turns_are_pasted_and_stored():
    game = after(REVIEWED, "planet garden").under(Rules(6, turns=9))
    assert (words(game), game.rules(hard_by_default=False)) == ("planet garden", Rules(length=6, turns=9))
    assert REVIEW.read(REVIEW.written(game)) == game
    with pytest.raises(InputError, match="already has 2 rows"):
        game.under(Rules(6, turns=1))
