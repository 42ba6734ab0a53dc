"""Takes a list from a file, a paste or an edit. Nothing changes until the user keeps it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from solver.app.elements import Child, Node, button, div, p
from solver.app.hangman import share_card
from solver.app.hangman.controls import TELLER, told_in
from solver.app.hangman.library import offensive_words
from solver.app.hangman.list_card import shown, text_of
from solver.app.hangman.list_store import find_list, name_fault, replaced
from solver.app.hangman.preview import BankReader
from solver.app.jobs import Task
from solver.app.lists import changes
from solver.app.lists.shelf import SavedList, checksum, kept_lists, list_format
from solver.app.page import Move, Page
from solver.app.preview import Preview
from solver.app.widgets.controls import fold, menu, switch, unfolded
from solver.app.widgets.fields import labelled
from solver.app.widgets.files import file_button
from solver.app.widgets.loader import MOST_STORED, Draft, ListLoader
from solver.errors import InputError
from solver.hangman.alphabets import ACCENTS, SCRIPTS, language_name
from solver.hangman.bank import Bank, store_bank
from solver.hangman.letters import ALPHABET, upper
from solver.messages import N_, _, interface
from solver.tables.parts import left_out_lines

_REFUSAL = N_("{problem} Nothing has changed.")


def _reader(page: Page, draft: Draft) -> BankReader:
    usual = interface() if page.word_set.is_own or interface() != "en" else page.word_set.language.code
    return BankReader(partial(offensive_words, page.browser), draft.language, usual)


def _draft_from_1(data: Any) -> Any:
    target = f"{data['identity']} {data['edited']} " if data["identity"] else ""
    return {"target": target} | ({"source": [data["text"]]} if data["previewed"] else {"text": data["text"]})


_NEW = ListLoader[Bank]("hangman-draft", _reader, refusal=_REFUSAL, upgrades=(_draft_from_1,))
_EDIT = ListLoader[Bank]("hangman-edit", _reader, refusal=_REFUSAL)
"""Its target is the list's identity and checksum, and the checksum of the text that it started from."""


def _loader(page: Page) -> ListLoader[Bank]:
    return _EDIT if _EDIT.draft(page).target else _NEW


def _edited(page: Page) -> tuple[str, str, str]:
    identity, before, start, *_rest = f"{_EDIT.draft(page).target}  ".split(" ")
    return identity, before, start


def _edited_name(page: Page) -> str:
    listed = find_list(page, _edited(page)[0])
    return listed.saved.name if listed else _("Pasted words")


def opened(page: Page) -> Page:
    if (draft := _NEW.draft(page)).target:  # an earlier release had one draft for both
        page = _NEW.put(_EDIT.put(page, draft), Draft())
    return unfolded(page, "loader", _loader(page).draft(page) != Draft() or not kept_lists(page))


def pasted(page: Page, text: str) -> Page:
    return unfolded(_loader(page).pasted(page, text, reads=False), "loader")


def edit_asked(page: Page, identity: str) -> Page:
    """Work in hand is never dropped for it."""
    (edited, _before, start), listed = _edited(page), find_list(page, identity)
    if _loader(page).is_open(page):
        return page.notify(_("Keep or cancel the preview first."))
    if not listed or (edited and checksum(_EDIT.draft(page).text) != start):
        text = _("Keep or cancel your changes to {name} first.").format(name=_edited_name(page))
        return _to_form(page if edited == identity else page.notify(text))

    def reading() -> Task[Move]:
        if len(text := (yield from text_of(page, listed))) > MOST_STORED:
            raise InputError(
                _("This list is too large to edit here. Export it, edit that, and load it again.")
            )
        draft = Draft(text, f"{identity} {listed.saved.checksum} {checksum(text)}")
        return lambda page: _to_form(_EDIT.put(page, draft).put(TELLER, ""))

    return page.put(TELLER, "card").start("edit", reading())


def _to_form(page: Page) -> Page:
    return unfolded(page, "loader").focus(_loader(page).text_id)


def _edit_closed(page: Page) -> Page:
    return unfolded(_EDIT.put(_EDIT.closed(page), Draft()), "loader", False)


def _keeping(page: Page, bank: Bank, name: str, keep: Callable[[Page, SavedList], Page]) -> Page:
    def storing() -> Task[Move]:
        text = yield from store_bank(bank)
        saved = SavedList(name, text, checksum(text), bank.layout, left_out_lines(bank.left_out))
        return lambda page: keep(page, saved).focus("bank-name")

    return page.start("keep", storing(), lasting=True).then(lambda browser: browser.ask_to_persist())


def _kept(page: Page, bank: Bank, name: str, shares: bool = False) -> Page:
    def keep(page: Page, saved: SavedList) -> Page:
        if not _NEW.is_open(page):
            return page
        page, identity = changes.added(unfolded(_NEW.closed(page), "loader", False), saved)
        return share_card.list_shared(shown(page, identity), identity) if shares else shown(page, identity)

    if fault := name_fault(name := name.strip() or _("Pasted words")):
        raise InputError(fault)
    return _keeping(page, bank, name, keep)


def _changes_kept(page: Page, bank: Bank, _name: str) -> Page:
    def keep(page: Page, saved: SavedList) -> Page:
        if not _EDIT.is_open(page):
            return page
        identity, expected, _start = _edited(page)
        before = page[list_format(identity)]
        after, kept = replaced(page := _edit_closed(page), identity, expected, saved)
        if not before or kept != identity:
            text = _("{name} was changed or removed meanwhile, so your edit is kept as a new list.")
            return shown(after, kept).notify(text.format(name=saved.name))
        return shown(changes.undoably(page, after, _("Changed {name}.").format(name=saved.name)), kept)

    return _keeping(page, bank, _edited_name(page), keep)


def _suggested_name(preview: Preview[Bank], file_name: str) -> str:
    title = next((line.cells[0] for line in preview.lines[:3] if line.kind == "title"), "")
    return title[:200] or file_name or _("Pasted words")


def loader(page: Page) -> Node:
    def cancelled(page: Page) -> Page:
        return unfolded(current.cancelled(page), "loader")

    if (current := _loader(page)) is _EDIT:
        title = _("Edit {name}").format(name=_edited_name(page))
        preview = _EDIT.view(page, [(_("Keep the changes"), _changes_kept)], cancel=cancelled, more=_language)
    else:
        title = _("Load your own list")
        sharing = _("Keep and share"), lambda page, bank, name: _kept(page, bank, name, shares=True)
        actions = (_("Keep this list"), _kept), sharing
        preview = _NEW.view(page, actions, _suggested_name, cancelled, _language)
    fields = _edit_form if current is _EDIT else _new_form
    form = not current.is_open(page) and [
        fold(page, "loader", title, lambda: fields(page), is_light=True, cls="card", data_testid="loader"),
        told_in(page, ""),
    ]
    return div(form, preview, cls="stack", key="loading")


def _language(bank: Bank) -> Node:
    alphabet = bank.alphabet

    def chosen(page: Page, code: str, accents: bool = alphabet.needs_accents) -> Page:
        return _loader(page).update(page, language=code + ACCENTS * accents)

    has_accents = alphabet.needs_accents or any(entry.word != entry.spelling for entry in bank.entries)
    names = [(code, language_name(code)) for code in SCRIPTS]
    more = alphabet.letters.removeprefix(ALPHABET)
    languages = menu(names, alphabet.language, chosen, data_testid="list-language")
    return div(
        labelled(_("Language of the list"), languages),
        more and p(_("With keys for {letters}").format(letters=upper(" ".join(more), more)), cls="soft"),
        has_accents
        and switch(
            _("Accents must be guessed too"),
            alphabet.needs_accents,
            lambda page, is_on: chosen(page, alphabet.language, is_on),
        ),
        cls="stack tight",
    )


def is_busy(page: Page) -> bool:
    """Whether a list is being edited or previewed."""
    return _loader(page) is _EDIT or is_previewing(page)


def is_previewing(page: Page) -> bool:
    return _loader(page).is_open(page)


def _new_form(page: Page) -> Child:
    about = _(
        "A spelling list, a spreadsheet, a Word file, a PDF or a game's source file. You see it before "
        "you keep it, and it stays on this device."
    )
    field = {"aria_label": _("Open a file"), "data_testid": "bank-file"}
    box = _NEW.text_box(page, rows=3, placeholder=_("[Pets]\ncat\ndog - it barks"))
    read = button(_("Load pasted words"), id=_NEW.read_id, cls="primary", on_click=_NEW.read_text)
    return div(
        p(about, cls="soft"),
        div(file_button("load-bank", _("Open a file"), _NEW.read_file, field), cls="line"),
        labelled(_("Or paste the words"), box),
        _how("-"),
        div(read, cls="line"),
        cls="stack tight",
    )


def _edit_form(page: Page) -> Child:
    read = button(_("Preview the changes"), id=_EDIT.read_id, cls="primary", on_click=_EDIT.read_text)
    cancel = button(_("Cancel"), on_click=lambda page: _edit_closed(page).focus("loader"))
    box = labelled(_("The words"), _EDIT.text_box(page, rows=12))
    return div(box, _how("|"), div(read, cancel, cls="line"), cls="stack tight")


def _how(mark: str) -> Node:
    text = _("For a clue, write: dog {mark} it barks. For a category, write [Pets] above its words.")
    return p(text.format(mark=mark), cls="soft")
