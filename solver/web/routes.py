"""Every screen, by the name in its address. The page opens on the first."""

from typing import NamedTuple


class Route(NamedTuple):
    title: str
    module: str
    """In `solver.web`. It has a function `build(page)`, and is imported when the route first opens."""


ROUTES = {
    "wordle": Route("Wordle helper", "wordle.helper"),
    "letters": Route("Known letters", "wordle.letters"),
    "boards": Route("Several boards", "wordle.boards"),
    "review": Route("Review a game", "wordle.review"),
    "practice": Route("Practice", "wordle.practice"),
    "history": Route("History", "wordle.history"),
    "past": Route("Past answers", "wordle.past"),
    "openers": Route("Openers", "wordle.openers"),
    "guide": Route("Guide", "guide"),
    "hangman": Route("Hangman", "hangman.play"),
    "hangman-solver": Route("Hangman solver", "hangman.solve"),
    "audit": Route("Word banks", "hangman.audit"),
    "help": Route("Help", "help"),
    "verify": Route("How we verify", "wordle.verify"),
    "settings": Route("Settings", "settings"),
}
DEFAULT = next(iter(ROUTES))
