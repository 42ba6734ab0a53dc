"""The orders in which candidates are listed, and their chances."""

from collections import Counter
from collections.abc import Generator, Sequence
from itertools import filterfalse
from operator import add

from solver.words.lexicon import Lexicon
from solver.work import finish

POSITION, LIKELY = RANKINGS = "position", "likely"


def _by_position(lexicon: Lexicon, words: Sequence[str]) -> Generator[None, None, list[str]]:
    """Highest sum of letter-in-position counts first; ties go by frequency, then the alphabet."""
    text, scores = "".join(words), [0] * len(words)
    for col in range(lexicon.length):
        yield
        column = text[col :: lexicon.length]
        scores = list(map(add, scores, map(Counter(column).__getitem__, column)))
    yield
    points = dict(zip(words, scores, strict=True))
    yield
    frequent_first = lexicon.by_frequency(words)
    yield
    return sorted(frequent_first, key=points.__getitem__, reverse=True)


def ranked(lexicon: Lexicon, words: Sequence[str], ranking: str) -> tuple[list[str], list[str]]:
    """Split candidates, given likeliest first, into the counted ones in the chosen order, and newer ones."""
    return finish(ranking_of(lexicon, words, ranking))


def ranking_of(
    lexicon: Lexicon, words: Sequence[str], ranking: str
) -> Generator[None, None, tuple[list[str], list[str]]]:
    """`ranked`, with pauses."""
    counted = list(filterfalse(lexicon.newer.__contains__, words))
    newer = list(filter(lexicon.newer.__contains__, words))
    return (yield from _by_position(lexicon, counted)) if ranking == POSITION else counted, newer


def chances(lexicon: Lexicon, words: Sequence[str]) -> dict[str, float]:
    weights = list(map(lexicon.weights.__getitem__, words))
    total = sum(weights) or 1
    return {word: weight / total for word, weight in zip(words, weights, strict=True)}
