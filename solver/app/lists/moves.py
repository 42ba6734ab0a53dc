"""What can be done on the screen of the player's own lists. A change that the storage refuses is not made."""

from typing import NamedTuple

from solver.app.lists import changes
from solver.app.lists.changes import WholeList, whole_list
from solver.app.lists.reader import MOST_BYTES, TOO_LARGE, ListReader, check_size
from solver.app.lists.stored import LISTS, WORDS, OwnList, own_list
from solver.app.page import Page
from solver.app.storage.slots import Format, Passing, Place, Until
from solver.app.undo import Undo
from solver.app.widgets.loader import ListLoader
from solver.errors import InputError
from solver.messages import _


class Naming(NamedTuple):
    code: str = ""
    name: str = ""


def _reader(page: Page, code: str) -> ListReader:
    own = own_list(page, code)
    return ListReader(own.length if own else None)


LOADER = ListLoader("list-draft", _reader, MOST_BYTES, TOO_LARGE, check=check_size)
"""Its target is the code of the list whose allowed guesses are being asked for."""
NAMING = Format("list-naming", Naming, Naming(), Place.TAB)
_UNDO = Undo()
_AS_LEFT = Passing[tuple[OwnList, ...]]((), Until.RELOAD)
"""The lists after this tab's last change. Undo must not take back what another tab has done since."""
WAS_REFUSED = Passing(False, Until.NEXT_MOVE)
"""An Undo beside that message would seem to be about it."""


def id_of(control: str, own: OwnList) -> str:
    return f"{control}-{own.word_set.code}"


def guessed_for(page: Page) -> OwnList | None:
    return own_list(page, LOADER.draft(page).target)


def can_undo(page: Page) -> bool:
    return _UNDO.can_undo(page) and page[LISTS] == page[_AS_LEFT]


def _whole(page: Page) -> Page:
    no_room = _(
        "This browser’s storage is full or blocked, so nothing was changed. "
        "Remove another word list, here or in Hangman, and try again."
    )
    return page.put(_AS_LEFT, page[LISTS]).or_nothing(lambda page: page.put(WAS_REFUSED, True).tell(no_room))


def _stepped(before: Page, after: Page) -> Page:
    return _whole(_UNDO.step(before, after if can_undo(before) else _UNDO.forgotten(after)))


def _changed(page: Page, whole: WholeList) -> Page:
    return _stepped(page, changes.with_list(page, whole))


def _kept(page: Page, whole: WholeList, told: str) -> Page:
    page = LOADER.update(LOADER.closed(_changed(page, whole)), target="")
    page = page.focus(id_of("play", whole.own)).tell(told.format(list=whole.own.word_set.name), is_news=True)
    return page.then(lambda browser: browser.ask_to_persist())


def answers_kept(page: Page, answers: list[str], name: str) -> Page:
    return _kept(page, changes.new_list(page, name, answers), _("Kept “{list}”."))


def guesses_kept(page: Page, guesses: list[str], _name: str, own: OwnList) -> Page:
    whole = changes.allowing(whole_list(page, own.word_set), guesses)
    return _kept(page, whole, _("Kept the allowed guesses of “{list}”."))


def guesses_asked(page: Page, own: OwnList) -> Page:
    return LOADER.update(page, target=own.word_set.code).focus(LOADER.text_id)


def guesses_dropped(page: Page, own: OwnList) -> Page:
    return LOADER.update(LOADER.closed(page), target="").focus(id_of("guesses", own))


def played(page: Page, own: OwnList) -> Page:
    return page.with_word_set(own.word_set).go("wordle")


def english_switched(page: Page, own: OwnList, is_on: bool) -> Page:
    whole = whole_list(page, own.word_set)._replace(own=own._replace(takes_english=is_on))
    told = (
        _("The advice may now use English words too.") if is_on else _("The advice may use only your words.")
    )
    return _changed(page, whole).tell(told, is_news=True)


def naming_toggled(page: Page, own: OwnList) -> Page:
    if page[NAMING].code == own.word_set.code:
        return page.put(NAMING, Naming())
    return page.put(NAMING, Naming(own.word_set.code, own.word_set.name)).focus("new-name", select=True)


def named(page: Page, own: OwnList) -> Page:
    try:
        whole = changes.renamed(page, whole_list(page, own.word_set), page[NAMING].name)
    except InputError as error:
        return page.focus("new-name").tell(str(error))
    return (
        _changed(page, whole)
        .put(NAMING, Naming())
        .focus(id_of("rename", own))
        .tell(_("Renamed the list."), is_news=True)
    )


def removed(page: Page, own: OwnList) -> Page:
    after = _stepped(page, changes.without_list(page, own))
    try:
        whole_list(page, own.word_set)
    except InputError:  # damaged words cannot be brought back
        after = _UNDO.forgotten(after)
    if page[NAMING].code == own.word_set.code:
        after = after.put(NAMING, Naming())
    is_chosen = page.word_set.code == own.word_set.code
    told = _("Removed “{list}”. You are playing in English again.") if is_chosen else _("Removed “{list}”.")
    return after.focus("undo-list" if can_undo(after) else LOADER.read_id).tell(
        told.format(list=own.word_set.name)
    )


def undone(page: Page) -> Page:
    """The lists may have been played since, so the chosen language follows them too."""
    after = _UNDO.undo(page)
    for own in page[LISTS]:
        if not own_list(after, own.word_set.code):
            after = changes.without_list(after, own)
            return _whole(after).focus(LOADER.read_id).tell(_("Took the list out again."))
    for own in after[LISTS]:
        if own not in page[LISTS] or after[WORDS[own.slot]] != page[WORDS[own.slot]]:
            after = changes.with_list(after, WholeList(own, after[WORDS[own.slot]])).focus(id_of("play", own))
            after = after.tell(_("“{list}” is as it was.").format(list=own.word_set.name))
    return _whole(after)
