"""The player's own list of past answers."""

from typing import Any

from solver.app.wording import counted
from solver.app.wordle.history.past import PAST, PLAYED
from solver.errors import InputError
from solver.text import decode
from solver.web.component import Screen
from solver.web.packages import need
from solver.web.page import Page
from solver.web.parts.transfer import receive
from solver.web.storage import ask_to_persist
from solver.web.view import Element, markup
from solver.wordle.past import MOST_BYTES, TOO_LARGE, reading_past


def build(page: Page) -> Screen:
    return PastScreen(page, markup("wordle/history/past"))


class PastScreen(Screen):
    EVENTS = ("click", "input", "change")

    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._earlier: list[frozenset[str]] = []

    def show(self) -> None:
        past, played = self.page.device.load(PAST), self.page.device.load(PLAYED)
        self.patch(
            message=None,
            from_games={"checked": past.from_games},
            games=f"They hold {counted(len(set(played)), 'answer')}.",
            count=f"{counted(len(past.words), 'word')} in your list" if past.words else "No list yet",
            words=" ".join(sorted(past.words)).upper(),
            remove=bool(past.words),
            undo=bool(self._earlier),
        )

    def _store(self, words: frozenset[str], message: str) -> None:
        saved = self.page.device.save(PAST, self.page.device.load(PAST)._replace(words=words))
        self.show()
        self.tell(
            message if saved else f"{message} The storage is full or blocked: it lasts until you leave."
        )

    def paste(self, text: str, place: int | None = None) -> None:
        def failed(error: Exception) -> None:
            if isinstance(error, InputError):
                self.tell(str(error))
            else:
                self.page.report(error)

        self.page.tasks.run("past", reading_past(text, self.page.lexicon), self._add, on_error=failed)

    def _add(self, words: frozenset[str]) -> None:
        before = self.page.device.load(PAST).words
        message = f"Read {counted(len(words), 'past answer')}."
        if known := len(words & before):
            message += f" Your list had {known:,} of them already."
        if not words <= before:
            self._earlier.append(before)
        self.patch(text={"value": ""})
        self._store(before | words, message)
        ask_to_persist()

    def on_typed(self, box: Element, event: Any) -> None:
        if getattr(event, "inputType", "") == "insertFromPaste":
            self.paste(box.value)

    def on_add(self, *_: object) -> None:
        if self["text"].value.strip():
            self.paste(self["text"].value)
        elif self["message"].hidden:
            self.tell("Paste or type the words first.")

    def on_pick(self, *_: object) -> None:
        self["file"].click()

    def on_load(self, field: Element, _event: object) -> None:
        if not field.files.length:
            return
        file = field.files.item(0)
        field.value = ""  # so that the same file can be chosen again
        if file.size > MOST_BYTES:
            self.tell(TOO_LARGE)
            return
        receive(self.page, file.arrayBuffer(), self._loaded, lambda: self.tell("That file cannot be read."))

    def _loaded(self, buffer: Any) -> None:
        def read() -> None:
            try:
                self.paste(decode(buffer.to_bytes()))
            except InputError as error:
                self.tell(f"{error} Save it as CSV, or copy its cells and paste them.")

        need(self.page, "banks", read)  # that pack has the library that decodes text

    def on_from_games(self, switch: Element, _event: object) -> None:
        self.page.device.update(PAST, lambda past: past._replace(from_games=switch.checked))

    def on_remove(self, *_: object) -> None:
        self._earlier.append(self.page.device.load(PAST).words)
        self._store(frozenset(), "Removed the list.")
        self["undo"].focus()

    def on_undo(self, *_: object) -> None:
        if self._earlier:
            self._store(self._earlier.pop(), "The list is as it was before.")
            self["undo" if self._earlier else "from_games"].focus()
