"""The hints for a board, one more with each tap."""

from solver.app.wordle.hints import HINTS, hint, taken_format
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Element
from solver.web.wordle.words import adviser_of
from solver.wordle.adviser import Adviser
from solver.wordle.reading import Reading


class HintsPart(Part):
    MARKUP = "wordle/parts/hints"

    def __init__(self, page: Page, host: Element, name: str = "hints") -> None:
        """How many have been taken is kept with the boards, under `name`."""
        super().__init__(page, host)
        self._format = taken_format(name)
        self._reading: Reading | None = None
        self._adviser: Adviser | None = None

    def show(self, reading: Reading | None, adviser: Adviser | None = None) -> None:
        """None hides them."""
        self._reading, self._adviser = reading if reading and reading.words else None, adviser
        self._draw()

    def _draw(self) -> list[str]:
        given = self._given(self._reading) if self._reading else []
        spent = len(given) == len(HINTS)
        label = "No more hints" if spent else f"Hint {len(given) + 1} of {len(HINTS)}: {HINTS[len(given)]}"
        self.patch(
            root=bool(self._reading),
            hints=[{"root": text} for text in given],
            next={"text": label, "aria-disabled": "true" if spent else None},
        )
        return given

    def _given(self, reading: Reading) -> list[str]:
        lexicon = (self._adviser or adviser_of(self.page, reading.game.rules.length)).lexicon
        taken = self.page.boards.load(self._format).on(reading.game)
        return [hint(lexicon, reading, level) for level in range(taken)]

    def on_hint(self, _button: Element, _event: object) -> None:
        if reading := self._reading:
            self.page.boards.update(self._format, lambda taken: taken.one_more(reading.game))
            self.page.say(self._draw()[-1])
