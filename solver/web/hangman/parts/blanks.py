"""What the solver's row of tappable blanks is filled with."""

from collections.abc import Collection

from solver.app.hangman.wording import spelled
from solver.hangman.letters import BLANK
from solver.web.view import Content


def blanks(pattern: str, letter: str, tapped: Collection[int]) -> list[dict[str, Content]]:
    """The tapped ones show the letter that is being placed."""

    def blank(place: int, char: str) -> dict[str, object]:
        shown = letter if place in tapped and letter else char
        return {
            "text": shown.upper(),
            "data-place": place,
            "data-gap": char == " ",
            "disabled": char != BLANK,
            "aria-label": f"Position {place + 1}: {spelled(shown)}",
            "aria-pressed": str(place in tapped).lower() if char == BLANK else None,
        }

    return [{"root": blank(place, char)} for place, char in enumerate(pattern)]
