"""Loads, names and removes the player's own word lists."""

from collections.abc import Callable
from typing import Any, NamedTuple

import js

from solver.app.lists import shelf
from solver.app.lists.reader import MOST_BYTES, TOO_LARGE, ListReader, check_size
from solver.app.lists.shelf import Whole
from solver.app.lists.stored import LISTS, OwnList, own_list
from solver.app.preview import Preview, preview_of
from solver.errors import InputError
from solver.language import ENGLISH
from solver.tables.formats import open_file, open_text
from solver.tables.table import Table
from solver.web.component import Screen
from solver.web.packages import need
from solver.web.page import Page
from solver.web.parts.preview import PreviewPart
from solver.web.parts.transfer import read_chosen
from solver.web.parts.working import WorkingPart
from solver.web.storage import ask_to_persist
from solver.web.view import Content, Element, markup
from solver.web.wordle.words import forget
from solver.wordle.own_list import MOST_LETTERS, MOST_WORDS
from solver.wordle.rules import LENGTHS
from solver.work import Work, between

_LIMITS = (
    f"Up to {MOST_WORDS:,} words of {LENGTHS[0]} to {LENGTHS[-1]} letters, in an alphabet of up to "
    f"{MOST_LETTERS}. They stay on this device."
)


def build(page: Page) -> Screen:
    return ListsScreen(page, markup("wordle/lists/screen"))


class _Before(NamedTuple):
    code: str
    whole: Whole | None
    was_chosen: bool


class ListsScreen(Screen):
    EVENTS = ("click", "input", "change", "submit")

    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._earlier: list[_Before] = []
        self._working = WorkingPart(page, self["reading"], self.tell)
        self._preview = PreviewPart[list[str]](page, self["reading"], keep=self._keep, cancel=self._close)
        self._guesses_for: OwnList | None = None
        """The list whose allowed guesses are being asked for."""
        self._naming = ""
        self._is_typed = False

    def show(self) -> None:
        self.patch(message=None)
        self._draw()
        self._preview.resume()

    def _draw(self) -> None:
        lists, target = self.page.device.load(LISTS), self._guesses_for
        is_busy = self._preview.is_open or target is not None
        asked = "Possible answers for a new list" if lists else "Possible answers"
        self.patch(
            lists={"items": [self._card(own) for own in lists], "hidden": is_busy or not lists},
            undo=bool(self._earlier) and not is_busy,
            form=not self._preview.is_open,
            asked=f"Allowed guesses for “{target.language.name}”" if target else asked,
            add={"class": None if lists and not target else "primary"},
            back=target is not None,
            limits="The answers can always be guessed, so they need not be here." if target else _LIMITS,
        )

    def _card(self, own: OwnList) -> dict[str, Content]:
        language = own.language
        return {
            "root": {"data-code": language.code},
            "name": language.name,
            "size": shelf.described(own),
            "has_english": language.alphabet == ENGLISH.alphabet and not own.allowed,
            "english": {"checked": own.takes_english},
            "naming": language.code == self._naming,
            "rename": {"aria-expanded": str(language.code == self._naming).lower()},
            "guesses": "Replace allowed guesses" if own.allowed else "Add allowed guesses",
        }

    def _focus(self, code: str, selector: str) -> None:
        cards = (card for card in self["lists"].children if card.getAttribute("data-code") == code)
        card = next(cards, None)
        (card.querySelector(selector) if card else self["add"]).focus()

    # Reading a list

    def paste(self, text: str, place: int | None = None) -> None:
        if self._preview.is_open:
            raise InputError("Keep or cancel this preview first, then paste again.")
        self._read(text.encode(errors="replace"), open_text(text))

    def _read(self, data: bytes, opening: Work[Table], file_name: str = "", is_typed: bool = False) -> None:
        target = self._guesses_for

        def read() -> Work[Preview[list[str]]]:
            table = yield from between(0, 0.3, opening)
            reader = ListReader(target.length if target else None)
            return (yield from between(0.3, 1, preview_of(reader, table)))

        def show(preview: Preview[list[str]]) -> None:
            if target is not self._guesses_for:
                return
            self._is_typed = is_typed
            self.patch(message=None, form=False, lists=False)
            if target:
                self._preview.open(preview, ["Allow these guesses"])
            else:
                self._preview.open(
                    preview, ["Keep this list"], shelf.unused_name(self.page.device, file_name)
                )
            self._draw()

        try:
            check_size(data)
        except InputError as error:
            self.tell(str(error))
        else:
            need(self.page, "banks", lambda: self._working.run("Reading the list…", read(), show))

    def on_add(self, *_: object) -> None:
        if (text := self["text"].value).strip():
            self._read(text.encode(errors="replace"), open_text(text), is_typed=True)
        else:
            self.tell("Paste or type the words first.")

    def on_pick(self, *_: object) -> None:
        self["file"].click()

    def on_load(self, field: Element, _event: object) -> None:
        def arrived(data: bytes, name: str) -> None:
            self._read(data, open_file(data, name), name)

        read_chosen(self, field, MOST_BYTES, TOO_LARGE, arrived)

    def _close(self) -> None:
        self._preview.hide()
        self._draw()
        self["add"].focus()

    def _keep(self, words: list[str], name: str, _action: str) -> None:
        device = self.page.device
        if self._guesses_for:
            whole = shelf.allowing(shelf.fetch(device, self._guesses_for.language), words)
        else:
            whole = shelf.new_list(device, name, words)
        language = whole.own.language
        self._store(language.code, whole)
        kept = "the allowed guesses of " if self._guesses_for else ""
        self._guesses_for = None
        if self._is_typed:
            self.patch(text={"value": ""})
        self._close()
        self._focus(language.code, "[data-click=play]")
        self.tell(f"Kept {kept}“{language.name}”.")
        ask_to_persist()

    # Changing a list

    def _store(self, code: str, whole: Whole | None) -> None:
        """None removes the list."""
        own = own_list(self.page.device, code)
        try:
            before = shelf.fetch(self.page.device, own.language) if own else None
        except InputError:  # damaged words cannot be brought back
            before = None
        was_chosen = self.page.settings.language.code == code
        self._put(code, whole, was_chosen)
        if before or whole:
            self._earlier.append(_Before(code, before, was_chosen))

    def _put(self, code: str, whole: Whole | None, choose: bool) -> None:
        was_chosen, old = self.page.settings.language.code == code, own_list(self.page.device, code)
        if whole:
            shelf.keep(self.page.device, whole)
        else:
            shelf.remove(self.page.device, code)
        if old:
            forget(old.length, old.language)
        if choose or was_chosen:
            self.page.change_settings(language=whole.own.language if whole else ENGLISH)

    def _change(self, within: Element, change: Callable[[Whole], Whole], message: str) -> None:
        if not (own := own_list(self.page.device, _code(within))):
            return
        try:
            self._store(own.language.code, change(shelf.fetch(self.page.device, own.language)))
            self._naming = ""
        except InputError as error:
            message = str(error)
        self._draw()
        self.tell(message)

    def on_play(self, button: Element, _event: object) -> None:
        if own := own_list(self.page.device, _code(button)):
            self.page.choose_language(own.language)
            js.location.hash = "#/wordle"

    def on_english(self, switch: Element, _event: object) -> None:
        takes = switch.checked
        message = f"The advice may {'now use English words too' if takes else 'use only your words'}."
        self._change(
            switch, lambda whole: whole._replace(own=whole.own._replace(takes_english=takes)), message
        )

    def on_guesses(self, button: Element, _event: object) -> None:
        self._guesses_for = own_list(self.page.device, _code(button))
        self.show()
        self["text"].focus()

    def on_back(self, *_: object) -> None:
        target, self._guesses_for = self._guesses_for, None
        self._working.stop()
        self.show()
        self._focus(target.language.code if target else "", "[data-click=guesses]")

    def on_rename(self, button: Element, _event: object) -> None:
        self._naming = "" if self._naming == _code(button) else _code(button)
        self._draw()
        if self._naming:
            card = button.closest("li")
            field = card.querySelector("form input")
            field.value = card.querySelector("h2").textContent
            field.focus()
            field.select()

    def on_name(self, form: Element, event: Any) -> None:
        event.preventDefault()
        name = form.querySelector("input").value
        self._change(form, lambda whole: shelf.renamed(self.page.device, whole, name), "Renamed the list.")
        self._focus(_code(form), "form input" if self._naming else "[data-click=rename]")

    def on_remove(self, button: Element, _event: object) -> None:
        if own := own_list(self.page.device, _code(button)):
            is_chosen = self.page.settings.language.code == own.language.code
            self._store(own.language.code, None)
            self._draw()
            self["undo" if self._earlier else "add"].focus()
            self.tell(f"Removed “{own.language.name}”.{' You are playing in English again.' * is_chosen}")

    def on_undo(self, *_: object) -> None:
        if not self._earlier:
            return
        before = self._earlier[-1]
        try:
            self._put(*before)
        except InputError as error:
            self.tell(str(error))
            return
        self._earlier.pop()
        self._draw()
        self._focus(before.code, "[data-click=play]")
        self.tell(
            f"“{before.whole.own.language.name}” is as it was."
            if before.whole
            else "Took the list out again."
        )


def _code(within: Element) -> str:
    return str(within.closest("[data-code]").getAttribute("data-code"))
