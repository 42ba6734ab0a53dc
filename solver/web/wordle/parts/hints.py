"""The hints for a board, one more with each tap."""

from solver.app.saves import Format
from solver.app.wordle.advice.hints import HINTS, Taken, hint
from solver.lexicon import Lexicon
from solver.web.component import Part
from solver.web.view import Element
from solver.wordle.reading import Reading


class HintsPart(Part):
    MARKUP = "wordle/parts/hints"

    def show(self, lexicon: Lexicon, reading: Reading | None, taken: Format[Taken]) -> None:
        """With no reading they are hidden. How many have been `taken` is kept with the boards."""
        self._lexicon, self._reading, self._taken = (
            lexicon,
            reading if reading and reading.words else None,
            taken,
        )
        self._draw()

    def _draw(self) -> list[str]:
        given = []
        if reading := self._reading:
            levels = range(self.page.boards.load(self._taken).on(reading.game))
            given = [hint(self._lexicon, reading, level) for level in levels]
        spent = len(given) == len(HINTS)
        label = "No more hints" if spent else f"Hint {len(given) + 1} of {len(HINTS)}: {HINTS[len(given)]}"
        self.patch(
            root=bool(reading),
            hints=[{"root": text} for text in given],
            next={"text": label, "aria-disabled": "true" if spent else None},
        )
        return given

    def on_hint(self, _button: Element, _event: object) -> None:
        if reading := self._reading:
            self.page.boards.update(self._taken, lambda taken: taken.one_more(reading.game))
            self.page.say(self._draw()[-1])
