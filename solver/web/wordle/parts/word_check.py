"""Answers two questions about a typed word: why is it not listed, and how good a guess would it be?"""

from collections.abc import Sequence

from solver.app.advice import grades, sentences
from solver.errors import InputError
from solver.web.component import Part
from solver.web.view import Element
from solver.wordle.adviser import Adviser
from solver.wordle.reading import Reading
from solver.wordle.rules import parse_word, unfinished
from solver.wordle.skill import Rating, rate


class WordCheckPart(Part):
    MARKUP = "wordle/parts/word_check"
    _kind_of_word: object = None

    def follow(
        self, adviser: Adviser, reading: Reading, rows: Sequence[int], as_guess: bool, rated: bool = True
    ) -> None:
        """`rated` says whether it is also judged as a guess, and `as_guess` whether that comes first."""
        before, self._kind_of_word = (
            self._kind_of_word,
            (reading.game.rules.length, reading.game.rules.language),
        )
        if before not in (None, self._kind_of_word):
            self["word"].value = ""
        self._adviser, self._reading, self._rows = adviser, reading, rows
        self._as_guess, self._rated = as_guess, rated
        self.patch(label="How good is this guess?" if as_guess else "Why not this word?")
        self._check(speak=False)

    def on_check(self, _field: Element, _event: object) -> None:
        self._check(speak=True)

    def _check(self, speak: bool) -> None:
        page, text, reading = self.page, self["word"].value, self._reading
        length, language = reading.game.rules.length, reading.game.rules.language
        adviser = self._adviser

        def tell(sentences: list[str]) -> None:
            sentences = list(map(page.as_seen, sentences))
            self.patch(reasons=[{"root": sentence} for sentence in sentences])
            if speak and sentences:
                page.say(" ".join(sentences))

        def rated(rating: Rating) -> None:
            preview = grades.preview(rating)
            tell([preview, *reasons] if self._as_guess else [*reasons, f"As a guess: {preview}"])

        page.tasks.cancel("check")
        try:
            word = None if unfinished(text, length, language) else parse_word(text, length, language)
        except InputError as error:
            return tell([str(error)])
        if word is None:
            return tell([])
        _, reasons, faults = sentences.why(adviser.lexicon, word, reading, self._rows)
        if reading.game.rules.hard and faults:
            return tell([*reasons, f"Hard mode would refuse it. {' '.join(faults)}"])
        if self._rated and reading.in_play:
            work = rate(adviser, reading.game, word)
            page.tasks.run("check", work, rated)
        return tell(reasons)
