"""Offers the browser's language, once, in the room that a new board leaves above the keys."""

from collections.abc import Callable

import js

from solver.app.entry.languages import of_browser
from solver.app.entry.rows import Entry
from solver.language import ENGLISH, Language
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Element


class BrowserLanguagePart(Part):
    MARKUP = "wordle/solve/browser_language"

    def __init__(self, page: Page, host: Element, choose: Callable[[Language], None]) -> None:
        super().__init__(page, host)
        self._choose, self._language = choose, of_browser(js.navigator.language)

    def show(self, entry: Entry) -> None:
        """It stands until it is answered, or the game has its first colours."""
        if not self._language:
            return
        if entry.rules.language != ENGLISH or not entry.game.fresh:
            self.patch(root=False)
        elif not self.page.settings.language_offered:
            self.page.change_settings(language_offered=True)
            self.patch(
                root=True, accept=f"Playing in {self._language.name}? Switch to {self._language.native_name}"
            )

    def on_take_language(self, *_: object) -> None:
        if self._language:
            self._choose(self._language)

    def on_keep_language(self, *_: object) -> None:
        self.patch(root=False)
