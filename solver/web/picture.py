"""The first paint. The loader shows the last picture of the helper, and takes letters and taps meanwhile."""

import json
from typing import Any, NamedTuple, Protocol

import js

from solver.app.saves import Format
from solver.app.settings import Settings


class EarlyRow(NamedTuple):
    """What was done to a row before Python started. Places and columns count from 0."""

    place: int | None
    """None if the saved board was not on show."""
    text: str | None
    """None if only tiles were tapped."""
    marks: dict[int, str]
    """Of the tiles that were tapped, by column."""


class _Page(Protocol):
    """`Page` imports this module."""

    settings: Settings

    @property
    def saves_are_sound(self) -> bool: ...


_edits: dict[str, Any] = {}


def keep(page: _Page, *drawn_from: Format[Any]) -> None:
    """Keep a picture of the screen beside the board. It is shown only while these saves stay as they are."""
    if not page.saves_are_sound:
        forget()  # the board on the screen may not be the one that a reload would find
        return
    storage = "localStorage" if page.settings.remember else "sessionStorage"
    js.cluewise.picture.keep(storage, *(form.name for form in drawn_from))


def forget() -> None:
    js.cluewise.picture.forget()


def take_over() -> None:
    """Put the document back as it was served. Call this once, before anything is built on it."""
    _edits.update(json.loads(js.cluewise.picture.handOver()))


def early_rows() -> list[EarlyRow]:
    """Call this once the saved board is drawn: it first repeats the taps on the picture's other controls."""
    edits = sorted((int(place), edit) for place, edit in _edits.items())
    _edits.clear()
    js.cluewise.picture.pressAgain()
    return [
        EarlyRow(
            place=place if edit["saved"] else None,
            text=edit.get("text"),
            marks={int(col): mark for col, mark in edit["marks"].items()},
        )
        for place, edit in edits
    ]
