"""All that follows from a game of one board: its count, its advice, its words, and what looks wrong."""

from collections.abc import Callable

from solver.app.wordle import notes
from solver.app.wordle.standing import Standing
from solver.app.wordle.wording import named
from solver.lexicon import Lexicon
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Element
from solver.web.wordle.parts.advice import AdvicePart
from solver.web.wordle.parts.candidates import CandidatesPart
from solver.web.wordle.parts.hints import HintsPart
from solver.web.wordle.parts.likeliest import LikeliestPart
from solver.web.wordle.parts.trouble import TroublePart
from solver.web.wordle.parts.word_check import WordCheckPart
from solver.wordle.analysis import Analysis
from solver.wordle.reading import Reading


class ResultsPart(Part):
    """Its buttons call the screen's `on_fix`, `on_review` and `on_clear`."""

    MARKUP = "wordle/parts/results"

    def __init__(self, page: Page, host: Element, play: Callable[[str], None], hints_name: str) -> None:
        super().__init__(page, host)
        self._trouble = TroublePart(page, self["trouble"])
        self._best = AdvicePart(page, self["best"], play, slice(0, 1))
        self._others = AdvicePart(page, self["others"], play, slice(1, None))
        self._likeliest = LikeliestPart(page, self["likeliest"], play)
        self._hints = HintsPart(page, self["hints"], hints_name)
        self._check = WordCheckPart(page, self["check"])
        self._candidates = CandidatesPart(page, self["candidates"], play)
        self._title = ""

    def show(self, lexicon: Lexicon, standing: Standing, reading: Reading) -> str:
        """All but the advice. Returns what there is to speak."""
        hidden, rows = self.page.settings.no_spoilers, standing.board.numbers
        self._title = standing.advice_title
        count = notes.count_line(lexicon, reading.words)
        trouble = notes.trouble(reading, rows) if standing.settled else None
        ending = notes.ending(reading, rows) if standing.settled else None
        self._trouble.show(trouble, lexicon, reading, rows)
        self.patch(
            count=count,
            newer=notes.newer_aside(lexicon, reading.words),
            proviso=standing.proviso,
            refused=notes.only_refused(lexicon, reading) if standing.settled else None,
            ending_box=bool(ending),
            ending=ending,
            answer_meaning=lexicon.meaning(reading.answer or ""),
            review=reading.game.letters.empty,
        )
        self._hints.show(reading if hidden and not reading.answer else None)
        self._check.show(reading, rows, as_guess=hidden)
        words = [] if hidden or standing.withheld else reading.words
        self._likeliest.show([] if reading.answer else words)
        self._candidates.show(words)
        counted = " ".join(filter(None, [count, standing.proviso]))
        return " ".join(filter(None, [ending or f"{counted}.", trouble]))

    def show_advice(self, lexicon: Lexicon, analysis: Analysis, final: bool) -> str:
        """Returns what there is to speak."""
        reading, advice, trap = analysis.reading, analysis.advice, notes.trap_warning(lexicon, analysis)
        expected = not final and reading.in_play and bool(reading.words)
        self._best.show(reading, advice, self._title, expected)
        self._others.show(reading, advice, "Also good")
        self.patch(trap=trap)
        best = [f"Best guess: {named(lexicon, each.word)}." for each in advice[:1]]
        return " ".join(filter(None, [*best, trap]))
