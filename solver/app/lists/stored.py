"""The player's own lists as they are stored. The words are under keys of their own, so the rest is quick."""

from typing import Annotated, NamedTuple

from solver.app.page import Page
from solver.app.storage.codec import Via, matching, within
from solver.app.storage.slots import Format
from solver.language import ENGLISH, Language
from solver.wordle.rules import LENGTHS

MOST_LISTS = 20


class OwnList(NamedTuple):
    slot: int
    """The number in the keys of its words and its openers."""
    language: Language
    length: int
    answers: int
    allowed: int
    """How many more words may be guessed."""
    takes_english: bool = False
    """Whether English words may be guessed too."""


class _Stored(NamedTuple):
    code: Annotated[str, matching("list-.*")]
    name: str
    alphabet: Annotated[str, len]
    keyboard: tuple[str, ...]
    slot: Annotated[int, within(0, MOST_LISTS - 1)]
    length: Annotated[int, LENGTHS.__contains__]
    answers: int
    allowed: int
    takes_english: bool


def _own(stored: _Stored) -> OwnList:
    language = Language(
        stored.code, stored.name, stored.name, stored.alphabet, stored.keyboard, ENGLISH.foreign
    )
    return OwnList(stored.slot, language, stored.length, stored.answers, stored.allowed, stored.takes_english)


def _stored(own: OwnList) -> _Stored:
    code, name, _native_name, alphabet, keyboard, _foreign = own.language
    return _Stored(
        code, name, alphabet, keyboard, own.slot, own.length, own.answers, own.allowed, own.takes_english
    )


class Words(NamedTuple):
    """Each is a text, with spaces between the words."""

    code: str = ""
    answers: Annotated[str, str.strip] = ""
    allowed: str = ""


LISTS = Format[tuple[OwnList, ...]]("lists", tuple[Annotated[OwnList, Via(_Stored, _own, _stored)], ...], ())
WORDS = [Format(f"list-{slot}", Words, Words()) for slot in range(MOST_LISTS)]


def own_list(page: Page, code: str) -> OwnList | None:
    return next((own for own in page[LISTS] if own.language.code == code), None)
