"""Stored data. Every value has a version, and what cannot be read is never overwritten.

When storage fails or holds something unreadable, the value lives in memory until the page closes.
"""

import json
from collections.abc import Callable
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

Value = TypeVar("Value")

BLOCKED = (
    "This browser is not letting Cluewise save. Everything works, but changes last only until you leave."
)
FULL = "This browser's storage is full or blocked, so the latest changes last only until you leave."
UNREADABLE = (
    "Some saved data is damaged or comes from a newer Cluewise. It is left untouched, so changes to it last "
    "only until you leave. You can erase it in Settings."
)


class StorageError(Exception):
    pass


class Storage(Protocol):
    """The browser's localStorage or sessionStorage. Each method may raise StorageError."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Format(NamedTuple, Generic[Value]):
    """Stored as `{"version": 1, "data": ...}`. Older data climbs through the upgrades, one at a time."""

    name: str
    default: Value
    read: Callable[[Any], Value]
    """From the JSON data. Raises ValueError, TypeError or LookupError for anything unexpected."""
    write: Callable[[Value], object]
    upgrades: tuple[Callable[[Any], Any], ...] = ()
    """The first turns version 1's JSON data into version 2's, and so on. They raise as `read` does."""
    plain: bool = False
    """Stored as bare JSON under the bare name, for a key whose form is promised to others."""

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def upgraded(self, stored: Any) -> Any:
        """The data of any stored version, as the newest has it."""
        version, data = expect(stored["version"], int), stored["data"]
        if not 1 <= version <= self.version:
            raise ValueError("unknown version")
        for upgrade in self.upgrades[version - 1 :]:
            data = upgrade(data)
        return data


def expect(value: object, kind: type[Value]) -> Value:
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return value


class Saves:
    def __init__(self, storage: Storage, prefix: str, warn: Callable[[str], None]) -> None:
        self._storage, self._prefix, self._warn = storage, prefix, warn
        self._seen: dict[
            str, tuple[str | None, Any]
        ] = {}  # the stored text, and the value that stands for it
        self._unreadable: set[str] = set()

    def load(self, form: Format[Value]) -> Value:
        """Looks at the storage every time, since another tab may have changed it."""
        key = self._key(form)
        text, value = self._seen.get(key, (None, form.default))
        try:
            stored = self._storage.get(key)
        except StorageError:
            self._unreadable.add(key)
            self._warn(BLOCKED)
            return value  # type: ignore[no-any-return]
        if stored != text:
            value = self._parse(form, stored, value)
            self._seen[key] = stored, value
        return value  # type: ignore[no-any-return]

    def save(self, form: Format[Value], value: Value) -> bool:
        """Whether the storage took it."""
        key = self._key(form)
        self.load(form)
        text, taken = self._seen.get(key, (None,))[0], False
        if key not in self._unreadable:
            data = form.write(value)
            fresh = json.dumps(
                data if form.plain else {"version": form.version, "data": data}, ensure_ascii=False
            )
            try:
                self._storage.put(key, fresh)
                text, taken = fresh, True
            except StorageError:
                self._warn(FULL)
        self._seen[key] = text, value
        return taken

    def update(self, form: Format[Value], change: Callable[[Value], Value]) -> Value:
        value = change(self.load(form))
        self.save(form, value)
        return value

    def is_damaged(self, form: Format[Any]) -> bool:
        """Whether something is stored that cannot be read."""
        self.load(form)
        key = self._key(form)
        return key in self._unreadable and self._seen.get(key, (None,))[0] is not None

    def forget(self, name: str) -> str | None:
        """Remove one value, readable or not. The result is its stored text, for `put_back`."""
        key, text = self._prefix + name, None
        try:
            text = self._storage.get(key)
            self._storage.remove(key)
        except StorageError:
            self._warn(BLOCKED)
        self._seen.pop(key, None)
        self._unreadable.discard(key)
        return text

    def put_back(self, name: str, text: str) -> bool:
        """Whether the storage took it."""
        try:
            self._storage.put(self._prefix + name, text)
        except StorageError:
            self._warn(FULL)
            return False
        return True

    def hand_over(self, name: str, other: "Saves") -> None:
        """Move one value, as it is stored, to the other saves. It stays here if that one refuses it."""
        try:
            text = self._storage.get(self._prefix + name)
        except StorageError:
            self._warn(BLOCKED)
            return
        if text is not None and other.put_back(name, text):
            self.forget(name)

    def erase(self, *plain_names: str) -> None:
        """Remove everything that this copy of the site stored, readable or not."""
        try:
            for key in self._storage.names():
                if key.startswith(self._prefix) or key in plain_names:
                    self._storage.remove(key)
        except StorageError:
            self._warn(BLOCKED)
        self._seen.clear()
        self._unreadable.clear()

    def _key(self, form: Format[Any]) -> str:
        return form.name if form.plain else self._prefix + form.name

    def _parse(self, form: Format[Value], text: str | None, fallback: Value) -> Value:
        self._unreadable.discard(self._key(form))
        if text is None:
            return form.default
        try:
            stored = json.loads(text)
            return form.read(stored if form.plain else form.upgraded(stored))
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            self._unreadable.add(self._key(form))
            self._warn(UNREADABLE)
            return fallback
