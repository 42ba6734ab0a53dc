"""Takes a bank from a file, a paste or an edit. Nothing changes until the user keeps it."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from solver.app.hangman.library import to_save
from solver.app.hangman.preview import BankReader
from solver.app.hangman.saves import DRAFT, Draft, SavedBank
from solver.app.preview import Preview, preview_of
from solver.hangman.bank import Bank
from solver.tables.formats import open_file, open_text
from solver.tables.table import MAX_BYTES, TOO_LARGE, Table
from solver.web.component import Part
from solver.web.hangman.parts.library import library_of
from solver.web.packages import need
from solver.web.page import Page
from solver.web.parts.preview import PreviewPart
from solver.web.parts.transfer import read_chosen
from solver.web.parts.working import WorkingPart
from solver.web.storage import ask_to_persist
from solver.web.view import Element
from solver.work import Result, Work, between

PASTED = "Pasted words"
KEEP, SHARE, CHANGE = "Keep this list", "Keep and share", "Keep the changes"
MOST_DRAFTED = 500_000
"""Characters. More could fill the tab's storage."""


class Edit(NamedTuple):
    identity: str
    before: SavedBank
    text: str
    """What the edit starts from."""


class BankLoaderPart(Part):
    MARKUP = "hangman/parts/bank_loader"
    EVENTS = ("click", "change", "input")

    def __init__(
        self,
        page: Page,
        host: Element,
        *,
        keep: Callable[[SavedBank, Edit | None], object],
        share: Callable[[], object],
    ) -> None:
        """`share` is called after `keep`, if the user wants the link at once."""
        super().__init__(page, host)
        self._keep, self._share, self._library = keep, share, library_of(page)
        self._working = WorkingPart(page, self["working"], self.tell)
        self._preview = PreviewPart[Bank](page, self["preview"], keep=self._store, cancel=self._back)
        self._running: Callable[[], None] | None = None
        self._edit: Edit | None = None
        self._draft = ""
        """What the field held before an edit, which comes back afterwards."""
        self._loaded = ""
        """The field's text that the preview shows."""
        draft = page.tab.load(DRAFT)
        self["text"].value, self._reopens_preview = draft.text, draft.previewed
        if (before := self._library.kept.all.get(draft.identity)) and before.checksum == draft.edited:
            self._edit = Edit(draft.identity, before, "")
        self._draw(is_open=bool(draft.text) or not self._library.kept.all)

    def _save_draft(self, *, previewed: bool = False) -> None:
        """So that it outlasts a reload."""
        text, edit = self["text"].value, self._edit
        if 0 < len(text) <= MOST_DRAFTED:
            edited = (edit.before.checksum, edit.identity) if edit else ("", "")
            self.page.tab.save(DRAFT, Draft(text, previewed, *edited))
        else:
            self.page.tab.forget(DRAFT.name)

    def on_typed(self, *_: object) -> None:
        self._save_draft()

    def resume(self) -> None:
        """Go on from where a change of route left the work."""
        self._preview.resume()
        if self._reopens_preview:
            self._reopens_preview = False
            self.on_pasted()
        elif self._running and self.root.isConnected:
            self._running()

    def offer(self, text: str) -> None:
        """A paste goes below whatever the field holds."""
        self["text"].value = "\n".join(filter(None, (self["text"].value.rstrip("\n"), text)))
        if self._preview.is_open:
            self._save_draft()
            self.page.notify("Your paste is waiting in the form. Keep or cancel this preview first.")
        else:
            self._back()

    def edit(self, edit: Edit) -> None:
        """Work in hand is never dropped for it."""
        if self._preview.is_open:
            self.page.notify("Keep or cancel the preview first.")
            return
        if not self._edit or self["text"].value == self._edit.text:
            self._draft = self._draft if self._edit else self["text"].value
            self._edit, self["text"].value = edit, edit.text
            self["text"].setSelectionRange(0, 0)
        elif self._edit.identity != edit.identity:
            self.page.notify(f"Keep or cancel your changes to {self._edit.before.name} first.")
        self._back()
        self["form"].scrollIntoView(block="nearest")

    def _draw(self, *, is_open: bool) -> None:
        edit = self._edit
        self._preview.hide()
        self["form"].open = is_open
        self.patch(
            form=True,
            title=f"Edit {edit.before.name}" if edit else "Load your own list",
            about=not edit,
            picker=not edit,
            prompt="The words" if edit else "Or paste the words",
            text={"rows": 12 if edit else 3},
            how=f"For a clue, write: dog {'|' if edit else '-'} it barks. "
            "For a category, write [Pets] above its words.",
            load="Preview the changes" if edit else "Load pasted words",
            stop=bool(edit),
            message=None,
        )

    def _back(self) -> None:
        self._running = None
        self._working.stop()
        self._draw(is_open=True)
        self._save_draft()
        self["text" if self["text"].value else "title"].focus()

    def on_stop_editing(self, *_: object) -> None:
        self._close()
        self["title"].focus()

    def _close(self) -> None:
        if self._edit:
            self["text"].value, self._edit = self._draft, None
        self._draw(is_open=False)
        self._save_draft()

    def on_pasted(self, *_: object) -> None:
        if not (text := self["text"].value).strip():
            self.tell("Paste some words first.")
            return
        self._loaded = text
        self._load(None, open_text(text))

    def on_file(self, field: Element, _event: object) -> None:
        def arrived(data: bytes, name: str) -> None:
            self._loaded = ""
            self._load(name, open_file(data, name))

        read_chosen(self, field, MAX_BYTES, TOO_LARGE, arrived)

    def _load(self, name: str | None, opening: Work[Table]) -> None:
        def read() -> Work[Preview[Bank]]:
            table = yield from between(0, 0.5, opening)
            return (yield from between(0.5, 1, preview_of(BankReader(self._library.offensive), table)))

        def show(preview: Preview[Bank]) -> None:
            self.patch(form=False)
            self._save_draft(previewed=name is None)
            title = next((line.cells[0] for line in preview.lines[:3] if line.reason == "a title"), "")
            if self._edit:
                self._preview.open(preview, [CHANGE])
            else:
                self._preview.open(preview, [KEEP, SHARE], name or title[:200] or PASTED)

        self.patch(message=None)
        need(self.page, "banks", lambda: self._run("Reading the list…", read(), show))

    def _store(self, bank: Bank, name: str, action: str) -> None:
        def stored(saved: SavedBank) -> None:
            self._keep(saved, self._edit)
            self["text"].value = self["text"].value.removeprefix(self._loaded.rstrip("\n")).lstrip("\n")
            self._close()
            if action == SHARE:
                self._share()

        name = self._edit.before.name if self._edit else name.strip() or PASTED
        if not self._edit:
            self._library.kept.check_name(name)
        ask_to_persist()
        self._run("Keeping the list…", to_save(name, bank), stored)

    def _run(self, label: str, work: Work[Result], then: Callable[[Result], object]) -> None:
        def done(result: Any) -> None:
            self._running = None
            then(result)

        self._running = partial(self._working.run, label, work, done)
        self.resume()

    def tell(self, message: str) -> None:
        """Why the list was not taken."""
        self._running = None
        self._working.stop()
        self._draw(is_open=True)
        self.patch(message=(message := f"{message} Nothing has changed."))
        self["message"].scrollIntoView(block="nearest")
        self.page.say(message)
