"""Every screen, by the name in its address. The page opens on the first."""

from typing import NamedTuple


class Route(NamedTuple):
    title: str
    module: str
    """In `solver.web`. It has a function `build(page)`, and is imported when the route first opens."""


ROUTES = {
    "wordle": Route("Wordle helper", "wordle.solve.screen"),
    "letters": Route("Known letters", "wordle.solve.screen"),
    "boards": Route("Several boards", "wordle.solve.screen"),
    "review": Route("Review a game", "wordle.review.screen"),
    "train": Route("Today’s puzzles", "wordle.train.puzzles"),
    "puzzles": Route("Puzzles", "wordle.train.puzzles"),
    "challenge": Route("Challenge a friend", "wordle.train.challenge"),
    "practice": Route("Practice", "wordle.train.practice"),
    "history": Route("History", "wordle.history.screen"),
    "past": Route("Past answers", "wordle.history.past"),
    "lists": Route("Your word lists", "wordle.lists.screen"),
    "openers": Route("Openers", "wordle.train.openers"),
    "guide": Route("Guide", "guide"),
    "hangman": Route("Hangman", "hangman.play"),
    "hangman-solver": Route("Hangman solver", "hangman.solve"),
    "audit": Route("Word lists", "hangman.audit"),
    "help": Route("Help", "help"),
    "verify": Route("How we verify", "wordle.verify"),
    "settings": Route("Settings", "settings"),
}
DEFAULT = next(iter(ROUTES))
