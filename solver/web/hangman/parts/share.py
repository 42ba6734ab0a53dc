"""Makes the link and the QR code that start a game for pupils."""

from typing import Any

import js

from solver.app.hangman.library import OpenBank
from solver.app.hangman.sharing import MAX_QR, SECRET, contents_line, qr_code, shared_bank, shared_word
from solver.banks.link import fragment_of
from solver.web.back import BackStep
from solver.web.component import Part
from solver.web.hangman.parts.category import CategoryPart
from solver.web.packages import need
from solver.web.page import Page
from solver.web.parts.transfer import copy_text
from solver.web.parts.working import WorkingPart
from solver.web.view import Element
from solver.work import Work

DENSE = 900
"""Characters past which a QR code is hard to scan from across a room."""
NO_QR = "This link is too long for a QR code. Send the link, or share one category."
DENSE_QR = "This code is dense, so show it large. One category gives a simpler code."


class SharePart(Part):
    MARKUP = "hangman/parts/share"
    EVENTS = ("click", "input", "submit")

    def __init__(self, page: Page, host: Element) -> None:
        super().__init__(page, host)
        self._working = WorkingPart(page, self["working"], self._refuse)
        self._categories = CategoryPart(page, self["categories"], "All", self._set_category, "share-category")
        self._source: OpenBank | None = None
        self._category = ""
        self._is_word = False
        self._back = BackStep(page, self.on_stop_projecting)
        page.listen(self["projector"], "close", lambda _: self._back.closed())
        self._draw()

    def show(self, source: OpenBank | None) -> None:
        """None while there is no bank to share."""
        if source is not self._source:
            self._source, self._category = source, ""
            self._categories.show(source.bank.categories if source else (), None)
            self._draw()

    def _draw(self) -> None:
        is_word = self._is_word
        self.patch(
            as_bank={"aria-pressed": str(not is_word).lower()},
            as_word={"aria-pressed": str(is_word).lower()},
            secret=is_word,
            categories=not is_word and bool(self._source and len(self._source.bank.categories) > 1),
        )
        self.on_outdated()

    def on_outdated(self, *_: object) -> None:
        """A link never stays beside words that it does not hold."""
        self._working.stop()
        self["projector"].close()
        self.patch(result=False, problem=None, link={"value": ""}, word={"data-veiled": False})

    def _set_category(self, category: str) -> None:
        self._category = category
        self.on_outdated()

    def on_share_kind(self, button: Element, _event: object) -> None:
        self._is_word = button.value == "word"
        self._draw()

    def on_make_link(self, _form: Element, event: Any) -> None:
        event.preventDefault()
        self._make_link()

    def share_bank(self) -> None:
        """Straight to the QR code of the whole bank."""
        self.root.open, self._is_word = True, False
        self._draw()
        self._make_link()

    def _make_link(self) -> None:
        self.on_outdated()
        if self._is_word or self._source:
            need(self.page, "qr", lambda: self._working.run("Making the link…", self._address(), self._made))
        else:
            self._refuse("There is no open list to share.")

    def _address(self) -> Work[tuple[str, str]]:
        """With what the link holds."""
        if self._source and not self._is_word:
            shared = yield from shared_bank(self._source, self._category or None)
            contents = yield from contents_line(self._source, self._category or None)
        else:
            shared = yield from shared_word(self["word"].value, self["clue"].value)
            contents = "The link holds your secret word."
        return f"{js.location.origin}{js.location.pathname}#{(yield from fragment_of(shared))}", contents

    def _made(self, made: tuple[str, str]) -> None:
        address, contents = made
        fits = len(address) <= MAX_QR
        if fits:
            size, path = qr_code(address)
            box, squares = {"viewBox": f"0 0 {size} {size}"}, {"d": path}
            self.patch(qr=box, squares=squares, large_qr=box, large_squares=squares)
        advice = DENSE_QR if fits else NO_QR
        self.patch(
            result=True,
            contents=contents,
            headline=self._source.name if self._source and not self._is_word else SECRET,
            picture=fits,
            advice=advice if len(address) > DENSE else None,
            link={"value": address},
            copy="Copy",
            word={"data-veiled": True},  # the screen may now be shown to the class
        )
        self["copy"].focus()
        self["result"].scrollIntoView(block="nearest")
        self.page.say(f"The link is ready. {contents}")

    def on_project(self, *_: object) -> None:
        self._back.opened()
        self["projector"].showModal()

    def on_stop_projecting(self, *_: object) -> None:
        self["projector"].close()

    def on_copy(self, *_: object) -> None:
        def copied(_: object) -> None:
            self.patch(copy="Copied")
            self.page.say("The link is copied.")

        def refused() -> None:
            self._refuse("This browser would not copy the link. It is selected, so you can copy it yourself.")

        self["link"].select()
        copy_text(self.page, self["link"].value, copied, refused)

    def _refuse(self, reason: str) -> None:
        self.patch(problem=reason)
        self.page.say(reason)
