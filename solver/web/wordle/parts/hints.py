"""The hints for a board, one more with each tap."""

from collections.abc import Iterator
from itertools import islice

from solver.app.advice.hints import CLAIMS, MOST_HINTS, Hint, Taken, hints
from solver.app.storage.saves import Format
from solver.lexicon import Lexicon
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Element
from solver.wordle.reading import Reading

_FEW = 200


class HintsPart(Part):
    MARKUP = "wordle/parts/hints"

    def __init__(self, page: Page, host: Element) -> None:
        super().__init__(page, host)
        self._subject: tuple[Lexicon, Reading, str | None] | None = None
        self._found: list[Hint] = []
        self._coming: Iterator[Hint] = iter(())

    def show(
        self, lexicon: Lexicon, reading: Reading | None, taken: Format[Taken], answer: str | None = None
    ) -> None:
        """With no reading they are hidden. How many have been `taken` is kept with the boards.

        Given the `answer`, every hint is true of it.
        """
        subject = (lexicon, reading, answer) if reading and (reading.words or answer) else None
        if subject != self._subject:
            self._subject, self._found, self._coming = subject, [], hints(*subject) if subject else iter(())
        self._taken = taken
        self._draw()

    def first(self) -> None:
        """Take the first hint, unless one has been taken on the board that `show` was given."""
        if not self._count():
            self._take()

    def on_hint(self, _button: Element, _event: object) -> None:
        self._take()

    def _count(self) -> int:
        return self.page.boards.load(self._taken).on(self._subject[1].game) if self._subject else 0

    def _take(self) -> None:
        if self._subject:
            game = self._subject[1].game
            self.page.boards.update(self._taken, lambda taken: taken.one_more(game))
            newest = self._draw()[-1]
            self["next"].scrollIntoView(block="nearest")
            self.page.say(f"{newest.text} {newest.doubt}".strip())

    def _draw(self) -> list[Hint]:
        """Where the next hint may give much away, it is worked out too, so that the button can warn."""
        count = self._count()
        ahead = bool(self._subject and count and (count >= CLAIMS or len(self._subject[1].words) <= _FEW))
        self._found += islice(self._coming, max(0, count + ahead - len(self._found)))
        given, following = self._found[:count], self._found[count : count + 1]
        spent = ahead and not following
        label = f"Hint {count + 1} of {MOST_HINTS}"
        if following and following[0].gives:
            label += f": {following[0].gives}"
        known = self._subject and self._subject[2]
        self.patch(
            root=bool(self._subject),
            source="" if known or given else "They come from your colours alone. Only the last names a word.",
            hints=[
                {"text": hint.text, "doubt": hint.doubt and f"({hint.doubt})".replace(" ", "\xa0")}
                for hint in given
            ],
            next={"text": "No more hints" if spent else label, "aria-disabled": "true" if spent else None},
        )
        return given
