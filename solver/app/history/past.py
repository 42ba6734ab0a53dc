"""The answers that count as used: the player's own list, and those of their remembered games."""

from functools import lru_cache
from typing import Annotated, NamedTuple

from solver.app.lists.shelf import fitting, list_format
from solver.app.page import Page
from solver.app.storage.codec import Via, matching
from solver.app.storage.slots import Format
from solver.wordle.rules import CLASSIC
from solver.words.language import ENGLISH

_Spaced = Annotated[str, matching("[a-z ]*")]


class Past(NamedTuple):
    words: Annotated[
        frozenset[str],
        Via(_Spaced, lambda text: frozenset(text.split()), lambda words: " ".join(sorted(words))),
    ] = frozenset()
    from_games: bool = False
    """Whether the answers of remembered games count too."""
    lists: tuple[str, ...] = ()
    """The identities of the lists on the shelf that count too."""


PAST = Format("past", Past, Past())
PLAYED = Format[tuple[str, ...]](
    "history-answers",
    Annotated[tuple[str, ...], Via(_Spaced, lambda text: tuple(text.split()), " ".join)],
    (),
)
"""One word for each remembered game but practice. Kept apart, so that advice never waits for the history."""


def used_words(page: Page) -> frozenset[str]:
    past = page[PAST]
    texts = tuple(saved.text for each in past.lists if (saved := page[list_format(each)]))
    return _joined(past.words, page[PLAYED] if past.from_games else (), texts)


@lru_cache(maxsize=4)
def _joined(listed: frozenset[str], played: tuple[str, ...], texts: tuple[str, ...]) -> frozenset[str]:
    shelved = (word for text in texts for word in fitting(text, ENGLISH, CLASSIC.length))
    return frozenset(word for word in (*listed, *played, *shelved) if len(word) == CLASSIC.length)
