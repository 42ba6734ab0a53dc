"""The best next guesses: wider and wider passes, for as long as they may change the result."""

from collections.abc import Generator, Iterable, Iterator
from math import inf
from typing import NamedTuple

from solver.wordle.search.lookahead import GUESS, NO_CEILING, Breadth, Search
from solver.wordle.search.position import Position
from solver.work import Drafts

SUGGESTIONS = 3


class Effort(NamedTuple):
    passes: tuple[Breadth, ...]
    budget: int
    """The ticks (see shortlist.py) after which no new work starts."""
    when_safe: int
    """The same, once the leading guess loses no game. Between the two it goes by the chance of a loss."""
    early: int
    """The ticks for the whole of a search early in a game, when several more searches are to follow it."""


_RISKY, _NEGLIGIBLE = 100, 5000
"""The whole budget is spent where one game in `_RISKY` is lost."""

_SAFE_SHARE = 3
"""Where none of the first guesses loses a game, a search stops at one part in so many of its limit."""
_WORDS_A_TICK = 20
"""Rating a guess gets through no more candidates than this."""

_PASSES = (Breadth(8, 1, 16), Breadth(20, 3, 30), Breadth(40, 10, 60), Breadth(80, 30, 150))
EFFORTS = {
    "quick": Effort(_PASSES[:1], 60, 30, 60),
    "normal": Effort(_PASSES, 330, 50, 48),
    "deep": Effort(_PASSES, 20_000, 20_000, 20_000),
}


class Suggestion(NamedTuple):
    word: str
    expected_guesses: float
    """This guess and the later ones."""
    win_chance: float | None
    """None where the guesses are only estimated."""


Advice = tuple[Suggestion, ...]
"""Best first."""


def advise(position: Position, effort: Effort, most: int = SUGGESTIONS, limit: float = inf) -> Drafts[Advice]:
    """The top suggestion is the same whatever `most` is, and no draft comes before it is settled.

    The runners-up are extra work at the end. Only the rating of the advised guess goes on past `limit` ticks.
    """
    first, *wider = effort.passes
    contest, clock = _Contest(position, first), _Clock()
    yield from clock.run(contest.enter())
    start, rating = clock.ticks, contest.try_first(1)
    if len(position.words) > _WORDS_A_TICK * limit or not (yield from clock.run(rating, until=limit)):
        yield (contest.estimated(),)  # there is no time for a second guess, so the first need not wait
        yield from rating
        return contest.advice(1)
    each = clock.ticks - start
    if 2 * each <= effort.when_safe or contest.loses_one_in(_NEGLIGIBLE):
        for count in range(2, SUGGESTIONS + 1):
            if clock.ticks + each <= limit:
                yield from clock.run(contest.try_first(count), until=limit)
    if contest.all_safe:
        effort = effort._replace(when_safe=int(min(effort.when_safe, limit / _SAFE_SHARE)))

    def allowance() -> float:
        return min(limit, start + contest.allowance(effort))

    for work in (contest.try_rest(), *map(contest.widen, wider)):
        while clock.ticks < allowance() and next(work, True) is None:
            clock.ticks += 1
            yield None
        if clock.ticks >= allowance() or contest.decided:
            break
    yield from clock.run(contest.try_odd_words(), min(limit, clock.ticks + allowance() // 2))
    if most > 1:
        yield contest.advice(most)
        yield from clock.run(contest.place_runners_up(most), min(limit, clock.ticks + effort.when_safe // 2))
    return contest.advice(most)


def compare(position: Position, guesses: list[str], breadth: Breadth) -> Generator[None, None, Advice]:
    """The figures for each of these guesses, best first, from one pass."""
    search, costs = position.search(breadth), {}
    for guess in guesses:
        costs[guess] = yield from position.cost(search, guess)
    return tuple(
        Suggestion(word, *position.outcome(costs[word])) for word in sorted(costs, key=costs.__getitem__)
    )


def judge(position: Position, guess: str, effort: Effort) -> Generator[None, None, Suggestion]:
    """The figures for one given guess, with a small share of the budget."""
    first, *wider = effort.passes
    contest, clock = _Contest(position, first, [guess]), _Clock()
    yield from clock.run(contest.try_first(1))
    for breadth in wider:
        yield from clock.run(contest.challenge(position.search(breadth), guess), until=effort.budget // 8)
    return contest.advice(1)[0]


class _Clock:
    """Counts the ticks that a search has used."""

    def __init__(self) -> None:
        self.ticks = 0

    def run(self, work: Iterator[None], until: float = inf) -> Generator[None, None, bool]:
        """Returns whether the work has ended. If not, it can be taken up again."""
        while self.ticks < until:
            if next(work, True):
                return True
            self.ticks += 1
            yield
        return False


class _Contest:
    """The guesses in the running, and the lowest cost found for each."""

    def __init__(self, position: Position, breadth: Breadth, guesses: Iterable[str] = ()) -> None:
        self._position, self._guesses = position, list(guesses)
        self._search = position.search(breadth)
        self._costs: dict[str, int] = {}
        self._beaten: dict[str, None] = {}  # cut short in this pass, as no better than the leader
        self._least = 0  # the leader's cost, once it is on show: no runner-up may then pass it

    def enter(self) -> Iterator[None]:
        """Take the shortlist. One candidate is always offered, so it is among the first to be tried."""
        guesses = yield from self._position.shortlist(self._search.breadth)
        self._guesses = list(
            dict.fromkeys([*guesses[: SUGGESTIONS - 1], *self._answers(guesses)[:1], *guesses])
        )

    def estimated(self) -> Suggestion:
        """The first of the shortlist, before it has been rated."""
        return Suggestion(self._guesses[0], self._position.rough_guesses(self._guesses[0]), None)

    def allowance(self, effort: Effort) -> int:
        lost, total = min(self._costs.values()) % GUESS, sum(self._position.weights)
        return min(effort.budget, effort.when_safe + effort.budget * _RISKY * lost // total)

    def loses_one_in(self, games: int) -> bool:
        return min(self._costs.values()) % GUESS * games >= sum(self._position.weights)

    @property
    def all_safe(self) -> bool:
        return not any(cost % GUESS for cost in self._costs.values())

    @property
    def decided(self) -> bool:
        """Whether every candidate has been tried, and one is so good that no other guess can match it."""
        position = self._position
        tried = all(word in self._costs or word in self._beaten for word in position.words)
        return tried and min(self._costs.values()) <= 2 * GUESS * sum(position.weights)

    def try_first(self, count: int) -> Iterator[None]:
        for word in self._guesses[len(self._costs) : count]:
            yield from self._try(self._search, word, NO_CEILING)

    def try_rest(self) -> Iterator[None]:
        for word in self._guesses[len(self._costs) :]:
            yield from self.challenge(self._search, word)

    def widen(self, breadth: Breadth) -> Iterator[None]:
        search = self._position.search(breadth)
        fresh = yield from self._position.shortlist(breadth)
        for word in dict.fromkeys([*self._standings()[:1], *fresh]):
            yield from self.challenge(search, word)

    def try_odd_words(self) -> Iterator[None]:
        """A word that few people know takes the lead only by winning more games."""
        position, leading = self._position, min(self._costs.values())
        if position.turns == 1 or not position.odd or not position.worth_an_odd_word(leading, 0):
            return
        for word in (yield from position.odd_shortlist(self._search.breadth)):
            ceiling = min(self._costs.values())
            cost = yield from position.cost(self._search, word, ceiling)
            if cost < ceiling and position.worth_an_odd_word(leading, cost):
                self._costs[word] = cost

    def place_runners_up(self, places: int) -> Iterator[None]:
        self._least = min(self._costs.values())
        for word in list(self._beaten)[: 4 * (places - 1)]:
            yield from self._try(self._search, word, self._costs[self._standings()[:places][-1]])
        if not self._answers(self._standings()[:places]):
            for word in self._answers(self._beaten)[:3]:
                yield from self._try(self._search, word, NO_CEILING)

    def advice(self, most: int) -> Advice:
        """The last place goes to the best candidate if no other has one: some players want to go for it."""
        standings = self._standings()
        best = standings[:most]
        if most > 1 and not self._answers(best):
            best[-1:] = self._answers(standings)[:1] or best[-1:]
        return tuple(Suggestion(word, *self._position.outcome(self._costs[word])) for word in best)

    def _answers(self, words: Iterable[str]) -> list[str]:
        return list(filter(self._position.may_be_answer, words))

    def challenge(self, search: Search, word: str) -> Iterator[None]:
        leading = min(self._costs.values())
        yield from self._try(search, word, leading)
        if search is not self._search:
            self._search, self._beaten = search, {}
        if self._costs.get(word, NO_CEILING) > leading:
            self._beaten[word] = None

    def _try(self, search: Search, word: str, ceiling: int) -> Iterator[None]:
        ceiling = min(ceiling, self._costs.get(word, NO_CEILING))
        cost = yield from self._position.cost(search, word, ceiling)
        if cost < ceiling:
            self._costs.pop(word, None)
            self._costs[word] = max(cost, self._least)

    def _standings(self) -> list[str]:
        """Lowest cost first. Of equals, the one that got there first."""
        return sorted(self._costs, key=self._costs.__getitem__)
