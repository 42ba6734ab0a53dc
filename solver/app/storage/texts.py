"""The browser's two storages as one set of texts, in which a write is whole or not at all."""

from collections.abc import Mapping
from contextlib import suppress
from enum import Enum, auto
from typing import Protocol, TypeAlias


class StorageError(Exception):
    pass


class Storage(Protocol):
    """The browser's localStorage or sessionStorage. Each method may raise StorageError."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Trouble(Enum):
    BLOCKED = auto()
    FULL = auto()
    UNREADABLE = auto()


Key: TypeAlias = tuple[Storage, str]
Edits: TypeAlias = Mapping[Key, str | None]
"""None removes a key."""


class Texts:
    """What the storage refuses is held in memory, and offered to it again with the next write."""

    def __init__(self) -> None:
        self.seen: dict[Key, str | None] = {}
        """What the storage had when it was last asked."""
        self.held: dict[Key, str | None] = {}
        self.spared: set[Key] = set()
        """Never overwritten: what cannot be read, and what another tab wrote while ours was held."""
        self.is_blocked = False

    def get(self, key: Key) -> str | None:
        return self.held[key] if key in self.held else self._stored(key)

    def write(self, edits: Edits, or_nothing: bool) -> bool:
        """Whether the storage took them all. If not they are held, unless `or_nothing`."""
        if or_nothing and not self.spared.isdisjoint(edits):
            return False
        everything = {key: text for key, text in {**self.held, **edits}.items() if key not in self.spared}
        new = {key: text for key, text in edits.items() if key not in self.spared}
        stands_alone = len(new) < len(everything) and self.held.keys().isdisjoint(new)
        is_taken = self._written(everything) or (stands_alone and self._written(new))
        if is_taken or not or_nothing:
            self.held |= {key: text for key, text in edits.items() if text != self._stored(key)}
            self.held = {key: text for key, text in self.held.items() if edits.get(key, text) == text}
        return is_taken and len(new) == len(edits)

    def refresh(self) -> bool:
        """Whether another tab has changed anything that this one has seen."""
        before, self.seen = self.seen, {}
        changed = {key for key, text in before.items() if self._stored(key) != text}
        self.spared = self.spared - changed | changed & self.held.keys()
        return bool(changed)

    def _stored(self, key: Key) -> str | None:
        if key not in self.seen:
            try:
                self.seen[key] = key[0].get(key[1])
            except StorageError:
                self.seen[key], self.is_blocked = None, True
        return self.seen[key]

    def _written(self, edits: Edits) -> bool:
        """The new is stored before the old goes."""
        changes = [(key, text) for key, text in edits.items() if text != self._stored(key)]
        done: list[Key] = []
        try:
            for key, text in sorted(changes, key=lambda change: change[1] is None):
                _put(key, text)
                done.append(key)
        except StorageError:
            for key in reversed(done):
                with suppress(StorageError):
                    _put(key, self.seen[key])
            return False
        self.seen.update(changes)
        self.is_blocked &= not changes
        self.held = {key: text for key, text in self.held.items() if key not in edits}
        return True


def _put(key: Key, text: str | None) -> None:
    storage, name = key
    if text is None:
        storage.remove(name)
    else:
        storage.put(name, text)
