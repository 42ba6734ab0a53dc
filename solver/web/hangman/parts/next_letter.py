"""The solver's best letter and chart, and a way to record a guess by tapping where it showed."""

from collections.abc import Callable

from solver.app.hangman.wording import spelled, why_best
from solver.app.wording import percent
from solver.hangman.letters import BLANK
from solver.hangman.strategy import Advice
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Content, Element


class NextLetterPart(Part):
    MARKUP = "hangman/parts/next_letter"

    def __init__(self, page: Page, host: Element, record: Callable[[str, set[int]], object]) -> None:
        super().__init__(page, host)
        self._record = record

    def show(self, pattern: str, advice: Advice) -> None:
        """The advice has at least one letter."""
        self._pattern, self._advice = pattern, advice
        self._select(advice.letters[0][0])

    def _select(self, letter: str) -> None:
        self._letter, self._places = letter, set[int]()
        letters = self._advice.letters
        best, odds = letter == letters[0][0], f"{percent(dict(letters)[letter])} to hit"
        self.patch(
            letter=letter.upper(),
            title="Best next letter" if best else "Your letter",
            why=f"{odds} · {why_best(self._advice)}" if best else odds,
            question=f"Played {letter.upper()}? Tap each blank where it showed.",
            chart=[self._bar(*each) for each in letters],
        )
        self._draw_places()

    def _bar(self, letter: str, chance: float) -> dict[str, Content]:
        return {
            "pick": {"data-letter": letter, "aria-pressed": str(letter == self._letter).lower()},
            "name": letter.upper(),
            "chance": percent(chance),
            "meter": {"--share": round(chance, 3)},
        }

    def _draw_places(self) -> None:
        letter = self._letter.upper()
        action = f"Place {letter}" if self._places else f"{letter} was wrong"
        self.patch(
            places=[{"root": self._place(*each)} for each in enumerate(self._pattern)],
            record={"text": action, "class": "primary" if self._places else None},
        )

    def _place(self, place: int, char: str) -> dict[str, object]:
        chosen = place in self._places
        return {
            "text": (self._letter if chosen else char).upper(),
            "data-place": place,
            "data-gap": char == " ",
            "disabled": char != BLANK,
            "aria-label": f"Position {place + 1}: {spelled(self._letter if chosen else char)}",
            "aria-pressed": str(chosen).lower() if char == BLANK else None,
        }

    def on_letter(self, button: Element, _event: object) -> None:
        self._select(button.getAttribute("data-letter"))
        self["title"].focus()
        self.page.say(self["question"].textContent)

    def on_place(self, button: Element, _event: object) -> None:
        self._places ^= {int(button.getAttribute("data-place"))}
        self._draw_places()

    def on_record(self, *_: object) -> None:
        self._record(self._letter, self._places)
