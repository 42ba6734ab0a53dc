"""Fits the rates at which games of several boards waste guesses, by least squares on self-play.

The answers are drawn by the words' own weights, so no list of real answers plays a part. Each round plays
by the rates of the one before.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import islice, product, repeat
from math import prod

from solver.loading import load_adviser
from solver.wordle.game import Game
from solver.wordle.index import code
from solver.wordle.rules import BOARDS
from solver.wordle.search.position import Position
from solver.wordle.search.several.estimate import Estimator, Rates
from solver.wordle.search.several.playouts import Player, sampled_deals
from solver.wordle.search.several.race import core
from solver.work import finish
from wordlists.make.regression import solve

ROUNDS, GAMES = 2, 600
"""The games are for each opener and each number of boards."""
OPENERS = ("slate", "crane", "train", "raise")
FIRST_RATES = {boards: (1 / boards, 0.1, 0.3, 0.15, 0.0) for boards in range(1, BOARDS[-1] + 1)}
RIDGE = 1.0

Sample = tuple[list[float], float]
"""A position's traits, summed as the estimate sums them, and the waste that followed it."""

HEAD = '''"""The rates of estimate.py, as `python3 build.py wordlists rates.py` fits them.

With more unsolved boards, each gets more guesses for free.
"""

RATES = {
'''


def make() -> str:
    rates: Rates = FIRST_RATES
    with ProcessPoolExecutor() as pool:
        for _ in range(ROUNDS):
            played = list(pool.map(_samples, product(OPENERS, BOARDS[1:]), repeat(rates)))
            rates = {left: fitted([each for part in played for each in part[left]]) for left in rates}
    return HEAD + "".join(f"    {boards}: {tuple(row)},\n" for boards, row in rates.items()) + "}\n"


def fitted(samples: list[Sample]) -> list[float]:
    terms = range(len(samples[0][0]))
    matrix = [[sum(x[i] * x[j] for x, _ in samples) + RIDGE * (i == j) for j in terms] for i in terms]
    return [round(rate, 2) for rate in solve(matrix, [sum(x[i] * y for x, y in samples) for i in terms])]


def _samples(start: tuple[str, int], rates: Rates) -> dict[int, list[Sample]]:
    """By the number of unsolved boards. The waste is summed as a playout sums it, without most luck."""
    (opener, size), position = start, _start()
    estimator = Estimator(position.shortlister, dict(zip(position.words, position.codes, strict=True)), rates)
    player, fresh, skipped = Player(estimator), (core(position),) * size, GAMES * OPENERS.index(opener)
    samples: dict[int, list[Sample]] = {left: [] for left in rates}
    for deal in islice(sampled_deals(estimator, fresh), skipped, skipped + GAMES):
        (boards, answers), steps = player.after(code(opener), fresh, deal), []
        while boards:
            guess, change = finish(player.choose(boards, must_hit=False))
            steps.append((boards, change))
            boards, answers = player.after(guess, boards, answers)
        error = 0.0
        for boards, change in reversed(steps):
            error += change
            *summed, doubts = zip(*map(estimator.traits, boards), strict=True)
            samples[len(boards)].append(
                ([*map(sum, summed), prod(doubts)], estimator.waste_now(boards) + error)
            )
    return samples


@cache
def _start() -> Position:
    position = finish(load_adviser().position(Game()))
    assert position
    return position
