"""Makes an adviser of a player's own list. Its openers are kept once a new board has searched for them."""

from functools import lru_cache

from solver.app.board import words
from solver.app.jobs import Task
from solver.app.lists.changes import OPENERS, Openers, Opening
from solver.app.lists.shelf import own_list
from solver.app.page import Page
from solver.errors import InputError
from solver.messages import _
from solver.wordle.adviser import Adviser
from solver.wordle.book import MODES, WORDS, Book
from solver.wordle.game import Game
from solver.wordle.index import Index
from solver.wordle.own_list import own_lexicon
from solver.wordle.rules import Rules
from solver.words.word_set import WordSet
from solver.work import relayed


def making_adviser(page: Page, length: int, word_set: WordSet) -> Task[Adviser]:
    """Raises InputError if the list cannot be played."""
    if not (own := own_list(page, word_set.code)):
        gone = _("The word list “{list}” is not on this device. Load its words to go on with its games.")
        raise InputError(gone.format(list=word_set.name))
    if length != own.length or not own.answers:
        text = _("“{list}” has only words of {length} letters.")
        raise InputError(text.format(list=own.word_set.name, length=own.length))
    english = None
    if own.game.takes_english:
        fetching = relayed(words.loading(page, length), lambda step: 0.0 if isinstance(step, float) else step)
        english = (yield from fetching).lexicon
    lexicon = own_lexicon(own.word_set, own.answers, own.game.guesses.split() or None, english)
    index = yield from relayed(Index.building(lexicon), lambda _done: 0.0)
    books = {hard: Book(each.openers).inexact() for hard, each in _kept(page, own.game.slot, index).items()}
    return Adviser(index, {(everyday, hard): book for everyday in WORDS for hard, book in books.items()})


def with_openers(page: Page, rules: Rules) -> Page:
    """Keeps the openers. They can be searched for again, so a full storage is nothing to tell of."""
    own, adviser = own_list(page, rules.word_set.code), words.adviser_of(page, rules)
    usual = Rules(rules.length, hard=rules.hard, word_set=rules.word_set)
    if not (own and adviser and (openers := adviser.at_hand(Game(usual)))):
        return page
    if (kept := _kept(page, own.game.slot, adviser.index)).get(rules.hard, Opening()).openers:
        return page
    books = tuple(Opening(openers) if hard == rules.hard else kept.get(hard, Opening()) for hard in MODES)
    page = page.put(OPENERS[own.game.slot], Openers(_digest(adviser.index), books))
    return page.or_nothing(lambda _page: None)


def _kept(page: Page, slot: int, index: Index) -> dict[bool, Opening]:
    found = page[OPENERS[slot]]
    return dict(zip(MODES, found.books, strict=False)) if found.digest == _digest(index) else {}


@lru_cache(maxsize=1)
def _digest(index: Index) -> str:
    return index.lexicon.digest
