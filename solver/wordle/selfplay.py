"""Plays whole games by following the top suggestion, which sees the clues and never the answer."""

from collections.abc import Sequence

from solver.wordle.adviser import Adviser
from solver.wordle.game import Game
from solver.wordle.notation import game_after
from solver.wordle.reading import candidates
from solver.wordle.rules import Rules
from solver.work import Work, finish


def play_all(
    adviser: Adviser, games: Sequence[Sequence[str]], rules: Rules, opener: str | None
) -> Work[list[list[str]]]:
    """Each game's guesses, played on past the last turn. A game is one listed answer for each board."""
    moves: dict[Game, str] = {}
    played = []
    for done, answers in enumerate(games):
        yield done / len(games)
        guesses = [opener] if opener else []
        while not (game := game_after(guesses, answers, rules)).solved:
            if game not in moves:
                moves[game] = _next_guess(adviser, game)
            guesses.append(moves[game])
        played.append(guesses)
    return played


def _next_guess(adviser: Adviser, game: Game) -> str:
    if advice := finish(adviser.advise(game, most=1)):
        return advice[0].word
    unsolved = (alone for alone in map(game.alone, range(game.on_show)) if not alone.solved)
    return min((candidates(adviser.index, alone) for alone in unsolved), key=len)[0]
