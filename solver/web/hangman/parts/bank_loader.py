"""Takes a bank from a file, a paste or an edit. Nothing changes until the user keeps it."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from solver.app.hangman.library import to_save
from solver.app.hangman.preview import Preview, preview_of
from solver.app.hangman.saves import SavedBank
from solver.banks.document import Document
from solver.banks.forms import open_file, open_text
from solver.hangman.bank import MAX_BYTES, Bank
from solver.hangman.progress import stage
from solver.web.component import Part
from solver.web.hangman.parts.bank_preview import BankPreviewPart
from solver.web.hangman.parts.library import library_of
from solver.web.packages import need
from solver.web.page import Page
from solver.web.parts.transfer import receive
from solver.web.parts.working import WorkingPart
from solver.web.storage import ask_to_persist
from solver.web.view import Element
from solver.work import Result, Work

PASTED = "Pasted words"


class _Edit(NamedTuple):
    place: str
    name: str
    draft: str
    """What the field held before, which comes back afterwards."""


class BankLoaderPart(Part):
    MARKUP = "hangman/parts/bank_loader"
    EVENTS = ("click", "change")

    def __init__(self, page: Page, host: Element, keep: Callable[[SavedBank, str | None], object]) -> None:
        """`keep` gets the bank, and the place of the one that it is an edit of."""
        super().__init__(page, host)
        self._keep, self._library = keep, library_of(page)
        self._working = WorkingPart(page, self["working"], self._refuse)
        self._preview = BankPreviewPart(
            page, self["preview"], pick=self._pick, keep=self._store, cancel=self._back
        )
        self._running: Callable[[], None] | None = None
        self._edit: _Edit | None = None
        self._is_pasted = False
        self._draw(is_open=not self._library.kept.all)

    def resume(self) -> None:
        """Go on from where a change of route left the work."""
        if self._running and self.root.isConnected:
            self._running()

    def offer(self, text: str) -> None:
        """Put a paste in the field, unless that would spoil an edit."""
        if not self._edit:
            self["text"].value = text
            self._back()

    def edit(self, place: str, name: str, text: str) -> None:
        self._edit = _Edit(place, name, self._edit.draft if self._edit else self["text"].value)
        self["text"].value = text
        self["text"].setSelectionRange(0, 0)
        self._back()
        self["form"].scrollIntoView(block="nearest")

    def _draw(self, *, is_open: bool) -> None:
        edit = self._edit
        self._preview.hide()
        self["form"].open = is_open
        self.patch(
            form=True,
            title=f"Edit {edit.name}" if edit else "Load your own bank",
            about=not edit,
            picker=not edit,
            prompt="The words" if edit else "Or paste the words",
            text={"rows": 12 if edit else 3},
            load="Preview the changes" if edit else "Load pasted words",
            stop=bool(edit),
            message=None,
        )

    def _back(self) -> None:
        self._running = None
        self._working.stop()
        self._draw(is_open=True)
        self["text" if self["text"].value else "title"].focus()

    def on_stop_editing(self, *_: object) -> None:
        self._close()
        self["title"].focus()

    def _close(self) -> None:
        if self._edit:
            self["text"].value, self._edit = self._edit.draft, None
        self._draw(is_open=False)

    def on_pasted(self, *_: object) -> None:
        if not (text := self["text"].value).strip():
            self._refuse("Paste some words first.")
            return
        self._is_pasted = True
        self._load(self._edit.name if self._edit else PASTED, open_text(text))

    def on_file(self, field: Element, _event: object) -> None:
        if not field.files.length:
            return
        file, self._is_pasted = field.files.item(0), False
        receive(
            self.page,
            file.slice(0, MAX_BYTES + 1).arrayBuffer(),  # enough for the reader to refuse a larger one
            lambda buffer: self._load(file.name, open_file(buffer.to_bytes(), file.name)),
            lambda: self._refuse(f"{file.name} could not be opened."),
        )
        field.value = ""  # so that the same file can be opened again, once it is mended

    def _load(self, name: str, opening: Work[Document]) -> None:
        def read() -> Work[Preview]:
            document = yield from stage(opening, 0, 0.5)
            return (yield from stage(preview_of(document, self._library.offensive), 0.5, 1))

        def show(preview: Preview) -> None:
            self.patch(form=False)
            self._preview.open(preview, name, is_edit=bool(self._edit))

        self.patch(message=None)
        need(self.page, "banks", lambda: self._run("Reading the bank…", read(), show))

    def _pick(self, document: Document, layout: str) -> None:
        self._run(
            "Reading the bank…", preview_of(document, self._library.offensive, layout), self._preview.show
        )

    def _store(self, name: str, bank: Bank) -> None:
        ask_to_persist()
        self._run("Keeping the bank…", to_save(name.strip() or PASTED, bank), self._stored)

    def _stored(self, saved: SavedBank) -> None:
        self._keep(saved, self._edit.place if self._edit else None)
        if self._is_pasted:
            self["text"].value = ""
        self._close()

    def _run(self, label: str, work: Work[Result], then: Callable[[Result], object]) -> None:
        def done(result: Any) -> None:
            self._running = None
            then(result)

        self._running = partial(self._working.run, label, work, done)
        self.resume()

    def _refuse(self, reason: str) -> None:
        self._running = None
        self._working.stop()
        self._draw(is_open=True)
        self.patch(message=(message := f"{reason} Nothing has changed."))
        self["message"].scrollIntoView(block="nearest")
        self.page.say(message)
