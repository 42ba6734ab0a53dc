"""The card of the list that is on show: it chooses, renames, exports and removes lists."""

import re
from typing import NamedTuple

from solver.app.elements import Child, Node, a, button, div, form, h2, li, p, section, ul
from solver.app.hangman import moves
from solver.app.hangman.controls import TELLER, told_in
from solver.app.hangman.library import opening
from solver.app.hangman.list_store import WordList, built_in, find_list, name_fault
from solver.app.hangman.query import QUERY
from solver.app.hangman.saves import ASIDE, BUILT_IN, CHOICES, LESSONS, SEEN, is_built_in
from solver.app.lists import changes
from solver.app.lists.shelf import LONGEST_NAME, SavedList, kept_lists, list_format
from solver.app.page import Move, Page, do
from solver.app.storage.slots import Format, Passing, Place, Until
from solver.app.widgets.controls import confirm, fold, menu, unfolded, working
from solver.app.widgets.fields import labelled, text_field
from solver.app.widgets.files import exported
from solver.banks.exported import export_list
from solver.messages import _, interface
from solver.work import Work


class Viewing(NamedTuple):
    identity: str = ""
    """Empty until a list is chosen here."""
    new_name: str | None = None
    """None unless it is being renamed."""


VIEWING = Format("hangman-viewing", Viewing, Viewing(), Place.TAB)
_NAME_FAULT = Passing("", Until.NEXT_MOVE)


def on_show(page: Page) -> str:
    """At first it is the list that is being played, or else the first that is kept."""
    kept, identity = kept_lists(page), page[VIEWING].identity
    if not identity:
        identity = page[CHOICES].bank if page[CHOICES].bank in kept else next(iter(kept), BUILT_IN)
    return identity if identity in kept else built_in(interface()).identity


def shown(page: Page, identity: str) -> Page:
    """The built-in list is here only for its audit, so that is unfolded."""
    return unfolded(page.put(VIEWING, Viewing(identity)), "report", is_built_in(identity))


def text_of(page: Page, listed: WordList) -> Work[str]:
    return (yield from export_list((yield from opening(page, listed)).bank))


def _undone(before: Page, page: Page) -> Page:
    there = kept_lists(before)
    changed = (identity for identity, saved in kept_lists(page).items() if saved != there.get(identity))
    return shown(page, next(changed, on_show(page))).focus("bank-name")


def _played(page: Page, identity: str) -> Page:
    return moves.list_played(page, identity).go("hangman")


def _solved_with(page: Page, identity: str) -> Page:
    return page.put(QUERY, page[QUERY].settled._replace(source=identity, category="")).go("hangman-solver")


def _renaming(page: Page, listed: WordList) -> Page:
    name = listed.saved.name if page[VIEWING].new_name is None else None
    return page.put(VIEWING, Viewing(listed.identity, name)).focus("new-name", select=True)


def _renamed(page: Page, listed: WordList) -> Page:
    def refused(page: Page, fault: str) -> Page:
        return page.put(_NAME_FAULT, fault).say(fault)

    identity, name = listed.identity, page[VIEWING].new_name or ""
    if fault := name_fault(name):
        return refused(page, fault)
    saved = listed.saved._replace(name=changes.free_name(page, name, identity))
    after = changes.undoably(page, changes.put_list(page, identity, saved), _("Renamed the list."))
    after = after.put(VIEWING, Viewing(identity)).focus("bank-name")
    no_room = _("This browser’s storage is full or blocked, so nothing was changed.")
    return after.or_nothing(do(refused, no_room)) if page.is_stored(list_format(identity)) else after


def _exported(page: Page, listed: WordList) -> Page:
    stem = re.sub(r"\.\w{1,4}$|[^\w .-]", "", listed.saved.name).strip(" .")[:80] or "list"
    return exported(page.put(TELLER, "card"), f"{stem}.txt", text_of(page, listed))


def _removed(page: Page, identity: str, saved: SavedList | None) -> Page:
    """Its lessons and the words that were seen go with it."""
    after = page.put(SEEN, {key: words for key, words in page[SEEN].items() if key != identity})
    own = f"{identity}\t"
    after = after.put(LESSONS, {key: each for key, each in page[LESSONS].items() if not key.startswith(own)})
    after = after.put(ASIDE, {key: each for key, each in page[ASIDE].items() if not key.startswith(own)})
    after = changes.put_list(after, identity, None)
    if not saved:
        return shown(changes.for_good(after), BUILT_IN).focus("bank-name")
    done = _("Removed {name}.").format(name=saved.name)
    return shown(changes.undoably(page, after, done), BUILT_IN).focus("undo-list").say(done)


def list_card(page: Page, identity: str, edit: Move) -> Node:
    kept, listed = kept_lists(page), find_list(page, identity)
    names = {(own := built_in(interface())).identity: own.saved.name} | {
        each: saved.name if saved else _("Damaged list") for each, saved in kept.items()
    }
    title = "unseen" if kept else "bank-name"  # the menu shows it
    undo = changes.undo_button(page, _undone)
    offer = undo and div(p(page[changes.DONE]), undo, cls="note offer", data_testid="undo-offer")
    return section(
        bool(kept) and labelled(_("List"), menu(names.items(), identity, shown, data_testid="bank-choice")),
        h2(names[identity], id="bank-name", cls=title, tabindex=-1, data_testid="bank-name"),
        _uses(page, listed, edit) if listed else _damaged(page, identity),
        working(page.started("edit"), _("Opening the list…")),
        told_in(page, "card"),
        offer,
        cls="card stack tight",
    )


def _damaged(page: Page, identity: str) -> Child:
    text = _(
        "This list is damaged, or comes from a newer Cluewise, so it cannot be opened. "
        "Your other lists are not affected."
    )
    removal = confirm(page, "remove", _("Remove"), _("Yes, remove it for good"), do(_removed, identity, None))
    return p(text, cls="note", data_testid="damaged"), removal


def _name_form(listed: WordList, name: str) -> Node:
    def typed(page: Page, text: str) -> Page:
        return page.update(VIEWING, new_name=text)

    field = text_field("new-name", name, typed, maxlength=LONGEST_NAME, required=True)
    save = button(_("Save"), type="submit", cls="primary")
    return form(labelled(_("New name"), field), save, cls="with-button", on_submit=do(_renamed, listed))


def _uses(page: Page, listed: WordList, edit: Move) -> Child:
    (identity, saved), viewing, is_own = listed, page[VIEWING], not is_built_in(listed.identity)
    unstored = _(
        "This browser could not store the list, so it lasts only until you leave. Export it to keep it."
    )
    notes = ul([li(note) for note in saved.notes], cls="notes soft", data_testid="notes")
    return [
        viewing.identity == identity
        and viewing.new_name is not None
        and _name_form(listed, viewing.new_name),
        p(fault, cls="note", data_testid="rename-message") if (fault := page[_NAME_FAULT]) else None,
        is_own
        and not page.is_stored(list_format(identity))
        and p(unstored, cls="note", data_testid="unstored"),
        div(
            button(_("Play it"), cls="primary", on_click=do(_played, identity)),
            button(_("Solve with it"), on_click=do(_solved_with, identity)),
            cls="pair",
        ),
        div(
            is_own and button(_("Rename"), cls="quiet", on_click=do(_renaming, listed)),
            is_own and a(_("Use in Wordle"), href="#/lists", cls="link-button quiet"),
            is_own and button(_("Edit"), cls="quiet", on_click=edit),
            button(_("Export list"), cls="quiet", on_click=do(_exported, listed)),
            is_own and button(_("Remove"), cls="quiet", on_click=do(_removed, identity, saved)),
            cls="actions",
        ),
        bool(saved.notes)
        and fold(page, "left-out", _("What was left out"), lambda: notes, is_light=True, cls="soft"),
    ]
