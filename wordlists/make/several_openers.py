"""Chooses the first guesses for games of several boards, by that search's own playouts."""

from itertools import islice
from statistics import fmean

from solver.wordle.index import code
from solver.wordle.rules import rules_for
from solver.wordle.search.passes import SUGGESTIONS
from solver.wordle.search.position import Position
from solver.wordle.search.several.advice import estimator_for
from solver.wordle.search.several.playouts import Player, sampled_deals
from solver.wordle.search.several.race import core
from solver.work import finish

PROBES = 400
HEATS = ((12, 240), (6, 720))
"""So many of the leaders are played out on so many sets of answers."""


def openers(start: Position, size: int, entrants: list[str]) -> list[str]:
    """`entrants` are ranked by the estimate along with its own shortlist. Turns are not short this early."""
    estimator, boards = estimator_for([start]), (core(start),) * size
    estimator.names |= {code(word): word for word in entrants}
    probes = finish(estimator.shared_probes(boards[:1], PROBES))
    estimates = finish(estimator.ranked(dict.fromkeys([*map(code, entrants), *probes]), boards))
    leaders, turns = list(estimates), rules_for(boards=size).turns
    for most, games in HEATS:
        deals, wastes = list(islice(sampled_deals(estimator, boards), games)), {}
        for guess in leaders[:most]:
            player = Player(estimator)
            errors = (finish(player.play(guess, boards, answers, turns)).error for answers in deals)
            wastes[guess] = estimates[guess] + fmean(errors)
            finish(estimator.forget())
        leaders = sorted(wastes, key=wastes.__getitem__)
    return [estimator.names[guess] for guess in leaders[:SUGGESTIONS]]
