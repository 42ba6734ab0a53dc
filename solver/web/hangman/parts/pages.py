"""A list of words, a page at a time. Offensive ones are masked until tapped."""

from collections.abc import Callable

from solver.app.hangman.findings import Line, Listing, listing
from solver.app.wording import masked
from solver.web.component import Part
from solver.web.hangman.parts.library import library_of
from solver.web.page import Page
from solver.web.view import Content, Element

PAGE = 10


class PagesPart(Part):
    MARKUP = "hangman/parts/pages"

    def __init__(
        self, page: Page, host: Element, test_id: str, act: Callable[[str], object] | None = None
    ) -> None:
        """`act` gets the word whose button was pressed."""
        super().__init__(page, host)
        self._test_id, self._act = test_id, act
        self.clear()

    def clear(self) -> None:
        self.show(listing((), Line))

    def show(self, lines: Listing) -> None:
        self._listing, self._start, self._unmasked = lines, 0, set[int]()
        self._draw()

    def update(self, lines: Listing) -> None:
        """The same words, which stay on their page."""
        self._listing = lines
        self._draw()

    def _draw(self) -> None:
        size, start = self._listing.size, self._start
        stop = min(start + PAGE, size)
        self.patch(
            lines=[self._item(*each) for each in enumerate(self._listing.lines(start, stop), start)],
            none=not size,
            pager=size > PAGE,
            place=f"{start + 1:,}–{stop:,} of {size:,}",
            back={"aria-disabled": str(start == 0).lower()},
            forward={"aria-disabled": str(stop == size).lower()},
        )

    def _item(self, place: int, line: Line) -> dict[str, Content]:
        hide = place not in self._unmasked and library_of(self.page).is_masked(line.word)
        mask = f"{masked(line.word).upper()} (offensive: show)"
        return {
            "root": {"data-testid": self._test_id, "data-word": line.word},
            "word": None if hide else line.word,
            "mask": {"text": mask, "hidden": False, "data-place": place} if hide else None,
            "detail": line.detail,
            "action": {"text": line.action, "hidden": not line.action, "value": line.word},
        }

    def on_turn(self, button: Element, _event: object) -> None:
        if 0 <= (start := self._start + PAGE * int(button.value)) < self._listing.size:
            self._start = start
            self._draw()
            self.page.say(self["place"].textContent)

    def on_line_action(self, button: Element, _event: object) -> None:
        if self._act:
            self._act(button.value)

    def on_unmask(self, button: Element, _event: object) -> None:
        self._unmasked.add(int(button.getAttribute("data-place")))
        self._draw()
        button.previousElementSibling.focus()
