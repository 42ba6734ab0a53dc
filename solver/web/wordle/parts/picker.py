"""Chooses the game: its boards, its letters and its turns."""

from collections.abc import Callable

from solver.app.wording import counted
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Content, Element
from solver.wordle.rules import CLASSIC, LENGTHS, MOST_TURNS, Rules


class PickerPart(Part):
    MARKUP = "wordle/parts/picker"

    def __init__(
        self,
        page: Page,
        host: Element,
        choose: Callable[[int, int], None],
        boards: bool = True,
        turns: bool = True,
    ) -> None:
        """`choose` gets the length and the turns. `boards` and `turns` say whether those are offered."""
        super().__init__(page, host)
        self._choose, self._has_turns, self._rules = choose, turns, CLASSIC
        self.patch(boards=boards, turns_row=turns)

    def show(self, rules: Rules) -> None:
        self._rules = rules
        turns = f" · {counted(rules.turns, 'turn')}" if self._has_turns else ""
        self.patch(
            summary=f"{rules.length} letters{turns}",
            lengths=[_length(length, chosen=length == rules.length) for length in LENGTHS],
            turns=turn_options(rules.turns),
        )

    def on_length(self, button: Element, _event: object) -> None:
        self._choose(int(button.value), self._rules.turns)

    def on_turns(self, select: Element, _event: object) -> None:
        self._choose(self._rules.length, int(select.value))


def turn_options(chosen: int, least: int = 1, most: int = MOST_TURNS) -> dict[str, object]:
    """The content of a <select> of turns."""
    return {"items": [{"root": str(turns)} for turns in range(least, most + 1)], "value": str(chosen)}


def _length(length: int, chosen: bool) -> dict[str, Content]:
    name = {"text": str(length), "value": str(length), "aria-label": f"{length} letters"}
    return {"root": {**name, "aria-pressed": str(chosen).lower()}}
