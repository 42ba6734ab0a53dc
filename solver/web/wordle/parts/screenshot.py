"""The ways in for a picture of the game: the photo picker, a paste, a drop, and Android's share sheet."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple

import js

from solver.app.entry.screenshots import CUT_OFF, read_as, request_to_check
from solver.errors import InputError
from solver.language import Language
from solver.web.address import go_to, route_name
from solver.web.component import Part, Screen
from solver.web.packages import need
from solver.web.parts.transfer import receive
from solver.web.view import Element
from solver.web.wordle.parts.question import QuestionPart
from solver.wordle.grid import Grid

SEVERAL = "boards"
"""The route that takes pictures of several boards."""


class Languages(NamedTuple):
    """What a screen does about a picture in another language than its game's."""

    question: QuestionPart
    present: Callable[[], Language]
    choose: Callable[[Language], None]


class ScreenshotPart(Part):
    MARKUP = "wordle/parts/screenshot"
    EVENTS = ("click", "change")
    _handed_over: ClassVar[list[Sequence[Grid]]] = []

    def __init__(
        self,
        screen: Screen,
        host: Element,
        take: Callable[[Sequence[Grid]], str],
        languages: Languages,
        takes_shared: bool = False,
    ) -> None:
        """`take` puts the grids on the board in one step and returns what to tell, or raises InputError.

        It gets several grids only on the route for several boards. The words of their length are loaded.
        """
        super().__init__(screen.page, host)
        self._screen, self._take, self._languages = screen, take, languages
        self._latest: object = None
        # The body hears of a paste before the document, where the router would take it for text.
        self.page.listen(js.document.body, "paste", self._pasted)
        self.page.listen(js.document, "dragover", self._dragged)
        self.page.listen(js.document, "drop", self._dropped)
        if takes_shared and (shared := getattr(js.cluewise, "shared", None)):
            receive(self.page, shared, self._shared, lambda: self._shared(None))

    def opened(self) -> None:
        """The screen calls this last in its `show`."""
        self._end()
        if route_name() == SEVERAL and self._handed_over:
            self._fill(self._handed_over.pop())

    def on_pick(self, *_: object) -> None:
        self["file"].click()

    def on_chosen(self, field: Element, _event: object) -> None:
        if field.files.length:
            self._read(field.files.item(0))
            field.value = ""  # so that the same file can be chosen again

    def _pasted(self, event: Any) -> None:
        """A spreadsheet copies its cells as text and as a picture; a file manager adds the file's name."""
        files = event.clipboardData.files
        if self.root.isConnected and files.length:
            text = event.clipboardData.getData("text").strip()
            if not text or files.item(0).name in text or "://" in text:
                event.preventDefault()
                event.stopPropagation()
                self._read(files.item(0))

    def _dragged(self, event: Any) -> None:
        if self.root.isConnected and event.dataTransfer.types.includes("Files"):
            event.preventDefault()

    def _dropped(self, event: Any) -> None:
        if self.root.isConnected and event.dataTransfer.files.length:
            event.preventDefault()
            self._read(event.dataTransfer.files.item(0))

    def _shared(self, item: Any) -> None:
        if isinstance(item, str):
            self._screen.text_pasted(item)
        elif item:
            self._read(item)
        else:
            self._screen.tell("Tap Screenshot and choose the picture: your phone did not pass it on.")

    def _read(self, file: Any) -> None:
        """A later picture, or leaving the screen, makes this one unwanted."""
        self._latest = this = object()
        self.patch(label="Reading…")

        def is_wanted() -> bool:
            return self._latest is this and bool(self.root.isConnected)

        def start() -> None:
            from solver.web.wordle.parts.decoding import Decoding

            Decoding(self.page, file, is_wanted, on_done=self._fill, on_refused=self._refuse).start()

        need(self.page, "screenshot", start, on_failed=self._end)

    def _fill(self, grids: Sequence[Grid]) -> None:
        self._end()
        if len(grids) > 1 and route_name() != SEVERAL:
            self._hand_over(grids)
            return
        if grids[0].lettered and grids[0].language.code != self._languages.present().code:
            self._offer_language(grids)
            return
        try:
            message = self._take(grids)
        except InputError as error:
            self._refuse(str(error))
            return
        if any(grid.cut_off for grid in grids):
            message = f"{message} {CUT_OFF}"
        # One board's words are their own report, and on a phone a note would push the advice out of view.
        is_plain = grids[0].lettered and route_name() != SEVERAL and ". " not in message
        self._screen.tell("" if is_plain else message)
        request = request_to_check(sum(len(grid.unsure) for grid in grids))
        self.page.say(" ".join(filter(None, [message, request])))

    def _offer_language(self, grids: Sequence[Grid]) -> None:
        (question, present, choose), language = self._languages, grids[0].language
        own = present()

        def accept() -> None:
            choose(language)
            self._fill(grids)

        def decline() -> None:
            self._fill([read_as(grid, own) for grid in grids])

        self._screen.tell("")
        question.offer_language(language, accept, **{f"Keep {own.native_name}": decline})

    def _hand_over(self, grids: Sequence[Grid]) -> None:
        if grids[0].lettered:
            self._handed_over[:] = [grids]
            go_to(SEVERAL)
        else:  # more likely a chat with friends' results than one game
            self._screen.tell(f"That picture shows {len(grids)} shared grids. Crop it to yours.")

    def _refuse(self, message: str) -> None:
        self._end()
        self._screen.tell(message)

    def _end(self) -> None:
        self._latest = None
        self.patch(label="Screenshot")
