"""The hangman part of the strategy guide."""

from solver.app.hangman.library import OpenBank
from solver.app.hangman.saves import BUILT_IN
from solver.app.hangman.tips import openings
from solver.app.wording import percent
from solver.web.component import Part
from solver.web.hangman.parts.library import library_of
from solver.web.page import Page
from solver.web.view import Element, markup


class HangmanGuide(Part):
    MARKUP = "hangman/parts/tips"

    def __init__(self, page: Page, host: Element) -> None:
        super().__init__(page, host)
        self.root.appendChild(markup("hangman/parts/checklist"))

    def show(self) -> None:
        self.page.tasks.run("hangman guide", library_of(self.page).open(BUILT_IN), self._draw)

    def _draw(self, built_in: OpenBank) -> None:
        self.patch(
            openings=[
                {
                    "category": opening.category.capitalize(),
                    "letters": " ".join(opening.letters.upper()),
                    "first": percent(opening.first_hits),
                    "any": percent(opening.any_hits),
                }
                for opening in openings(built_in.bank)
            ]
        )
