"""Asks which colours a guess got, and offers the likely ones as one tap each."""

from collections.abc import Callable, Sequence

from solver.app.advice.standing import offered_colourings
from solver.app.entry.rows import Colours, Entry
from solver.app.wording import listing
from solver.language import capitals
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Content, Element
from solver.web.wordle.parts.board import chips, spoken
from solver.wordle.index import Index
from solver.wordle.rules import GREEN, Clue


class ColouringsPart(Part):
    """Its buttons call the screen's `on_colour`, `on_done` and `on_refuse`."""

    MARKUP = "wordle/solve/colourings"

    def __init__(self, page: Page, host: Element, drawn: Callable[[], None]) -> None:
        super().__init__(page, host)
        self._drawn = drawn
        self.place: int | None = None
        """The row that is asked about."""
        self._passed_over: set[Clue] = set()
        """The rows that the player typed past, whose tiles were then taken as they stood."""

    def follow(self, index: Index, entry: Entry, tapped: int | None, at_once: bool) -> None:
        """While other boards wait, the offers stay and narrow as the tiles of the `tapped` row change."""
        is_tapping = tapped is not None and entry.rules.boards > 1 and bool(entry.waiting)
        asked = self.place
        if asked is not None and asked + 1 < entry.rows_begun and entry.rules.boards == 1:
            untouched = entry.with_colours(asked, 0, Colours()).marks(asked, 0)
            self._passed_over.add(Clue(entry.rows[asked].letters, untouched))
        self._passed_over &= set(entry.clues(0))
        self.place = place = tapped if is_tapping else entry.asking
        self.page.tasks.cancel("colourings")
        if place is None:
            waiting = f"Colour board {entry.waiting[0] + 1}" if entry.waiting else None
            self.patch(
                root=bool(waiting), title=None, how=None, plain=False, done=waiting, offers=[], refuse=False
            )
        elif self.page.settings.no_spoilers:
            self._draw(index, entry, place, [])
        elif place or entry.shown or at_once:
            self._draw(index, entry, place, offered_colourings(index, entry, place))
        else:  # the first row's come from every word, too much for a keystroke's own task
            self.page.tasks.soon(
                "colourings", lambda: self._draw(index, entry, 0, offered_colourings(index, entry, 0))
            )

    def _draw(self, index: Index, entry: Entry, place: int, offered: Sequence[str]) -> None:
        """ "All grey" keeps the greens that are known."""
        guess, plain, several = (
            entry.rows[place].letters,
            entry.marks(place, entry.shown),
            entry.rules.boards > 1,
        )
        is_tapped, lexicon = bool(entry.given(place, entry.shown)), index.lexicon
        is_odd = bool(lexicon.everyday) and guess not in lexicon.everyday and lexicon.knows(guess)
        self.patch(
            root={"hidden": False, "--length": len(guess), "data-about": f"board {entry.shown}, row {place}"},
            title=f"Board {entry.shown + 1}: which colours?"
            if several
            else f"Which colours did {capitals(guess)} get?",
            how=self._doubt(entry) or ("Pick one, or tap the tiles" if offered else "Tap the tiles"),
            plain={
                "hidden": is_tapped,
                "value": plain,
                "data-marks": None if is_tapped else plain,
                "data-plain": self.page.as_seen("but the greens") if GREEN in plain else "",
            },
            done="Done" if is_tapped else None,
            offers=[self._offer(guess, marks) for marks in offered],
            refuse={"hidden": not is_odd or any(map(any, entry.rows[place].colours)), "value": guess},
        )
        self._drawn()

    def _doubt(self, entry: Entry) -> str | None:
        words = [capitals(clue.guess) for clue in entry.clues(0) if clue in self._passed_over]
        if not words:
            return None
        return f"{listing(words)} {'count' if words[1:] else 'counts'} as grey until tapped"

    def _offer(self, guess: str, marks: str) -> dict[str, Content]:
        return {
            "root": {
                "value": marks,
                "data-marks": marks,
                "aria-label": spoken(self.page, guess, marks),
            },
            "chips": {**chips(self.page, guess, marks), "aria-label": None},
        }
