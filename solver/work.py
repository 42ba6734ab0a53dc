"""Long work is a generator, so that the page can run it in slices and drop it at any yield.

A generator yields at least every few milliseconds and returns its result. Its budget counts work, never
seconds, so the same input gives the same result on every device.
"""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

Result = TypeVar("Result")
Step = TypeVar("Step")
Other = TypeVar("Other")

Work: TypeAlias = Generator[float, None, Result]
"""Yields the fraction done, from 0 to 1."""

Drafts: TypeAlias = Generator[Result | None, None, Result]
"""Yields better and better results, and None when it only pauses."""


def finish(work: Generator[Step, None, Result], on_step: Callable[[Step], object] | None = None) -> Result:
    """Run the work to its end."""
    while True:
        try:
            step = next(work)
        except StopIteration as stop:
            result: Result = stop.value
            return result
        if on_step:
            on_step(step)


def relayed(
    work: Generator[Step, None, Result], change: Callable[[Step], Other]
) -> Generator[Other, None, Result]:
    """The same work as a part of other work: it pauses as often, but yields changed steps."""
    while True:
        try:
            step = next(work)
        except StopIteration as stop:
            result: Result = stop.value
            return result
        yield change(step)


def quietly(work: Generator[Step, None, Result]) -> Generator[None, None, Result]:
    return relayed(work, lambda _: None)


def between(start: float, end: float, work: Work[Result]) -> Work[Result]:
    """The same work, reported as a stretch of a longer job."""
    return relayed(work, lambda done: start + (end - start) * done)
