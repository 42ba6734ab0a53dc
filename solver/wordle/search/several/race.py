"""The few best guesses for several boards, played out against each other on the same answers."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import sqrt

from solver.wordle.index import code
from solver.wordle.search.passes import SUGGESTIONS, Advice, Suggestion
from solver.wordle.search.position import Position
from solver.wordle.search.several.estimate import MOST_FITTED, Boards, Estimator
from solver.wordle.search.several.playouts import Player, sampled_deals
from solver.wordle.search.shortlist import LOSS_PRICE, Codes

_KEPT_WHOLE, _TAIL_SHARE = 12, 100
"""A board of more words than this is searched without its lightest, up to 1/100 of the weight."""
_RACERS, _MARGIN = 8, 0.15
"""So many guesses race, if their estimates lie within this many guesses of the best."""
_TIGHT = 1
"""With so few turns to spare, winning decides, and the estimate knows nothing of that."""
_BATCH, _MOST_SAMPLES, _TRUST = 12, 1200, 50
"""Samples come in batches, and `_TRUST` of them count as much as the estimate does."""
_SPREAD = 0.7
"""About twice the standard deviation of the difference between two guesses' playouts."""
NOT_SURE = 0.9999


class _Score:
    """One guess's estimate, and the totals of its playouts."""

    def __init__(self, estimate: float) -> None:
        self.estimate = estimate
        self.played = self.error = self.lost = 0.0


class Race:
    def __init__(self, estimator: Estimator, boards: Boards, turns_left: int, unknown: int) -> None:
        """`unknown` counts the boards that no word fits."""
        self._estimator, self._boards = estimator, boards
        self._needed = len(boards) + unknown
        self._turns = max(1, turns_left - unknown)
        self.spare = turns_left - self._needed
        self._scores: dict[int, _Score] = {}  # best first

    def enter(self, words: Sequence[str]) -> Iterator[None]:
        """These words, in this order."""
        self._estimator.names |= {code(word): word for word in words}
        wastes = yield from self._estimator.ranked(map(code, words), self._boards)
        self._scores = {code(word): _Score(wastes[code(word)]) for word in words}

    def shortlist(self, probes: int) -> Iterator[None]:
        """Enter the most promising of so many probes and some candidates."""
        estimator, boards = self._estimator, self._boards
        most = 2 + probes // (2 * len(boards))
        guesses = [word for words in boards for word in estimator.sayable(words, self.spare + 1)[:most]]
        if self.spare > 0:
            guesses += yield from estimator.shared_probes(boards, probes)
        wastes = yield from estimator.ranked(dict.fromkeys([*guesses, *self._scores]), boards)
        order = list(wastes)
        if self.spare <= 0:
            order.sort(key=lambda guess: estimator.hit_chance(guess, boards), reverse=True)
        elif self.spare <= _TIGHT:  # the safest guess may be a slower one, of either kind
            answers = [guess for guess in order if guess in estimator.weight]
            others = [guess for guess in order if guess not in estimator.weight]
            order = sorted(answers[: _RACERS // 2] + others[: _RACERS // 2], key=wastes.__getitem__)
        self._scores = {guess: _Score(wastes[guess]) for guess in order[:_RACERS]}

    def rate_first(self, budget: int, alike: bool) -> Iterator[None]:
        """Play out the first guess alone. `alike` says that the others lead to the same game."""
        entered = self._scores
        first = next(iter(entered))
        self._scores = {first: entered[first]}
        yield from self.run(budget)
        self._scores = dict.fromkeys(entered, entered[first]) if alike else entered

    def run(self, budget: int) -> Iterator[None]:
        """Play all the guesses out on the same answers, and drop those that fall behind."""
        if len(self._boards) > MOST_FITTED:
            return
        player, scores, spent = Player(self._estimator), self._scores, 0
        best = min(score.estimate for score in scores.values())
        running = [
            guess
            for place, guess in enumerate(scores)
            if place < SUGGESTIONS or self.spare <= _TIGHT + 1 or scores[guess].estimate <= best + _MARGIN
        ]
        dropped: list[int] = []
        samples = sampled_deals(self._estimator, self._boards)
        for _ in range(_MOST_SAMPLES // _BATCH):
            deals = list(islice(samples, _BATCH))
            for guess in running:
                for _ in self._play(player, guess, deals):
                    spent += 1
                    yield
            if self.spare >= 0:  # a lost game goes on with the likeliest words
                running.sort(key=self._cost)
                while len(running) > 1 and self._beaten(running[-1], running[0]):
                    dropped.insert(0, running.pop())
            if spent >= budget or (len(running) == 1 and dropped and spent >= budget // 4):
                break
        self._scores = {guess: scores[guess] for guess in running + dropped}
        yield from self._estimator.forget()

    def _play(self, player: Player, guess: int, deals: list[Codes]) -> Iterator[None]:
        score = self._scores[guess]
        for answers in deals:
            error, lost = yield from player.play(guess, self._boards, answers, self._turns)
            score.played += 1
            score.error += error
            score.lost += lost

    def _waste(self, score: _Score) -> float:
        return score.estimate + score.error / (score.played + _TRUST)

    def _loss_price(self, score: _Score) -> float:
        """A rare loss in a small sample is mostly chance, so its price rises with the sample."""
        return LOSS_PRICE if self.spare <= _TIGHT else score.played / _TRUST

    def _cost(self, guess: int) -> float:
        score = self._scores[guess]
        return self._waste(score) + self._loss_price(score) * score.lost / score.played

    def _beaten(self, guess: int, leader: int) -> bool:
        """Whether it trails by more than chance explains."""
        score = self._scores[guess]
        spread = _SPREAD + 2 * self._loss_price(score) * sqrt(score.lost / score.played)
        trusted = score.played / (score.played + _TRUST)
        return self._cost(guess) - self._cost(leader) > spread * sqrt(trusted / score.played)

    def advice(self, most: int) -> Advice:
        """The leader's figure trusts its playouts in full, and the others keep their distance from it."""
        first = next(iter(self._scores.values()))
        guesses = self._needed + first.estimate + first.error / (first.played or 1)

        def behind(score: _Score) -> float:
            return (
                self._waste(score) - self._waste(first) if score.played else score.estimate - first.estimate
            )

        return tuple(
            Suggestion(self._estimator.names[guess], guesses + behind(score), self._win_chance(score))
            for guess, score in islice(self._scores.items(), most)
        )

    def _win_chance(self, score: _Score) -> float | None:
        if not score.played:
            return None
        return min(max(0.0, 1 - score.lost / score.played), NOT_SURE)


def core(position: Position) -> Codes:
    """The words of a board that a race deals."""
    spare, kept = sum(position.weights) // _TAIL_SHARE, len(position.codes)
    while kept > _KEPT_WHOLE and position.weights[kept - 1] <= spare:
        kept -= 1
        spare -= position.weights[kept]
    return position.codes[:kept]
