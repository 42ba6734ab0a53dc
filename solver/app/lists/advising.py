"""Makes an adviser of a player's own list. Its openers are searched for once, and then kept."""

from typing import Any, NamedTuple

from solver.app.lists.shelf import Whole, openers_name
from solver.app.lists.stored import MOST_LISTS, own_list
from solver.app.storage.saves import Format, Saves, expect
from solver.lexicon import Lexicon
from solver.wordle.adviser import Adviser
from solver.wordle.book import MODES, WORDS, Book
from solver.wordle.index import Index
from solver.wordle.opener_search import searching_openers
from solver.wordle.own_list import own_lexicon
from solver.wordle.rules import Rules
from solver.wordle.search.passes import Suggestion
from solver.work import Work, between, relayed

_MOST_FOR_BOTH_MODES = 5000
"""With more answers the wait is long, so only the mode in play is searched."""


class Openers(NamedTuple):
    digest: str = ""
    """Of the words that they were found for."""
    books: tuple[Book, ...] = (Book(), Book())
    """For normal and for hard mode. One that has not been searched for is empty."""


def _read_book(data: Any) -> Book:
    rows = data["openers"]
    openers = (Suggestion(expect(word, str), float(guesses), float(won)) for word, guesses, won in rows)
    return Book(tuple(openers), gain=float(data["gain"]))


def _read(data: Any) -> Openers:
    books = (*map(_read_book, data["books"]), *Openers().books)
    return Openers(expect(data["digest"], str), books[: len(MODES)])


def _write(found: Openers) -> object:
    books = [{"openers": book.openers, "gain": book.gain} for book in found.books]
    return {"digest": found.digest, "books": books}


OPENERS = [Format(openers_name(slot), Openers(), _read, _write) for slot in range(MOST_LISTS)]


def making_adviser(
    device: Saves, whole: Whole, english: Lexicon | None, in_hard_mode: bool = False
) -> Work[Adviser]:
    """`english` may be guessed too. Progress stays at 0 unless openers are searched for."""
    own, words = whole
    lexicon = own_lexicon(own.language, words.answers.split(), words.allowed.split() or None, english)
    index = yield from relayed(Index.building(lexicon), lambda _: 0.0)
    digest, books = device.load(OPENERS[own.slot])
    yield 0
    if digest != lexicon.digest:
        digest, books = lexicon.digest, Openers().books
    wanted = MODES if own.answers <= _MOST_FOR_BOTH_MODES else [in_hard_mode]
    missing = [hard for hard in wanted if not books[hard].openers]
    for done, hard in enumerate(missing):
        search = _searching(Adviser(index), Rules(own.length, hard=hard, language=own.language))
        book = yield from between(done / len(missing), (done + 1) / len(missing), search)
        books = (books[False], book) if hard else (book, books[True])
        if still := own_list(device, own.language.code):
            device.save(OPENERS[still.slot], Openers(digest, books))
    return Adviser(index, {(everyday, hard): books[hard] for everyday in WORDS for hard in MODES})


def _searching(adviser: Adviser, rules: Rules) -> Work[Book]:
    openers = yield from searching_openers(adviser, rules)
    if len(openers) < 2:  # the search had no time for a wider pass
        return Book(openers)
    glance = yield from relayed(adviser.glance_at_opener(openers[0].word, rules), lambda _: 1.0)
    return Book(openers, gain=max(0.0, glance.expected_guesses - openers[0].expected_guesses))
