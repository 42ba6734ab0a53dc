"""Asks which colours a guess got, and offers the likely ones as one tap each."""

from collections.abc import Callable, Sequence

from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Content, Element
from solver.web.wordle.parts.board import chips, spoken
from solver.wordle.rules import GREEN

MOST_OFFERED = 6


class ColouringsPart(Part):
    MARKUP = "wordle/parts/colourings"

    def __init__(self, page: Page, host: Element, choose: Callable[[str], None]) -> None:
        super().__init__(page, host)
        self._choose = choose

    def show(
        self, guess: str, offered: Sequence[str], plain: str | None = None, title: str = "Which colours?"
    ) -> None:
        """`offered` come likeliest first. `plain` are the marks for "All grey", which keeps known greens."""
        offers = [_offer(guess, marks) for marks in offered if marks != plain][:MOST_OFFERED]
        if plain:
            offers.append(_all_grey(plain))
        self.patch(root={"hidden": not offers, "--length": len(guess)}, title=title, offers=offers)

    def on_choose(self, button: Element, _event: object) -> None:
        self._choose(button.getAttribute("data-marks"))


def _offer(guess: str, marks: str) -> dict[str, Content]:
    return {
        "root": {"data-marks": marks, "aria-label": spoken(guess, marks), "data-plain": None},
        "chips": {**chips(guess, marks), "aria-label": None, "hidden": False},
        "name": None,
    }


def _all_grey(marks: str) -> dict[str, Content]:
    aside = "but the greens" if GREEN in marks else ""
    return {
        "root": {"data-marks": marks, "aria-label": "All grey", "data-plain": aside},
        "chips": False,
        "name": "All grey",
    }
