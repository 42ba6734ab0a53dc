"""Brings a shared result to one form, from those that chat apps and other games give it."""

import re
import unicodedata
from collections.abc import Iterable

from solver.errors import InputError
from solver.messages import _
from solver.words.named_games import NAMED_GAMES, NamedGame

MOST_BYTES = 100_000
BLACK, WHITE, YELLOW_SQUARE, BLUE, GREEN_SQUARE, ORANGE = SQUARES = "⬛⬜🟨🟦🟩🟧"

_COLOURS = {
    "black|noir|negr|pret|ner[oa]|schwarz|zwart": "⬛⚫",
    "white|blanc|branc|bianc|wei(ß|ss)|wit": "⬜⚪",
    "yellow|jaune|amar|giall|gelb|ge(el|le)": "🟨🟡",
    "blue|bleu|azul|blu|blau": "🟦🔵",
    "green|ver[td]e?$|grün|groen": "🟩🟢",
    "orange|naranja|laranja|aranc|oranje": "🟧🟠",
    "red|rouge|roj|vermelh|ross|rot|ro(od|de)": "🟥🔴",
}
_SHAPES = "square|carr[eé]|[cq]uadra|vierkant", "circle|cercle|c[ií]rculo|cerchio|kreis|cirkel"
"""How the words of an emoji's name begin. Slack gives it in the sender's language."""
_SHORTCODE = re.compile(r"(?::[^\W\d_]{3,12}(?:\\?_[^\W\d_]{3,12}){1,2}:)")
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_DISCS = re.compile("[⚫⚪🟡🔵🟢🟠⬛⬜🟨🟦🟩🟧]{4,}")
_AS_SQUARES = str.maketrans("⚫⚪🟡🔵🟢🟠", SQUARES)


def check_size(text: str) -> None:
    if len(text[: MOST_BYTES + 1].encode(errors="replace")) > MOST_BYTES:
        raise InputError(
            _(
                "That text is over 100 kB, far more than a shared game. Copy only the result, or paste a "
                "whole chat in League."
            )
        )


def tidy(text: str) -> str:
    """With plain spaces and line ends, and every grid in Wordle's squares."""
    text = _plain(text)
    for game in _with_own_squares(text):
        table = str.maketrans(game.tiles.squares, GREEN_SQUARE + YELLOW_SQUARE + BLACK)
        text = _rows_of(game).sub(lambda row, table=table: row[0].translate(table), text)  # type: ignore[misc]
    return _DISCS.sub(lambda row: row[0].translate(_AS_SQUARES), text)


def game_by_squares(text: str) -> NamedGame | None:
    return next(iter(_with_own_squares(_plain(text))), None)


def names_of(games: Iterable[NamedGame]) -> str:
    """A regular expression. Of two names that begin alike, the longer goes first."""
    return "|".join(f"(?:{game.heading})" for game in sorted(games, key=lambda game: -len(game.title)))


def game_at(text: str, games: Iterable[NamedGame]) -> NamedGame | None:
    """The one whose name the text starts with."""
    named = (game for game in games if re.match(game.heading, text, re.IGNORECASE))
    return max(named, key=lambda game: len(game.title), default=None)


def _plain(text: str) -> str:
    text = _INVISIBLE.sub("", "\n".join(text.splitlines()))
    # In pieces, since normalising a long run of marks takes quadratic time.
    text = re.sub(r"[^\n]{1,64}", lambda piece: unicodedata.normalize("NFKC", piece[0]), text)
    return re.sub(r"[^\S\n]", " ", _SHORTCODE.sub(_emoji, text))


def _emoji(shortcode: re.Match[str]) -> str:
    words = re.findall(r"[^\W_]+", shortcode[0].lower())
    for names, emoji in _COLOURS.items():
        for shape, drawn in zip(_SHAPES, emoji, strict=True):
            if all(any(re.match(each, word) for word in words) for each in (names, shape)):
                return drawn
    return shortcode[0]


def _rows_of(game: NamedGame) -> re.Pattern[str]:
    """Its rows start in place, since it gives the first letter."""
    return re.compile(f"{game.tiles.squares[0]}[{game.tiles.squares}]{{3,}}")


def _with_own_squares(text: str) -> list[NamedGame]:
    """Rows of red alone may be another game's scores."""
    return [
        game
        for game in NAMED_GAMES.values()
        if game.tiles.squares and (rows := _rows_of(game).findall(text))
        if re.search(game.heading, text, re.IGNORECASE) or len(set("".join(rows))) > 1
    ]
