"""The answers that fit a board. A phrase solved word by word is the product of its words' candidates."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import islice
from math import prod
from typing import NamedTuple

from solver.hangman.index import Index


class Fits(NamedTuple):
    """The words of an index that fit one part of the pattern."""

    source: Index
    words: int
    pattern: str

    @property
    def size(self) -> int:
        return self.words.bit_count()

    @property
    def alone(self) -> "Candidates":
        return Candidates([self], ["", ""])

    @property
    def weight(self) -> int:
        return self.source.weight(self.words)

    def chances(self, letters: str) -> dict[str, float]:
        total, index = self.weight, self.source
        return {letter: index.weight(self.words & index.having[letter]) / total for letter in letters}


class Candidates:
    def __init__(self, parts: Sequence[Fits], gaps: Sequence[str]) -> None:
        """`gaps` holds the separators before, between and after the parts."""
        self.parts = parts
        self._gaps = gaps
        self.count: int = prod(part.size for part in parts)
        self.weight: int = prod(part.weight for part in parts)

    def heaviest(self, limit: int) -> list[tuple[str, int]]:
        if not self.count:
            return []
        choices = [list(islice(part.source.members(part.words), limit)) for part in self.parts]
        if len(choices) == 1 and not any(self._gaps):
            return choices[0]
        phrases = [(self._gaps[0], 1)]
        for words, gap in zip(choices, self._gaps[1:], strict=True):
            phrases = [(text + gap, weight) for text, weight in islice(_joined(phrases, words), limit)]
        return phrases

    def likeliest(self, limit: int) -> list[tuple[str, float]]:
        """Up to `limit` answers with their chances, the most likely first."""
        return [(word, weight / self.weight) for word, weight in self.heaviest(limit)]


def _joined(heads: list[tuple[str, int]], tails: list[tuple[str, int]]) -> Iterator[tuple[str, int]]:
    """Every head with every tail, heaviest first, given both in that order."""
    frontier = [(-weight * tails[0][1], head, 0) for head, (_, weight) in enumerate(heads)]
    while frontier:
        weight, head, tail = heappop(frontier)
        yield heads[head][0] + tails[tail][0], -weight
        if tail + 1 < len(tails):
            heappush(frontier, (-heads[head][1] * tails[tail + 1][1], head, tail + 1))
