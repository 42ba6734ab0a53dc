"""Puts a finished game into the history, asks what an edit to it means, or offers to start a history."""

from collections.abc import Callable
from time import strftime

from solver.app.history.keeper import Keeper, Kept, hold, keep_waiting
from solver.app.history.records import GameLog, Played, new_record
from solver.language import capitals
from solver.web.address import route_name
from solver.web.component import Part
from solver.web.page import Page
from solver.web.parts.remember import OfferPart
from solver.web.view import Element
from solver.wordle.game import Game

NOW = "%Y-%m-%dT%H:%M:%S"


class FinishedPart(Part):
    MARKUP = "wordle/history/keeping"

    def __init__(self, page: Page, host: Element, minds_rules: bool = False) -> None:
        super().__init__(page, host)
        self._keeper = Keeper(GameLog(page.device), minds_rules)
        self._offer = OfferPart(page, self["offer"], accepted=self._accepted)
        self._game: Played | None = None
        self._started, self._opening = False, True

    @property
    def record(self) -> Played | None:
        """The kept game, if the board shows it just as it is."""
        return self._keeper.shown_record

    def reopen(self) -> None:
        """The next game shown was not finished on this board just now, so it is not added by itself."""
        self._opening = True

    def show(self, played: Game, answer: str | None = None, practice: bool = False) -> None:
        """With the board's coloured rows, after every change."""
        game = self._game = new_record(played, answer, strftime(NOW), practice)
        self._started = any(played.boards)
        if self.page.settings.remember:
            keep_waiting(self.page.device)
        else:
            hold(self.page.tab, route_name(), game)
        if self._opening or not (self._started and self.page.settings.remember):
            self._keeper.opened(game)
        elif game:
            self._keeper.played(game)
        else:
            self._keeper.paused()
        self._opening = not self.page.settings.remember
        self._draw()

    def pause(self) -> None:
        """The board is being edited, and its colours are not known just now."""
        if self._opening:
            self._keeper.opened(None)
        self._keeper.paused()
        self._game, self._opening = None, False
        self._draw()

    def _draw(self) -> None:
        kept = self._keeper.kept if self.page.settings.remember else Kept.NO_GAME
        self._offer.show(started=self._started, finished=bool(self._game and self._game.whole))
        offering, record = not self._offer.root.hidden, self._keeper.record
        words = capitals(" ".join(record.guesses)) if record else ""
        if record and self._game and record.guesses == self._game.guesses:
            words += ", with other colours or rules"
        self.patch(
            root=offering or kept is not Kept.NO_GAME,
            offer=offering,
            kept=kept is Kept.YES,
            unsaved=kept is Kept.UNSAVED,
            absent=kept is Kept.NO,
            edited=kept in (Kept.EDITED, Kept.EARLIER),
            question=(
                "Your history has this very game from another day."
                if kept is Kept.EARLIER
                else f"This game is not kept. Your history has {words}."
            ),
            correct=kept is Kept.EDITED,
        )

    def _accepted(self) -> None:
        keep_waiting(self.page.device)
        self._opening = False
        self._choose(lambda: self._keeper.opened(self._game))

    def on_add_game(self, *_: object) -> None:
        self._choose(self._keeper.keep_as_another)

    def on_correct_game(self, *_: object) -> None:
        self._choose(self._keeper.correct)

    def _choose(self, choice: Callable[[], None]) -> None:
        if self.record is None or self._keeper.kept is Kept.EARLIER:  # a second tap changes nothing
            choice()
        self._draw()
        if self.record:
            self["unsaved" if self._keeper.kept is Kept.UNSAVED else "kept"].querySelector("a").focus()
