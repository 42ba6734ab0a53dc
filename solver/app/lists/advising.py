"""Makes an adviser of a player's own list. Its openers are searched for once, and then kept."""

from solver.app.board import words
from solver.app.jobs import Task
from solver.app.lists.changes import OPENERS, Openers, Opening
from solver.app.lists.shelf import own_list
from solver.app.page import Page, do
from solver.errors import InputError
from solver.messages import _
from solver.wordle.adviser import Adviser
from solver.wordle.book import MODES, WORDS, Book
from solver.wordle.index import Index
from solver.wordle.opener_search import searching_openers
from solver.wordle.own_list import own_lexicon
from solver.wordle.rules import Rules
from solver.words.word_set import WordSet
from solver.work import Work, between, relayed

_MOST_FOR_BOTH_MODES = 5000
"""With more answers the wait is long, so only the mode in play is searched."""


def making_adviser(page: Page, length: int, word_set: WordSet) -> Task[Adviser]:
    """Progress stays at 0 unless openers are searched for. Raises InputError if the list cannot be played."""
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
    found = page[OPENERS[own.game.slot]]
    books = dict(zip(MODES, found.books, strict=False)) if found.digest == lexicon.digest else {}
    wanted = MODES if len(own.answers) <= _MOST_FOR_BOTH_MODES else [page.settings.hard]
    missing = [hard for hard in wanted if not books.get(hard, Opening()).openers]
    for done, hard in enumerate(missing):
        search = _searching(Adviser(index), Rules(length, hard=hard, word_set=own.word_set))
        books[hard] = yield from between(done / len(missing), (done + 1) / len(missing), search)
        found = Openers(lexicon.digest, tuple(books.get(each, Opening()) for each in MODES))
        yield do(_stored, word_set.code, found)
    made = {hard: Book(book.openers, gain=book.gain) for hard, book in books.items()}
    return Adviser(index, {(everyday, hard): made.get(hard, Book()) for everyday in WORDS for hard in MODES})


def _stored(page: Page, code: str, found: Openers) -> Page | None:
    """They can be searched for again, so a full storage is nothing to tell of."""
    own = own_list(page, code)
    return own and page.put(OPENERS[own.game.slot], found).or_nothing(lambda _page: None)


def _searching(adviser: Adviser, rules: Rules) -> Work[Opening]:
    openers = yield from searching_openers(adviser, rules)
    if len(openers) < 2:  # the search had no time for a wider pass
        return Opening(openers)
    glance = yield from relayed(adviser.glance_at_opener(openers[0].word, rules), lambda _done: 1.0)
    return Opening(openers, max(0.0, glance.expected_guesses - openers[0].expected_guesses))
