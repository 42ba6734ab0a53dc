"""Finds the openers for words that have none stored, such as a player's own list."""

from itertools import count

from solver.wordle.adviser import Adviser
from solver.wordle.game import Game
from solver.wordle.rules import Rules
from solver.wordle.search.passes import Advice
from solver.work import Work, relayed

_TICKS_A_WORD = 0.14


def searching_openers(adviser: Adviser, rules: Rules) -> Work[Advice]:
    """The usual search, which the adviser then remembers. Its progress is an estimate."""
    ticks = count()
    expected = adviser.effort.budget + _TICKS_A_WORD * len(adviser.lexicon.weights)
    start = Game(rules, ((),) * rules.boards)
    return relayed(adviser.advise(start), lambda _: 1 - 0.1 ** (next(ticks) / expected))
