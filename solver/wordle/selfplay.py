"""Plays whole games. Whatever chooses the guesses sees the clues, and never the answer."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from solver.wordle.adviser import Adviser
from solver.wordle.game import Game
from solver.wordle.notation import game_after
from solver.wordle.reading import candidates
from solver.wordle.rules import Clue, Rules, score
from solver.work import Work, between, finish

MOST_GUESSES = 100
"""A strategy that has not won by then never will."""


class Tree(NamedTuple):
    guess: str | None
    """None if the game is won already, or no word fits."""
    branches: dict[str, "Tree"]
    """By the marks of each colouring that does not win."""


def play_all(
    choose: Callable[[Game], str], games: Sequence[Sequence[str]], rules: Rules, opener: str | None
) -> Work[list[list[str]]]:
    """Each game's guesses, played on past the last turn. A game is one listed answer for each board."""
    played = []
    for done, answers in enumerate(games):
        yield done / len(games)
        guesses = [opener] if opener else []
        while not (game := game_after(guesses, answers, rules)).solved and len(guesses) < MOST_GUESSES:
            guesses.append(choose(game))
        played.append(guesses)
    return played


def following(adviser: Adviser) -> Callable[[Game], str]:
    """Chooses the top suggestion."""
    return cache(partial(_next_guess, adviser))


def tree_from(adviser: Adviser, game: Game) -> Work[Tree]:
    """For one board. Like a played game, it goes on past the last turn."""
    words = [] if game.solved else candidates(adviser.index, game)
    if len(words) < 2:
        return Tree(next(iter(words), None), {})
    yield 0
    guess = _next_guess(adviser, game)
    sizes = Counter(score(guess, word) for word in words if word != guess)
    branches, done = {}, 0
    for marks, size in sizes.items():
        later = tree_from(adviser, game.then(Clue(guess, marks)))
        branches[marks] = yield from between(done / len(words), (done := done + size) / len(words), later)
    return Tree(guess, branches)


def _next_guess(adviser: Adviser, game: Game) -> str:
    if advice := finish(adviser.advise(game, most=1)):
        return advice[0].word
    unsolved = (alone for alone in map(game.alone, range(game.on_show)) if not alone.solved)
    return min((candidates(adviser.index, alone) for alone in unsolved), key=len)[0]
