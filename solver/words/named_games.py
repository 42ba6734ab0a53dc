"""The games that people play by name. To add one, add a row."""

from typing import NamedTuple

from solver.errors import InputError
from solver.messages import USUAL_COLOURS, _


class Tiles(NamedTuple):
    """The colours of a letter that is in place, elsewhere and absent."""

    paints: tuple[str, ...] = ()
    """As CSS has them. One that is left out is the page's own."""
    squares: str = ""
    """Of a shared result, where they are not Wordle's."""
    names: tuple[str, str, str] = USUAL_COLOURS
    gives_game_away: bool = False
    """Whether a picture in these colours is of this game's language."""


class NamedGame(NamedTuple):
    name: str
    title: str
    word_set: str
    heading: str
    """A regular expression for its name in a shared result, in any letter case."""
    boards: int = 1
    turns: int = 6
    lengths: tuple[int, ...] = (5,)
    """The usual one first."""
    gives_first: bool = False
    sequence: bool = False
    tiles: Tiles = Tiles()
    first_day: str = ""
    """The date of puzzle 0, where it is known."""


_QUORDLE = Tiles(("#00cc88", "#ffcc00"))
_TERMO = Tiles(("#3aa394", "#d3ad69", "#312a2c"), gives_game_away=True)
_SUTOM = Tiles(("#e7002a", "#ffbd00", "#0077c7"), "🟥🟡🟦", ("red", "yellow", "blue"), gives_game_away=True)

# fmt: off
NAMED_GAMES = {game.name: game for game in (
    NamedGame("wordle", "Wordle", "en", r"wordle(?!bot|\.at|fr\b| ?\(?es\b)", lengths=(5, 4, 6, 7),
              first_day="2021-06-19"),
    NamedGame("dordle", "Dordle", "en", "dordle", 2, 7),
    NamedGame("quordle", "Quordle", "en", "quordle", 4, 9, tiles=_QUORDLE),
    NamedGame("octordle", "Octordle", "en", "octordle", 8, 13, tiles=_QUORDLE),
    NamedGame("sedecordle", "Sedecordle", "en", "sedecordle", 16, 21),
    NamedGame("duotrigordle", "Duotrigordle", "en", "duotrigordle", 32, 37),
    NamedGame("quordle-chill", "Quordle Chill", "en", "(?:daily|quordle) chill", 4, 12, tiles=_QUORDLE),
    NamedGame("quordle-extreme", "Quordle Extreme", "en", "(?:daily|quordle) extreme", 4, 8, tiles=_QUORDLE),
    NamedGame("quordle-sequence", "Quordle Sequence", "en", "sequence quordle|quordle sequence", 4, 10,
              sequence=True, tiles=_QUORDLE),
    NamedGame("octordle-sequence", "Octordle Sequence", "en", "sequence octordle|octordle sequence", 8, 15,
              sequence=True, tiles=_QUORDLE),
    NamedGame("palabra", "La palabra del día", "es", r"palabra del d[ií]a|wordle ?\(?es\b\)?"),
    NamedGame("termo", "Termo", "pt", r"term\.ooo(?!/[24])|\btermo\b", tiles=_TERMO),
    NamedGame("dueto", "Dueto", "pt", r"term\.ooo/2|\bdueto", 2, 7, tiles=_TERMO),
    NamedGame("quarteto", "Quarteto", "pt", r"term\.ooo/4|quarteto", 4, 9, tiles=_TERMO),
    NamedGame("le-mot", "Le Mot", "fr", r"\ble mot\b(?: \(@wordlefr\))?|wordlefr"),
    NamedGame("sutom", "Sutom", "fr", "sutom", lengths=(7, 6, 8, 9), gives_first=True, tiles=_SUTOM),
    NamedGame("parle", "Parle", "it", r"par(?:🇮🇹|:flag-it:|:it:|:flag_it:)le|parle(?= n)"),
    NamedGame("woordle", "Woordle", "nl", r"woordle(?! ?6 +#?[0-9]+ )"),
    NamedGame("woordle6", "Woordle6", "nl", r"woordle ?6(?= +#?[0-9]+ )", lengths=(6,)),
    NamedGame("woerdle", "Wördle", "de", "w(?:ö|oe)rdle"),
    NamedGame("woerdl", "Wördl", "de-ae", r"w(?:ö|oe)rdl(?!e)|wordle\.at"),
)}
# fmt: on


def named_game(name: str) -> NamedGame:
    if not isinstance(name, str) or name.lower() not in NAMED_GAMES:
        refusal = _("The game must be one of {names}, not {name!r}.")
        raise InputError(refusal.format(names=", ".join(NAMED_GAMES), name=name))
    return NAMED_GAMES[name.lower()]
