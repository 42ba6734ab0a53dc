"""Cuts long loops into steps of `Work`, and keeps the results of long work."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Generic, TypeVar

from solver.work import Result, Work

Item = TypeVar("Item")

BATCH = 1000
"""Items between yields: a few milliseconds of light work on a phone."""


def batches(items: Sequence[Item]) -> Iterator[tuple[float, Sequence[Item]]]:
    """Each batch, after the fraction of the items that come before it."""
    for start in range(0, len(items), BATCH):
        yield start / len(items), items[start : start + BATCH]


def filtered(test: Callable[[Item], object], items: Sequence[Item]) -> Work[list[Item]]:
    kept: list[Item] = []
    for done, batch in batches(items):
        yield done
        kept += filter(test, batch)
    return kept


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
