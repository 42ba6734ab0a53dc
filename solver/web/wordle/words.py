"""The word lists that the Wordle screens advise from."""

import asyncio
from collections.abc import Callable, Generator, Iterator
from importlib import import_module
from itertools import count

from solver.app.history.past import used_words
from solver.app.history.records import GameLog, Played
from solver.files import read_wordlist
from solver.language import ENGLISH, Language
from solver.lexicon import Lexicon, parse_lexicon, parsing
from solver.web.packages import need
from solver.web.page import Page
from solver.web.parts.transfer import fetch_wordlist, receive
from solver.wordle.adviser import Adviser
from solver.wordle.book import openers_file, parse_books, words_file
from solver.wordle.index import Index
from solver.wordle.rules import CLASSIC

_Words = tuple[int, str]
"""A word list, by its length and the code of its language."""
_CLASSIC = CLASSIC.length, ENGLISH.code

_loaded: dict[_Words, Adviser] = {}
_loading: dict[_Words, Iterator[None]] = {}
"""Work that is part done. All who wait for one list share it."""
_waits = count()
at_next_advice: list[Callable[[], object]] = []
"""Each is called once, when a screen next has words to work with."""


def adviser_of(
    page: Page, length: int = CLASSIC.length, past: frozenset[str] | None = None, language: Language = ENGLISH
) -> Adviser:
    """With the player's choice of words, and their past answers unless others are given.

    Past answers are those of the daily game, so they count only at its length and in English.
    """
    while at_next_advice:
        at_next_advice.pop()()
    everyday = not page.settings.any_words
    if (length, language.code) != _CLASSIC:
        return _loaded[length, language.code].preferring(everyday=everyday)
    return _loaded[_CLASSIC].preferring(
        everyday=everyday, past=used_words(page.device) if past is None else past
    )


def adviser_for_review(page: Page, game: Played) -> Generator[None, None, Adviser]:
    past = yield from GameLog(page.device).past_before(game)
    return adviser_of(page, game.rules.length, past, game.rules.language)


def is_loaded(length: int, language: Language = ENGLISH) -> bool:
    return (length, language.code) in _loaded


def lexicon_of(length: int) -> Lexicon:
    """The English words, once they are loaded."""
    return _loaded[length, ENGLISH.code].lexicon


def serve(adviser: Adviser) -> None:
    _loaded[adviser.lexicon.length, adviser.lexicon.language.code] = adviser


def forget(length: int, language: Language) -> None:
    """A list of the player's own has changed, or is gone."""
    _loaded.pop((length, language.code), None)


def when_loaded(
    page: Page,
    length: int,
    then: Callable[[], object],
    on_failed: Callable[[], object] = lambda: None,
    language: Language = ENGLISH,
) -> None:
    """Call `then` once `adviser_of` can serve this length: at once, if it already can."""

    def arrived(texts: list[str]) -> None:
        page.tasks.run(f"words {next(_waits)}", _waiting(length, language, texts), lambda _: then())

    def failed() -> None:
        words = f"words of {length} letters" if language == ENGLISH else f"{language.name} words"
        page.notify(f"The {words} could not be fetched. Check the connection and try again.")
        on_failed()

    def own() -> None:  # imported by name, which keeps it out of what the page starts with
        import_module("solver.web.wordle.lists.loading").load(page, length, language, then, on_failed)

    if is_loaded(length, language):
        then()
        return
    if not language.built_in:
        need(page, "screens", own, on_failed)
        return
    files = map(fetch_wordlist, (words_file(length, language), openers_file(length, language)))
    receive(page, asyncio.gather(*files), arrived, failed)


def _waiting(length: int, language: Language, texts: list[str]) -> Generator[None, None, None]:
    if (words := (length, language.code)) not in _loaded:
        # With `yield from`, dropping this wait would end the shared work too.
        for _ in _loading.setdefault(words, _load(language, texts)):
            yield
        _loading.pop(words, None)


def _load(language: Language, texts: list[str]) -> Iterator[None]:
    lexicon = yield from parsing(texts[0], language)
    index = yield from Index.building(lexicon)
    yield
    serve(Adviser(index, parse_books(texts[1], lexicon)))


def load_classic(words: str) -> Index:
    """Before any screen is built. The other lengths load when they are chosen."""
    lexicon = parse_lexicon(words)
    _loaded[_CLASSIC] = Adviser(Index(lexicon), parse_books(read_wordlist("openers.json"), lexicon))
    return _loaded[_CLASSIC].index
