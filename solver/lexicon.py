"""Words, weights and meanings, parsed from text. docs/data.md describes the format."""

from collections.abc import Collection, Iterable
from hashlib import sha256
from itertools import compress, filterfalse
from typing import NamedTuple, TypeVar

Cell = TypeVar("Cell")


class Lexicon(NamedTuple):
    """Words of one length, and what is known about each."""

    weights: dict[str, int]
    """Every possible answer, and how likely it is to be set. Whole numbers keep every sum exact."""
    guesses: tuple[str, ...]
    """The words that may be advised: those the game accepts."""
    ranks: dict[str, int]
    """Place in frequency order, from 1. Words too rare to have been counted are absent."""
    meanings: dict[str, str]
    newer: frozenset[str] = frozenset()
    offensive: frozenset[str] = frozenset()
    digest: str = ""
    """SHA-256 of the word file, which ties stored openers to it."""

    @property
    def length(self) -> int:
        return len(self.guesses[0])

    def knows(self, word: str) -> bool:
        return word in self.weights or word in self.guesses

    def meaning(self, word: str) -> str:
        return self.meanings.get(word, "")

    def counted(self, words: Collection[str]) -> int:
        """How many of the words are in the count, which leaves newer words out."""
        return len(words) - len(self.newer.intersection(words))

    def by_frequency(self, words: Collection[str]) -> list[str]:
        """The most frequent first, then the alphabet."""
        ranks = self.ranks
        uncounted = sorted(filterfalse(ranks.__contains__, words))
        return sorted(filter(ranks.__contains__, words), key=ranks.__getitem__) + uncounted


def parse_lexicon(text: str) -> Lexicon:
    """Read lines of `word, rank, weight, flags, meaning`, split by tabs, after any `#` comment lines.

    The page waits for this, so it works on whole columns, which keeps the loops in C.
    """
    start = 0
    while text.startswith("#", start):
        start = text.index("\n", start) + 1
    cells = text[start:].removesuffix("\n").replace("\n", "\t").split("\t")
    words, ranks, weights, flags, meanings = (cells[column::5] for column in range(5))
    numbers, flagged = list(map(int, weights)), _filled(words, flags)

    def having(flag: str) -> frozenset[str]:
        return frozenset(word for word in flagged if flag in flagged[word])

    return Lexicon(
        weights=_filled(words, numbers),
        guesses=tuple(filterfalse(having("x").__contains__, words)),
        ranks=dict(zip(compress(words, ranks), map(int, filter(None, ranks)), strict=True)),
        meanings=_filled(words, meanings),
        newer=having("n"),
        offensive=having("o"),
        digest=sha256(text.encode()).hexdigest(),
    )


def _filled(words: list[str], column: list[Cell]) -> dict[str, Cell]:
    """The words whose cell is neither empty nor zero."""
    return dict(compress(zip(words, column, strict=True), column))


def plain_lexicon(answers: Iterable[str], guesses: Iterable[str] = ()) -> Lexicon:
    """Equally likely answers, all of which may be guessed, with no meanings."""
    weights = dict.fromkeys(sorted(answers), 1)
    return Lexicon(weights, tuple(sorted({*weights, *guesses})), {}, {})
