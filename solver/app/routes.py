"""Every screen, by the name in its address, `#/route/more?name=value`. No server is sent that part."""

from typing import NamedTuple
from urllib.parse import parse_qsl

from solver.messages import N_


class Route(NamedTuple):
    title: str
    module: str
    """In `solver.app`, imported when the route first opens. `loop.Screen` says what it holds."""
    place: str
    """The route that its place's link leads to."""
    tab: str = ""
    """Its name among the screens of that place."""


ROUTES = {
    "wordle": Route(N_("Wordle helper"), "solve.view", "wordle"),
    "letters": Route(N_("Known letters"), "solve.view", "wordle"),
    "boards": Route(N_("Several boards"), "solve.view", "wordle"),
    "history": Route(N_("History"), "history.view", "history", N_("History")),
    "review": Route(N_("Review a game"), "review.view", "history", N_("Review")),
    "league": Route(N_("League"), "league.view", "history", N_("League")),
    "train": Route(N_("Today’s puzzles"), "train.puzzles", "train", N_("Puzzles")),
    "puzzles": Route(N_("Puzzles"), "train.puzzles", "train"),
    "challenge": Route(N_("Challenge a friend"), "train.challenge", "train"),
    "practice": Route(N_("Practice"), "train.practice", "train", N_("Practice")),
    "openers": Route(N_("Openers"), "train.openers", "train", N_("Openers")),
    "guide": Route(N_("Guide"), "guide", "train", N_("Guide")),
    "hangman": Route(N_("Hangman"), "hangman.play", "hangman", N_("Play")),
    "hangman-solver": Route(N_("Hangman solver"), "hangman.solve", "hangman", N_("Solver")),
    "audit": Route(N_("Word lists"), "hangman.audit", "hangman", N_("Word lists")),
    "settings": Route(N_("Settings"), "settings.view", "settings", N_("Settings")),
    "past": Route(N_("Past answers"), "lists.past", "settings", N_("Past answers")),
    "lists": Route(N_("Your word lists"), "lists.view", "settings"),
    "help": Route(N_("Help"), "settings.help", "settings", N_("Help")),
    "verify": Route(N_("How we verify"), "settings.verify", "settings"),
}
DEFAULT = "wordle"


class Address(NamedTuple):
    text: str = ""
    """From the `#` on."""

    @property
    def parts(self) -> list[str]:
        """Such as `boards` and `4`."""
        return self.text.partition("?")[0].strip("#/").split("/")

    @property
    def route(self) -> str:
        return name if (name := self.parts[0]) in ROUTES else DEFAULT

    @property
    def query_text(self) -> str:
        return self.text.partition("?")[2]

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(self.query_text, keep_blank_values=True))
