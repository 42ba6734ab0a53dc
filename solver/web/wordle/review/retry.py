"""Try this turn again: the board as it was, a new guess rated at once, then the better one and why."""

from solver.app.advice.names import named
from solver.app.review.retrying import Attempt, attempt
from solver.app.review.verdicts import TurnLine
from solver.app.wording import counted
from solver.errors import InputError
from solver.language import capitals
from solver.web.component import Part
from solver.web.view import Element
from solver.web.wordle.review.verdict import clue_rows
from solver.wordle.adviser import Adviser
from solver.wordle.rules import unfinished


class RetryPart(Part):
    """Its way back calls the screen's `on_end_retry`."""

    MARKUP = "wordle/review/retry"

    def open(self, adviser: Adviser, line: TurnLine) -> None:
        self._adviser, self._line, game = adviser, line, line.known
        left = counted(game.turns_left, "guess", "guesses")
        self.patch(
            root={"hidden": False, "--length": game.rules.length},
            title=f"Guess {len(game.guesses) + 1} again",
            boards=[{"root": clue_rows(self.page, clues)} for clues in game.boards],
            prompt=f"With {left} left, you played {capitals(line.clue.guess)}. Can you do better?",
            word={"value": ""},
            rating=None,
            reveal=True,
            better_box=False,
            better=f"The helper plays {named(adviser.lexicon, line.better or '')}",
            why=self.page.as_seen(line.reason),
        )
        self["word"].focus()

    def close(self) -> None:
        self.page.tasks.cancel("retry")
        self.patch(root=False)

    def on_try(self, field: Element, _event: object) -> None:
        rules = self._line.known.rules
        self.page.tasks.cancel("retry")
        self.patch(rating=None)
        if not unfinished(field.value, rules.length, rules.language):
            work = attempt(self._adviser, self._line, field.value)
            self.page.tasks.run("retry", work, self._rated, on_error=self._refused)

    def _rated(self, result: Attempt) -> None:
        self._say(result.text, "card good" if result.is_good else "note")
        self.patch(reveal=False, better_box=True)

    def _refused(self, error: Exception) -> None:
        if isinstance(error, InputError):
            self._say(self.page.as_seen(str(error)), "note")
        else:
            self.page.report(error)

    def _say(self, text: str, look: str) -> None:
        self.patch(rating={"hidden": False, "text": text, "class": look})
        self["rating"].scrollIntoView(block="nearest")
        self.page.say(text)

    def on_reveal(self, *_: object) -> None:
        self.patch(reveal=False, better_box=True)
        self["better"].focus()
