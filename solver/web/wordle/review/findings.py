"""Runs a game's review, and shows it as it comes: the result, the turns, and another try at a slip."""

from solver.app.history.progress import scores_of
from solver.app.history.records import GameLog, Played
from solver.app.review.verdicts import AnyReview, TurnLine, reviewing, turn_line, verdict_of
from solver.web.back import BackStep
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Element
from solver.web.wordle.history.keeping import FinishedPart
from solver.web.wordle.review.retry import RetryPart
from solver.web.wordle.review.turns import TurnsPart
from solver.web.wordle.review.verdict import VerdictPart
from solver.web.wordle.train.challenge_share import ChallengeSharePart
from solver.web.wordle.words import adviser_for_review
from solver.wordle.adviser import Adviser


class FindingsPart(Part):
    MARKUP = "wordle/review/findings"

    def __init__(self, page: Page, host: Element) -> None:
        super().__init__(page, host)
        self.verdict = VerdictPart(page, self["verdict"])
        self.finished = FinishedPart(page, self["finished"], minds_rules=True)
        self._challenge = ChallengeSharePart(page, self["challenge"])
        self._turns = TurnsPart(page, self["turns"])
        self._retry = RetryPart(page, self["retry"])
        self._back = BackStep(page, self.on_end_retry)
        self._lines: list[TurnLine] = []
        self._retried_from: Element = None

    @property
    def is_retrying(self) -> bool:
        return not self._retry.root.hidden

    def clear(self) -> None:
        self.page.tasks.cancel("review")
        self._lines = []
        self.verdict.patch(root=False)
        self._challenge.show(None, None)
        self._turns.patch(root=False, turns=[])
        self._close_retry()

    def follow(self, played: Played) -> None:
        """After `clear`, once the game's words are loaded. A kept game is judged as of its own time."""
        game = self.finished.record or played
        self.verdict.begin(played.game)
        self._challenge.show(played.game if played.whole else None, played.answer)
        self.page.tasks.run(
            "review", adviser_for_review(self.page, game), lambda adviser: self._review(adviser, game)
        )

    def _review(self, adviser: Adviser, game: Played) -> None:
        self._adviser, lexicon = adviser, adviser.lexicon

        def draw(draft: AnyReview) -> None:
            places = range(len(self._lines), len(draft.turns))
            self._lines += [turn_line(lexicon, draft, place) for place in places]
            self._turns.show(lexicon, self._lines)

        def finish(done: AnyReview) -> None:
            draw(done)
            self.verdict.show(verdict_of(lexicon, done))
            GameLog(self.page.device).put_scores(game, scores_of(done))

        self.page.tasks.run("review", reviewing(adviser, game.game, game.answer), finish, draw)

    def on_retry(self, button: Element, _event: object) -> None:
        """The review is put away meanwhile, since it names the better guess."""
        self._retried_from = button
        self._back.opened()
        self.patch(results=False)
        self._retry.open(self._adviser, self._lines[int(button.getAttribute("data-turn"))])

    def on_end_retry(self, *_: object) -> None:
        self._close_retry()
        self._retried_from.focus()

    def _close_retry(self) -> None:
        self._retry.close()
        self._back.closed()
        self.patch(results=True)
