"""Chooses the few guesses worth searching, out of thousands.

Words are codes here (see index.py), and a set of candidates is a tuple of codes, heaviest first.
"""

from collections import defaultdict
from collections.abc import Generator, Iterable, Iterator, Sequence
from functools import reduce
from itertools import filterfalse, islice, repeat
from math import log2
from operator import and_, mul, or_

from solver.wordle.index import Index, code, features
from solver.wordle.search.bitsets import highest_first, members, tally

Codes = tuple[int, ...]

UNIT = 100
"""Estimates count hundredths of a guess. Whole numbers give every device the same order."""

_CROWDING = [0] + [round(UNIT * (1 + 0.19 * log2(place))) for place in range(1, 256)]
"""The extra guesses that a word needs, by its place in its group. The heaviest is tried next: none."""

LOSS_PRICE, LATE_LOSS_PRICE, LATE = 100, 10_000, 2
"""What a lost game costs, in guesses. With two turns or fewer, in effect only winning counts."""

_LAST_CHANCE = [0] + [UNIT * (LATE_LOSS_PRICE + 1)] * 255
"""The same when only one guess follows: all but the heaviest of a group are lost."""

TICK = 5000
"""The work between two yields, counted in words looked at: about a millisecond."""

_LIKELY = 4
"""The likeliest word is the likely answer if it has one chance in so many, or on the last turn."""

_PAIR_WORK, _TALLY_WORK = 12, 60
_MOST_PAIRS = 8000  # of about 1.2 kB each


def estimate(guess: int, words: Codes, weights: Sequence[int], extra: list[int] = _CROWDING) -> int:
    """Roughly what this guess and the later ones cost, in weighted hundredths of a guess, less two a word."""
    if len(words) > len(extra):
        extra = extra + extra[-1:] * len(words)
    # Each group hands out the extras in turn. This is the search's inner loop, and so it stays in C.
    groups: dict[int, Iterator[int]] = defaultdict(extra.__iter__)
    total: int = sum(map(mul, weights, map(next, map(groups.__getitem__, map(and_, words, repeat(guess))))))
    return total - UNIT * weights[words.index(guess)] if guess in groups else total


def crowding(weights: Sequence[int]) -> float:
    """Roughly the guesses that a group needs beyond one, from its weights, heaviest first."""
    return (
        sum(weight * _CROWDING[min(place, 255)] for place, weight in enumerate(weights)) / sum(weights) / UNIT
    )


class Shortlister:
    """Knows one position's candidates, and counts the work done on them."""

    def __init__(self, index: Index, codes: dict[str, int], hard: bool, everyday: bool = False) -> None:
        self.index, self.hard = index, hard
        self.preferred = index.everyday if everyday else -1
        """The guesses that may be advised only to test letters. The others are *odd*."""
        self.names = {bits: word for word, bits in codes.items()}
        self.weight = {bits: index.lexicon.weights[word] for word, bits in codes.items()}
        lexicon = index.lexicon
        self._shy = {codes[word] for word in codes.keys() & (lexicon.embarrassing | lexicon.offensive)}
        self._features: dict[int, frozenset[int]] = {}
        self._apart: dict[int, int] = {}
        self._work = 0

    def due(self, work: int) -> bool:
        """Count some work, and say whether it is time to yield."""
        self._work += work
        if self._work < TICK:
            return False
        self._work -= TICK
        return True

    def sayable(self, words: Codes, turns: int) -> Codes:
        """The candidates that may be advised. An embarrassing one must be the likely answer."""
        if self._shy.isdisjoint(words):
            return words
        decent = tuple(filterfalse(self._shy.__contains__, words[1:]))
        first, total = words[0], sum(map(self.weight.__getitem__, words))
        if first in self._shy and decent and turns > 1 and self.weight[first] * _LIKELY < total:
            return decent
        return (first, *decent)

    def probes(
        self, words: Codes, legal: int, most: int, pair_limit: int
    ) -> Generator[None, None, list[int]]:
        """The legal guesses that promise most, candidates or not, with no two that act alike."""
        if len(words) <= pair_limit:
            points = yield from self._by_separation(words)
        else:
            points = self._by_coverage(words)
        if self.due(_TALLY_WORK * len(points) + 10 * most):
            yield
        some, every = reduce(or_, words), reduce(and_, words)
        # A feature of every candidate tells nothing, but in hard mode it binds the later guesses.
        telling = some if self.hard else some ^ every
        found: dict[int, int] = {}
        for place in islice(highest_first(tally(points), legal), 4 * most):
            name = self.index.words[place]
            guess = code(name)
            self.names[guess] = name
            found.setdefault(guess & telling, guess)
            if len(found) == most:
                break
        return list(found.values())

    def ordered(self, guesses: Iterable[int], words: Codes, turns: int) -> Generator[None, None, list[int]]:
        """The guesses by rising estimate. Equal ones keep their order."""
        weights = [self.weight[word] for word in words]
        extra = _LAST_CHANCE if turns == LATE else _CROWDING
        estimates = {}
        for guess in guesses:
            estimates[guess] = estimate(guess, words, weights, extra)
            if self.due(len(words) + 5):
                yield
        return sorted(estimates, key=estimates.__getitem__)

    def legal_after(self, legal: int, marks: int) -> int:
        """Hard mode asks a guess to keep every feature that has been confirmed."""
        return reduce(and_, map(self.index.having.__getitem__, members(marks)), legal)

    def _by_separation(self, words: Codes) -> Generator[None, None, list[tuple[int, int]]]:
        """A guess earns the weight of each word that it parts from all heavier ones.

        That is exactly what it wins with one guess to follow, and it sets the floor of its cost.
        """
        points = []
        for place, word in enumerate(words[1:], 1):
            parting = reduce(and_, [self._telling_apart(word, heavier) for heavier in words[:place]])
            points.append((parting, self.weight[word]))
            if self.due(_PAIR_WORK * place):
                yield
        return points

    def _telling_apart(self, first: int, second: int) -> int:
        """The guesses that get other marks from one word than from the other."""
        guesses = self._apart.get(first ^ second)
        if guesses is None:
            if len(self._apart) >= _MOST_PAIRS:
                self._apart.clear()
            guesses = self.index.having_any(self._features_of(first) ^ self._features_of(second))
            self._apart[first ^ second] = guesses
        return guesses

    def _features_of(self, word: int) -> frozenset[int]:
        if word not in self._features:
            self._features[word] = frozenset(features(self.names[word]))
        return self._features[word]

    def _by_coverage(self, words: Codes) -> list[tuple[int, int]]:
        """A guess earns more for each feature, the more evenly that feature divides the weight."""
        sample = words[:500]
        held = [0] * len(self.index.having)
        total = 0
        for word in sample:
            weight = self.weight[word]
            total += weight
            for feature in self._features_of(word):
                held[feature] += weight
        self._work += 5 * len(sample)
        points = (
            (bits, 128 * part * (total - part) // total**2)
            for bits, part in zip(self.index.having, held, strict=True)
        )
        return [(bits, amount) for bits, amount in points if amount]
