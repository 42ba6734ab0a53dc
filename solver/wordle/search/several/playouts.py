"""Plays a game of several boards to its end, on sets of answers that it could have.

A playout does not count its wasted guesses, which are mostly luck. It adds up how far the estimate moved at
each choice. On average that is exactly the estimate's error, and it varies far less.
"""

from bisect import bisect_right
from collections.abc import Generator, Iterator
from itertools import accumulate, count
from math import isqrt
from typing import NamedTuple

from solver.wordle.search.lookahead import Breadth, Search, unpack
from solver.wordle.search.several.estimate import Boards, Estimator
from solver.wordle.search.shortlist import LOSS_PRICE, Codes

_NEARLY_SURE = 0.9
_TRIED, _PROBES = 3, 3
"""At each step of a playout: the candidates tried from each board, and the other guesses."""
_LAST_BOARD = Breadth(first=1, later=1, pair_limit=16)

_BITS = 32
_STRIDES = [isqrt(prime << 2 * _BITS) for prime in (2, 3, 5, 7, 11, 13, 17, 19)]
"""Multiples of these square roots, less their whole parts, cover all combinations more evenly than dice."""


class Result(NamedTuple):
    error: float
    """The guesses wasted beyond the estimate."""
    lost: float


def sampled_deals(estimator: Estimator, boards: Boards) -> Iterator[Codes]:
    """Sets of answers, one for each board: without end, by the words' weights, and the same every time."""
    totals = [list(accumulate(map(estimator.weight.__getitem__, words))) for words in boards]
    for number in count(1):
        answers = (
            words[bisect_right(running, number * stride % (1 << _BITS) * running[-1] >> _BITS)]
            for words, running, stride in zip(boards, totals, _STRIDES, strict=False)
        )
        yield tuple(answers)


class Player:
    """Follows the estimate, and remembers its choices, since playouts often meet."""

    def __init__(self, estimator: Estimator) -> None:
        self._estimator = estimator
        self._search = Search(estimator, _LAST_BOARD, LOSS_PRICE)
        self._groups: dict[tuple[Codes, int], dict[int, Codes]] = {}
        self._choices: dict[tuple[Boards, bool], tuple[int, float]] = {}
        self._endings: dict[tuple[Codes, int], Result] = {}

    def play(self, guess: int, boards: Boards, answers: Codes, turns: int) -> Generator[None, None, Result]:
        error = 0.0
        while True:
            (boards, answers), turns = self.after(guess, boards, answers), turns - 1
            if self._estimator.due(8 * len(boards) + 15):
                yield
            if turns < len(set(answers)):
                return Result(error, 1.0)
            if all(len(words) == 1 for words in boards):
                return Result(error, 0.0)
            if len(boards) == 1:
                ending = self._endings.get((boards[0], turns)) or (yield from self._end(boards[0], turns))
                return Result(error + ending.error, ending.lost)
            guess, change = yield from self.choose(boards, must_hit=turns <= len(boards))
            error += change

    def after(self, guess: int, boards: Boards, answers: Codes) -> tuple[Boards, Codes]:
        """The boards that the guess leaves unsolved, and their answers."""
        pairs = zip(boards, answers, strict=True)
        left = tuple(self._group(words, guess, answer) for words, answer in pairs if answer != guess)
        return left, tuple(answer for answer in answers if answer != guess)

    def _group(self, words: Codes, guess: int, answer: int) -> Codes:
        if len(words) == 1:
            return words
        groups = self._groups.get((words, guess))
        if groups is None:
            groups = self._groups[words, guess] = {}
            for word in words:
                groups[word & guess] = (*groups.get(word & guess, ()), word)
        return groups[answer & guess]

    def choose(self, boards: Boards, must_hit: bool) -> Generator[None, None, tuple[int, float]]:
        """A guess, and how far it moves the estimate."""
        if known := self._choices.get((boards, must_hit)):
            return known
        estimator = self._estimator
        surest = max(boards, key=estimator.lead)
        guesses, lead = [surest[0]], estimator.lead(surest)
        if lead < _NEARLY_SURE:
            least = lead * (0.9 if must_hit else 0.5)
            guesses = [
                word
                for words in boards
                for word in words[:_TRIED]
                if estimator.lead(words) * estimator.weight[word] >= least * estimator.weight[words[0]]
            ]
        wastes = yield from estimator.ranked(guesses, boards)
        # A guess that cannot be an answer wastes one at least.
        if lead < _NEARLY_SURE and not must_hit and min(wastes.values()) > 1:
            wastes |= yield from estimator.ranked(
                (yield from estimator.shared_probes(boards, _PROBES)), boards
            )
        guess = min(wastes, key=wastes.__getitem__)
        choice = self._choices[boards, must_hit] = guess, wastes[guess] - estimator.waste_now(boards)
        return choice

    def _end(self, words: Codes, turns: int) -> Generator[None, None, Result]:
        """The last board goes to the search for one board, which averages over all its candidates."""
        estimator = self._estimator
        cost = yield from self._search.cost_of_best(words, turns, estimator.index.probes)
        (guesses, lost), total = unpack(cost, LOSS_PRICE), sum(map(estimator.weight.__getitem__, words))
        ending = Result(guesses / total - 1 - estimator.waste_now((words,)), lost / total)
        self._endings[words, turns] = ending
        return ending
