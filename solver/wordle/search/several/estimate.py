"""Estimates how many guesses a game of several boards will waste.

Each board needs the guess that solves it, so all that advice can save is *waste*: guesses that solve
nothing. A board here is its candidates, as codes, heaviest first. Solved boards are left out.
"""

from collections.abc import Generator, Iterable, Mapping, Sequence
from functools import reduce
from math import log2
from operator import and_, or_

from solver.wordle.search.bitsets import highest_first, tally
from solver.wordle.search.several.rates import RATES
from solver.wordle.search.shortlist import Codes, Shortlister

Boards = tuple[Codes, ...]
Rates = Mapping[int, Sequence[float]]
"""By the number of unsolved boards, the guesses wasted for each unit of each of the `Traits`."""
MOST_FITTED = 8
"""More boards than this waste about as much in all, and take too long to play out."""

_DEEPEST = 1024
_DEPTH = [round(log2(place), 3) if place else 0.0 for place in range(_DEEPEST)]
"""Rounded, so that every device has the same figures."""

_TWIN, _COUSIN = 4, 8
"""The most features that one of two words has and the other lacks, when one letter differs, and two."""

_POINTS = 160
"""Points for a guess saved, on the scale that `Shortlister` has for letter coverage."""
_PAIR_LIMIT = 14
_FREED_AT_ONCE = 3000


# Plain tuples, since a search keeps tens of thousands and the garbage collector passes over only those.
Traits = tuple[float, float, float, float, float]
"""Of one board, each as a chance:

- missed: that its answer is not its likeliest word;
- crowded: the same, with each word counted by the logarithm of its place;
- twin: that it differs from the likeliest by one letter, which other guesses seldom test;
- cousin: the same for two letters;
- doubt: zero once its word is certain. The estimate takes the product of all the boards' doubts."""
Split = tuple[float, Traits]
"""The chance that a guess solves a board, and the board's traits averaged over the other outcomes."""


def waste(boards: list[Traits], rates: Rates) -> float:
    if not boards:
        return 0.0
    fitted = min(len(boards), MOST_FITTED)
    per_miss, per_crowd, per_twin, per_cousin, stalled = rates[fitted]
    total = 0.0
    for missed, crowded, twin, cousin, doubt in boards:
        total += per_miss * missed + per_crowd * crowded + per_twin * twin + per_cousin * cousin
        stalled *= doubt
    return total * (fitted / len(boards)) + stalled


class Estimator(Shortlister):
    """Knows the candidates of all the boards, and counts the work done on them."""

    def __init__(self, one: Shortlister, codes: dict[str, int], rates: Rates = RATES) -> None:
        """`one` is any board's own, for its words and the guesses that it prefers."""
        super().__init__(one.index, codes, hard=False)
        self.preferred, self.rates = one.preferred, rates
        self._groups: dict[Codes, tuple[int, Traits]] = {}
        self._splits: dict[tuple[Codes, int], Split] = {}
        self._points: dict[Codes, list[tuple[int, int]]] = {}

    def forget(self) -> Generator[None, None, None]:
        """In steps, since freeing all that a search has kept would stall the page."""
        for kept in self._splits, self._groups:
            while kept:
                for _ in range(min(len(kept), _FREED_AT_ONCE)):
                    kept.popitem()
                yield

    def lead(self, words: Codes) -> float:
        """The chance of the likeliest word."""
        return self.weight[words[0]] / self._group(words)[0]

    def total(self, words: Codes) -> int:
        return self._group(words)[0]

    def traits(self, words: Codes) -> Traits:
        return self._group(words)[1]

    def waste_now(self, boards: Boards) -> float:
        return waste(list(map(self.traits, boards)), self.rates)

    def waste_with(self, guess: int, boards: Boards) -> float:
        """This guess, unless it solves a board, and the waste after it.

        The boards' marks are independent, so averaging each board alone gives the average over all outcomes.
        """
        splits = [self._split(words, guess) for words in boards]
        left = [traits for _, traits in splits]
        hits = later = 0.0
        for place, (hit, _) in enumerate(splits):
            if hit:
                hits += hit
                later += hit * waste(left[:place] + left[place + 1 :], self.rates)
        self._work += 12 * len(boards)
        return 1 - hits + (later + (1 - hits) * waste(left, self.rates) if hits < 1 else later / hits)

    def ranked(self, guesses: Iterable[int], boards: Boards) -> Generator[None, None, dict[int, float]]:
        """The waste with each guess, lowest first. Equal ones keep their order."""
        wastes = {}
        for guess in guesses:
            wastes[guess] = self.waste_with(guess, boards)
            if self.due(0):
                yield
        return {guess: wastes[guess] for guess in sorted(wastes, key=wastes.__getitem__)}

    def hit_chance(self, guess: int, boards: Boards) -> float:
        """On the board where it is highest."""
        return max(self._split(words, guess)[0] for words in boards)

    def _split(self, words: Codes, guess: int) -> Split:
        if known := self._splits.get((words, guess)):
            return known
        groups: dict[int, list[int]] = {}
        for word in words:
            groups.setdefault(word & guess, []).append(word)
        total, hit = self._group(words)[0], self.weight[guess] if guess in groups else 0
        missed = crowded = twin = cousin = doubt = 0.0
        for group in groups.values():
            if len(group) > 1:
                weight, traits = self._group(tuple(group))
                share = weight / (total - hit)
                missed += share * traits[0]
                crowded += share * traits[1]
                twin += share * traits[2]
                cousin += share * traits[3]
                doubt += share * traits[4]
        self._work += 2 * len(words) + 15
        split = self._splits[words, guess] = hit / total, (missed, crowded, twin, cousin, doubt)
        return split

    def _group(self, words: Codes) -> tuple[int, Traits]:
        if known := self._groups.get(words):
            return known
        first, missed, twin, cousin, crowded = words[0], 0, 0, 0, 0.0
        for place in range(1, len(words)):
            weight, apart = self.weight[words[place]], (words[place] ^ first).bit_count()
            missed += weight
            crowded += weight * _DEPTH[place if place < _DEEPEST else -1]
            if apart <= _TWIN:
                twin += weight
            elif apart <= _COUSIN:
                cousin += weight
        self._work += 3 * len(words) + 8
        total = self.weight[first] + missed
        sure = self.weight[first] / total
        traits = missed / total, crowded / total, twin / total, cousin / total, 1 - sure * sure * sure
        self._groups[words] = total, traits
        return total, traits

    def shared_probes(self, boards: Boards, most: int) -> Generator[None, None, list[int]]:
        """As `probes`, for all the boards at once."""
        points, telling = [], 0
        for words in boards:
            points += yield from self._points_for(words)
            telling |= reduce(or_, words) ^ reduce(and_, words)
        if self.due(25 * len(points)):
            yield
        places = highest_first(tally(points), self.index.probes & self.preferred)
        found = self._unalike(places, telling, most)
        return [guess for tells, guess in found.items() if tells]

    def _points_for(self, words: Codes) -> Generator[None, None, list[tuple[int, int]]]:
        if words not in self._points:
            total = self._group(words)[0]
            heavy = tuple(word for word in words if self.weight[word] * _POINTS >= total)
            if 0 < len(heavy) <= _PAIR_LIMIT:
                parted = yield from self._by_separation(heavy)
                self._points[words] = [(guesses, _POINTS * weight // total) for guesses, weight in parted]
            else:
                self._points[words] = self._by_coverage(words)
                yield
        return self._points[words]
