"""Puts a finished game into the history, or offers to start one."""

from time import strftime
from typing import ClassVar

from solver.app.wordle.history.keeper import Keeper
from solver.app.wordle.history.records import Boards, GameLog, Played, finished_game
from solver.web.component import Part
from solver.web.page import Page
from solver.web.parts.remember import OfferPart
from solver.web.view import Element
from solver.wordle.game import Game


class FinishedPart(Part):
    MARKUP = "wordle/history/keeping"
    _waiting: ClassVar[dict["FinishedPart", Boards]] = {}
    """The games, still on their boards, that finished while nothing was being remembered."""

    def __init__(self, page: Page, host: Element) -> None:
        super().__init__(page, host)
        self._log = GameLog(page.device)
        self._keeper = Keeper(self._log)
        self._offer = OfferPart(page, self["offer"], accepted=self.on_add_game)
        self._game: Played | None = None
        self._started, self._opening = False, True

    @classmethod
    def keep_waiting_game(cls, page: Page) -> None:
        """A player who finishes a game and then turns the switch on expects to find that game."""
        if page.settings.remember:
            for part in list(cls._waiting):
                part.on_add_game()

    def reopen(self) -> None:
        """The next game shown was not finished on this board just now, so it is not added by itself."""
        self._opening = True

    def show(self, played: Game, answer: str | None = None, practice: bool = False) -> None:
        """With the board's coloured rows, after every change."""
        game = finished_game(played, answer, strftime("%Y-%m-%dT%H:%M:%S"), practice)
        self._game, self._started = game, any(played.boards)
        waited = self._waiting.pop(self, None)
        if game and waited == game.boards and self.page.settings.remember:
            self._keeper.add(game)
        elif self._opening or not self._started:
            self._keeper.start_from(game)
        elif self.page.settings.remember and game:
            self._keeper.finished(game)
        elif self.page.settings.remember:
            self._keeper.in_play(played)
        if game and not self.page.settings.remember and (waited or not self._opening):
            self._waiting[self] = game.boards
        self._opening = False
        self._draw()

    def pause(self) -> None:
        """The board is being edited, and its colours are not known just now."""
        if self._opening:
            self._keeper.start_from(None)
        self._game, self._opening = None, False
        self._draw()

    def _draw(self) -> None:
        game = self._game if self.page.settings.remember else None
        there = game is not None and self._log.find(game.boards) is not None
        self._offer.show(started=self._started, finished=self._game is not None)
        offering = not self._offer.root.hidden
        self.patch(
            root=offering or game is not None,
            offer=offering,
            kept=there and self._keeper.saved,
            unsaved=there and not self._keeper.saved,
            absent=game is not None and not there,
        )

    def on_add_game(self, *_: object) -> None:
        self._waiting.pop(self, None)
        if self._game:
            self._keeper.add(self._game)
        self._draw()
        if self._game and self.root.isConnected:
            self["kept" if self._keeper.saved else "unsaved"].querySelector("a").focus()
