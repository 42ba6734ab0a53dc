"""The search for several boards that have few words left: every outcome of every guess that it tries.

It chooses each later guess just as it chooses the first, so its figures are what following the advice gives.
As on one board, a lost game counts one guess more than the turns allow.
"""

from collections.abc import Generator
from itertools import product
from math import inf, prod
from typing import NamedTuple

from solver.wordle.search.lookahead import Breadth, Search, unpack
from solver.wordle.search.passes import Advice, Suggestion
from solver.wordle.search.several.estimate import Boards, Estimator
from solver.wordle.search.shortlist import LOSS_PRICE, Codes

_LIKELIEST, _PROBES, _TRIED = 5, 24, 4
"""At each step the estimate ranks so many words of each board and so many others. The best of each kind are
tried."""
_LAST_BOARD = Breadth(first=1, later=3, pair_limit=30)
_TIE = 1e-9


class Prospect(NamedTuple):
    guesses: float
    lost: float = 0

    @property
    def cost(self) -> float:
        return self.guesses + LOSS_PRICE * self.lost


def fewest_guesses(boards: Boards) -> int:
    """Boards that share a word may both be solved by it."""
    apart, seen = 0, set[int]()
    for words in boards:
        apart += seen.isdisjoint(words)
        seen.update(words)
    return apart


class Endgame:
    def __init__(self, estimator: Estimator) -> None:
        self._estimator = estimator
        self._search = Search(estimator, _LAST_BOARD, LOSS_PRICE)
        self._known: dict[tuple[Boards, int], Prospect] = {}

    def advice(self, boards: Boards, turns: int, most: int) -> Generator[None, None, Advice]:
        """The first guess is the one that `_prospect` counts on. The runners-up are extra work."""
        best, prospect = yield from self._choice(boards, turns)
        others: dict[int, Prospect] = {}
        if most > 1:
            guesses = _certain(boards) or (yield from self._answers(boards, turns))
            if not _certain(boards) and turns > len(boards):
                guesses += yield from self._probes(boards)
            for guess in dict.fromkeys(guesses):
                if guess != best:
                    others[guess] = yield from self._after(guess, boards, turns)
        ranked = [(best, prospect), *sorted(others.items(), key=lambda item: round(item[1].cost, 9))]
        return tuple(
            Suggestion(self._estimator.names[guess], round(guesses, 9), round(1 - lost, 9))
            for guess, (guesses, lost) in ranked[:most]
        )

    def _prospect(self, boards: Boards, turns: int) -> Generator[None, None, Prospect]:
        if (boards, turns) not in self._known:
            needed = fewest_guesses(boards)
            if turns < needed:
                prospect = Prospect(turns + 1, lost=1)
            elif all(len(words) == 1 for words in boards):
                prospect = Prospect(needed)
            elif len(boards) == 1:
                cost = yield from self._search.cost_of_best(boards[0], turns, self._estimator.index.probes)
                total = self._estimator.total(boards[0])
                prospect = Prospect(*(part / total for part in unpack(cost, LOSS_PRICE)))
            else:
                _, prospect = yield from self._choice(boards, turns)
            self._known[boards, turns] = prospect
        return self._known[boards, turns]

    def _choice(self, boards: Boards, turns: int) -> Generator[None, None, tuple[int, Prospect]]:
        guesses = _certain(boards)[:1] or (yield from self._answers(boards, turns))
        best = yield from self._cheapest(guesses, boards, turns, (0, Prospect(inf)))
        needed = fewest_guesses(boards)  # a guess that cannot be an answer takes one more than these
        if not _certain(boards) and turns > len(boards) and best[1].cost > needed + 1:
            best = yield from self._cheapest((yield from self._probes(boards)), boards, turns, best)
        return best

    def _cheapest(
        self, guesses: list[int], boards: Boards, turns: int, best: tuple[int, Prospect]
    ) -> Generator[None, None, tuple[int, Prospect]]:
        for guess in guesses:
            prospect = yield from self._after(guess, boards, turns, ceiling=best[1].cost)
            if prospect.cost < best[1].cost - _TIE:
                best = guess, prospect
        return best

    def _answers(self, boards: Boards, turns: int) -> Generator[None, None, list[int]]:
        """With no turn to spare, the likeliest are tried too."""
        sayable = [self._estimator.sayable(words, turns - len(boards) + 1) for words in boards]
        words = dict.fromkeys(word for words in sayable for word in words[:_LIKELIEST])
        ranked = list((yield from self._estimator.ranked(words, boards)))[:_TRIED]
        return list(dict.fromkeys(ranked + [words[0] for words in boards if turns <= len(boards)]))

    def _probes(self, boards: Boards) -> Generator[None, None, list[int]]:
        probes = yield from self._estimator.shared_probes(boards, _PROBES)
        return list((yield from self._estimator.ranked(probes, boards)))[:_TRIED]

    def _after(
        self, guess: int, boards: Boards, turns: int, ceiling: float = inf
    ) -> Generator[None, None, Prospect]:
        """Of playing this guess now. It stops short once its cost is known to reach the ceiling."""
        guesses, lost = 1.0, 0.0
        for outcome in product(*(self._outcomes(words, guess) for words in boards)):
            left = tuple(words for words, _ in outcome if words)
            chance = prod(share for _, share in outcome)
            later = self._known.get((left, turns - 1)) or (yield from self._prospect(left, turns - 1))
            guesses, lost = guesses + chance * later.guesses, lost + chance * later.lost
            if self._estimator.due(10 * len(boards) + 15):
                yield
            if guesses + LOSS_PRICE * lost >= ceiling:
                break
        return Prospect(guesses, lost)

    def _outcomes(self, words: Codes, guess: int) -> list[tuple[Codes, float]]:
        """Each group that the guess makes of one board, and its chance. The group that wins is empty."""
        groups: dict[int, Codes] = {}
        for word in words:
            groups[word & guess] = (*groups.get(word & guess, ()), word)
        total = self._estimator.total
        return [
            (() if marks == guess else group, total(group) / total(words)) for marks, group in groups.items()
        ]


def _certain(boards: Boards) -> list[int]:
    """A board's only word must be played some time, and tells most about the others now."""
    return [words[0] for words in boards if len(words) == 1]
