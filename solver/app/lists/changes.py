"""Makes, changes and removes the player's own lists."""

from hashlib import sha256
from typing import Annotated, NamedTuple

from solver.app.lists.reader import alphabet_of
from solver.app.lists.stored import LISTS, MOST_LISTS, WORDS, OwnList, Words, own_list
from solver.app.page import Page
from solver.app.settings.state import SETTINGS, TAB_WORD_SET
from solver.app.storage.codec import AS_ARRAY
from solver.app.storage.slots import Format
from solver.errors import InputError
from solver.messages import _
from solver.wordle.search.passes import Suggestion
from solver.words.language import ENGLISH
from solver.words.word_set import ENGLISH_WORDS, WORD_SETS, WordSet

LONGEST_NAME = 40


class Opening(NamedTuple):
    openers: tuple[Annotated[Suggestion, AS_ARRAY], ...] = ()
    gain: float = 0.0


class Openers(NamedTuple):
    digest: str = ""
    """Of the words that they were found for."""
    books: tuple[Opening, ...] = ()
    """For normal and for hard mode. One that has not been searched for is empty."""


OPENERS = [Format(f"list-openers-{slot}", Openers, Openers()) for slot in range(MOST_LISTS)]


class WholeList(NamedTuple):
    own: OwnList
    words: Words


def whole_list(page: Page, word_set: WordSet) -> WholeList:
    """Raises InputError if the list is gone, or its words are."""
    if not (own := own_list(page, word_set.code)):
        gone = _("The word list “{list}” is not on this device. Load its words to go on with its games.")
        raise InputError(gone.format(list=word_set.name))
    words = page[WORDS[own.slot]]
    text = f"{words.answers} {words.allowed}".strip()
    is_sound = set(map(len, text.split())) == {own.length} and set(text) <= set(
        f"{own.word_set.language.alphabet} "
    )
    if words.code != word_set.code or not is_sound:
        damaged = _("The words of “{list}” are damaged. Remove the list and load it again.")
        raise InputError(damaged.format(list=own.word_set.name))
    return WholeList(own, words)


def new_list(page: Page, name: str, answers: list[str]) -> WholeList:
    """The same answers make the same code, so a list that is loaded again gets its games back."""
    text = " ".join(sorted(answers))
    code = f"list-{sha256(text.encode()).hexdigest()[:12]}"
    if same := own_list(page, code):
        raise InputError(_("You have these words already, as “{list}”.").format(list=same.word_set.name))
    taken = {own.slot for own in page[LISTS]}
    free = [slot for slot in range(MOST_LISTS) if slot not in taken and not page.is_damaged(WORDS[slot])][:1]
    if not free:
        raise InputError(
            _("You have {most} lists, which is the most. Remove one first.").format(most=MOST_LISTS)
        )
    word_set = WordSet(code, name, alphabet_of(text))
    own = OwnList(
        free[0], word_set, len(answers[0]), len(answers), 0, word_set.language.alphabet == ENGLISH.alphabet
    )
    return renamed(page, WholeList(own, Words(code, text)), name)


def renamed(page: Page, whole: WholeList, name: str) -> WholeList:
    name, word_set = " ".join(name.split()), whole.own.word_set
    if not name:
        raise InputError(_("Give the list a name."))
    if len(name) > LONGEST_NAME:
        raise InputError(_("A name can have up to {most} characters.").format(most=LONGEST_NAME))
    if name.casefold() in _names(page, but=word_set.code):
        raise InputError(_("There is a list called “{list}” already. Choose another name.").format(list=name))
    return whole._replace(own=whole.own._replace(word_set=word_set._replace(name=name)))


def allowing(whole: WholeList, guesses: list[str]) -> WholeList:
    """With these guesses in place of any others. They may bring more letters."""
    more = sorted(set(guesses).difference(whole.words.answers.split()))
    words, before = whole.words._replace(allowed=" ".join(more)), whole.own.word_set
    word_set = before._replace(language=alphabet_of(words.answers + words.allowed + before.language.alphabet))
    return WholeList(whole.own._replace(word_set=word_set, allowed=len(more), takes_english=False), words)


def with_list(page: Page, whole: WholeList) -> Page:
    """In place of the list with its code, if there is one."""
    own = whole.own
    lists = sorted([*_others(page, own), own], key=lambda each: each.slot)
    page = page.put(LISTS, tuple(lists)).put(WORDS[own.slot], whole.words)
    return _in_place_of(page, own.word_set.code, own.word_set)


def without_list(page: Page, own: OwnList) -> Page:
    page = page.put(LISTS, _others(page, own)).discard(WORDS[own.slot]).discard(OPENERS[own.slot])
    return _in_place_of(page, own.word_set.code, ENGLISH_WORDS)


def unused_name(page: Page, file_name: str) -> str:
    stem = " ".join((file_name.rpartition(".")[0] or file_name).replace("_", " ").split())
    stem, taken = stem[: LONGEST_NAME - 3].strip() or _("My list"), _names(page)
    names = (stem, *(f"{stem} {number}" for number in range(2, len(taken) + 3)))
    return next(name for name in names if name.casefold() not in taken)


def _names(page: Page, but: str = "") -> set[str]:
    word_sets = [*WORD_SETS.values(), *(own.word_set for own in page[LISTS])]
    return {
        name.casefold() for each in word_sets if each.code != but for name in (each.name, each.shown_name)
    }


def _others(page: Page, own: OwnList) -> tuple[OwnList, ...]:
    return tuple(each for each in page[LISTS] if each.word_set.code != own.word_set.code)


def _in_place_of(page: Page, code: str, word_set: WordSet) -> Page:
    """Wherever the word set with that code is the chosen one."""
    if (in_tab := page[TAB_WORD_SET]) and in_tab.code == code:
        page = page.put(TAB_WORD_SET, word_set)
    return page.update(SETTINGS, word_set=word_set) if page.settings.word_set.code == code else page
