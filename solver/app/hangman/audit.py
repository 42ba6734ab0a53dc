"""The screen of the word lists: loading, keeping and sharing them, and the audit of the one on show."""

from typing import Any, NamedTuple

from solver.app.elements import Node, button, div, h1, h2, p, section
from solver.app.hangman import loading
from solver.app.hangman.controls import Line, listing, paged
from solver.app.hangman.library import OpenList, opening
from solver.app.hangman.list_card import list_card, on_show
from solver.app.hangman.list_store import WordList, find_list
from solver.app.hangman.report import report, report_line
from solver.app.hangman.saves import is_built_in
from solver.app.hangman.share_card import PROJECTOR, can_project, share_card
from solver.app.jobs import Job
from solver.app.lists.shelf import kept_lists, list_format
from solver.app.page import Page, do
from solver.app.storage.slots import Passing
from solver.app.widgets.controls import failure, working
from solver.hangman.offensive import is_offensive
from solver.hangman.steps import filtered
from solver.messages import _
from solver.work import Work, between

_HAS_OPENED = Passing(False)
"""The projector comes and goes in the address, which must not fold anything."""


class Examined(NamedTuple):
    checksum: str
    source: OpenList
    flagged: list[str]
    """The entries that count as offensive, allowed or not."""


def opened(page: Page) -> Page:
    if page[_HAS_OPENED]:
        return page
    return loading.opened(page).put(_HAS_OPENED, True)


def follow(page: Page) -> Page | None:
    if PROJECTOR in page.address.query and not can_project(page, find_list(page, on_show(page))):
        return page.go("audit", replace=True)
    return None


def _examining(page: Page, listed: WordList) -> Work[Examined]:
    source = yield from between(0, 0.7, opening(page, listed))
    entries = filtered(lambda entry: is_offensive(entry.word, source.offensive), source.bank.entries)
    flagged = dict.fromkeys(entry.word for entry in (yield from between(0.7, 1, entries)))
    return Examined(listed.saved.checksum, source, list(flagged))


def view(page: Page) -> Node:
    """While a list is examined again for a new name or an allowed word, what was found stays on show."""
    identity = on_show(page)
    listed, found, audit = find_list(page, identity), None, None
    job: Job[Any] | None = None
    if listed:
        job = examining = page.result(_examining, page, listed)
        found = examining.value or examining.earlier
        found = found if found and found.checksum == listed.saved.checksum else None
    if found:
        auditing = page.result(OpenList.audit, found.source, eager=True)
        job, audit = auditing if examining.done else job, auditing.value
    name = listed.saved.name if listed else ""
    cards = [
        list_card(page, identity, do(loading.edit_asked, identity)),
        _flagged(page, listed, found) if listed and found and found.flagged else None,
        share_card(page, listed, found.source if found else None),
    ]
    loader, is_at_rest = loading.loader(page), kept_lists(page) and not loading.is_busy(page)
    return div(
        h1(_("Word lists"), cls="unseen"),
        div([cards, loader] if is_at_rest else [loader, cards], cls="stack"),
        div(
            _words(page, found) if found and not is_built_in(identity) else None,
            [working(job, _("Auditing…")), failure(job)] if job else None,
            report(page, name, audit, found.checksum) if audit and found else None,
            cls="stack under-board",
        ),
        cls="columns hangman",
        spoken=report_line(name, audit) if audit and not loading.is_previewing(page) else "",
        on_page_paste=loading.pasted,
    )


def _words(page: Page, found: Examined) -> Node:
    bank = found.source.bank
    words = listing(bank.entries, lambda entry: Line(entry.spelling, entry.clue), bank.alphabet.language)
    return section(h2(_("The words")), paged(page, "listed", words, found.checksum), cls="card")


def _flagged(page: Page, listed: WordList, found: Examined) -> Node:
    def line(word: str) -> Line:
        text = _("Hold back") if word in listed.saved.allowed else _("Allow")
        return Line(word, action=button(text, cls="act", on_click=do(_toggled, listed, word)))

    words = listing(found.flagged, line, found.source.bank.alphabet.language)
    return section(
        h2(_("Flagged as offensive")),
        p(_("The game holds these back. Allow any that is innocent."), cls="soft"),
        paged(page, "flagged", words, listed.saved.checksum),
        cls="card",
        data_testid="flagged-entries",
    )


def _toggled(page: Page, listed: WordList, word: str) -> Page:
    allowed = tuple(sorted({*listed.saved.allowed} ^ {word}))
    return page.put(list_format(listed.identity), listed.saved._replace(allowed=allowed))
