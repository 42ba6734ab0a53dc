"""The browser's storage, with its refusals turned into StorageError."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException

from solver.app.storage.texts import StorageError


class BrowserStorage:
    def __init__(self, name: str) -> None:
        self._name = name

    def get(self, key: str) -> str | None:
        with self._opened() as storage:
            text = storage.getItem(key)
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str) -> None:
        with self._opened() as storage:
            storage.setItem(key, text)

    def remove(self, key: str) -> None:
        with self._opened() as storage:
            storage.removeItem(key)

    def names(self) -> list[str]:
        with self._opened() as storage:
            return [storage.key(place) for place in range(storage.length)]

    @contextmanager
    def _opened(self) -> Iterator[Any]:
        """Where storage is blocked, even looking it up throws, or gives null."""
        try:
            yield js.Reflect.get(js.window, self._name)
        except (JsException, AttributeError) as error:
            raise StorageError(str(error)) from None
