"""Made-up histories, for the tests and the benchmark of the page."""

import json
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from solver.app.history import export, log
from solver.app.history.records import Scores, Slip, new_record
from solver.wordle.game import Game
from solver.wordle.rules import clues_for
from solver.work import finish
from tests.app.tab import Phone

STORED = Path(__file__).parents[2] / "browser" / "stored"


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


def played(guesses, answer=None, day=1, practice=False, scores=None):
    answer = answer or guesses.split()[-1]
    clues = clues_for(guesses.split(), answer)
    return new_record(Game.of(clues), answer, f"2026-03-{day:02}T09:00:00", practice)._replace(scores=scores)


def file_of(*games, training=None):
    return finish(export.exported(games, training)).encode()


def kept(tab):
    """The newest first."""
    return finish(log.all_games(log.cells(tab.page)))


def with_history(tab, *games):
    """Imported, which turns Remember on."""
    return tab.go("history").choose(file_of(*games))


def reviewed(tab, guesses, answer=None):
    return tab.go("review").paste(guesses).fill("Answer", answer or guesses.split()[-1])


def released(version, path):
    """A tab with what that release had stored."""
    stored = json.loads((STORED / f"version-{version}.json").read_text(encoding="utf-8"))
    return Phone(stored["localStorage"]).open(path, stored["sessionStorage"])
