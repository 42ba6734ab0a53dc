"""The first paint. The loader shows the helper as it last looked, and records what is done to it."""

import json
from typing import Any

import js

from solver.app.storage.saves import Format

_recorded: list[dict[str, Any]] = []


def keep(remember: bool, stale_at: int | None, *drawn_from: Format[Any]) -> None:
    """Keep a copy of the screen beside the board. It is shown only while these saves stay as they are,
    and until the board is an earlier day's."""
    storage = "localStorage" if remember else "sessionStorage"
    js.cluewise.firstPaint.keep(storage, stale_at, *(form.name for form in drawn_from))


def forget() -> None:
    js.cluewise.firstPaint.forget()


def take_over() -> None:
    """Put the document back as it was served. Call this once, before anything is built on it."""
    _recorded.extend(json.loads(js.cluewise.firstPaint.handOver()))


def early_input() -> list[dict[str, Any]]:
    """The steps that assets/early-input.js recorded. They are given once."""
    steps, _recorded[:] = list(_recorded), []
    return steps
