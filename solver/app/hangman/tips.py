"""The hangman guide's openings, worked out from a bank."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from solver.hangman.bank import Bank
from solver.hangman.letters import ALPHABET

LETTERS = 3


class Opening(NamedTuple):
    category: str
    letters: str
    """Each is the likeliest to hit once those before it have missed."""
    first_hits: float
    any_hits: float


def openings(bank: Bank) -> list[Opening]:
    """One for each category, and one for a game that gives none."""
    words = {
        category: [entry.word for entry in bank.entries if entry.category == category]
        for category in bank.categories
    }
    words["no category"] = [entry.word for entry in bank.entries]
    return [_opening(category, each) for category, each in words.items()]


def _opening(category: str, words: Collection[str]) -> Opening:
    letters, missed = "", words
    while missed and len(letters) < LETTERS:
        counts = Counter(letter for word in missed for letter in set(word))
        letters += max(ALPHABET, key=counts.__getitem__)
        missed = [word for word in missed if letters[-1] not in word]
    first_hits = sum(letters[0] in word for word in words) / len(words)
    return Opening(category, letters, first_hits, 1 - len(missed) / len(words))
