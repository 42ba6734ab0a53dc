"""Fixed pairs of starting words: the second is played whatever the first one shows, unless that wins."""

from collections import Counter
from collections.abc import Generator
from itertools import islice
from typing import NamedTuple

from solver.wordle.adviser import Adviser
from solver.wordle.book import GLANCE
from solver.wordle.game import Game
from solver.wordle.index import code, features
from solver.wordle.rules import Rules
from solver.wordle.search.bitsets import highest_first, tally
from solver.wordle.search.lookahead import GUESS
from solver.wordle.search.position import Position
from solver.wordle.search.shortlist import Codes

PARTNERS = 3
_ESTIMATED, _SEARCHED = 120, 5
"""So many partners pass the first test, by letter coverage, and the second, by the groups that they make."""
_BATCH = 300


class Pair(NamedTuple):
    first: str
    second: str
    expected_guesses: float
    """These two and the later ones, which are the best found."""
    win_chance: float | None
    hard_mode_chance: float
    """That hard mode would accept the second word. The other figures are for normal mode."""


def rate_pair(adviser: Adviser, first: str, second: str, given: str = "") -> Generator[None, None, Pair]:
    opening = _Opening((yield from _start(adviser, given)), first)
    return (yield from opening.rate(second))[1]


def best_partners(adviser: Adviser, first: str, given: str = "") -> Generator[None, None, list[Pair]]:
    """The best pairs found that start with this word, best first."""
    opening = _Opening((yield from _start(adviser, given)), first)
    rated = []
    for second in (yield from opening.promising())[:_SEARCHED]:
        rated.append((yield from opening.rate(second)))
    return [pair for _, pair in sorted(rated)[:PARTNERS]]


def _start(adviser: Adviser, given: str) -> Generator[None, None, Position]:
    """`given` is the first letter, where the game gives it."""
    position = yield from adviser.position(Game(rules=Rules(adviser.lexicon.length, first=given)))
    assert position, "a lexicon has an answer"
    yield
    return position


class _Opening:
    """The groups that a first word makes of all the candidates."""

    def __init__(self, position: Position, first: str) -> None:
        self._position, self._first = position, first
        self._weight = position.shortlister.weight
        groups: dict[int, list[int]] = {}
        opener = code(first)
        for word in position.codes:
            groups.setdefault(word & opener, []).append(word)
        groups.pop(opener, None)
        self._groups: dict[int, Codes] = {marks: tuple(words) for marks, words in groups.items()}

    def rate(self, second: str) -> Generator[None, None, tuple[int, Pair]]:
        """The pair's cost, and its figures."""
        position, guess, total = self._position, code(second), sum(self._position.weights)
        search, legal = position.search(GLANCE), position.legal | position.odd
        cost, accepted = GUESS * total, 0
        for marks, words in self._groups.items():
            cost += yield from search.cost_of(guess, words, position.turns - 1, legal)
            if guess & marks == marks:
                accepted += sum(map(self._weight.__getitem__, words))
        guesses, chance = position.outcome(cost)
        return cost, Pair(self._first, second, guesses, chance, accepted / total)

    def promising(self) -> Generator[None, None, list[str]]:
        """Partners that may be advised, the most promising first."""
        position, first = self._position, code(self._first)
        by_coverage = highest_first(tally((yield from self._coverage())), position.legal)
        seconds = {position.index.words[place] for place in islice(by_coverage, _ESTIMATED)} - {self._first}
        # Two guesses split the words as would one that had the features of both.
        both = {second: first | code(second) for second in sorted(seconds)}
        order = yield from position.shortlister.ordered(
            both.values(), position.codes, position.turns, len(both)
        )
        return sorted(both, key=lambda second: order.index(both[second]))

    def _coverage(self) -> Generator[None, None, list[tuple[int, int]]]:
        """The guesses that have each feature, and points for how evenly it divides each group."""
        points: Counter[int] = Counter()
        names = self._position.shortlister.names
        for words in self._groups.values():
            held: Counter[int] = Counter()
            for count, word in enumerate(words):
                if count % _BATCH == 0:
                    yield
                for feature in features(names[word]):
                    held[feature] += self._weight[word]
            total = sum(map(self._weight.__getitem__, words))
            points.update({feature: part * (total - part) // total for feature, part in held.items()})
        return [(self._position.index.having[feature], amount) for feature, amount in points.items()]
