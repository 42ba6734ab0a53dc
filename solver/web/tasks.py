"""Runs long work in slices between the browser's own, and drops it when it is no longer wanted."""

from collections.abc import Callable, Generator
from time import perf_counter
from typing import Any, NamedTuple

import js
from pyodide.ffi import create_proxy

from solver.work import Result, Step

SLICE_SECONDS = 0.010


class _Task(NamedTuple):
    work: Generator[Any, None, Any]
    on_done: Callable[[Any], object]
    on_step: Callable[[Any], object] | None
    on_error: Callable[[Exception], object]
    lasting: bool


def _just(result: Result) -> Generator[None, None, Result]:
    yield from ()
    return result


class Tasks:
    """Also keeps `<html data-state>`: busy while any task runs, else idle."""

    def __init__(self, on_error: Callable[[Exception], object]) -> None:
        self._on_error = on_error
        self._running: dict[str, _Task] = {}
        self._holds = 0
        self._woken = False
        self._channel = js.MessageChannel.new()  # unlike a timer, a message is neither delayed nor throttled
        self._channel.port1.onmessage = create_proxy(self._slice)
        self._port, self._html = self._channel.port2, js.document.documentElement
        self._state = ""
        self._on_idle: list[Callable[[], object]] = []

    def run(
        self,
        name: str,
        work: Generator[Step | None, None, Result],
        on_done: Callable[[Result], object],
        on_step: Callable[[Step], object] | None = None,
        on_error: Callable[[Exception], object] | None = None,
        lasting: bool = False,
    ) -> None:
        """Replaces any task of the same name.

        `on_step` gets each slice's last step that is not None, but nothing of the slice that ends the work.
        """
        self._running[name] = _Task(work, on_done, on_step, on_error or self._on_error, lasting)
        self.settle()

    def soon(self, name: str, step: Callable[[], object]) -> None:
        """Take one step in a slice of its own."""
        self.run(name, _just(None), lambda _: step())

    def cancel(self, *names: str) -> None:
        """Drop the named tasks, or all that were not run as `lasting`."""
        for name in names or [name for name, task in self._running.items() if not task.lasting]:
            self._running.pop(name, None)
        self.settle()

    def hold(self, change: int) -> None:
        """Count, with 1 and then -1, a wait that is no task, such as a download."""
        self._holds += change
        self.settle()

    def when_idle(self, step: Callable[[], object]) -> None:
        self._on_idle.append(step)
        self.settle()

    def settle(self) -> None:
        while self._on_idle and not (self._running or self._holds):
            self._on_idle.pop(0)()
        state = "busy" if self._running or self._holds else "idle"
        if state != self._state:
            self._state = state
            self._html.setAttribute("data-state", state)
        if self._running and not self._woken:
            self._woken = True
            self._port.postMessage(0)

    def _slice(self, _event: object) -> None:
        self._woken = False
        if self._running:
            name = next(iter(self._running))
            task = self._running[name] = self._running.pop(name)  # to the back of the queue
            try:
                self._advance(name, task)
            except Exception as error:
                if self._running.get(name) is task:
                    del self._running[name]
                task.on_error(error)
        self.settle()

    def _advance(self, name: str, task: _Task) -> None:
        start, latest = perf_counter(), None
        try:
            while perf_counter() < start + SLICE_SECONDS:
                if (step := next(task.work)) is not None:
                    latest = step
        except StopIteration as stop:
            if perf_counter() < start + SLICE_SECONDS / 2:
                del self._running[name]
                task.on_done(stop.value)
            else:  # drawing the result may take a whole slice of its own
                self._running[name] = task._replace(work=_just(stop.value))
            return
        if latest is not None and task.on_step:
            task.on_step(latest)
