"""Undo and redo, for any immutable state."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

State = TypeVar("State")
MOST_STEPS = 200


class History(NamedTuple, Generic[State]):
    now: State
    past: tuple[State, ...] = ()
    future: tuple[State, ...] = ()
    run: object = None
    """Names the last change. Changes with the same name, such as typing in one row, are undone as one."""

    def then(self, state: State, run: object = None) -> "History[State]":
        if state == self.now:
            return self
        continues = run is not None and run == self.run
        return History(state, self.past if continues else (*self.past, self.now)[-MOST_STEPS:], (), run)

    def each(self, change: Callable[[State], State]) -> "History[State]":
        """A change that Undo does not take back."""
        return History(
            change(self.now), tuple(map(change, self.past)), tuple(map(change, self.future)), self.run
        )

    def undo(self) -> "History[State]":
        return History(self.past[-1], self.past[:-1], (self.now, *self.future)) if self.past else self

    def redo(self) -> "History[State]":
        return History(self.future[0], (*self.past, self.now), self.future[1:]) if self.future else self
