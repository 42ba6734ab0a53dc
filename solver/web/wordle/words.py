"""The word lists that the Wordle screens advise from."""

import asyncio
from collections.abc import Callable, Generator, Iterator
from itertools import count

import js

from solver.app.wordle.history.past import used_words
from solver.app.wordle.history.records import GameLog, Played
from solver.files import read_wordlist
from solver.lexicon import Lexicon, parse_lexicon, parsing
from solver.web.page import Page
from solver.web.parts.transfer import receive
from solver.wordle.adviser import Adviser
from solver.wordle.book import openers_file, parse_books, words_file
from solver.wordle.index import Index
from solver.wordle.rules import CLASSIC

_loaded: dict[int, Adviser] = {}
_loading: dict[int, Iterator[None]] = {}
"""Work that is part done. All who wait for one length share it."""
_waits = count()


def adviser_of(page: Page, length: int = CLASSIC.length, past: frozenset[str] | None = None) -> Adviser:
    """With the player's choice of words, and their past answers unless others are given.

    Past answers are those of the daily game, so they count only at its length.
    """
    everyday = not page.settings.any_words
    if length != CLASSIC.length:
        return _loaded[length].preferring(everyday=everyday)
    return _loaded[length].preferring(
        everyday=everyday, past=used_words(page.device) if past is None else past
    )


def adviser_for_review(page: Page, game: Played) -> Generator[None, None, Adviser]:
    return adviser_of(page, game.rules.length, (yield from GameLog(page.device).past_before(game)))


def is_loaded(length: int) -> bool:
    return length in _loaded


def when_loaded(
    page: Page, length: int, then: Callable[[], object], on_failed: Callable[[], object] = lambda: None
) -> None:
    """Call `then` once `adviser_of` can serve this length: at once, if it already can."""

    def arrived(texts: list[str]) -> None:
        page.tasks.run(f"words {next(_waits)}", _waiting(length, texts), lambda _: then())

    def failed() -> None:
        page.notify(
            f"The words of {length} letters could not be fetched. Check the connection and try again."
        )
        on_failed()

    if is_loaded(length):
        then()
        return
    files = (js.cluewise.text(name) for name in (words_file(length), openers_file(length)))
    receive(page, asyncio.gather(*files), arrived, failed)


def _waiting(length: int, texts: list[str]) -> Generator[None, None, None]:
    if not is_loaded(length):
        # With `yield from`, dropping this wait would end the shared work too.
        for _ in _loading.setdefault(length, _load(length, texts)):
            yield
        _loading.pop(length, None)


def _load(length: int, texts: list[str]) -> Iterator[None]:
    lexicon = yield from parsing(texts[0])
    index = yield from Index.building(lexicon)
    yield
    _loaded[length] = Adviser(index, parse_books(texts[1], lexicon))
    yield  # so that whoever waited draws in a slice of their own


def load_classic(words: str) -> Lexicon:
    """Before any screen is built. The other lengths load when they are chosen."""
    lexicon = parse_lexicon(words)
    _loaded[CLASSIC.length] = Adviser(Index(lexicon), parse_books(read_wordlist("openers.json"), lexicon))
    return lexicon
