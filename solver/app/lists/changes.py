"""Every change to the shelf and to the past answers, with the one Undo that takes them back."""

from collections.abc import Callable
from itertools import chain, count
from typing import Annotated, Any, NamedTuple

from solver.app.elements import Child, button
from solver.app.history.past import PAST
from solver.app.lists.shelf import (
    ISSUED,
    LONGEST_NAME,
    MOST_GAMES,
    MOST_LISTS,
    SavedList,
    issued,
    kept_lists,
    list_format,
    own_list,
)
from solver.app.page import Page
from solver.app.settings.state import SETTINGS, TAB_WORD_SET
from solver.app.storage.codec import AS_ARRAY
from solver.app.storage.slots import Format, Passing, Until
from solver.app.undo import Undo
from solver.errors import InputError
from solver.messages import _
from solver.wordle.search.passes import Suggestion
from solver.words.word_set import ENGLISH_WORDS, WordSet


class Opening(NamedTuple):
    openers: tuple[Annotated[Suggestion, AS_ARRAY], ...] = ()


class Openers(NamedTuple):
    digest: str = ""
    """Of the words that they were found for."""
    books: tuple[Opening, ...] = ()
    """For normal and for hard mode. One that has not been searched for is empty."""


def _without_gains(data: Any) -> Any:
    return data | {"books": [{"openers": book["openers"]} for book in data["books"]]}


OPENERS = [
    Format(f"list-openers-{slot}", Openers, Openers(), upgrades=(_without_gains,))
    for slot in range(MOST_GAMES)
]
DONE = Passing("", Until.RELOAD)
"""What Undo would take back."""
_UNDO = Undo(DONE)


def put_list(page: Page, identity: str, saved: SavedList | None) -> Page:
    """None removes it."""
    form = list_format(identity)
    return _followed(page, page.put(form, saved) if saved else page.discard(form))


def added(page: Page, saved: SavedList) -> tuple[Page, str]:
    """The page with the new list, and its identity. A name that is taken gets a number."""
    if len(kept_lists(page)) >= MOST_LISTS:
        text = _("This device keeps up to {most} lists. Export one and remove it first.")
        raise InputError(text.format(most=MOST_LISTS))
    page, identity = issued(page)
    return put_list(page, identity, saved._replace(name=free_name(page, saved.name))), identity


def free_name(page: Page, name: str, but: str = "") -> str:
    name = " ".join(name.encode(errors="replace").decode().split())[:LONGEST_NAME]
    taken = {each.name.casefold() for other, each in kept_lists(page).items() if each and other != but}
    numbered = (f"{name[: LONGEST_NAME - 3]} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if each.casefold() not in taken)


def _followed(before: Page, after: Page) -> Page:
    """A list that is being played keeps its new name there, and one that is gone gives way to English."""

    def now(word_set: WordSet) -> WordSet:
        own = own_list(after, word_set.code)
        return own.word_set if own else ENGLISH_WORDS if own_list(before, word_set.code) else word_set

    if in_tab := after[TAB_WORD_SET]:
        after = after.put(TAB_WORD_SET, now(in_tab))
    for saved in kept_lists(before).values():
        if saved and saved.game and not own_list(after, saved.game.code):
            after = after.discard(OPENERS[saved.game.slot])
    return after.update(SETTINGS, word_set=now(after.settings.word_set))


def can_undo(page: Page) -> bool:
    """Not if another tab has since changed a list that Undo would."""
    step = _UNDO.last(page)
    lists = (slot for slot in step if isinstance(slot, Format) and slot.name.startswith("hangman-bank"))
    is_past_intact = PAST not in step or page[PAST].words == step[PAST][1].words
    return bool(step) and is_past_intact and all(page[slot] == step[slot][1] for slot in lists)


def undoably(before: Page, after: Page, done: str) -> Page:
    """An identity is never given twice, so the count stays."""
    return _UNDO.step(before.put(ISSUED, after[ISSUED]), after.put(DONE, done))


def for_good(page: Page) -> Page:
    return _UNDO.forgotten(page)


def undo_button(page: Page, then: Callable[[Page, Page], Page]) -> Child:
    """`then` gets the page before the Undo and after it."""
    return can_undo(page) and button(
        _("Undo"), id="undo-list", on_click=lambda page: then(page, _followed(page, _UNDO.undo(page)))
    )
