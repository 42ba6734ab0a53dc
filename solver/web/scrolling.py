"""Back and Forward return to where the page was scrolled. A link opens at the top."""

import js

from solver.web.page import Page


class ScrollKeeper:
    """The browser's own restoring comes too early, while the last screen is still in the document."""

    def __init__(self, page: Page) -> None:
        self._page, self._visit, self._tops = page, "", dict[str, float]()
        page.listen(js.window, "scroll", lambda _: self._tops.update({self._visit: js.scrollY}))

    def arrive(self) -> None:
        """Call this once the screen is drawn. Each entry of the history is marked when first seen."""
        state = js.history.state
        self._visit = getattr(state, "visit", "") if state else ""
        if not self._visit:
            self._visit = str(js.Math.random())
            js.history.replaceState(js.JSON.parse(f'{{"visit": "{self._visit}"}}'), "")
        top, visit = self._tops.get(self._visit), self._visit
        if top is None:
            self._tops[visit] = js.scrollY
            return
        js.scrollTo(0, top)
        if js.scrollY < top - 1:  # a long list is still being drawn
            self._page.tasks.when_idle(lambda: self._visit == visit and js.scrollTo(0, top))
