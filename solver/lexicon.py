"""Words, weights and meanings, parsed from text. docs/data.md describes the format."""

from collections.abc import Collection, Iterable
from hashlib import sha256
from typing import NamedTuple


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

    def by_frequency(self, words: Iterable[str]) -> list[str]:
        """The most frequent first, then the alphabet."""
        ranks, last = self.ranks, len(self.weights) + 1
        return sorted(sorted(words), key=lambda word: ranks.get(word, last))


def parse_lexicon(text: str) -> Lexicon:
    """Read lines of `word, rank, weight, flags, meaning`, split by tabs. `#` starts a comment line."""
    rows = [line.split("\t") for line in text.split("\n") if line and line[0] != "#"]
    return Lexicon(
        weights={row[0]: int(row[2]) for row in rows if row[2] != "0"},
        guesses=tuple(row[0] for row in rows if "x" not in row[3]),
        ranks={row[0]: int(row[1]) for row in rows if row[1]},
        meanings={row[0]: row[4] for row in rows if row[4]},
        newer=frozenset(row[0] for row in rows if "n" in row[3]),
        offensive=frozenset(row[0] for row in rows if "o" in row[3]),
        digest=sha256(text.encode()).hexdigest(),
    )


def plain_lexicon(answers: Iterable[str], guesses: Iterable[str] = ()) -> Lexicon:
    """Equally likely answers, all of which may be guessed, with no meanings."""
    weights = dict.fromkeys(sorted(answers), 1)
    return Lexicon(weights, tuple(sorted({*weights, *guesses})), {}, {})
