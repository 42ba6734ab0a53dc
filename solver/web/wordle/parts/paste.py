"""A box to paste into, for phones, where pasting on to the board is hard to discover."""

from collections.abc import Callable
from typing import Any

from solver.errors import InputError
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Element


class PastePart(Part):
    MARKUP = "wordle/parts/paste"

    def __init__(self, page: Page, host: Element, take: Callable[[str], None]) -> None:
        """`take` raises InputError for text that it cannot use, which then stays in the box."""
        super().__init__(page, host)
        self._take = take

    def on_read(self, _box: Element, event: Any) -> None:
        typing = (event.inputType or "insertComp").startswith(("delete", "insertLine", "insertComp")) or len(
            event.data or ""
        ) == 1
        if typing:
            self.patch(problem=None)
        else:
            self.on_use()

    def on_use(self, *_: object) -> None:
        try:
            self._take(self["text"].value)
        except InputError as error:
            self.patch(problem=str(error))
            self.page.say(str(error))
        else:
            self.patch(problem=None, text={"value": ""})
            self.root.open = False
            self.root.firstElementChild.focus()
            self.root.ownerDocument.defaultView.scrollTo(0, 0)
