"""Look-ahead: what a guess costs if the best guesses found are played after it.

Cost is the weighted total of guesses over the candidates, plus a price for the weight that is lost. A lost
game counts one guess more than the turns allow. Only a shortlist is tried at each step, so a cost belongs
to a real strategy and is an upper bound on the best one.

The guesses are chosen as the advice will choose them when that turn comes, so that the figures come true.

Every function here has the same contract. It takes a ceiling. A result below the ceiling is the cost; any
other result says only that the cost is not below the ceiling.
"""

from collections.abc import Generator
from typing import NamedTuple

from solver.wordle.search.shortlist import LATE, Codes, Shortlister

Costing = Generator[None, None, int]

GUESS = 1 << 32
"""The cost of one guess for one unit of weight. The digits below it count the weight lost."""

NO_CEILING = 1 << 200
_MOST_CACHED = 100_000
_ENDGAME = 3
_FEW = 11
"""Among this few words, a candidate is often so good that no other guess needs a look."""
_ODD_GAIN = 1000
"""Before the last two turns, an odd word is played only if it saves one game in this many."""


class Breadth(NamedTuple):
    """How widely one pass of the search looks."""

    first: int
    """The guesses tried for the move being advised."""
    later: int
    """The guesses tried at each later step."""
    pair_limit: int
    """Up to this many candidates, all guesses are compared exactly; above it, by letter coverage."""


def unpack(cost: int, loss_price: int) -> tuple[int, int]:
    """A cost's two parts: the weighted total of guesses, and the weight lost."""
    priced, lost = divmod(cost, GUESS)
    return priced - lost * loss_price, lost


def worth_an_odd_word(saved: int, total: int, turns: int) -> bool:
    """Whether saving so much of the total weight from a loss justifies a word that few people know."""
    return saved > 0 and (turns <= LATE or saved * _ODD_GAIN >= total)


class Search:
    def __init__(self, shortlister: Shortlister, breadth: Breadth, loss_price: int) -> None:
        self.shortlister, self.breadth = shortlister, breadth
        self._loss = loss_price * GUESS + 1
        self._known: dict[tuple[Codes, int, int], tuple[int, bool]] = {}

    def cost_of(self, guess: int, words: Codes, turns: int, legal: int, ceiling: int = NO_CEILING) -> Costing:
        """The cost of playing this guess now."""
        groups: dict[int, list[int]] = {}
        for word in words:
            groups.setdefault(word & guess, []).append(word)
        if self.shortlister.due(4 * len(words) + 10):
            yield
        weight = self.shortlister.weight
        cost = GUESS * sum(map(weight.__getitem__, words))
        unsettled = []
        groups.pop(guess, None)
        for marks, group in groups.items():
            if len(group) == 1 and turns > 1:
                cost += GUESS * weight[group[0]]
            else:
                floor = self._floor(group, turns - 1)
                cost += floor
                if len(group) > 2 and turns > 2:
                    unsettled.append((floor, marks, tuple(group)))
        # The heaviest groups stand furthest above their floors, so they reach the ceiling soonest.
        for floor, marks, rest in sorted(unsettled, reverse=True):
            if cost >= ceiling:
                break
            allowed = self.shortlister.legal_after(legal, marks) if self.shortlister.hard else legal
            cost += (yield from self._best(rest, turns - 1, allowed, ceiling - cost + floor)) - floor
        return cost

    def cost_of_best(self, words: Codes, turns: int, legal: int) -> Costing:
        """The cost of following the advice from here."""
        if len(words) > 2 and turns > 1:
            return (yield from self._best(words, turns, legal, NO_CEILING))
        return self._floor(words, turns)

    def _floor(self, words: list[int] | Codes, turns: int) -> int:
        """At best the heaviest word takes one guess and the rest two. Exact for two words or one turn."""
        weight = self.shortlister.weight
        heaviest = weight[words[0]]
        rest = sum(map(weight.__getitem__, words)) - heaviest if len(words) > 1 else 0
        if turns > 1:
            return GUESS * (heaviest + 2 * rest)
        if turns == 1:
            return GUESS * (heaviest + 2 * rest) + self._loss * rest
        return (GUESS + self._loss) * (heaviest + rest)

    def _best(self, words: Codes, turns: int, legal: int, ceiling: int) -> Costing:
        """The cost of the best guess found for three or more words, with two or more turns."""
        key = words, turns, legal if self.shortlister.hard else 0
        cost, exact = self._known.get(key, (0, False))
        if not exact and cost < ceiling:
            if len({word & words[0] for word in words}) == len(words) and (
                self.shortlister.sayable(words, turns)[0] == words[0]
            ):
                return self._floor(words, turns)  # the heaviest word tells all the others apart
            if turns == LATE:
                cost, exact = (yield from self._win_most(words, legal)), True
            else:
                cost = yield from self._try_shortlist(words, turns, legal, ceiling)
            if len(self._known) >= _MOST_CACHED:
                self._known.clear()
            self._known[key] = cost, exact or cost < ceiling
        return cost

    def _try_shortlist(self, words: Codes, turns: int, legal: int, ceiling: int) -> Costing:
        shortlister, width, best = self.shortlister, self.breadth.later, ceiling
        if turns <= _ENDGAME:
            width += 2  # games are lost here, and one more idea often saves them
        likely = yield from shortlister.ordered(
            shortlister.sayable(words, turns)[: 8 + 3 * width], words, turns, width
        )
        if len(words) <= _FEW:
            best = min(best, (yield from self.cost_of(likely[0], words, turns, legal, best)))
        # A guess that cannot be the answer costs every word two guesses or more.
        total = sum(map(shortlister.weight.__getitem__, words))
        if best > 2 * GUESS * total:
            probes = yield from self._probes(words, legal & shortlister.preferred, width)
            likely = yield from shortlister.ordered(likely + probes, words, turns, width)
        for guess in likely:
            if len({word & guess for word in words}) > 1:
                best = min(best, (yield from self.cost_of(guess, words, turns, legal, best)))
        lost = best % GUESS
        if (
            best < ceiling
            and worth_an_odd_word(lost, total, turns)
            and (odd := legal & ~shortlister.preferred)
        ):
            probes = yield from self._probes(words, odd, width)
            for guess in (yield from shortlister.ordered(probes, words, turns, width)):
                cost = yield from self.cost_of(guess, words, turns, legal, best)
                if cost < best and worth_an_odd_word(lost - cost % GUESS, total, turns):
                    best = cost
        return best

    def _win_most(self, words: Codes, legal: int) -> Costing:
        """With two turns left the choice goes by the late price of a loss, whatever this search's price is.

        So no ceiling can cut it short. The order of the shortlist is exact here, and its first is played.
        """
        shortlister, width = self.shortlister, self.breadth.later
        guesses = list(shortlister.sayable(words, LATE)[: 14 + 3 * width])
        for among in (0, legal & shortlister.preferred, legal & ~shortlister.preferred):
            if among:
                guesses += yield from self._probes(words, among, 2)
            guesses = yield from shortlister.ordered(guesses, words, LATE, 1)
            if len({word & guesses[0] for word in words}) == len(words):
                break
        return (yield from self.cost_of(guesses[0], words, LATE, legal))

    def _probes(self, words: Codes, among: int, width: int) -> Generator[None, None, list[int]]:
        pair_limit = self.breadth.pair_limit
        most = 4 + 2 * width if len(words) <= pair_limit else 20 + 12 * width
        return self.shortlister.probes(words, among, most, pair_limit)
