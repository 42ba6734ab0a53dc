"""Exact search among a few candidates: the best chance to win with the lives left, then the fewest misses."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from solver.work import Work

MAX_CANDIDATES = 40
BUDGET = 60_000
"""Splits examined before a search gives up."""

_VERY_FEW = 25
_PATIENCE = 5
"""So few candidates seldom need the whole budget, so they can have this many times as much."""
_STEP = 1_500


class Plan(NamedTuple):
    letter: str
    win_chance: float


class _Split(NamedTuple):
    """What a letter does to a set of candidates. Sets are bit sets."""

    letter: str
    missed: int
    groups: tuple[int, ...]
    """The candidates that have the letter, grouped by where it shows."""


class _OverBudget(Exception):
    pass


@dataclass
class Allowance:
    """The splits that several searches may examine between them."""

    left: int


def search(
    candidates: Sequence[tuple[str, int]], letters: str, lives: int, allowance: Allowance | None = None
) -> Work[Plan | None]:
    """The best of `letters`, the earliest on a tie, for weighted candidates. None if over budget."""
    budget = BUDGET * (_PATIENCE if len(candidates) <= _VERY_FEW else 1)
    if allowance:
        budget = min(budget, allowance.left)
    tree = _Search([weight for _, weight in candidates], lives, budget)
    everything = (1 << len(candidates)) - 1
    splits = [_split(letter, [word for word, _ in candidates]) for letter in letters]
    try:
        cost, letter = yield from tree.best(everything, lives, splits)
    except _OverBudget:
        return None
    finally:
        if allowance:
            allowance.left -= tree.spent
    lost = cost // tree.loss
    sure = next((split.letter for split in splits if not split.missed), "")  # free, so never worse
    return Plan(sure or letter, 1 - lost / tree.weight(everything))


def _split(letter: str, words: list[str]) -> _Split:
    groups: dict[tuple[int, ...], int] = {}
    for bit, word in enumerate(words):
        places = tuple(place for place, char in enumerate(word) if char == letter) if letter in word else ()
        groups[places] = groups.get(places, 0) | 1 << bit
    return _Split(letter, groups.pop((), 0), tuple(groups.values()))


class _Search:
    """A cost is the weighted total of misses, plus `loss` for each unit of weight that is lost."""

    def __init__(self, weights: list[int], lives: int, budget: int) -> None:
        self.loss = sum(weights) * lives + 1  # more than all the misses together
        self._word_weights = weights
        self._weights: dict[int, int] = {0: 0}
        self._costs: dict[tuple[int, int], int] = {}
        self._budget = budget
        self.spent = 0
        self._pause = _STEP

    def weight(self, words: int) -> int:
        if (weight := self._weights.get(words)) is None:
            last = words.bit_length() - 1
            weight = self._weights[words] = self._word_weights[last] + self.weight(words ^ 1 << last)
        return weight

    def best(self, words: int, lives: int, splits: list[_Split]) -> Work[tuple[int, str]]:
        """The least cost of finishing, and the letter that achieves it."""
        self.spent += len(splits)
        if self.spent > self._pause:
            if self.spent > self._budget:
                raise _OverBudget
            self._pause += _STEP
            yield self.spent / self._budget
        splits = self._narrow(splits, words)
        best, letter = self.weight(words) * 2 * self.loss if splits else 0, ""
        for split in splits:
            cost = self.weight(split.missed)
            if cost >= best:  # the later letters miss at least as often
                break
            for group in (split.missed, *split.groups):
                cost += yield from self._cost(group, lives - (group == split.missed), splits)
                if cost >= best:
                    break
            else:
                best, letter = cost, split.letter
            if not split.missed:  # a letter that cannot miss tells something for nothing
                break
        return best, letter

    def _cost(self, words: int, lives: int, splits: list[_Split]) -> Work[int]:
        if not lives:
            return self.weight(words) * self.loss
        if words.bit_count() < 2:
            return 0
        key = words, min(lives, words.bit_count())  # each miss rules a word out, so more lives are no use
        if key not in self._costs:
            self._costs[key], _ = yield from self.best(words, lives, splits)
        return self._costs[key]

    def _narrow(self, splits: list[_Split], words: int) -> list[_Split]:
        """One letter for each distinct way to divide these words, the least likely to miss first."""
        useful: dict[tuple[int, ...], _Split] = {}
        for letter, missed, groups in splits:
            if (missed := missed & words) != words:
                parts = tuple([part for group in groups if (part := group & words)])
                if parts[0] != words and parts not in useful:
                    useful[parts] = _Split(letter, missed, parts)
        return sorted(useful.values(), key=lambda split: self.weight(split.missed))
