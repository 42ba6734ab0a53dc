"""The colours that a guess is likely to get, so that the player can choose them with one tap."""

from collections import Counter
from functools import lru_cache

from solver.wordle.game import Game
from solver.wordle.index import Index
from solver.wordle.reading import candidates
from solver.wordle.rules import score

SAMPLE = 600
"""Only this many of the likeliest candidates are scored, which keeps the answer immediate."""


@lru_cache(maxsize=1)  # each tap on a row asks again, and so does each board of a first row
def likeliest_outcomes(index: Index, game: Game, guess: str) -> list[str]:
    """The marks that the guess can get next on a game of one board, likeliest first."""
    weights = Counter[str]()
    for word in candidates(index, game)[:SAMPLE]:
        weights[score(guess, word)] += index.lexicon.weights[word]
    return [marks for marks, _ in weights.most_common()]
