"""The game under review as it is stored, and how other screens hand one over."""

from typing import Any

from solver.app.entry.games import usual_rules
from solver.app.entry.upgrades import entry_from_rows
from solver.app.history.keeping import Link, shown_record
from solver.app.history.records import Played, new_record, time_of
from solver.app.page import Page
from solver.app.review.entered import EnteredGame, blank_game, review_of
from solver.app.storage.slots import Format, Place
from solver.app.undo import Undo
from solver.wordle.game import Game


def _from_version_1(data: Any) -> object:
    """It stored normal mode for a blank board, where nobody had chosen it."""
    blank = not any(letters or "*" in owners for letters, _, owners in data["rows"])
    return {**data, "hard": None if blank and not data["hard"] else data["hard"], "practice": False}


def _from_version_2(data: Any) -> object:
    return {**data, "entry": entry_from_rows(data["rows"])}


def _from_version_3(data: Any) -> object:
    """It had no link to the history. Its game had been kept already, if it was going to be."""
    return [data["entry"], data["answer"], data["hard"], data["practice"], {}]


REVIEW = Format(
    "review", EnteredGame, EnteredGame(), Place.BOARDS, (_from_version_1, _from_version_2, _from_version_3)
)
UNDO = Undo()


def current(page: Page) -> EnteredGame:
    """A blank game is the tab's usual one. One that is begun keeps its own."""
    game = page[REVIEW]
    is_stale = game == EnteredGame() or (game.is_blank and game.entry.rules.word_set != page.word_set)
    return blank_game(usual_rules(page)) if is_stale else game


def played(page: Page, game: EnteredGame) -> Played | None:
    """As the history would have it, once it can be reviewed."""
    if not game.ready:
        return None
    return new_record(
        game.game(page.settings.hard), game.answer, time_of(page.now), game.practice, game.entry.number
    )


def with_kept_mode(page: Page, game: EnteredGame) -> EnteredGame:
    """A board follows the setting of hard mode, which may have changed, so a kept game's own mode counts."""
    record = shown_record(page, played(page, game), game.kept)
    return game._replace(hard=record.rules.hard) if record else game


def open_review(
    page: Page,
    game: Game,
    answer: str | None,
    practice: bool = False,
    kept: Link | None = None,
    number: int | None = None,
) -> Page:
    entered = review_of(game, answer)._replace(practice=practice, kept=kept or Link())
    entered = entered._replace(entry=entered.entry._replace(number=number))
    return UNDO.step(page, page.put(REVIEW, with_kept_mode(page, entered))).go("review")
