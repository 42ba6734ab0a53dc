"""Back and Forward return to where the page was scrolled. A link opens at the top."""

import js

from solver.web.futures import listen


class ScrollKeeper:
    """The browser's own restoring comes too early, while the last screen is still in the document."""

    def __init__(self) -> None:
        self._visit, self._tops = "", dict[str, float]()
        self._owed: float | None = None
        """Where to scroll once a long list has been drawn."""
        listen(js.window, "scroll", lambda _event: self._tops.update({self._visit: js.scrollY}))

    def arrive(self, is_new_screen: bool) -> None:
        """Once the screen is drawn. Each entry of the history is marked when first seen."""
        state, is_first = js.history.state, not self._visit
        self._visit, self._owed = getattr(state, "visit", "") if state else "", None
        if not self._visit:
            self._visit = str(js.Math.random())
            js.history.replaceState(js.JSON.parse(f'{{"visit": "{self._visit}"}}'), "")
        if (top := self._tops.get(self._visit)) is not None:
            js.scrollTo(0, top)
            self._owed = top if js.scrollY < top - 1 else None
        elif is_new_screen and not is_first:
            js.scrollTo(0, 0)

    def settled(self) -> None:
        if self._owed is not None:
            js.scrollTo(0, self._owed)
            self._owed = None
