"""The orders in which candidates are listed, and their chances."""

from collections import Counter
from collections.abc import Sequence
from itertools import filterfalse
from operator import add

from solver.lexicon import Lexicon

POSITION, LIKELY = RANKINGS = "position", "likely"


def by_position(lexicon: Lexicon, words: Sequence[str]) -> list[str]:
    """Highest sum of letter-in-position counts first; ties go by frequency, then the alphabet."""
    text, scores = "".join(words), [0] * len(words)
    for col in range(lexicon.length):
        column = text[col :: lexicon.length]
        scores = list(map(add, scores, map(Counter(column).__getitem__, column)))
    points = dict(zip(words, scores, strict=True))
    return sorted(lexicon.by_frequency(words), key=points.__getitem__, reverse=True)


def ranked(lexicon: Lexicon, words: Sequence[str], ranking: str) -> tuple[list[str], list[str]]:
    """Split candidates, given likeliest first, into the counted ones in the chosen order, and newer ones."""
    counted = list(filterfalse(lexicon.newer.__contains__, words))
    newer = list(filter(lexicon.newer.__contains__, words))
    return by_position(lexicon, counted) if ranking == POSITION else counted, newer


def chances(lexicon: Lexicon, words: Sequence[str]) -> dict[str, float]:
    weights = list(map(lexicon.weights.__getitem__, words))
    total = sum(weights) or 1
    return {word: weight / total for word, weight in zip(words, weights, strict=True)}
