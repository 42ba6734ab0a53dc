"""What all screens share: tasks, saves, settings, the lexicon, and ways to tell the user something."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from solver.app.remembering import move_open_boards
from solver.app.settings.state import SETTINGS
from solver.app.storage.saves import Saves
from solver.app.wording import in_high_contrast
from solver.errors import InputError
from solver.language import Language
from solver.lexicon import Lexicon
from solver.web import first_paint
from solver.web.storage import BrowserStorage
from solver.web.taps import TapGuard
from solver.web.tasks import Tasks
from solver.web.view import Element, View


class Page:
    def __init__(self, lexicon: Lexicon, plain_names: tuple[str, ...]) -> None:
        """`plain_names` are the keys that are stored without the site's prefix."""
        self.lexicon, self.plain_names = lexicon, plain_names
        self.tasks = Tasks(self.report)
        self.blank_row = js.document.querySelector(".row").cloneNode(False)
        self.blank_row.append(js.document.querySelector(".row-input").cloneNode(False))
        self.blank_row.firstElementChild.value = ""
        self._notice = View(js.document.getElementById("notice"))
        self._speech = js.document.getElementById("speech")
        self._warned: set[str] = set()
        self.listen(self._notice.root.querySelector("button"), "click", lambda _: self.notify(None))
        # All of a user's Pages sites share one origin, so each copy keeps its data under its own folder.
        prefix = f"cluewise:{js.location.pathname.rpartition('/')[0]}/:"
        self.device = Saves(BrowserStorage("localStorage"), prefix, self._warn_once)
        self.tab = Saves(BrowserStorage("sessionStorage"), prefix, self._warn_once)
        self.settings = self.device.load(SETTINGS)
        self.is_erased = False
        self._other_tabs = js.BroadcastChannel.new(prefix)
        self.listen(self._other_tabs, "message", lambda _: self._erase_own())
        self.change_settings()
        TapGuard(self.listen)

    @property
    def boards(self) -> Saves:
        """Where the open boards are kept."""
        return self.device if self.settings.remember else self.tab

    @property
    def saves_are_sound(self) -> bool:
        """Whether all that the screens show has also been stored."""
        return not (self._warned or self.is_erased)

    def change_settings(self, **changes: Any) -> None:
        """With no changes, only takes up what is stored. Every tab's open boards follow Remember."""
        boards, self.settings = self.boards, self.device.load(SETTINGS)._replace(**changes)
        if changes:
            self.device.save(SETTINGS, self.settings)
            first_paint.forget()
        if self.boards is not boards:
            move_open_boards(boards, self.boards)
        self._is_contrast = self.settings.high_contrast or js.matchMedia("(prefers-contrast: more)").matches
        js.document.documentElement.toggleAttribute("data-contrast", self._is_contrast)
        js.document.documentElement.toggleAttribute(
            "data-symbols", self._is_contrast or self.settings.symbols
        )
        js.document.documentElement.toggleAttribute("data-sharp-s", "ß" in self.settings.language.alphabet)

    def choose_language(self, language: Language) -> None:
        """A player who has chosen one is not offered the browser's."""
        self.change_settings(language=language, language_offered=True)

    def as_seen(self, text: str) -> str:
        """A sentence about tiles, with their colours named as they look."""
        return in_high_contrast(text) if self._is_contrast else text

    def erase(self) -> None:
        """All that is stored, and what every other tab holds."""
        self._other_tabs.postMessage("erase")
        self._erase_own()

    def _erase_own(self) -> None:
        self.is_erased = True
        self.tasks.cancel()
        self.device.erase(*self.plain_names)
        self.tab.erase()
        js.location.reload()

    def listen(
        self, target: Element, kind: str, handler: Callable[[Any], object], capture: bool = False
    ) -> None:
        """For the life of the page: the proxy is never freed, so call this once for each element."""

        def guarded(event: Any) -> None:
            try:
                handler(event)
            except Exception as error:
                self.report(error)

        target.addEventListener(kind, create_proxy(guarded), capture)

    def say(self, text: str) -> None:
        """Speak through the one live region."""
        self._speech.textContent = text

    def notify(self, text: str | None) -> None:
        """Show a message at the top of the page until it is dismissed."""
        self._notice.patch(root=bool(text), text=text)
        if text:
            self.say(text)
            self._notice.root.scrollIntoView(False)

    def report(self, error: Exception) -> None:
        if isinstance(error, InputError):
            self.notify(str(error))
            return
        import traceback

        js.console.error("".join(traceback.format_exception(error)))
        self.notify("Something went wrong in Cluewise. What you entered is kept; reload if it happens again.")

    def _warn_once(self, text: str) -> None:
        if text not in self._warned:
            self._warned.add(text)
            self.notify(text)
