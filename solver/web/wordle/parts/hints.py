"""The hints for a board, one more with each tap."""

from solver.app.wordle.hints import HINTS, hint
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Element
from solver.wordle.reading import Reading


class HintsPart(Part):
    MARKUP = "wordle/parts/hints"

    def __init__(self, page: Page, host: Element) -> None:
        super().__init__(page, host)
        self._reading: Reading | None = None
        self._given: list[str] = []

    def show(self, reading: Reading | None) -> None:
        """New clues start the hints again. None hides them."""
        if reading != self._reading:
            self._reading, self._given = reading, []
        given, spent = len(self._given), len(self._given) == len(HINTS)
        label = "No more hints" if spent else f"Hint {given + 1} of {len(HINTS)}: {HINTS[given]}"
        self.patch(
            root=bool(reading and reading.words),
            hints=[{"root": text} for text in self._given],
            next={"text": label, "aria-disabled": "true" if spent else None},
        )

    def on_hint(self, _button: Element, _event: object) -> None:
        if self._reading and len(self._given) < len(HINTS):
            self._given.append(hint(self.page.lexicon, self._reading, len(self._given)))
            self.page.say(self._given[-1])
            self.show(self._reading)
