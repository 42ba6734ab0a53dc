"""A bounded cache for the results of long work."""

from collections.abc import Hashable
from typing import Generic

from solver.work import Result, Work


class Cache(Generic[Result]):
    """Keeps the results that were used last. Work that is dropped half done leaves nothing behind."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._results: dict[Hashable, Result] = {}

    def get(self, key: Hashable, work: Work[Result]) -> Work[Result]:
        """The work runs only if its result is not kept."""
        result = self._results.pop(key) if key in self._results else (yield from work)
        self._results[key] = result
        if len(self._results) > self._size:
            del self._results[next(iter(self._results))]
        return result
