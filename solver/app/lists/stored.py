"""The player's own lists as they are stored. The words are under keys of their own, so the rest is quick."""

from typing import Annotated, NamedTuple

from solver.app.page import Page
from solver.app.storage.codec import Via, matching, within
from solver.app.storage.slots import Format
from solver.wordle.rules import LENGTHS
from solver.words.language import unnamed
from solver.words.word_set import WordSet

MOST_LISTS = 20


class OwnList(NamedTuple):
    slot: int
    """The number in the keys of its words and its openers."""
    word_set: WordSet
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
    word_set = WordSet(stored.code, stored.name, unnamed(stored.alphabet, stored.keyboard))
    return OwnList(stored.slot, word_set, stored.length, stored.answers, stored.allowed, stored.takes_english)


def _stored(own: OwnList) -> _Stored:
    code, name, language = own.word_set
    return _Stored(code, name, language.alphabet, language.keyboard, own.slot, *own[2:])


class Words(NamedTuple):
    """Each is a text, with spaces between the words."""

    code: str = ""
    answers: Annotated[str, str.strip] = ""
    allowed: str = ""


LISTS = Format[tuple[OwnList, ...]]("lists", tuple[Annotated[OwnList, Via(_Stored, _own, _stored)], ...], ())
WORDS = [Format(f"list-{slot}", Words, Words()) for slot in range(MOST_LISTS)]


def own_list(page: Page, code: str) -> OwnList | None:
    return next((own for own in page[LISTS] if own.word_set.code == code), None)
