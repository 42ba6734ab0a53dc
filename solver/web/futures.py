"""Promises and events, as the loop wants them."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from typing import Any

from pyodide.ffi import JsException, create_proxy

from solver.app.browser import Refusal

_waiting: set[asyncio.Future[None]] = set()
"""asyncio holds its futures only weakly."""


def future_of(promise: Awaitable[Any], convert: Callable[[Any], Any] = lambda result: result) -> Future[Any]:
    future: Future[Any] = Future()

    async def wait() -> None:
        try:
            result = convert(await promise)
        except JsException as error:
            future.set_exception(Refusal(error.name))
        except Exception as error:
            future.set_exception(error)
        else:
            future.set_result(result)

    _waiting.add(waiting := asyncio.ensure_future(wait()))
    waiting.add_done_callback(_waiting.discard)
    return future


def listen(target: Any, kind: str, handler: Callable[[Any], object], capture: bool = False) -> None:
    """For the life of the page: the proxy is never freed, so call this once for each target."""
    target.addEventListener(kind, create_proxy(handler), capture)
