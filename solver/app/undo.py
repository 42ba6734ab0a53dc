"""Undo and redo, for any screen: a step is what a move changed of the stored values."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from solver.app.browser import Key
from solver.app.page import Page
from solver.app.storage.slots import Format, Passing, Slot, Until

MOST_STEPS = 200

_Step = Mapping[Slot[Any], tuple[Any, Any]]
"""Each slot's value before the move, and after it."""


class _Steps(NamedTuple):
    past: tuple[_Step, ...] = ()
    future: tuple[_Step, ...] = ()
    run: object = None


class Undo:
    def __init__(self, *also: Passing[Any], until: Until = Until.RELOAD) -> None:
        """`also` are slots in memory whose changes are taken back too."""
        self._slot, self._also = Passing(_Steps(), until), also

    def step(self, before: Page, after: Page, run: object = None) -> Page:
        """`after`, with the way back to `before`. Steps of one `run`, such as typing in a row, are one."""
        slots = (
            each
            for each in {**before.changes, **after.changes}
            if isinstance(each, Format) or each in self._also
        )
        step: _Step = {slot: (before[slot], after[slot]) for slot in slots if before[slot] != after[slot]}
        if not step:
            return after
        past, _future, last_run = after[self._slot]
        if past and run is not None and run == last_run:
            joined = {slot: (past[-1].get(slot, change)[0], change[1]) for slot, change in step.items()}
            past, step = past[:-1], {**past[-1], **joined}
        return after.put(self._slot, _Steps((*past, step)[-MOST_STEPS:], (), run))

    def forgotten(self, page: Page) -> Page:
        return page.put(self._slot, _Steps())

    def last(self, page: Page) -> _Step:
        return next(reversed(page[self._slot].past), {})

    def can_undo(self, page: Page) -> bool:
        return bool(page[self._slot].past)

    def can_redo(self, page: Page) -> bool:
        return bool(page[self._slot].future)

    def undo(self, page: Page) -> Page:
        past, future, _ = page[self._slot]
        if not past:
            return page
        page, back = _taken_back(page, past[-1])
        return page.put(self._slot, _Steps(past[:-1], (back, *future)))

    def redo(self, page: Page) -> Page:
        past, future, _ = page[self._slot]
        if not future:
            return page
        page, back = _taken_back(page, future[0])
        return page.put(self._slot, _Steps((*past, back), future[1:]))

    def key_pressed(self, page: Page, key: Key) -> Page | None:
        """Ctrl+Z, and Ctrl+Shift+Z or Ctrl+Y. A box for longer text keeps the browser's own."""
        if not key.command or key.name.lower() not in ("z", "y") or key.tag == "textarea":
            return None
        return self.redo(page) if key.shift or key.name.lower() == "y" else self.undo(page)


def _taken_back(page: Page, step: _Step) -> tuple[Page, _Step]:
    """With the step that takes that back in turn."""
    back = {slot: (page[slot], _restored(page[slot], *change)) for slot, change in step.items()}
    for slot, (_, value) in back.items():
        page = page.put(slot, value)
    return page, back


def _restored(now: Any, before: Any, after: Any) -> Any:
    """Only the keys or fields that the step changed, since the others may have changed since."""
    if now == after:
        return before
    if isinstance(now, dict):
        changed = {key for key in {*before, *after} if before.get(key) != after.get(key)}
        back = {
            key: _restored(now[key], old, after[key]) if key in now and key in after else old
            for key, old in before.items()
            if key in changed
        }
        return back | {key: value for key, value in now.items() if key not in changed}
    if hasattr(now, "_make") and type(now) is type(before) is type(after) and not hasattr(now, "is_sound"):
        return now._make(
            old if old != new else value for value, old, new in zip(now, before, after, strict=True)
        )
    return before
