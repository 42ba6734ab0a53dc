"""The word lists that the Wordle screens advise from."""

from collections.abc import Callable
from functools import cache
from typing import Any

import js

from solver.files import read_wordlist
from solver.lexicon import Lexicon, parse_lexicon
from solver.web.page import Page
from solver.web.parts.transfer import receive
from solver.wordle.adviser import Adviser
from solver.wordle.book import parse_books
from solver.wordle.index import Index
from solver.wordle.rules import CLASSIC

_fetched: dict[int, tuple[Lexicon, str]] = {}
"""The words and the stored openers of each length but the classic one."""


def adviser_of(page: Page, length: int = CLASSIC.length, past: frozenset[str] | None = None) -> Adviser:
    """With the player's choice of words, and their past answers unless others are given."""
    return _plain_adviser(page, length)


def is_loaded(length: int) -> bool:
    return length == CLASSIC.length or length in _fetched


def when_loaded(page: Page, length: int, then: Callable[[], object]) -> None:
    """Call `then` once `adviser_of` can serve this length: at once, if it already can."""

    def arrived(texts: Any) -> None:
        if not is_loaded(length):
            _fetched[length] = parse_lexicon(texts[0]), texts[1]
        then()

    def failed() -> None:
        page.notify(
            f"The words of {length} letters could not be fetched. Check the connection and try again."
        )

    if is_loaded(length):
        then()
        return
    files = (js.cluewise.text(name) for name in (f"words{length}.tsv", f"openers{length}.json"))
    receive(page, js.Promise.all(js.Array.of(*files)), arrived, failed)


@cache
def _plain_adviser(page: Page, length: int) -> Adviser:
    lexicon, openers = (
        (page.lexicon, read_wordlist("openers.json")) if length == CLASSIC.length else _fetched[length]
    )
    return Adviser(Index(lexicon), parse_books(openers, lexicon))
