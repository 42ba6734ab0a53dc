"""Files on their way into the page, and out of it."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

import js
from pyodide.ffi import JsException

from solver.web.page import Page

_URL_LIFE_MS = 10_000
"""Safari reads an object URL some time after the click."""

_waiting: set[asyncio.Future[None]] = set()


def receive(
    page: Page, promise: Awaitable[Any], on_done: Callable[[Any], object], on_failed: Callable[[], object]
) -> None:
    """The page is busy until the promise settles. Unlike a task, this goes on when the route changes."""

    async def wait() -> None:
        try:
            try:
                result = await promise
            except JsException:
                on_failed()
            else:
                on_done(result)
        except Exception as error:
            page.report(error)
        finally:
            page.tasks.hold(-1)

    page.tasks.hold(1)
    _waiting.add(future := asyncio.ensure_future(wait()))
    future.add_done_callback(_waiting.discard)


def download(page: Page, name: str, text: str) -> None:
    kind = "application/json" if name.endswith(".json") else "text/csv"
    link = js.document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(js.Blob.new(js.Array.of(text), type=kind)), name
    link.click()
    js.setTimeout(js.URL.revokeObjectURL.bind(js.URL, link.href), _URL_LIFE_MS)
    page.say(f"Exported {name}.")
