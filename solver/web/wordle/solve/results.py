"""Draws all that follows from a game: the advice, and the shown board's count, words and wrong tiles."""

from solver.app.advice import overall, sentences
from solver.app.advice.hints import Taken
from solver.app.advice.names import named
from solver.app.advice.standing import Standing
from solver.app.storage.saves import Format
from solver.lexicon import Lexicon
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Element
from solver.web.wordle.parts.hints import HintsPart
from solver.web.wordle.solve.candidates import CandidatesPart
from solver.web.wordle.solve.likeliest import LikeliestPart
from solver.web.wordle.solve.suggestions import SuggestionsPart
from solver.web.wordle.solve.trouble import TroublePart
from solver.wordle.analysis import Analysis


class ResultsPart(Part):
    """Its buttons call the screen's handlers."""

    MARKUP = "wordle/solve/results"
    hints_taken: Format[Taken]
    """Set by the screen, for the address that is open."""

    def __init__(self, page: Page, host: Element) -> None:
        super().__init__(page, host)
        self._trouble = TroublePart(page, self["trouble"])
        self._best = SuggestionsPart(page, self["best"], slice(0, 1), "Best guess")
        self._others = SuggestionsPart(page, self["others"], slice(1, None), "Other guesses")
        self._likeliest = LikeliestPart(page, self["likeliest"])
        self._hints = HintsPart(page, self["hints"])
        self._candidates = CandidatesPart(page, self["candidates"])

    def show(self, lexicon: Lexicon, standing: Standing, analysis: Analysis) -> None:
        """All but the advice."""
        self._lexicon, self._standing = lexicon, standing
        reading, rows, several = analysis.readings[standing.board], standing.rows, bool(analysis.readings[1:])
        board, hidden = f"Board {standing.board + 1}: " if several else "", self.page.settings.no_spoilers
        count = sentences.count_line(lexicon, reading.words)
        trouble = sentences.trouble(reading, rows) if standing.settled else None
        ending = overall.ending(analysis, rows) if standing.settled and standing.advised else None
        has_words = standing.listed and not reading.answer
        self._trouble.show(trouble and board + trouble, lexicon, reading, rows)
        self.patch(
            count_line={
                "hidden": not (has_words or (standing.listed and not ending)),
                "data-hidden-words": hidden,
            },
            headline={"hidden": not has_words, "disabled": hidden},
            board=board,
            count=count,
            newer=sentences.newer_aside(lexicon, reading.words),
            proviso=standing.proviso,
            nudge=not (hidden or ending or analysis.game.fresh),
            uncover=hidden and not ending,
            refused=sentences.unlikely(lexicon, reading) if standing.settled else None,
            ending_box={"hidden": not ending, "data-won": analysis.game.solved},
            ending=ending,
            answer_meaning=None if several else sentences.meaning(lexicon, reading.answer or ""),
            review=reading.game.letters.empty,
        )
        wants_hints = hidden and has_words and not (analysis.game.fresh or ending)
        self._hints.show(lexicon, reading if wants_hints else None, self.hints_taken)
        words = reading.words if has_words and not hidden else []
        self._likeliest.show(lexicon, words if standing.advised or several else [])
        self._candidates.show(lexicon, words)
        counted = f"{board}{count} {standing.proviso}".strip() + "." if has_words else None
        self._summary = self.page.as_seen(" ".join(filter(None, [ending or counted, trouble])))

    def show_advice(self, analysis: Analysis, final: bool) -> str:
        """After `show`. Returns what there is to speak."""
        lexicon, several = self._lexicon, bool(analysis.readings[1:])
        warning = overall.danger(lexicon, analysis) if several and self._standing.advised else None
        expected = not final and analysis.game.in_play and any(each.words for each in analysis.readings)
        self._best.show(lexicon, analysis, final, expected)
        self._others.show(lexicon, analysis if final else analysis._replace(advice=()), final)
        self.patch(warning=warning)
        best = [f"Play {named(lexicon, each.word)}." for each in analysis.advice[:1]]
        return " ".join(
            filter(None, [self._summary, *best, overall.plan_sentence(lexicon, analysis), warning])
        )

    def on_list(self, *_: object) -> None:
        """On a phone the list is below the keys."""
        self["candidates"].firstElementChild.scrollIntoView()

    def first_hint(self) -> None:
        self._hints.first()
