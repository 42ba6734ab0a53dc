"""Replays what the player did before Python had started, through the moves that they would have made."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

import js

from solver.app.entry.keystrokes import foreign_letter
from solver.app.entry.rows import Entry
from solver.language import Language, capitals
from solver.web.view import Element


class Target(Protocol):
    root: Element

    @property
    def entry(self) -> Entry: ...
    def enter_text(self, place: int, text: str) -> None: ...
    def mark(self, place: int, col: int, mark: str) -> None: ...
    def play_word(self, word: str) -> None: ...
    def colour(self, marks: str) -> None: ...
    def offer_language(self, language: Language, then: Callable[[], object]) -> None: ...
    def tell(self, message: str) -> None: ...


def replay(screen: Target, steps: list[dict[str, Any]], unseen: int | None = None) -> None:
    """Rows that were typed with the saved board out of sight go below its own."""
    unseen = screen.entry.rows_begun if unseen is None else unseen
    for number, step in enumerate(steps):
        place = step.get("row", 0) + (0 if step.get("saved") else unseen)
        match step:
            case {"action": "type", "value": text} if place >= len(screen.entry.rows):
                screen.tell(f"Every row is full, so {capitals(text)} was not entered.")
            case {"action": "type", "value": text}:
                screen.enter_text(place, text)
                found, later = foreign_letter(text, screen.entry.rules.language), steps[number + 1 :]
                is_retyped = any(each["action"] == "type" and each["row"] == step["row"] for each in later)
                if found and later and not is_retyped:  # its colours wait for the answer too
                    screen.offer_language(found[1], partial(replay, screen, steps[number:], unseen))
                    return
            case {"action": "mark", "col": col, "value": mark}:
                if place < len(screen.entry.rows):
                    screen.mark(place, col, mark)
            case {"action": "play", "value": word}:
                screen.play_word(word)
            case {"action": "colour", "value": marks}:
                screen.colour(marks)
            case {"action": "clear"} if unseen and not step.get("saved"):
                screen.tell("Your saved game had not loaded yet, so it was not cleared.")
            case _:
                _use_control(screen.root, step)


def _use_control(root: Element, step: dict[str, Any]) -> None:
    """A control is known by its handler's name, with its own name or value."""
    handler = js.CSS.escape(step["action"])
    for button in root.querySelectorAll(f"[data-click={handler}]"):
        if button.value == step["value"]:
            button.click()
            return
    for field in root.querySelectorAll(f"[data-input={handler}]"):
        if field.name == step.get("name"):
            field.value, field.checked = step["value"], step.get("checked", False)
            field.dispatchEvent(js.InputEvent.new("input", bubbles=True))
            return
