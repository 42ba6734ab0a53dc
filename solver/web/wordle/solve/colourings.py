"""Asks which colours a guess got, and offers the likely ones as one tap each."""

from collections.abc import Callable, Sequence

from solver.app.wordle.advice.standing import offered_colourings
from solver.app.wordle.entry.rows import Entry
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Content, Element
from solver.web.wordle.parts.board import chips, spoken
from solver.wordle.index import Index
from solver.wordle.rules import GREEN

MOST_OFFERED = 6


class ColouringsPart(Part):
    """A tap on a colouring calls the screen's `on_colour`."""

    MARKUP = "wordle/solve/colourings"

    def __init__(self, page: Page, host: Element, drawn: Callable[[], None]) -> None:
        super().__init__(page, host)
        self._drawn = drawn

    def follow(self, index: Index, entry: Entry, at_once: bool) -> None:
        """The first row's colourings come from every word, too much for a keystroke's own task."""
        hidden = self.page.settings.no_spoilers
        self.page.tasks.cancel("colourings")
        if entry.asking is None:
            self.patch(root=False, offers=[])
        elif entry.asking or entry.shown or hidden or at_once:
            self._draw(entry, entry.asking, [] if hidden else offered_colourings(index, entry))
        else:
            self.page.tasks.soon("colourings", lambda: self._draw(entry, 0, offered_colourings(index, entry)))

    def _draw(self, entry: Entry, place: int, offered: Sequence[str]) -> None:
        """`offered` come likeliest first. "All grey" keeps the greens that are known."""
        guess, plain = entry.rows[place].letters, entry.marks(place, entry.shown)
        offers = [_offer(guess, marks) for marks in offered if marks != plain][:MOST_OFFERED]
        self.patch(
            root={"hidden": False, "--length": len(guess), "data-about": f"board {entry.shown}, row {place}"},
            title=f"Board {entry.shown + 1}: which colours?" if entry.rules.boards > 1 else "Which colours?",
            offers=[*offers, _all_grey(plain)],
        )
        self._drawn()


def _offer(guess: str, marks: str) -> dict[str, Content]:
    return {
        "root": {"value": marks, "data-marks": marks, "aria-label": spoken(guess, marks), "data-plain": None},
        "chips": {**chips(guess, marks), "aria-label": None, "hidden": False},
        "name": None,
    }


def _all_grey(marks: str) -> dict[str, Content]:
    aside = "but the greens" if GREEN in marks else ""
    return {
        "root": {"value": marks, "data-marks": marks, "aria-label": "All grey", "data-plain": aside},
        "chips": False,
        "name": "All grey",
    }
