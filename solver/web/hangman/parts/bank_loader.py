"""Takes the user's own bank from a file or a paste."""

from collections.abc import Callable

from solver.app.hangman.library import OpenBank
from solver.hangman.bank import MAX_BYTES
from solver.web.component import Part
from solver.web.hangman.parts.library import library_of
from solver.web.page import Page
from solver.web.parts.transfer import receive
from solver.web.parts.working import WorkingPart
from solver.web.view import Element
from solver.work import Work

PASTED = "Pasted words"


class BankLoaderPart(Part):
    MARKUP = "hangman/parts/bank_loader"
    EVENTS = ("click", "change")

    def __init__(self, page: Page, host: Element, loaded: Callable[[], object]) -> None:
        super().__init__(page, host)
        self._loaded = loaded
        self._working = WorkingPart(page, self["working"], self._refuse)
        self._reading: Work[OpenBank] | None = None

    def resume(self) -> None:
        """Go on from where a change of route left the reading."""
        if self._reading and self.root.isConnected:
            self._working.run("Reading the bank…", self._reading, self._finish)

    def offer(self, text: str) -> None:
        """Put a paste in the field. It replaces the bank only once the user says so."""
        self.root.open, self["text"].value = True, text
        self["text"].focus()

    def on_pasted(self, *_: object) -> None:
        if (text := self["text"].value).strip():
            self._load(PASTED, text.encode(errors="replace"))
        else:
            self._refuse("Paste some words first.")

    def on_file(self, field: Element, _event: object) -> None:
        if not field.files.length:
            return
        file = field.files.item(0)
        receive(
            self.page,
            file.slice(0, MAX_BYTES + 1).arrayBuffer(),  # enough for the reader to refuse a larger one
            lambda buffer: self._load(file.name, buffer.to_bytes()),
            lambda: self._refuse(f"{file.name} could not be opened."),
        )
        field.value = ""  # so that the same file can be opened again, once it is mended

    def _load(self, name: str, data: bytes) -> None:
        self._reading = library_of(self.page).add(name, data)
        self.patch(message=None)
        self.resume()

    def _finish(self, _bank: OpenBank) -> None:
        self._reading, self.root.open = None, False
        self._loaded()

    def _refuse(self, reason: str) -> None:
        self._reading, self.root.open = None, True
        self._working.stop()
        self.patch(message=(message := f"{reason} The current bank is kept."))
        self["message"].scrollIntoView(block="nearest")
        self.page.say(message)
