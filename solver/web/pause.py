"""Waits for the player to stop."""

from collections.abc import Callable

import js
from pyodide.ffi import create_proxy

from solver.web.page import Page

PAUSE_MS = 1300


class Pause:
    """The page is busy while it waits, since what it shows is not yet final."""

    def __init__(self, page: Page) -> None:
        self._page, self._timer = page, 0
        self._then: Callable[[], object] | None = None
        self._on_time = create_proxy(self._over)

    @property
    def waiting(self) -> bool:
        return self._then is not None

    def start(self, then: Callable[[], object]) -> None:
        """Replaces any wait that is under way."""
        js.clearTimeout(self._timer)
        if not self.waiting:
            self._page.tasks.hold(1)
        self._then, self._timer = then, js.setTimeout(self._on_time, PAUSE_MS)

    def cancel(self) -> None:
        if self.waiting:
            js.clearTimeout(self._timer)
            self._then = None
            self._page.tasks.hold(-1)

    def _over(self) -> None:
        then, self._then = self._then, None
        try:
            if then:
                then()
        except Exception as error:
            self._page.report(error)
        self._page.tasks.hold(-1)
