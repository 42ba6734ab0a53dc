"""Helpers for cutting long loops into steps of `Work`."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")

BATCH = 1000
"""Items between yields: a few milliseconds of light work on a phone."""


def batches(items: Sequence[Item]) -> Iterator[tuple[float, Sequence[Item]]]:
    """Each batch, after the fraction of the items that come before it."""
    for start in range(0, len(items), BATCH):
        yield start / len(items), items[start : start + BATCH]
