"""Answers two questions about a typed word: why is it not listed, and how good a guess would it be?"""

from collections.abc import Sequence

from solver.app.wordle import coaching, notes
from solver.errors import InputError
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Element
from solver.web.wordle.words import adviser_of
from solver.wordle.adviser import Adviser
from solver.wordle.reading import NO_READING, Reading
from solver.wordle.rules import parse_word, unfinished
from solver.wordle.skill import Rating, rate


class WordCheckPart(Part):
    MARKUP = "wordle/parts/word_check"

    def __init__(self, page: Page, host: Element, rated: bool = True) -> None:
        """`rated` says whether the word is also judged as a guess."""
        super().__init__(page, host)
        self._rated = rated
        self._reading = NO_READING
        self._rows: Sequence[int] = ()
        self._as_guess = False
        self._adviser: Adviser | None = None

    def show(
        self, reading: Reading, rows: Sequence[int], as_guess: bool, adviser: Adviser | None = None
    ) -> None:
        """The question that is asked is answered first."""
        self._adviser = adviser
        self._reading, self._rows, self._as_guess = reading, rows, as_guess
        self.patch(label="How good is this guess?" if as_guess else "Why not this word?")
        self._check(speak=False)

    def on_check(self, _field: Element, _event: object) -> None:
        self._check(speak=True)

    def _check(self, speak: bool) -> None:
        page, text, reading = self.page, self["word"].value, self._reading
        length = reading.game.rules.length
        adviser = self._adviser or adviser_of(page, length)

        def tell(sentences: list[str]) -> None:
            self.patch(reasons=[{"root": sentence} for sentence in sentences])
            if speak and sentences:
                page.say(" ".join(sentences))

        def rated(rating: Rating) -> None:
            preview = coaching.preview(rating)
            tell([preview, *reasons] if self._as_guess else [*reasons, f"As a guess: {preview}"])

        page.tasks.cancel("check")
        try:
            word = None if unfinished(text, length) else parse_word(text, length)
        except InputError as error:
            return tell([str(error)])
        if word is None:
            return tell([])
        _, reasons, faults = notes.why(adviser.lexicon, word, reading, self._rows)
        if reading.game.rules.hard and faults:
            return tell([*reasons, f"Hard mode would refuse it. {' '.join(faults)}"])
        if self._rated and reading.in_play:
            work = rate(adviser, reading.game, word)
            page.tasks.run("check", work, rated)
        return tell(reasons)
