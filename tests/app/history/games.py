"""A made-up history, for the tests and the benchmark of the page."""

from datetime import datetime, timedelta
from random import Random

from solver.app.history import export
from solver.app.history.records import Scores, Slip, new_record
from solver.wordle.game import Game
from solver.wordle.rules import clues_for
from solver.work import finish


def history_of(lexicon, count, folder):
    """An exported file of so many different games, one a day, all of them reviewed."""
    random, words, games = Random(1), sorted(lexicon.everyday), {}
    while len(games) < count:
        guesses = random.sample(words, random.randint(2, 6))
        time = (datetime(2021, 1, 1) + timedelta(len(games))).isoformat()
        game = new_record(Game.of(clues_for(guesses, guesses[-1])), guesses[-1], time, practice=False)
        scores = Scores(
            random.randint(50, 99), random.randint(10, 90), 4, (Slip("trap", 40, 2), Slip("letters", 20))
        )
        games[game.clues] = game._replace(scores=scores)
    (path := folder / export.NAME).write_text(finish(export.exported(list(games.values()))))
    return path
