"""Makes the link and the QR code that start a game for pupils."""

from typing import NamedTuple

from solver.app.elements import UNCORRECTED, Child, Node, button, dialog, div, form, h2, input_, p, svg, tag
from solver.app.hangman.controls import category_menu
from solver.app.hangman.library import OpenList, opening
from solver.app.hangman.list_store import WordList, find_list
from solver.app.hangman.sharing import SECRET, QrCode, contents_line, qr_code, shared_list, shared_word
from solver.app.jobs import Task, installed
from solver.app.page import Move, Page, do
from solver.app.storage.slots import Format, Passing, Place
from solver.app.widgets.controls import fold, unfolded, working
from solver.app.widgets.fields import labelled, text_field
from solver.app.widgets.files import copied
from solver.banks.link import fragment_of, title_in
from solver.errors import InputError
from solver.messages import _, interface

MAX_QR = 2_953
"""The bytes that the largest QR code holds."""
CLASSROOM = 2_024
DENSE = 900
"""Characters past which a QR code is hard to scan from across a room."""
PROJECTOR = "projector"
"""In the address while the large code is open, so that Back closes it."""


class Sharing(NamedTuple):
    is_word: bool = False
    word: str = ""
    clue: str = ""
    category: str = ""


class Made(NamedTuple):
    subject: tuple[Sharing, WordList | None]
    """A link never stays beside words that it does not hold."""
    address: str = ""
    contents: str = ""
    code: QrCode | None = None
    fault: str = ""
    is_copied: bool = False


_SHARING = Format("hangman-sharing", Sharing, Sharing(), Place.TAB)
_MADE = Passing[Made | None](None)


def _subject(page: Page, listed: WordList | None) -> tuple[Sharing, WordList | None]:
    return page[_SHARING], None if page[_SHARING].is_word else listed


def _made(page: Page, listed: WordList | None) -> Made | None:
    return made if (made := page[_MADE]) and made.subject == _subject(page, listed) else None


def can_project(page: Page, listed: WordList | None) -> bool:
    return bool((made := _made(page, listed)) and made.code)


def list_shared(page: Page, identity: str) -> Page:
    """Straight to the QR code of the whole list."""
    page = unfolded(page.update(_SHARING, is_word=False, category=""), "share")
    return _link_asked(page, find_list(page, identity))


def _link_asked(page: Page, listed: WordList | None) -> Page:
    def making() -> Task[Move]:
        try:
            made = yield from _making(page, *subject)
        except InputError as error:
            return do(_refused, Made(subject), str(error))
        ready = f"{_('The link is ready.')} {made.contents}"
        return lambda page: page.put(_MADE, made).focus("copy").reveal("shared").say(ready)

    subject = _subject(page, listed)
    return page.put(_MADE, None).start("share", making())


def _making(page: Page, sharing: Sharing, listed: WordList | None) -> Task[Made]:
    if sharing.is_word:
        shared = yield from shared_word(sharing.word, sharing.clue, interface())
        contents = _("The link holds your secret word.")
    elif listed:
        source = yield from opening(page, listed)
        category = source.category(sharing.category)
        shared = yield from shared_list(listed.saved.name, source, category)
        contents = yield from contents_line(source, category, bool(listed.saved.notes))
    else:
        raise InputError(_("There is no open list to share."))
    address = f"{page.device.site}#{(yield from fragment_of(shared))}"
    yield from installed(page.browser, "qr")
    return Made((sharing, listed), address, contents, qr_code(address) if len(address) <= MAX_QR else None)


def _refused(page: Page, made: Made, fault: str) -> Page:
    return page.put(_MADE, made._replace(fault=fault)).say(fault)


def _copy_asked(page: Page, made: Made) -> Page:
    def done(page: Page) -> Page:
        return page.put(_MADE, made._replace(is_copied=True)).say(_("The link is copied."))

    def refused(page: Page) -> Page:
        fault = _("This browser would not copy the link. It is selected, so you can copy it yourself.")
        return _refused(page, made, fault).focus("link", select=True)

    return copied(page, made.address, done, refused)


def _projector_closed(page: Page) -> Page | None:
    return page.then(lambda browser: browser.back()) if PROJECTOR in page.address.query else None


def share_card(page: Page, listed: WordList | None, source: OpenList | None) -> Node:
    sharing, made = page[_SHARING], _made(page, listed)
    kinds = [
        button(
            name,
            aria_pressed=is_word == sharing.is_word,
            on_click=lambda page, is_word=is_word: page.update(_SHARING, is_word=is_word),
        )
        for is_word, name in ((False, _("This list")), (True, _("One secret word")))
    ]
    categories = category_menu(
        page,
        source.bank.categories if source and not sharing.is_word else (),
        sharing.category,
        _("All"),
        lambda page, name: page.update(_SHARING, category=name),
        "share-category",
    )
    about = _(
        "The words travel inside the link, so no server sees them. Nobody can read them at a glance, but the "
        "link is not a secret: a determined pupil can unpack it."
    )
    content = div(
        div(kinds, cls="choice", role="group", aria_label=_("What to share")),
        categories,
        form(
            sharing.is_word and _secret_fields(sharing, is_veiled=bool(made and made.address)),
            div(button(_("Make the link"), type="submit", cls="primary"), cls="line"),
            cls="stack tight",
            on_submit=do(_link_asked, listed),
        ),
        working(page.started("share"), _("Making the link…")),
        p(made.fault, cls="note", data_testid="share-message") if made and made.fault else None,
        _link(page, made) if made and made.address else None,
        p(about, cls="soft"),
        cls="stack tight",
    )
    return fold(
        page, "share", _("Share with a class"), lambda: content, True, cls="card", data_testid="share"
    )


def _secret_fields(sharing: Sharing, is_veiled: bool) -> Child:
    """Once there is a link, the screen may be shown to the class."""

    def field(name: str, value: str, **props: object) -> Node:
        return text_field(
            f"secret-{name}", value, lambda page, text: page.update(_SHARING, **{name: text}), **props
        )

    word = field("word", sharing.word, data_veiled=is_veiled, **UNCORRECTED)
    clue = field("clue", sharing.clue, maxlength=500)
    return labelled(_("Secret word or phrase"), word), labelled(_("Clue, if you like"), clue)


def _link(page: Page, made: Made) -> Node:
    if made.code:
        advice = _("This code is dense, so show it large. One category gives a simpler code.")
    else:
        advice = _("This link is too long for a QR code. Send the link, or share one category.")
    too_long = _(
        "Google Classroom takes links of up to 2,024 characters, and this one is longer. To "
        "split the list, share one category at a time."
    )
    field = input_(id="link", cls="field", readonly=True, value=made.address, data_testid="link")
    copy = button(_("Copied") if made.is_copied else _("Copy"), id="copy", on_click=do(_copy_asked, made))
    listed = made.subject[1]
    return div(
        p(made.contents, data_testid="share-contents"),
        made.code and _pictures(page, made.code, title_in(listed.saved.name) if listed else _(SECRET)),
        len(made.address) > CLASSROOM and p(too_long, cls="note", data_testid="too-long"),
        len(made.address) > DENSE and p(advice, cls="soft", data_testid="qr-advice"),
        div(labelled(_("Link"), field), copy, cls="with-button"),
        id="shared",
        cls="stack tight",
        data_testid="shared",
    )


def _pictures(page: Page, code: QrCode, title: str) -> Child:
    def picture(name: str, **props: str) -> Node:
        box = f"0 0 {code.size} {code.size}"
        return svg(tag("path")(d=code.path), viewBox=box, role="img", aria_label=name, **props)

    is_open = PROJECTOR in page.address.query
    close = button(_("Close"), on_click=_projector_closed)
    project = button(_("Show it full screen"), on_click=lambda page: page.go(f"audit?{PROJECTOR}"))
    return [
        div(picture(_("QR code of the link"), data_testid="qr"), project, cls="qr stack tight"),
        dialog(
            is_open and [h2(title or _("Hangman")), close, picture(_("Large QR code"))],
            cls="projector",
            aria_label=_("QR code for the class"),
            data_testid="projector",
            modal=is_open,
            on_close=_projector_closed,
        ),
    ]
