"""Past answers, as the preview reads them."""

from collections.abc import Sequence

from solver.app.preview import Choice, Outcome
from solver.messages import _, ngettext
from solver.tables.parts import OUT, Line, Part
from solver.tables.table import Table
from solver.wordle.past import past_lines, past_of
from solver.words.lexicon import Lexicon
from solver.work import Work


class PastReader:
    parts: Sequence[Part] = ("word", OUT)

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def choices(self, table: Table) -> Work[list[Choice]]:
        yield 1
        return []

    def lines(self, table: Table, layout: str | None) -> Work[list[Line]]:
        return past_lines(table, self._lexicon)

    def outcome(
        self, table: Table, lines: Sequence[Line], layout: str | None
    ) -> Work[Outcome[frozenset[str]]]:
        words, _left_out = yield from past_of(lines, self._lexicon)
        summary = ngettext("{count:,} past answer", "{count:,} past answers", len(words))
        return Outcome(words, summary.format(count=len(words)))

    def refusal(self, text: str) -> str:
        fits = len(text) == self._lexicon.length and text.isascii() and text.isalpha()
        refusal = _("“{text}” is not a word of {length} letters from A to Z.")
        return "" if fits else refusal.format(text=text[:40], length=self._lexicon.length)

    def shown(self, text: str) -> str:
        return text
