"""Takes any kind of list from a text box, a file or a paste, and previews it until it is kept or cancelled.

    LOADER = ListLoader("pets-draft", lambda page, draft: PetReader(), MOST_BYTES, TOO_LARGE)

    def view(page):
        form = [LOADER.text_box(page), button(on_click=LOADER.read_text), input_(on_file=LOADER.read_file)]
        return div(
            not LOADER.is_open(page) and [form, message(page)],  # an open preview draws the message itself
            LOADER.view(page, [(_("Keep this list"), kept)]),
            on_page_paste=LOADER.pasted,
        )

    def kept(page, pets, name):
        return LOADER.closed(page).put(PETS, pets).or_nothing(NO_ROOM)

To edit a list, put its text in a draft: `LOADER.update(page, text=text, target=identity)`.
"""

from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from typing import Annotated, Any, Generic, NamedTuple

from solver.app.browser import File
from solver.app.elements import UNCORRECTED, Child, Node, button, div, form, p, section, textarea
from solver.app.jobs import Task, installed
from solver.app.page import Move, Page, do
from solver.app.preview import Correction, Preview, Reader, corrected, matching, parts_after, preview_of
from solver.app.storage.codec import Via
from solver.app.storage.slots import Format, Passing, Place, Until
from solver.app.widgets import preview as shown
from solver.app.widgets.controls import failure, message, working
from solver.app.widgets.fields import labelled, text_field
from solver.app.widgets.files import bytes_of
from solver.app.widgets.tables import pager
from solver.errors import InputError
from solver.messages import N_, _
from solver.tables.formats import open_file, open_text
from solver.tables.formats.documents import kind_of
from solver.tables.table import MAX_BYTES, TOO_LARGE
from solver.work import Result, between

MOST_STORED = 500_000
"""Characters or bytes. More could fill the tab's storage, so a larger draft lasts only until a reload."""
MOST_KEPT = 4 * 1024 * 1024
_LONG = 5000
"""Characters. Laying out more in a text box would stall the page."""


class Source(NamedTuple):
    """A text, or a file."""

    text: str = ""
    file_name: str = ""
    data: Annotated[bytes, Via(str, b64decode, lambda data: b64encode(data).decode())] = b""


class Draft(NamedTuple):
    text: str = ""
    """In the text box. It moves to the source while it is previewed."""
    target: str = ""
    """The screen's own note of what the list is for, such as the list that it changes."""
    source: Source | None = None
    layout: str | None = None
    corrections: tuple[Correction, ...] = ()
    name: str | None = None
    """None until one is typed."""
    wanted: str = ""
    """What the lines on show must contain."""
    language: str = ""
    """The one that was chosen for the list, if any."""


_FIRST_LINE = Passing(0)


class ListLoader(Generic[Result]):
    def __init__(
        self,
        name: str,
        reader: Callable[[Page, Draft], Reader[Result]],
        most_bytes: int = MAX_BYTES,
        too_large: str = TOO_LARGE,
        *,
        check: Callable[[bytes], object] | None = None,
        refusal: str = N_("{problem}"),
        upgrades: tuple[Callable[[Any], Any], ...] = (),
    ) -> None:
        """`name` is the draft's key. The screen gives `read_id` to the button that reads the text box.

        `reader` and `check` may raise InputError, which is told within `refusal`.
        """
        self.name, self.form = name, Format(name, Draft, Draft(), Place.TAB, upgrades)
        self.text_id, self.read_id = f"{name}-text", f"{name}-read"
        self._large = Passing[Draft | None](None, Until.RELOAD)
        self._reader, self._check, self._refusal = reader, check, refusal
        self._most_bytes, self._too_large = most_bytes, too_large
        self._last: tuple[Draft, Preview[Result]] | None = None
        """The latest preview worked out, which the next starts from if it can."""

    def draft(self, page: Page) -> Draft:
        return page[self._large] or page[self.form]

    def is_open(self, page: Page) -> bool:
        return self.draft(page).source is not None

    # Moves

    def put(self, page: Page, draft: Draft) -> Page:
        source = draft.source or Source()
        if len(draft.text) + len(source.text) + len(source.data) <= MOST_STORED:
            return page.put(self._large, None).put(self.form, draft)
        text = draft.text if len(draft.text) <= MOST_STORED else ""
        return page.put(self._large, draft).put(self.form, Draft(text, draft.target))

    def update(self, page: Page, **fields: Any) -> Page:
        return self.put(page, self.draft(page)._replace(**fields))

    def closed(self, page: Page) -> Page:
        """Without the preview or its source. The target stays, and so does any other text."""
        draft = self.draft(page)
        page = self.put(page, Draft(draft.text, draft.target)).stop(self.name)
        return page.then(lambda _browser: setattr(self, "_last", None))

    def cancelled(self, page: Page) -> Page:
        draft = self.draft(page)
        text = _joined((draft.source or Source()).text, draft.text)
        return self.update(self.closed(page), text=text).focus(self.read_id)

    def pasted(self, page: Page, text: str, reads: bool = True) -> Page:
        """It goes below whatever the text box holds."""
        page = self.update(page, text=_joined(self.draft(page).text, text))
        if self.is_open(page):
            return page.notify(_("Your paste is waiting in the form. Keep or cancel this preview first."))
        return self.read_text(page) if reads else page.focus(self.text_id)

    def read_text(self, page: Page) -> Page:
        if not (text := self.draft(page).text).strip():
            raise InputError(_("Paste or type the words first."))
        return page.start(self.name, self._opening(page, text), lasting=True)

    def read_file(self, page: Page, file: File) -> Page:
        return page.start(self.name, self._opening(page, file), lasting=True)

    def _opening(self, page: Page, given: str | File) -> Task[Move]:
        target, route = self.draft(page).target, page.address.route
        try:
            if isinstance(given, str):
                source, data = Source(given), given.encode(errors="replace")
            else:
                data = yield from bytes_of(given, self._most_bytes, _(self._too_large))
                source = Source("", given.name, data)
            if len(data) > self._most_bytes:
                raise InputError(_(self._too_large))
            if len(data) > MOST_KEPT and not kind_of(data):
                raise InputError(_("That is over 4 MB. A browser gives all your lists 5 MB together."))
            if self._check:
                self._check(data)
            preview = yield from self._previewing(page, Draft("", target, source))
        except InputError as error:
            told = _(self._refusal).format(problem=error)
            return lambda page: page.tell(told) if page.address.route == route else page.notify(told)

        def opened(page: Page) -> Page | None:
            if (draft := self.draft(page)).target != target:
                return None
            page = self.put(page, Draft(draft.text.removeprefix(source.text).lstrip("\n"), target, source))
            return _announced(page.put(_FIRST_LINE, 0), preview).focus(shown.SUMMARY)

        return opened

    def _laid_out(self, page: Page, layout: str) -> Page:
        def reading() -> Task[Move]:
            preview = yield from self._previewing(page, _said(self.draft(page))._replace(**fresh))
            return lambda page: (
                _announced(self.update(page, wanted="", **fresh), preview)
                .put(_FIRST_LINE, 0)
                .reveal(shown.SUMMARY)
            )

        fresh: dict[str, Any] = {"layout": layout, "corrections": ()}
        return page.start(self.name, reading())

    def _kept(self, page: Page, keep: Callable[[Page, Result, str], Page], name: str) -> Page:
        def waiting() -> Task[Move | None]:
            outcome = (yield from self._previewing(page, _said(self.draft(page)))).outcome
            return (lambda page: keep(page, outcome.result, name)) if outcome else None

        return page.start(self.name, waiting())

    # Working out the preview

    def _previewing(self, page: Page, said: Draft) -> Task[Preview[Result]]:
        assert said.source
        last, preview = self._last or (Draft(), None)
        done = last.corrections
        if not preview or last.source != said.source:
            yield from installed(page.browser, "text")
            yield from installed(page.browser, "banks")
            text, file_name, data = said.source
            if kind_of(data) in ("pdf", "docx"):
                yield from installed(page.browser, "documents")
            table = yield from between(0, 0.4, open_text(text) if text else open_file(data, file_name))
        else:
            table = preview.table
        if not preview or last != said._replace(corrections=said.corrections[: len(done)]):
            reader, done = self._reader(page, said), ()
            preview = yield from between(0.4, 1, preview_of(reader, table, said.layout))
        preview = yield from corrected(preview, said.corrections[len(done) :])
        self._last = said, preview
        return preview

    def _showing(self, page: Page, said: Draft) -> Task[tuple[Draft, Preview[Result]]]:
        is_news = not self._last or self._last[0] != said
        preview = yield from self._previewing(page, said)
        if is_news:
            yield lambda page: _announced(page, preview)
        return said, preview

    # Views

    def text_box(self, page: Page, reads_paste: bool = False, **props: Any) -> Node:
        """With `reads_paste`, a long paste or one into the empty box is previewed at once."""
        text = self.draft(page).text
        is_withheld = len(text) > _LONG and page.started(self.name) is not None

        def pasted(page: Page, more: str) -> Page | None:
            is_read = len(more) > _LONG or (more.strip() and not text.strip())
            return self.pasted(page, more) if is_read else None

        return textarea(
            id=self.text_id,
            cls="field",
            value="" if is_withheld else text,
            readonly=is_withheld,
            on_input=lambda page, text: self.update(page, text=text),
            on_paste=pasted if reads_paste else None,
            autocapitalize="off",
            **UNCORRECTED,
            **props,
        )

    def view(
        self,
        page: Page,
        actions: Sequence[tuple[str, Callable[[Page, Result, str], Page]]],
        name: Callable[[Preview[Result], str], str] | None = None,
        cancel: Move | None = None,
        more: Callable[[Result], Child] | None = None,
    ) -> Child:
        """How far the reading is, and then the preview.

        Each action is a button's label, and a move that gets the result and the name. `name` suggests one
        from the preview and the file's name; without it, none is asked for. `cancel` replaces `cancelled`.
        `more` gives controls that stand above the name.
        """
        draft, doing = self.draft(page), _("Reading the list…")
        if not draft.source:
            return working(page.started(self.name), doing)
        job = page.result(self._showing, page, _said(draft), eager=True)
        leave = button(_("Cancel"), on_click=cancel or self.cancelled)
        if job.error or not (latest := job.value or job.earlier):
            return div(
                working(job, doing), failure(job), message(page), div(leave, cls="line"), cls="stack tight"
            )
        said, preview = latest
        named = (name(preview, draft.source.file_name) if name else "") if draft.name is None else draft.name
        (first, keep), *others = [(text, do(self._kept, move, named)) for text, move in actions]
        buttons: Child = [
            button(first, type="submit", cls="primary", disabled=not preview.outcome),
            [button(text, disabled=not preview.outcome, on_click=move) for text, move in others],
        ]
        field = text_field(
            "preview-name", named, lambda page, text: self.update(page, name=text), maxlength=200
        )
        is_doubted = bool(preview.outcome and preview.outcome.doubt and preview.choices)
        return section(
            is_doubted and shown.layouts(preview, self._laid_out, is_doubted),
            shown.outline(preview),
            form(
                more and preview.outcome and more(preview.outcome.result),
                name and labelled(_("Name"), field),
                message(page, "preview-message"),
                div(buttons, leave, cls="line"),
                page[self._large] and p(_("This list is large, so keep it before you reload."), cls="soft"),
                cls="stack tight",
                on_submit=keep,
            ),
            working(page.started(self.name) or job, _("Reading…")),
            self._lines(page, preview, draft.corrections[len(said.corrections) :]),
            not is_doubted and shown.layouts(preview, self._laid_out),
            cls="card list-preview stack",
            data_testid="preview",
        )

    def _lines(self, page: Page, preview: Preview[Result], awaited: Sequence[Correction]) -> Child:
        def correct(page: Page, correction: Correction) -> Page:
            if correction.on != "column" and not awaited:
                parts_after(preview, correction)  # which tells of a refusal
            return self.update(page, corrections=(*self.draft(page).corrections, correction))

        pieces, wanted = preview.pieces, self.draft(page).wanted
        if wanted:
            job = page.result(matching, preview.guessed, pieces, wanted)
            pieces = next(each for each in (job.value, job.earlier, pieces) if each is not None)
        start = page[_FIRST_LINE] if page[_FIRST_LINE] < len(pieces) else 0
        return [
            shown.columns(preview, correct),
            div(
                shown.finder(
                    preview, wanted, lambda page, text: self.update(page, wanted=text).put(_FIRST_LINE, 0)
                ),
                shown.lines(preview, pieces[start : start + shown.PAGE], awaited, correct),
                not pieces and p(_("No line has that"), cls="soft"),
                pager(start, len(pieces), shown.PAGE, lambda page, to: page.put(_FIRST_LINE, to)),
                cls="stack tight",
            ),
        ]


def _said(draft: Draft) -> Draft:
    """Only what the preview depends on."""
    return draft._replace(text="", name=None, wanted="")


def _joined(first: str, second: str) -> str:
    return f"{first}\n{second}" if first[-1:].strip() and second else first + second


def _announced(page: Page, preview: Preview[Any]) -> Page:
    return page.say(_("Preview: {summary}").format(summary=shown.summary_of(preview)))
