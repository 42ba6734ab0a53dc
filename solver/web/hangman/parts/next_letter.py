"""The solver's best letter, and every other that may have been played instead."""

from solver.app.hangman.wording import letter_line
from solver.app.wording import percent
from solver.hangman.board import Board
from solver.hangman.strategy import Advice
from solver.web.component import Part
from solver.web.view import Content


class NextLetterPart(Part):
    """The solver's screen answers its buttons."""

    MARKUP = "hangman/parts/next_letter"

    def show(self, board: Board, advice: Advice, chosen: str, *, placed: bool) -> None:
        """The advice has at least one letter. `placed` is whether some blank has been tapped."""
        chances, name = dict(advice.letters), chosen.upper()
        letters = [*chances, *(letter for letter in board.untried if letter not in chances)]
        self.patch(
            letter=name,
            title="Best next letter" if chosen == letters[0] else "Your letter",
            why=letter_line(advice, chosen),
            question=f"Tap any other blank with {name}, then:"
            if placed
            else f"Tap each blank where {name} showed, or:",
            record={
                "text": f"Place {name}" if placed else f"{name} was wrong",
                "class": "primary" if placed else None,
            },
            chart=[_bar(letter, chances.get(letter, 0), chosen) for letter in letters],
        )


def _bar(letter: str, chance: float, chosen: str) -> dict[str, Content]:
    pressed = str(letter == chosen).lower()
    return {
        "pick": {
            "data-testid": "letter" if chance else "unlikely-letter",
            "data-letter": letter,
            "aria-pressed": pressed,
        },
        "name": letter.upper(),
        "chance": percent(chance),
        "meter": {"--share": round(chance, 3)},
    }
