"""Asks the player to check the tiles that a screenshot left in doubt, until they are changed or confirmed."""

from collections.abc import Callable
from typing import Any

import js

from solver.app.entry.rows import Entry, Tile, blank_entry
from solver.app.entry.screenshots import likely_letters, request_to_check
from solver.language import capitals
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Element


class UnsurePart(Part):
    MARKUP = "wordle/parts/unsure"

    def __init__(self, page: Page, host: Element, confirm: Callable[[], object]) -> None:
        super().__init__(page, host)
        self._confirm, self._entry = confirm, blank_entry()
        self._asked: Tile | None = None
        self._passed: set[tuple[int, Tile]] = set()
        """The tiles, with their boards, whose letters the player has said are right."""
        page.listen(js.document, "click", self._clicked, capture=True)

    def show(self, entry: Entry) -> None:
        if entry != self._entry:
            self._asked = None
        self._entry = entry
        self._passed &= self._doubts
        request = request_to_check(len(self._doubts))
        self.patch(root=bool(request), request=request, choice=self._asked is not None)

    @property
    def _doubts(self) -> set[tuple[int, Tile]]:
        entry = self._entry
        return {(board, tile) for board in range(entry.rules.boards) for tile in entry.unsure(board)}

    def _clicked(self, event: Any) -> None:
        """Before the board hears of it. A tile with no letter can only have the wrong colour."""
        if self._doubts and self.root.isConnected and (tile := event.target.closest("button[data-unsure]")):
            place, col = (int(tile.getAttribute(name)) - 1 for name in ("data-row", "data-col"))
            if self._entry.is_whole(place) and self._asked != (place, col):
                event.stopPropagation()
                self._ask(place, col)

    def _ask(self, place: int, col: int) -> None:
        self._asked, letters = (place, col), likely_letters(self._entry, place, col)
        question = f"Which is letter {col + 1} of {capitals(self._entry.rows[place].letters)}?"
        self.patch(
            choice=True,
            question=question,
            letters=[{"root": {"text": capitals(letter), "value": letter}} for letter in letters],
            colour=bool(_tile(place, col).hasAttribute("data-tap")),
        )
        self["letters"].querySelector("button").focus()
        self.page.say(question)

    def on_choose_letter(self, button: Element, _event: object) -> None:
        """Another letter is typed into its row, so that it is a move like any other."""
        if self._asked is None:
            return
        (place, col), self._asked = self._asked, None
        word = self._entry.rows[place].letters
        if button.value != word[col]:
            field = js.document.querySelector(f"input[aria-label='Guess {place + 1}']")
            field.value = word[:col] + button.value + word[col + 1 :]
            field.dispatchEvent(js.Event.new("input", bubbles=True))
        else:
            self._passed.add((self._entry.shown, (place, col)))
        if self._doubts and self._doubts <= self._passed:
            self._confirm()
        self.patch(choice=False)
        _tile(place, col).focus()

    def on_next_colour(self, *_: object) -> None:
        """A second tap on the tile goes through to the board."""
        if self._asked:
            tile = _tile(*self._asked)
            tile.click()
            tile.focus()

    def on_checked(self, *_: object) -> None:
        tile = js.document.querySelector("button[data-unsure]")
        self._confirm()
        if tile:  # the button that had the focus has gone
            tile.focus()
        self.page.say("The tiles are confirmed.")


def _tile(place: int, col: int) -> Element:
    return js.document.querySelector(f"button[data-row='{place + 1}'][data-col='{col + 1}']")
