"""Advice when no word fits: which letters stand between the same neighbours in other words."""

from collections.abc import Sequence
from math import prod

from solver.hangman.index import Index
from solver.hangman.letters import ALPHABET, BLANK
from solver.work import Work

_PER_THOUSAND = "76 18 41 34 115 12 27 23 90 2 9 53 28 68 66 29 2 71 95 67 33 10 7 3 16 5"
_FREQUENCY = dict(zip(ALPHABET, map(int, _PER_THOUSAND.split()), strict=True))
"""Of the letters in ENABLE."""
_REACHES = (1, 2, 3)
"""How many neighbours on each side must match. Each wider match refines the estimate of the one before."""
_TRUST = 8
"""The narrower estimate counts as this many matches."""


def spelling_chances(pattern: str, letters: str, samples: Sequence[Index]) -> Work[dict[str, float]]:
    """The chance that each of the untried `letters` fills at least one blank of one word."""
    blanks = []
    for place, char in enumerate(pattern):
        if char == BLANK:
            shares = _shares({letter: _FREQUENCY.get(letter, 5) for letter in letters})
            for reach in _REACHES:
                yield place / len(pattern)
                seen = _count_fillers(pattern, place, reach, letters, samples)
                shares = _shares({letter: seen[letter] + _TRUST * shares[letter] for letter in letters})
            blanks.append(shares)
    return {letter: 1 - prod(1 - shares[letter] for shares in blanks) for letter in letters}


def _shares(counts: dict[str, float]) -> dict[str, float]:
    total = sum(counts.values())
    return {letter: count / total for letter, count in counts.items()}


def _count_fillers(
    pattern: str, place: int, reach: int, letters: str, samples: Sequence[Index]
) -> dict[str, int]:
    """How often each letter fills the blank where the sample words match the pattern around it."""
    start, end = place - reach, place + reach + 1
    window, middle = pattern[max(start, 0) : end], min(place, reach)
    counts = dict.fromkeys(letters, 0)
    for index in samples:
        for offset in _offsets(len(index.at) - len(window), start < 0, end > len(pattern)):
            matches = _matching(index, window, offset, letters)
            for letter in letters if matches else "":
                counts[letter] += (matches & index.at[offset + middle].get(letter, 0)).bit_count()
    return counts


def _offsets(slack: int, at_start: bool, at_end: bool) -> range:
    """Where a window may lie in a sample word. One that runs off an end of the pattern keeps to that end."""
    first, last = slack if at_end else 0, 0 if at_start else slack
    return range(first, last + 1) if slack >= 0 else range(0)


def _matching(index: Index, window: str, offset: int, letters: str) -> int:
    matches = index.everything
    for char, column in zip(window, index.at[offset:], strict=False):
        if char == BLANK:
            for letter in column.keys() - letters:
                matches ^= matches & column[letter]
        else:
            matches &= column.get(char, 0)
    return matches
