"""The real browser, as `solver.app.browser.Browser` describes it."""

from concurrent.futures import Future
from datetime import datetime
from functools import cached_property
from time import perf_counter
from typing import Any

import js
from pyodide.ffi import create_once_callable, create_proxy

from solver.app.browser import Device, Refusal
from solver.app.loop import Loop
from solver.app.storage.texts import Storage
from solver.files import read_wordlist
from solver.web import files, packages, sounds
from solver.web.events import Canvas
from solver.web.futures import future_of, listen
from solver.web.scrolling import ScrollKeeper
from solver.web.storage import BrowserStorage


class RealBrowser:
    def __init__(self) -> None:
        self.device_storage: Storage = BrowserStorage("localStorage")
        self.tab_storage: Storage = BrowserStorage("sessionStorage")
        # All of a user's Pages sites share one origin, so each copy keeps its data under its own folder.
        self.prefix = f"cluewise:{js.location.pathname.rpartition('/')[0]}/:"
        self._page, self._canvas, self._scroll = js.cluewise.page, Canvas(), ScrollKeeper()
        self._is_busy: bool | None = None
        self._is_woken = False
        self.draw, self.arrived = self._canvas.draw, self._scroll.arrive
        self.loop = Loop(self)
        self._canvas.connect(self.loop)
        self._other_tabs = js.BroadcastChannel.new(self.prefix)
        listen(self._other_tabs, "message", lambda _event: self.loop.erase())
        channel = js.MessageChannel.new()  # unlike a timer, a message is neither delayed nor throttled
        channel.port1.onmessage = create_proxy(self._step)
        self._ports = channel.port1, channel.port2

    now, seconds = staticmethod(datetime.now), staticmethod(perf_counter)
    install, importing = staticmethod(packages.install), staticmethod(packages.importing)
    packed_wordlist, play_notes = staticmethod(read_wordlist), staticmethod(sounds.play_notes)
    save, saves_by_sheet = staticmethod(files.save), staticmethod(files.saves_by_sheet)

    def device(self) -> Device:
        def matches(query: str) -> bool:
            return bool(js.matchMedia(f"({query})").matches)

        return Device(
            site=js.URL.new(".", js.location.href).href,
            language=js.navigator.language,
            is_installed=matches("display-mode: standalone")
            or getattr(js.navigator, "standalone", 0) is True,
            is_iphone=(hasattr(js.navigator, "standalone") and matches("pointer: coarse"))
            or "iPhone" in js.navigator.userAgent,
            is_touch=matches("pointer: coarse"),
            wants_contrast=matches("prefers-contrast: more"),
            wants_no_motion=matches("prefers-reduced-motion: reduce"),
            can_share=hasattr(js.navigator, "share"),
            can_fill_screen=bool(getattr(js.document, "fullscreenEnabled", False)),
        )

    def set_busy(self, is_busy: bool) -> None:
        if is_busy != self._is_busy:
            self._is_busy = is_busy
            js.document.documentElement.setAttribute("data-state", "busy" if is_busy else "idle")
        if not is_busy:
            self._scroll.settled()

    def step_soon(self) -> None:
        if not self._is_woken:
            self._is_woken = True
            self._ports[1].postMessage(0)

    def _step(self, _event: object) -> None:
        self._is_woken = False
        self.loop.step()

    def set_address(self, address: str, replace: bool) -> None:
        if replace:
            js.history.replaceState(js.history.state, "", address)
        else:
            js.history.pushState(None, "", address)

    def report(self, error: Exception) -> None:
        import traceback

        js.console.error("".join(traceback.format_exception(error)))

    def erase_other_tabs(self) -> None:
        self._other_tabs.postMessage("erase")

    def reload(self) -> None:
        js.location.reload()

    def open_interface(self, code: str) -> None:
        js.cluewise.openInterface(code)

    def later(self, seconds: float) -> Future[None]:
        future: Future[None] = Future()
        js.setTimeout(create_once_callable(lambda: future.set_result(None)), 1000 * seconds)
        return future

    def wordlist(self, name: str) -> Future[str]:
        """As bytes, since Pyodide copies a string one character at a time."""
        return future_of(js.cluewise.wordlist(name), lambda data: data.to_bytes().decode())

    def is_replaced(self) -> bool:
        return bool(js.cluewise.isReplaced())

    def copy(self, text: str) -> Future[None]:
        if clipboard := getattr(js.navigator, "clipboard", None):
            return future_of(clipboard.writeText(text))
        future: Future[None] = Future()
        future.set_exception(Refusal())  # a page that is not served securely has no clipboard
        return future

    def focus(self, id: str, select: bool = False, scroll: bool = True) -> None:
        self._page.focus(id, select, scroll)

    def reveal(self, id: str) -> None:
        self._page.reveal(id)

    def scroll_to(self, id: str | None) -> None:
        if id is None:
            js.scrollTo(0, 0)
        else:
            _call(id, "scrollIntoView")

    def type_key(self, key: str) -> None:
        self._page.typeKey(key)

    def choose_file(self, id: str) -> None:
        _call(id, "click")

    def fill_screen(self, id: str) -> None:
        _call(id, "requestFullscreen")

    def back(self) -> None:
        js.history.back()

    def ask_to_persist(self) -> None:
        js.cluewise.persist()

    def share_link(self, text: str, address: str) -> None:
        js.navigator.share(text=text, url=address).catch(js.Boolean)  # closing the sheet is no fault

    @cached_property
    def _reader(self) -> sounds.Reader:
        return sounds.Reader(self.loop.wake)

    def has_voice(self, language: str) -> bool:
        return bool(self._reader.voice(language))

    def read_aloud(self, text: str, language: str) -> None:
        self._reader.read(text, language)

    def requests(self) -> tuple[list[tuple[str, float]], float | None]:
        entries: Any = js.performance.getEntriesByType("resource")
        return [(entry.name, entry.startTime) for entry in entries], getattr(js.cluewise, "firstInput", None)


def _call(id: str, method: str) -> None:
    if element := js.document.getElementById(id):
        getattr(element, method)()
