"""A keyboard coloured like the game's, which also types. It has no tab stops: real keys do the same."""

from collections.abc import Callable
from typing import Any

from solver.app.entry.key_colours import key_marks
from solver.language import Language, capitals
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Content, Element
from solver.wordle.letters import NO_LETTERS, Letters
from solver.wordle.rules import COLOURS, Clues

_LEAST_ACROSS = 10
_FACES = {"Enter": "↵", "Backspace": "⌫"}


class KeyboardPart(Part):
    MARKUP = "wordle/parts/keyboard"
    EVENTS = ("click", "mousedown")

    def __init__(self, page: Page, host: Element, press: Callable[[str], None] | None = None) -> None:
        """`press` gets a letter in lower case, "Enter" or "Backspace"."""
        super().__init__(page, host)
        self._press = press
        self._shown: object = None

    def show(self, language: Language, clues: Clues, letters: Letters = NO_LETTERS) -> None:
        marks = key_marks(clues, letters)
        if (language, marks) != self._shown:
            self._shown = language, marks
            *upper, last = map(list, language.keyboard)
            keys = [*upper, ["Enter", *last, "Backspace"]]
            rows = [{"root": [self._key(key, marks.get(key)) for key in row]} for row in keys]
            self.patch(root={"items": rows, "--across": max(_LEAST_ACROSS, *map(len, keys))})

    def on_press(self, key: Element, _event: object) -> None:
        if self._press:
            self._press(key.value)

    def on_hold(self, _key: Element, event: Any) -> None:
        event.preventDefault()  # a key that took the focus would be pressed again by the real Enter

    def _key(self, key: str, mark: str | None) -> dict[str, Content]:
        name = key if key in _FACES else capitals(key)
        label = f"{name}, {self.page.as_seen(COLOURS[mark])}" if mark else name
        return {"root": {"text": _FACES.get(key, name), "value": key, "data-mark": mark, "aria-label": label}}
