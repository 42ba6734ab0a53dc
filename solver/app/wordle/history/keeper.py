"""Follows one board, and keeps the history in step with the game on it."""

from solver.app.wordle.history.records import GameLog, Played
from solver.wordle.game import Game


class Keeper:
    """A correction replaces the game that this board added. A game that the board only showed, such as one
    opened from the history, is never changed by trying other words in it."""

    def __init__(self, log: GameLog) -> None:
        self._log = log
        self._last: Played | None = None
        self._added = False
        self.saved = True
        """Whether the storage took the last game."""

    def start_from(self, game: Played | None) -> None:
        """The board was cleared, or opened on a game that was not played on it just now."""
        if not (game and self._last and game.boards == self._last.boards):
            self._last, self._added, self.saved = game, False, True

    def in_play(self, game: Game) -> None:
        """A game whose last row was green only by a slip of the finger is taken back."""
        if self._added and self._last and self._last.guesses == game.guesses:
            self._log.remove(self._last)
            self.start_from(None)

    def finished(self, game: Played) -> None:
        last = self._last
        if last and (game.boards, game.answer) == (last.boards, last.answer):
            return
        if last is None or not game.is_version_of(last):
            self.add(game)
        elif self._added and game.boards != last.boards:
            self._log.remove(last)
            self.add(game)
        elif game.boards == last.boards and self._log.find(game.boards):
            self._last, self.saved = game, self._log.keep(game)

    def add(self, game: Played) -> None:
        self._last, self._added = game, self._log.find(game.boards) is None
        self.saved = self._log.keep(game)
