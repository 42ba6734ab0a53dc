"""The stored values, by their formats. What cannot be read is never overwritten."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, Generic, cast

from solver.app.settings.state import SETTINGS
from solver.app.storage.codec import DAMAGE
from solver.app.storage.slots import Format, Place, Value
from solver.app.storage.texts import Key, Storage, StorageError, Texts, Trouble

OPEN_BOARDS = (
    *("board", "letters", "boards", "days", "review", "practice", "challenges", "history-waiting"),
    *("refused", "hints", "letters-hints", "practice-hints"),  # an earlier release's, until they are moved
)
"""The names of the formats in `Place.BOARDS`. Remember moves them all, whichever screens have been opened."""
PLAIN_NAMES = ("hangman_streak",)
DISCARDED = object()
"""In place of a value: remove what is stored, readable or not."""


class Cell(Generic[Value]):
    """A value that is parsed when first needed. A change brings another cell, so a job can depend on one."""

    def __init__(self, find: Callable[[], Value]) -> None:
        self._find = find

    @cached_property
    def value(self) -> Value:
        return self._find()


class Saves:
    def __init__(self, device: Storage, tab: Storage, prefix: str) -> None:
        self._device, self._tab, self._prefix = device, tab, prefix
        self._texts = Texts()
        self._cells: dict[Format[Any], tuple[list[str | None], Cell[Any]]] = {}
        self._unchecked: set[Format[Any]] = set()
        self._unreadable: set[Key] = set()

    @property
    def trouble(self) -> Trouble | None:
        """Why some of what is on the screen would not survive a reload."""
        if self._texts.is_blocked:
            return Trouble.BLOCKED
        if self._texts.held.keys() - self._unreadable:
            return Trouble.FULL
        return Trouble.UNREADABLE if self._unreadable else None

    def cell(self, form: Format[Value]) -> Cell[Value]:
        if form not in self._cells or form in self._unchecked:
            self._unchecked.discard(form)
            keys = self._keys(form)
            texts = list(map(self._texts.get, keys))
            if form not in self._cells or texts != self._cells[form][0]:
                self._cells[form] = texts, Cell(lambda: self._parsed(form, keys, texts))
        return self._cells[form][1]

    def is_stored(self, form: Format[Any]) -> bool:
        return self._texts.held.keys().isdisjoint(self._keys(form))

    def is_damaged(self, form: Format[Any]) -> bool:
        self.cell(form).value  # noqa: B018  # reading is what finds out
        return not self._unreadable.isdisjoint(self._keys(form))

    def write(self, values: Mapping[Format[Any], Any], or_nothing: bool = False) -> bool:
        """Whether the storage took them all. If not they last until the page closes, unless `or_nothing`."""
        was_on = self._is_remembering
        is_on = getattr(values[SETTINGS], "remember", False) if SETTINGS in values else was_on
        edits: dict[Key, str | None] = {}
        for form, value in values.items():
            keys = self._keys(form, is_on)
            if value is DISCARDED:
                self._texts.spared.difference_update(keys)
                self._unreadable.difference_update(keys)
            else:
                self.is_damaged(form)
            edits |= dict.fromkeys(keys[1:]) | {keys[0]: _text(form, value)}
        if is_on != was_on:
            # Another tab hears of each key in turn, so the boards are in place before the switch is.
            edits = self._handed_over(is_on, self._texts.get, edits) | edits
        is_taken = self._texts.write(edits, or_nothing)
        if is_taken or not or_nothing:
            self._unchecked = set(self._cells) if is_on != was_on else self._unchecked
            for form, value in values.items():
                self._note(form, form.default if value is DISCARDED else value, is_on)
        return is_taken

    def refresh(self) -> dict[Format[Any], Cell[Any]]:
        """Take up what other tabs have stored. The result has the cells that are now out of date."""
        was_on, seen, before = self._is_remembering, self._texts.seen, dict(self._cells)
        if not self._texts.refresh():
            return {}
        self._unreadable &= self._texts.spared
        self._unchecked = set(self._cells)
        is_erased = self._texts.get(self._keys(SETTINGS)[0]) is None
        if self._is_remembering != was_on and not is_erased:
            # The tab that turned Remember off has taken the boards, so this one goes by what it last saw.
            text_of = self._texts.get if self._is_remembering else lambda key: seen.get(key)
            self._texts.write(self._handed_over(self._is_remembering, text_of, {}), or_nothing=False)
        return {form: cell for form, (_, cell) in before.items() if self.cell(form) is not cell}

    def used(self) -> int:
        """Characters on the device, with those of any other site that shares the storage."""
        try:
            return sum(len(name) + len(self._device.get(name) or "") for name in self._device.names())
        except StorageError:
            return 0

    def erase(self) -> None:
        """Remove everything that this copy of the site stored, readable or not."""
        for storage in self._device, self._tab:
            with suppress(StorageError):
                for name in storage.names():
                    if name.startswith(self._prefix) or name in PLAIN_NAMES:
                        storage.remove(name)

    @property
    def _is_remembering(self) -> bool:
        return self.cell(SETTINGS).value.remember

    def _keys(self, form: Format[Any], is_remembering: bool | None = None) -> list[Key]:
        """A value is written to the first. Until then a tab keeps its board, if the device had another."""
        name = form.name if form.plain else self._prefix + form.name
        if form.place is Place.BOARDS and (
            self._is_remembering if is_remembering is None else is_remembering
        ):
            return [(self._device, name), (self._tab, name)]
        return [(self._device if form.place is Place.DEVICE else self._tab, name)]

    def _note(self, form: Format[Any], value: object, is_remembering: bool) -> None:
        texts = list(map(self._texts.get, self._keys(form, is_remembering)))
        self._cells[form] = texts, Cell(lambda: value)

    def _handed_over(
        self, is_on: bool, text_of: Callable[[Key], str | None], edits: Mapping[Key, str | None]
    ) -> dict[Key, str | None]:
        """The edits that take the open boards to their new place, and replace none."""
        moved: dict[Key, str | None] = {}
        for name in OPEN_BOARDS:
            in_tab, on_device = (self._tab, self._prefix + name), (self._device, self._prefix + name)
            source, target = (in_tab, on_device) if is_on else (on_device, in_tab)
            text, there = text_of(source), self._texts.get(target)
            if target not in edits and text and there in (None, text):
                moved |= {target: text, source: None}
            elif not is_on:
                moved[source] = None
        return moved

    def _parsed(self, form: Format[Value], keys: list[Key], texts: list[str | None]) -> Value:
        value: Any = form.default
        for key, text in zip(keys, texts, strict=True):
            try:
                found = form.read(json.loads(text)) if text is not None else value
            except DAMAGE:
                self._unreadable.add(key)
                self._texts.spared.add(key)
            else:
                is_second = key is not keys[0] and isinstance(found, dict)
                value = value | found if is_second else found
        return cast(Value, value)


def _text(form: Format[Any], value: Any) -> str | None:
    """A default is stored as nothing. The settings stay: their going tells a tab that all was erased."""
    is_needless = value == form.default and not form.plain and form is not SETTINGS
    return None if is_needless or value is DISCARDED else form.text(value)
