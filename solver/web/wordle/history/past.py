"""The player's own list of past answers."""

from typing import Any

import js

from solver.app.history.past import PAST, PLAYED
from solver.app.history.past_reader import PastReader
from solver.app.preview import Preview, preview_of
from solver.app.wording import counted
from solver.tables.formats import open_file, open_text
from solver.tables.table import Table
from solver.web.component import Screen
from solver.web.packages import need
from solver.web.page import Page
from solver.web.parts.preview import PreviewPart
from solver.web.parts.transfer import read_chosen
from solver.web.parts.working import WorkingPart
from solver.web.storage import ask_to_persist
from solver.web.view import Element, markup
from solver.wordle.past import MOST_BYTES, TOO_LARGE
from solver.work import Work, between

_LONG = 5000


def build(page: Page) -> Screen:
    return PastScreen(page, markup("wordle/history/past"))


class PastScreen(Screen):
    EVENTS = ("click", "input", "change", "submit", "paste")

    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._earlier: list[frozenset[str]] = []
        self._working = WorkingPart(page, self["reading"], self.tell)
        self._preview = PreviewPart[frozenset[str]](page, self["reading"], keep=self._add, cancel=self._close)
        self._loaded = ""
        """The field's text that the preview shows."""

    def show(self) -> None:
        past, played = self.page.device.load(PAST), self.page.device.load(PLAYED)
        self.patch(
            message=None,
            from_games={"checked": past.from_games},
            games=f"They hold {counted(len(set(played)), 'answer')}.",
            count=f"{counted(len(past.words), 'word')} in your list" if past.words else "No list yet",
            words=" ".join(sorted(past.words)).upper(),
            remove=bool(past.words),
            one=bool(past.words),
            undo=bool(self._earlier),
        )
        self._preview.resume()

    def _store(self, words: frozenset[str], message: str) -> None:
        saved = self.page.device.save(PAST, self.page.device.load(PAST)._replace(words=words))
        self.show()
        self.tell(
            message if saved else f"{message} The storage is full or blocked: it lasts until you leave."
        )

    def paste(self, text: str, place: int | None = None) -> None:
        """It goes below whatever the field holds."""
        self["text"].value = "\n".join(filter(None, (self["text"].value.rstrip("\n"), text)))
        if self._preview.is_open:
            self.tell("Your paste is waiting in the form. Add or cancel this preview first.")
        else:
            self._read_field()

    def _read_field(self) -> None:
        if len((text := self["text"].value).encode(errors="replace")) > MOST_BYTES:
            self.tell(TOO_LARGE)
        else:
            self._read(open_text(text), text)
            # Laying out thousands of lines would stall the page, and the preview is about to replace them.
            self.patch(text={"data-unseen": len(text) > _LONG})
            self.page.tasks.when_idle(lambda: self.patch(text={"data-unseen": False}))

    def _read(self, opening: Work[Table], typed: str) -> None:
        def read() -> Work[Preview[frozenset[str]]]:
            table = yield from between(0, 0.3, opening)
            return (yield from between(0.3, 1, preview_of(PastReader(self.page.lexicon), table)))

        def show(preview: Preview[frozenset[str]]) -> None:
            self._loaded = typed.rstrip("\n")
            self.patch(form=False, message=None)
            self._preview.open(preview, ["Add to my list"])

        need(self.page, "banks", lambda: self._working.run("Reading the list…", read(), show))

    def _close(self) -> None:
        self._preview.hide()
        self.patch(form=True)
        self["add"].focus()

    def _add(self, words: frozenset[str], *_: str) -> None:
        before = self.page.device.load(PAST).words
        message = f"Read {counted(len(words), 'past answer')}."
        if known := len(words & before):
            message += f" Your list had {known:,} of them already."
        if not words <= before:
            self._earlier.append(before)
        self.patch(text={"value": self["text"].value.removeprefix(self._loaded).lstrip("\n")})
        self._close()
        self._store(before | words, message)
        ask_to_persist()

    def on_pasted(self, box: Element, event: Any) -> None:
        """The browser would lay a long text out before telling of it."""
        if len(text := event.clipboardData.getData("text")) > _LONG:
            event.preventDefault()
            box.blur()  # or it does so to place the caret
            js.getSelection().removeAllRanges()
            box.setRangeText(text)
            self._read_field()
            self.page.tasks.when_idle(lambda: self._preview.is_open or box.focus())

    def on_typed(self, box: Element, event: Any) -> None:
        if getattr(event, "inputType", "") == "insertFromPaste":
            self._read_field()

    def on_add(self, *_: object) -> None:
        if self["text"].value.strip():
            self._read_field()
        elif self["message"].hidden:
            self.tell("Paste or type the words first.")

    def on_pick(self, *_: object) -> None:
        self["file"].click()

    def on_load(self, field: Element, _event: object) -> None:
        read_chosen(self, field, MOST_BYTES, TOO_LARGE, lambda *file: self._read(open_file(*file), ""))

    def on_from_games(self, switch: Element, _event: object) -> None:
        self.page.device.update(PAST, lambda past: past._replace(from_games=switch.checked))

    def on_remove(self, *_: object) -> None:
        self._earlier.append(self.page.device.load(PAST).words)
        self._store(frozenset(), "Removed the list.")
        self["undo"].focus()

    def on_remove_word(self, _form: Element, event: Any) -> None:
        event.preventDefault()
        word, before = self["word"].value.strip().lower(), self.page.device.load(PAST).words
        if word in before:
            self._earlier.append(before)
            self.patch(word={"value": ""})
            self._store(before - {word}, f"Took {word.upper()} off your list.")
        else:
            self.tell(f"{word.upper()[:20]} is not on your list.")

    def on_undo(self, *_: object) -> None:
        if self._earlier:
            self._store(self._earlier.pop(), "The list is as it was before.")
            self["undo" if self._earlier else "from_games"].focus()
