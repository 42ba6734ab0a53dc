"""The answers that count as used: the player's own list, and those of their remembered games."""

from functools import lru_cache
from typing import Annotated, NamedTuple

from solver.app.page import Page
from solver.app.storage.codec import Via, matching
from solver.app.storage.slots import Format
from solver.wordle.rules import CLASSIC

_Spaced = Annotated[str, matching("[a-z ]*")]


class Past(NamedTuple):
    words: Annotated[
        frozenset[str],
        Via(_Spaced, lambda text: frozenset(text.split()), lambda words: " ".join(sorted(words))),
    ] = frozenset()
    from_games: bool = False
    """Whether the answers of remembered games count too."""


PAST = Format("past", Past, Past())
PLAYED = Format[tuple[str, ...]](
    "history-answers",
    Annotated[tuple[str, ...], Via(_Spaced, lambda text: tuple(text.split()), " ".join)],
    (),
)
"""One word for each remembered game but practice. Kept apart, so that advice never waits for the history."""


def used_words(page: Page) -> frozenset[str]:
    past = page[PAST]
    return _joined(past.words, page[PLAYED] if past.from_games else ())


@lru_cache(maxsize=4)
def _joined(listed: frozenset[str], played: tuple[str, ...]) -> frozenset[str]:
    return frozenset(word for word in (*listed, *played) if len(word) == CLASSIC.length)
