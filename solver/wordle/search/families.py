"""Families of words that differ in one place, such as _IGHT, and the danger that they are in hard mode."""

from collections.abc import Iterable, Sequence

Family = Sequence[tuple[int, int]]
"""Each word's code and weight, heaviest first."""

_AT_RISK = (2, 40, 70)
"""The games in a hundred that hard mode loses on a word with so many heavier ones of its family in its
group that it would be tried on the last turn, on the one after, or later still. Fitted to the search's own
results on random positions."""


def by_pattern(words: Iterable[str], least: int) -> dict[str, list[str]]:
    """The families of at least so many words, each in the given order, by the letters that it shares."""
    families: dict[str, list[str]] = {}
    for word in words:
        for col in range(len(word)):
            families.setdefault(f"{word[:col]}_{word[col + 1 :]}", []).append(word)
    return {pattern: family for pattern, family in families.items() if len(family) >= least}


def at_risk(guess: int, families: Iterable[Family], turns: int) -> int:
    """Roughly the weight lost in the families that this guess leaves together, in hundredths."""
    risks = [0] * (turns - 2) + [*_AT_RISK]
    total, last = 0, len(risks) - 1
    for family in families:
        places: dict[int, int] = {}
        for word, weight in family:
            marks = word & guess
            places[marks] = place = places.get(marks, -1) + 1
            total += weight * risks[place if place < last else last]
    return total
