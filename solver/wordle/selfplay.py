"""Plays whole games by following the top suggestion, which sees the clues and never the answer."""

from collections.abc import Sequence

from solver.wordle.adviser import Adviser
from solver.wordle.game import Game
from solver.wordle.reading import candidates
from solver.wordle.rules import Clue, Clues, Rules, score
from solver.work import Work, finish


def play_all(
    adviser: Adviser, answers: Sequence[str], rules: Rules, opener: str | None
) -> Work[list[list[str]]]:
    """Each answer's guesses, played on past the last turn until solved. The answers must be in the list."""
    moves: dict[Clues, str] = {(): opener} if opener else {}
    games = []
    for done, answer in enumerate(answers):
        yield done / len(answers)
        clues: Clues = ()
        while not clues or not clues[-1].solved:
            if clues not in moves:
                advice = finish(adviser.advise(Game(clues, rules), most=1))
                moves[clues] = advice[0].word if advice else candidates(adviser.index, Game(clues))[0]
            clues += (Clue(moves[clues], score(moves[clues], answer)),)
        games.append([clue.guess for clue in clues])
    return games
