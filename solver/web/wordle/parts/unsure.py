"""Asks the player to check the tiles that a screenshot left in doubt, until they are changed or confirmed."""

from collections.abc import Callable

import js

from solver.app.wordle.entry.rows import Entry
from solver.app.wordle.entry.screenshots import request_to_check
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Element


class UnsurePart(Part):
    MARKUP = "wordle/parts/unsure"

    def __init__(self, page: Page, host: Element, confirm: Callable[[], object]) -> None:
        super().__init__(page, host)
        self._confirm = confirm

    def show(self, entry: Entry) -> None:
        request = request_to_check(sum(len(entry.unsure(board)) for board in range(entry.rules.boards)))
        self.patch(root=bool(request), request=request)

    def on_checked(self, *_: object) -> None:
        tile = js.document.querySelector("button[data-unsure]")
        self._confirm()
        if tile:  # the button that had the focus has gone
            tile.focus()
        self.page.say("The tiles are confirmed.")
