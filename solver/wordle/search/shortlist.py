"""Chooses the few guesses worth searching, out of thousands.

Words are codes here (see index.py), and a set of candidates is a tuple of codes, heaviest first.
"""

from bisect import insort
from collections.abc import Generator, Iterable, Sequence
from functools import reduce
from itertools import compress, filterfalse, islice
from math import log2
from operator import and_, or_

from solver.wordle.index import Index, code, features
from solver.wordle.search.bitsets import highest_first, members, tally
from solver.wordle.search.families import Family, at_risk, by_pattern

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
"""The work between two yields, counted in words looked at: a little under a millisecond."""

_LIKELY = 4
"""The likeliest word is the likely answer if it has one chance in so many, or on the last turn."""

_WARY = 4
"""With so many turns left in hard mode, the estimate looks for traps. With fewer, the search meets them."""

_SIFTED = 32
"""With so many words for each guess that it would keep, a sifting on the heaviest quarter comes first."""

_FEW_LEGAL = 2
"""Up to so many legal guesses for each that is wanted, it is quicker to take them all than to choose."""

_PAIR_WORK, _NEW_PAIR_WORK, _TALLY_WORK, _NAME_WORK = 3, 20, 35, 14
_MOST_PAIRS, _MOST_SETS = 8000, 300  # of about 1.2 kB and 16 kB each
_NO_CEILING = 1 << 200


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
        self._tallies: dict[tuple[Codes, bool], list[int]] = {}
        self._families: dict[tuple[Codes, int], list[Family]] = {}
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
        if legal.bit_count() <= _FEW_LEGAL * most:
            places, most = members(legal), legal.bit_count()
        else:
            places = highest_first((yield from self._promise(words, len(words) <= pair_limit)), legal)
        some, every = reduce(or_, words), reduce(and_, words)
        # A feature of every candidate tells nothing, but in hard mode it binds the later guesses.
        found = self._unalike(places, some if self.hard else some ^ every, most)
        if self.due(len(words) + 40):
            yield
        return list(found.values())

    def _unalike(self, places: Iterable[int], telling: int, most: int) -> dict[int, int]:
        """The first guesses at these places in the index, by which of the telling features they have."""
        found: dict[int, int] = {}
        for name in map(self.index.words.__getitem__, islice(places, 4 * most)):
            self._work += _NAME_WORK
            guess = code(name)
            self.names[guess] = name
            found.setdefault(guess & telling, guess)
            if len(found) == most:
                break
        return found

    def _promise(self, words: Codes, exact: bool) -> Generator[None, None, list[int]]:
        """Every guess's points, as `tally` gives them."""
        if (words, exact) not in self._tallies:
            if len(self._tallies) >= _MOST_SETS:
                self._tallies.clear()
            points = (yield from self._by_separation(words)) if exact else self._by_coverage(words)
            self._tallies[words, exact] = tally(points)
            self._work += _TALLY_WORK * len(points)
        return self._tallies[words, exact]

    def ordered(
        self, guesses: Iterable[int], words: Codes, turns: int, most: int
    ) -> Generator[None, None, list[int]]:
        """The `most` guesses with the lowest estimates, lowest first. Equal ones keep their order."""
        guesses, kept = list(dict.fromkeys(guesses)), 2 * most + 3
        if len(words) > _SIFTED * kept and len(guesses) > 2 * kept and turns != LATE:
            guesses = yield from self._leaders(guesses, words[: len(words) // 4], turns, kept)
        families = (yield from self._families_of(words, turns)) if self.hard and turns >= _WARY else []
        return (yield from self._leaders(guesses, words, turns, most, families))

    def _leaders(
        self, guesses: list[int], words: Codes, turns: int, most: int, families: Sequence[Family] = ()
    ) -> Generator[None, None, list[int]]:
        """An estimate is roughly what a guess and the later ones cost, less two guesses a word.

        This is the search's inner loop. The heaviest words come first, so most guesses soon fall behind.
        """
        weighted = [(word, self.weight[word]) for word in words]
        extra = _LAST_CHANCE if turns == LATE else _CROWDING
        if len(words) > len(extra):
            extra = extra + extra[-1:] * len(words)
        hits, ceiling = dict(weighted), _NO_CEILING
        leaders: list[tuple[int, int, int]] = []
        for order, guess in enumerate(guesses):
            estimate = -UNIT * hits.get(guess, 0)
            if estimate >= ceiling:
                continue
            places: dict[int, int] = {}
            for word, weight in weighted:
                marks = word & guess
                if marks in places:
                    places[marks] = place = places[marks] + 1
                    estimate += weight * extra[place]
                    if estimate >= ceiling:
                        break
                else:
                    places[marks] = 0
            else:
                if families:
                    estimate += LOSS_PRICE * at_risk(guess, families, turns)
                    self._work += 2 * sum(map(len, families))
                insort(leaders, (estimate, order, guess))
                if len(leaders) >= most:
                    del leaders[most:]
                    ceiling = leaders[-1][0]
            if self.due(len(words) + 5):
                yield
        return [guess for _, _, guess in leaders]

    def _families_of(self, words: Codes, turns: int) -> Generator[None, None, list[Family]]:
        """Those that are large enough to use up the turns."""
        if (words, turns) not in self._families:
            if len(self._families) >= _MOST_SETS:
                self._families.clear()
            named = {self.names[word]: (word, self.weight[word]) for word in words}
            large = by_pattern(named, least=turns - 1).values()
            self._families[words, turns] = [[named[name] for name in family] for family in large]
            if self.due(12 * len(words)):
                yield
        return self._families[words, turns]

    def legal_after(self, legal: int, marks: int) -> int:
        """Hard mode asks a guess to keep every feature that has been confirmed."""
        return reduce(and_, map(self.index.having.__getitem__, members(marks)), legal)

    def _by_separation(self, words: Codes) -> Generator[None, None, list[tuple[int, int]]]:
        """A guess earns the weight of each word that it parts from all heavier ones.

        That is exactly what it wins with one guess to follow, and it sets the floor of its cost.
        """
        points, apart = [], self._apart
        for place, word in enumerate(words[1:], 1):
            pairs = [apart.get(word ^ other) or self._telling_apart(word, other) for other in words[:place]]
            points.append((reduce(and_, pairs), self.weight[word]))
            if self.due(_PAIR_WORK * place):
                yield
        return points

    def _telling_apart(self, first: int, second: int) -> int:
        """The guesses that get other marks from one word than from the other."""
        if len(self._apart) >= _MOST_PAIRS:
            self._apart.clear()
        guesses = self.index.having_any(self._features_of(first) ^ self._features_of(second))
        self._apart[first ^ second] = guesses
        self._work += _NEW_PAIR_WORK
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
        self._work += 12 * len(sample) + 300
        whole, points = total**2, []
        for bits, part in compress(zip(self.index.having, held, strict=True), held):
            if amount := 128 * part * (total - part) // whole:
                points.append((bits, amount))
        return points
