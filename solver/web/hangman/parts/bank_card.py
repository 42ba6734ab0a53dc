"""Chooses among the banks, and renames, edits, exports and removes them."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from solver.app.hangman.kept import DAMAGED
from solver.app.hangman.library import BUILT_IN_NAME
from solver.app.hangman.saves import BUILT_IN, CHOICES, SavedBank
from solver.banks.exported import export_list
from solver.errors import InputError
from solver.web.component import Part
from solver.web.hangman.parts.bank_loader import Edit
from solver.web.hangman.parts.library import bank_options, library_of
from solver.web.page import Page
from solver.web.parts.transfer import download
from solver.web.parts.working import WorkingPart
from solver.web.view import Element
from solver.work import Work

MOST_EDITED = 500_000
"""Characters. A browser's text field crawls with more."""
TOO_LARGE = "This list is too large to edit here. Export it, edit that, and load it again."


class BankCardPart(Part):
    MARKUP = "hangman/parts/bank_card"
    EVENTS = ("click", "input", "submit")

    def __init__(
        self,
        page: Page,
        host: Element,
        *,
        changed: Callable[[], object],
        edit: Callable[[Edit], object],
    ) -> None:
        super().__init__(page, host)
        self._changed, self._edit = changed, edit
        self._library = library_of(page)
        self._kept = self._library.kept
        self._working = WorkingPart(page, self["working"], page.notify)
        self._undos: list[tuple[str, Callable[[], str]]] = []
        """What was done, and the call that takes it back and gives the bank's identity."""
        played = page.device.load(CHOICES).bank
        self.place = played if played in self._kept.all else next(iter(self._kept.all), BUILT_IN)

    @property
    def is_damaged(self) -> bool:
        return self.place in self._kept.all and not self._kept.all[self.place]

    @property
    def name(self) -> str:
        return DAMAGED if self.is_damaged else self._kept.names.get(self.place, BUILT_IN_NAME)

    def show(self) -> None:
        banks = self._kept.all
        self.place = self.place if self.place in banks else BUILT_IN
        saved = banks.get(self.place)
        names = {place: each.name if each else DAMAGED for place, each in banks.items()}
        self._working.stop()
        self.patch(
            chooser=bool(banks),
            banks={"items": bank_options(names), "value": self.place},
            name={"text": self.name, "class": "unseen" if banks else "bank-name"},  # the menu shows it
            renaming=False,
            refusal=None,
            left_out=bool(saved and saved.notes),
            unstored=self._kept.is_for_this_visit(self.place),
            damaged=self.is_damaged,
            notes=[{"root": note} for note in (saved.notes if saved else ())],
            uses=not self.is_damaged,
            rename=bool(saved),
            edit=bool(saved),
            export=not self.is_damaged,
            remove=self.place in banks,
            offer=bool(self._undos),
            done=self._undos[-1][0] if self._undos else None,
        )

    def keep(self, saved: SavedBank, edit: Edit | None) -> None:
        if not edit:
            self._open_with_bank(self._kept.add(saved))
            return
        identity, before, _ = edit
        if (kept := self._kept.replace(identity, before.checksum, saved)) == identity:
            undo = partial(self._kept.replace, identity, saved.checksum, before)
            self._undos.append((f"Changed {before.name}.", undo))
        else:
            self.page.notify(
                f"{before.name} was changed or removed meanwhile, so your edit is kept as a new list."
            )
        self._open_with_bank(kept)

    def _open_with_bank(self, place: str) -> None:
        self.place = place
        self._changed()
        self["name"].focus()

    def on_bank(self, select: Element, _event: object) -> None:
        self.place = select.value
        self._changed()

    def on_rename(self, *_: object) -> None:
        is_opening = self["renaming"].hidden
        self.patch(renaming=is_opening, refusal=None, new_name={"value": self.name})
        if is_opening:
            self["new_name"].focus()
            self["new_name"].select()

    def on_renamed(self, _form: Element, event: Any) -> None:
        event.preventDefault()
        try:
            self._kept.rename(self.place, self["new_name"].value)
        except InputError as error:
            self.patch(refusal=str(error))
            self.page.say(str(error))
        else:
            self._open_with_bank(self.place)

    def on_edit_bank(self, *_: object) -> None:
        def ready(text: str) -> None:
            if len(text) > MOST_EDITED:
                self.page.notify(TOO_LARGE)
            elif saved := self._kept.all.get(self.place):
                self._edit(Edit(self.place, saved, text))

        self._working.run("Opening the list…", self._text(), ready)

    def on_export_list(self, *_: object) -> None:
        stem = re.sub(r"\.\w{1,4}$|[^\w .-]", "", self.name).strip(" .")[:80] or "list"
        self._working.run("Exporting…", download(f"{stem}.txt", self._text()), self.page.say)

    def _text(self) -> Work[str]:
        source = yield from self._library.open(self.place)
        return (yield from export_list(source.bank))

    def on_remove(self, *_: object) -> None:
        done = f"Removed {self.name}."
        self._undos.append((done, partial(self._kept.restore, self._kept.remove(self.place))))
        self.place = BUILT_IN
        self._changed()
        self["undo"].focus()
        self.page.say(done)

    def on_undo(self, *_: object) -> None:
        if self._undos:
            place = self._undos[-1][1]()
            self._undos.pop()
            self._open_with_bank(place)
