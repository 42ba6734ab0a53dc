"""The answers that count as used: the player's own list, and those of their remembered games."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from solver.app.remembering import HISTORY_ANSWERS
from solver.app.storage.saves import Format, Saves, expect
from solver.wordle.rules import CLASSIC


class Past(NamedTuple):
    words: frozenset[str] = frozenset()
    from_games: bool = False
    """Whether the answers of remembered games count too."""


def _read_words(data: Any) -> list[str]:
    if re.search("[^a-z ]", expect(data, str)):
        raise ValueError("not words")
    return str(data).split()


PAST = Format(
    "past",
    Past(),
    lambda data: Past(frozenset(_read_words(data["words"])), expect(data["from_games"], bool)),
    lambda past: {"words": " ".join(sorted(past.words)), "from_games": past.from_games},
)

PLAYED = Format[tuple[str, ...]](HISTORY_ANSWERS, (), lambda data: tuple(_read_words(data)), " ".join)
"""One word for each remembered game but practice. Kept apart, so that advice never waits for the history."""


def used_words(device: Saves) -> frozenset[str]:
    past = device.load(PAST)
    return _joined(past.words, device.load(PLAYED) if past.from_games else ())


@lru_cache(maxsize=4)
def _joined(listed: frozenset[str], played: tuple[str, ...]) -> frozenset[str]:
    return frozenset(word for word in (*listed, *played) if len(word) == CLASSIC.length)
