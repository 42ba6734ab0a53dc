"""The answers that fit a board. A phrase solved word by word is the product of its words' candidates."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import islice
from math import prod
from typing import NamedTuple

from solver.hangman.board import Board
from solver.hangman.index import Index
from solver.hangman.letters import BLANK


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

    def heaviest(self, limit: int) -> list[tuple[str, int]]:
        return list(islice(self.source.members(self.words), limit))

    def weights_with(self, letters: str) -> dict[str, int]:
        """The weight of the words that have each letter."""
        return self.source.weights_with(self.words, letters)

    def weight_at(self, place: int, letter: str) -> int:
        return self.source.weight(self.words & self.source.at[place].get(letter, 0))

    def chances(self, letters: str) -> dict[str, float]:
        total = self.weight
        return {letter: weight / total for letter, weight in self.weights_with(letters).items()}


class Candidates:
    def __init__(self, parts: Sequence[Fits], gaps: Sequence[str]) -> None:
        """`gaps` holds the separators before, between and after the parts."""
        self.parts = parts
        self._gaps = gaps
        self.count: int = prod(part.size for part in parts)
        self.weight: int = prod(part.weight for part in parts)

    def holds(self, answer: str) -> bool:
        """Whether an answer that fits the board is one of the candidates."""
        start = 0
        for part, gap in zip(self.parts, self._gaps, strict=False):
            start += len(gap)
            if answer[start : start + len(part.pattern)] not in part.source.known:
                return False
            start += len(part.pattern)
        return True

    def likeliest(self, limit: int) -> list[tuple[str, float]]:
        """Up to `limit` answers with their chances, the most likely first."""
        heaviest = heaviest_phrases([part.heaviest(limit) for part in self.parts], self._gaps, limit)
        return [(word, weight / self.weight) for word, weight in heaviest]


def heaviest_phrases(
    choices: Sequence[list[tuple[str, int]]], gaps: Sequence[str], limit: int
) -> list[tuple[str, int]]:
    """From each part's weighted words, heaviest first, and the separators around them."""
    if not all(choices):
        return []
    if len(choices) == 1 and not any(gaps):
        return choices[0]
    phrases = [(gaps[0], 1)]
    for words, gap in zip(choices, gaps[1:], strict=True):
        phrases = [(text + gap, weight) for text, weight in islice(_joined(phrases, words), limit)]
    return phrases


def _joined(heads: list[tuple[str, int]], tails: list[tuple[str, int]]) -> Iterator[tuple[str, int]]:
    """Every head with every tail, heaviest first, given both in that order."""
    frontier = [(-weight * tails[0][1], head, 0) for head, (_, weight) in enumerate(heads)]
    while frontier:
        weight, head, tail = heappop(frontier)
        yield heads[head][0] + tails[tail][0], -weight
        if tail + 1 < len(tails):
            heappush(frontier, (-heads[head][1] * tails[tail + 1][1], head, tail + 1))


class NearMiss(NamedTuple):
    """A word that would fit, but for the rule that a guess shows every copy of its letter."""

    word: str
    pattern: str
    """The part of the board that it nearly fits."""
    letter: str
    """It shows on the board, and the word has it in a blank too."""


def near_miss(index: Index, pattern: str, board: Board) -> NearMiss | None:
    """The likeliest word that has a showing letter in a blank, and fits in every other way."""
    for word, _ in index.members(index.fitting(pattern, frozenset(board.wrong))):
        hidden = {char for char, seen in zip(word, pattern, strict=True) if seen == BLANK} & board.tried
        if len(hidden) == 1:
            return NearMiss(word, pattern, hidden.pop())
    return None
