"""The board and keys of a game with a hidden word: the player types, and the page gives the colours."""

from collections.abc import Callable
from typing import Any

import js

from solver.app.entry import moves
from solver.app.entry.rows import entry_of
from solver.language import Language
from solver.web.component import Screen, plain_key
from solver.web.view import Element
from solver.web.wordle.parts.board import BoardView, Handlers, Look
from solver.web.wordle.parts.keyboard import KeyboardPart
from solver.wordle.game import Game

_CONTROLS = "button, summary, a, input[type=checkbox]"


class GuessingBoard:
    def __init__(
        self,
        screen: Screen,
        typed: Callable[[str], None],
        submitted: Callable[[], None],
        foreign: Callable[[Language, int, str], None] | None = None,
    ) -> None:
        """It fills the screen's `board` and `keyboard` elements."""
        page, self._screen, self._submitted = screen.page, screen, submitted
        handlers = Handlers(lambda _, text: typed(text), screen.tell, entered=self.submit, foreign=foreign)
        self._board = BoardView(page, screen["board"], handlers)
        self._keyboard = KeyboardPart(page, screen["keyboard"], press=self._press)
        self._row: int | None = None
        """The one that takes letters."""
        self._clicked: Element = None
        page.listen(js.document, "pointerdown", self._note_click)

    def show(self, game: Game, draft: str | None) -> None:
        """With no draft, it takes no more guesses."""
        entry, self._row = entry_of(game), None if draft is None else len(game.clues)
        if draft is None:
            self._board.show(entry, Look(only_row=game.rules.turns))
        else:
            self._board.show(moves.written(entry, len(game.clues), draft), Look(only_row=self._row))
        self._keyboard.show(game.rules.language, game.clues)
        self._screen.patch(keyboard=draft is not None)

    def close(self) -> None:
        """The screen has hidden the board."""
        self._row = None

    def submit(self) -> bool:
        if self._row is not None:
            self._submitted()
            self.focus()
        return True

    def focus(self) -> None:
        """On a touch screen, only for a player who is typing on the device's own keyboard."""
        is_typing = js.document.activeElement.matches(".row-input")
        if self._row is not None and (is_typing or not js.matchMedia("(pointer: coarse)").matches):
            self._board.focus(self._row)

    def key_pressed(self, event: Any) -> None:
        """A click leaves the focus on its control, but until Tab is used, Enter is meant for the game."""
        if self._row is None:
            return
        if (key := plain_key(event)) == "Tab":
            self._clicked = None
        elif key in ("Enter", "Backspace") and (
            event.target.matches("body, h2") or event.target == self._clicked
        ):
            event.preventDefault()
            self._press(key)
        else:
            self._board.catch_letter(event, self._row)

    def _note_click(self, event: Any) -> None:
        """The page's keys and the tap shield take no focus, so they leave it where the last click put it."""
        if not event.target.closest(".keycap, #tap-shield"):
            self._clicked = event.target.closest(_CONTROLS)
            if label := event.target.closest("label"):
                self._clicked = label.querySelector(_CONTROLS)

    def _press(self, key: str) -> None:
        """The keys on the page leave the focus alone, so that a phone's own keyboard stays shut."""
        if key == "Enter":
            self._submitted()
        else:
            self._board.press(key)
