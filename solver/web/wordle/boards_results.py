"""All that follows from a game of several boards: one guess for them all, and the shown board's words."""

from collections.abc import Callable

from solver.app.wording import counted
from solver.app.wordle import boards_notes, notes
from solver.app.wordle.wording import named
from solver.lexicon import Lexicon
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Content, Element
from solver.web.wordle.parts.candidates import CandidatesPart
from solver.web.wordle.parts.likeliest import LikeliestPart
from solver.web.wordle.parts.trouble import TroublePart
from solver.web.wordle.parts.word_check import WordCheckPart
from solver.wordle.analysis import Analysis
from solver.wordle.reading import NO_READING, Reading
from solver.wordle.search.passes import Suggestion


class BoardsResults(Part):
    """Its buttons call the screen's `on_play`, `on_fix` and `on_clear`."""

    MARKUP = "wordle/boards_results"

    def __init__(self, page: Page, host: Element, play: Callable[[str], None]) -> None:
        super().__init__(page, host)
        self["others"].append(self["best"].firstElementChild.cloneNode(True))
        self._trouble = TroublePart(page, self["trouble"])
        self._likeliest = LikeliestPart(page, self["likeliest"], play)
        self._check = WordCheckPart(page, self["check"], rated=False)
        self._candidates = CandidatesPart(page, self["candidates"], play)
        self._reading, self._listed = NO_READING, NO_READING
        page.listen(self["words"], "toggle", lambda _: self._list_words())

    def show_board(self, lexicon: Lexicon, number: int, reading: Reading, asking: bool) -> None:
        """While its colours are being asked for, a board's words would be out of date."""
        trouble, rows = notes.trouble(reading), range(1, len(reading.clues) + 1)
        has_words = bool(reading.clues) and not (asking or reading.game.solved)
        is_listed = has_words and not self.page.settings.no_spoilers
        self._reading = reading
        self._trouble.show(trouble and f"Board {number}: {trouble}", lexicon, reading, rows)
        self.patch(
            summary=has_words,
            board_name=f"Board {number}:",
            count=notes.full_count(lexicon, reading.words),
            refused=notes.only_refused(lexicon, reading),
            words=is_listed,
        )
        self._likeliest.show(reading.words if is_listed else [])
        self._list_words()

    def _list_words(self) -> None:
        """Only once they are opened, since ranking thousands of words would slow every tap."""
        reading = NO_READING if self.page.settings.no_spoilers else self._reading
        is_wanted = reading is NO_READING or (self["words"].open and not self["summary"].hidden)
        if is_wanted and reading is not self._listed:
            self._listed = reading
            self._candidates.show(reading.words)
            self._check.show(reading, range(1, len(reading.clues) + 1), as_guess=False)

    def clear_advice(self, expected: bool) -> None:
        """`expected` keeps room for advice that is on its way."""
        self.patch(ending_box=False, best_box=expected, best=[], others_box=False, others=[], warning=None)
        self.patch(title=None, remarks=False, withheld=False)

    def show_advice(self, lexicon: Lexicon, analysis: Analysis, final: bool = True) -> str:
        """Returns what there is to speak."""
        game, advice = analysis.game, analysis.advice
        ending, warning = boards_notes.ending(analysis), boards_notes.turns_warning(analysis)
        remarks = boards_notes.unknown_guesses(lexicon, analysis)
        left = counted(game.turns_left, "turn")
        items = [_suggestion(lexicon, analysis, each) for each in advice]
        self.patch(
            ending_box=bool(ending),
            ending=ending,
            best_box=bool(advice) or (game.in_play and not final),
            title="Best first guess" if game.fresh else f"Best next guess · {left} left",
            best=items[:1],
            withheld=game.in_play and self.page.settings.no_spoilers,
            others_box=bool(items[1:]),
            others=items[1:],
            warning=warning,
            remarks={"hidden": not remarks, "items": [{"root": remark} for remark in remarks]},
        )
        best = [
            f"Best guess: {named(lexicon, each.word)}. It {boards_notes.reason(analysis, each.word)}."
            for each in advice[:1]
        ]
        return " ".join(filter(None, [ending, *best, warning]))


def _suggestion(lexicon: Lexicon, analysis: Analysis, suggestion: Suggestion) -> dict[str, Content]:
    word = suggestion.word
    return {
        "root": {"data-word": word},
        "pick": {"value": word},
        "word": named(lexicon, word),
        "reason": boards_notes.reason(analysis, word),
        "figures": boards_notes.figures(analysis, suggestion),
        "meaning": lexicon.meaning(word) or None,
    }
