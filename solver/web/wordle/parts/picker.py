"""Chooses the game: its boards, its letters and its turns."""

from collections.abc import Callable

from solver.app.wording import counted
from solver.app.wordle.wording import GAMES
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Content, Element
from solver.wordle.rules import CLASSIC, LENGTHS, MOST_TURNS, Rules


class PickerPart(Part):
    MARKUP = "wordle/parts/picker"

    def __init__(
        self, page: Page, host: Element, choose: Callable[[int, int], None], boards: bool = True
    ) -> None:
        """`choose` gets the length and the turns. `boards` says whether several are offered."""
        super().__init__(page, host)
        self._choose, self._rules = choose, CLASSIC
        self.patch(boards=boards)

    def show(self, rules: Rules, has_turns: bool = True) -> None:
        self._rules = rules
        name = f"{GAMES[rules.boards]} · " if rules.boards > 1 else ""
        turns = f" · {counted(rules.turns, 'turn')}" if has_turns else ""
        self.patch(
            summary=f"{name}{rules.length} letters{turns}",
            sizes=[_size(boards, chosen=boards == rules.boards) for boards in GAMES],
            lengths=[_length(length, chosen=length == rules.length) for length in LENGTHS],
            turns_row=has_turns,
            turns=turn_options(rules.turns, least=rules.boards),
        )

    def on_length(self, button: Element, _event: object) -> None:
        self._choose(int(button.value), self._rules.turns)

    def on_turns(self, select: Element, _event: object) -> None:
        self._choose(self._rules.length, int(select.value))


def turn_options(chosen: int, least: int = 1, most: int = MOST_TURNS) -> dict[str, object]:
    """The content of a <select> of turns."""
    return {"items": [{"root": str(turns)} for turns in range(least, most + 1)], "value": str(chosen)}


def _size(boards: int, chosen: bool) -> dict[str, Content]:
    link = {"text": str(boards), "href": f"#/boards/{boards}" if boards > 1 else "#/wordle"}
    label = f"{counted(boards, 'board')}: {GAMES[boards]}"
    return {"root": {**link, "aria-label": label, "aria-current": "true" if chosen else None}}


def _length(length: int, chosen: bool) -> dict[str, Content]:
    name = {"text": str(length), "value": str(length), "aria-label": f"{length} letters"}
    return {"root": {**name, "aria-pressed": str(chosen).lower()}}
