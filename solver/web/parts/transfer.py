"""Files and text on their way into the page, and out of it."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, Protocol

import js
from pyodide.ffi import JsException, create_once_callable, to_js

from solver.web.page import Page
from solver.web.view import Element
from solver.work import Work

_URL_LIFE_MS = 10_000
"""Safari reads an object URL some time after the click."""
_TYPES = {"csv": "text/csv", "json": "application/json"}
_PIECE = 1 << 18
"""Characters handed to the browser between yields."""

_waiting: set[asyncio.Future[None]] = set()


class Teller(Protocol):
    """A screen, or a part with a place of its own for messages."""

    page: Page

    def tell(self, message: str) -> None: ...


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
    _start(wait())


async def fetch_wordlist(name: str) -> str:
    """As bytes, since Pyodide copies a string one character at a time."""
    text: str = (await js.cluewise.wordlist(name)).to_bytes().decode()
    return text


def read_chosen(
    screen: Teller, field: Element, most: int, too_large: str, then: Callable[[bytes, str], object]
) -> None:
    """Hand on the bytes and the name of the file in a file field, unless it has more bytes than `most`."""
    if not field.files.length:
        return
    file = field.files.item(0)
    field.value = ""  # so that the same file can be chosen again
    if file.size > most:
        screen.tell(too_large)
        return
    receive(
        screen.page,
        file.arrayBuffer(),
        lambda buffer: then(buffer.to_bytes(), file.name),
        lambda: screen.tell(f"{file.name} could not be opened."),
    )


def copy_text(page: Page, text: str, copied: Callable[[Any], object], refused: Callable[[], object]) -> None:
    """A page that is not served securely has no clipboard."""
    if clipboard := getattr(js.navigator, "clipboard", None):
        receive(page, clipboard.writeText(text), copied, refused)
    else:
        refused()


def download(name: str, writing: Work[str]) -> Work[str]:
    """Save what the work writes as a file. The result is a sentence that says so."""
    text = yield from writing
    pieces = js.Array.new()
    for start in range(0, len(text), _PIECE):
        yield start / len(text)
        pieces.push(js.Blob.new(js.Array.of(to_js(text[start : start + _PIECE].encode(errors="replace")))))
    kind = _TYPES.get(name.rpartition(".")[2], "text/plain")
    file = js.File.new(pieces, name, type=kind)
    if not _needs_share_sheet(file):
        _save(file)
        return f"Exported {name}."
    if js.navigator.userActivation.isActive:
        _start(_share(file))
        return f"Choose where to keep {name}."
    # The sheet opens only just after a tap, and writing took too long.
    js.addEventListener("click", create_once_callable(lambda _: _start(_share(file))), once=True)
    return f"{name} is ready. Tap here to choose where to keep it."


def _needs_share_sheet(file: Any) -> bool:
    """An app on an iPhone's home screen, which alone is `standalone`, saves no download."""
    navigator = js.navigator
    is_able = getattr(navigator, "standalone", False) and hasattr(navigator, "canShare")
    return bool(is_able and navigator.canShare(files=js.Array.of(file)))


async def _share(file: Any) -> None:
    try:
        await js.navigator.share(files=js.Array.of(file))
    except JsException as error:
        if error.name != "AbortError":  # which only means that the user closed the sheet
            _save(file)


def _save(file: Any) -> None:
    link = js.document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(file), file.name
    link.click()
    js.setTimeout(js.URL.revokeObjectURL.bind(js.URL, link.href), _URL_LIFE_MS)


def _start(waiting: Awaitable[None]) -> None:
    """asyncio holds its futures only weakly."""
    _waiting.add(future := asyncio.ensure_future(waiting))
    future.add_done_callback(_waiting.discard)
