"""A keyboard coloured like the game's, which also types. It has no tab stops: real keys do the same."""

from collections.abc import Callable
from typing import Any

from solver.app.wordle.entry.key_colours import key_marks
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Content, Element
from solver.wordle.letters import NO_LETTERS, Letters
from solver.wordle.rules import COLOURS, Clues

_ROWS = (tuple("qwertyuiop"), tuple("asdfghjkl"), ("Enter", *"zxcvbnm", "Backspace"))
_FACES = {"Enter": "↵", "Backspace": "⌫"}


class KeyboardPart(Part):
    MARKUP = "wordle/parts/keyboard"
    EVENTS = ("click", "mousedown")

    def __init__(self, page: Page, host: Element, press: Callable[[str], None] | None = None) -> None:
        """`press` gets a letter in lower case, "Enter" or "Backspace"."""
        super().__init__(page, host)
        self._press = press
        self._marks: dict[str, str] | None = None

    def show(self, clues: Clues, letters: Letters = NO_LETTERS) -> None:
        if (marks := key_marks(clues, letters)) != self._marks:
            self._marks = marks
            rows = [[self._key(key, marks.get(key)) for key in row] for row in _ROWS]
            self.patch(root=[{"root": row} for row in rows])

    def on_press(self, key: Element, _event: object) -> None:
        if self._press:
            self._press(key.value)

    def on_hold(self, _key: Element, event: Any) -> None:
        event.preventDefault()  # a key that took the focus would be pressed again by the real Enter

    def _key(self, key: str, mark: str | None) -> dict[str, Content]:
        name = key.capitalize()
        label = f"{name}, {self.page.as_seen(COLOURS[mark])}" if mark else name
        return {"root": {"text": _FACES.get(key, name), "value": key, "data-mark": mark, "aria-label": label}}
