"""Makes Back close what covers a screen, where it would otherwise leave that screen."""

from collections.abc import Callable

import js

from solver.web.page import Page


class BackStep:
    """An entry in the browser's history, for as long as the cover is open."""

    def __init__(self, page: Page, close: Callable[[], object]) -> None:
        self._close, self._is_in_history = close, False
        for kind in "popstate", "hashchange":  # `address.go_to` sends only the second
            page.listen(js.window, kind, self._left)

    def opened(self) -> None:
        if not self._is_in_history:
            self._is_in_history = True
            js.history.pushState(js.history.state, "")

    def closed(self) -> None:
        """By any other means than Back."""
        if self._is_in_history:
            self._is_in_history = False
            js.history.back()

    def _left(self, _event: object) -> None:
        if self._is_in_history:
            self._is_in_history = False
            self._close()
