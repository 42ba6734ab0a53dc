"""Shows how a file was read, with the other ways to read it."""

from collections.abc import Callable, Sequence

from solver.app.hangman.findings import Line
from solver.app.hangman.preview import Choice, Preview
from solver.banks.document import Document
from solver.hangman.bank import Bank
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Content, Element


class BankPreviewPart(Part):
    MARKUP = "hangman/parts/bank_preview"

    def __init__(
        self,
        page: Page,
        host: Element,
        *,
        pick: Callable[[Document, str], object],
        keep: Callable[[str, Bank], object],
        cancel: Callable[[], object],
    ) -> None:
        super().__init__(page, host)
        self._pick, self._keep, self._cancel = pick, keep, cancel
        self._preview: Preview | None = None

    def open(self, preview: Preview, name: str, *, is_edit: bool) -> None:
        self.patch(
            bank_name={"value": name},
            naming=not is_edit,
            keep={"text": "Keep the changes" if is_edit else "Keep this bank"},
        )
        self.show(preview)
        self["summary"].focus()

    def show(self, preview: Preview) -> None:
        self._preview = preview
        self.patch(
            root=True,
            summary=preview.summary,
            categories=_terms(preview.categories),
            clues_title=bool(preview.clues),
            clues=_terms(preview.clues),
            notes=[{"root": note} for note in preview.notes],
            keep={"disabled": not preview.bank},
            other=bool(preview.choices),
            layouts=[_button(choice, preview.layout) for choice in preview.choices],
        )
        self["summary"].scrollIntoView(block="nearest")
        self.page.say(f"Preview: {preview.summary}")

    def hide(self) -> None:
        self._preview = None
        self.patch(root=False)

    def on_layout(self, button: Element, _event: object) -> None:
        if self._preview:
            self.patch(keep={"disabled": True})  # until what it would keep is on show
            self._pick(self._preview.document, button.getAttribute("data-layout"))

    def on_keep_bank(self, *_: object) -> None:
        if self._preview and self._preview.bank:
            self._keep(self["bank_name"].value, self._preview.bank)

    def on_cancel_preview(self, *_: object) -> None:
        self._cancel()


def _terms(lines: Sequence[Line]) -> list[dict[str, Content]]:
    return [{"name": line.word, "detail": {"text": line.detail}} for line in lines]


def _button(choice: Choice, chosen: str) -> dict[str, Content]:
    return {
        "root": {"data-layout": choice.layout, "aria-pressed": str(choice.layout == chosen).lower()},
        "meaning": choice.meaning,
        "example": choice.example,
    }
