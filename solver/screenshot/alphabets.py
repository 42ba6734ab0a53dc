"""From a tile's shape and accent to the letters of one language's alphabet."""

import unicodedata
from functools import cache
from string import ascii_lowercase

from solver.screenshot.glyphs import Accent
from solver.screenshot.shapes import DRAWN, NOISE
from solver.screenshot.tiles import Tile
from solver.words.language import Language

_NEARLY, _PERHAPS, _HARDLY = 1.1, 1.2, 2.2
"""Factors on a distance. The first leaves a doubt, and the word list can overrule all but the last."""
_BARE_AND_ACCENTED = {
    Accent.NONE: (1, _HARDLY),
    Accent.TOO_SMALL: (1, _PERHAPS),
    Accent.HIDDEN: (1, _NEARLY),
    Accent.NARROW: (_NEARLY, 1),
    Accent.WIDE: (_HARDLY, 1),
    Accent.DOTS: (_HARDLY, 1),
}
_PLAINLY_NEARER = 1.25
_C, _CEDILLA, _SHARP_S = map(DRAWN.index, "cçß")
_ABOVE, _DIAERESIS = 230, "\N{COMBINING DIAERESIS}"
"""Unicode's combining class for the marks over a letter, and one of them."""


@cache
def is_readable(language: Language) -> bool:
    """Whether it is written in Latin letters, for the most part."""
    return 2 * sum(_parts(letter)[0] in DRAWN for letter in language.alphabet) > len(language.alphabet)


def letter_distances(tile: Tile, language: Language) -> list[int] | None:
    """From each letter of the alphabet. An accent that makes no letter of its own counts for nothing."""
    if not tile.distances:
        return None
    folded = tile.distances.copy()
    if "ç" not in language.alphabet:
        folded[_C] = min(folded[_C], folded[_CEDILLA])
    if language.alphabet == ascii_lowercase:
        return folded[: len(ascii_lowercase)]
    shapes = dict(zip(DRAWN, folded, strict=True))
    parts = {letter: _parts(letter) for letter in language.alphabet if letter not in shapes}
    bare, accented = _BARE_AND_ACCENTED[tile.accent]
    for letter, (base, mark) in parts.items():
        if base not in DRAWN:  # such as Ø, which only the word list can tell
            shapes[letter] = _further(min(tile.distances), _PERHAPS)
            continue
        distance = tile.distances[DRAWN.index(base)]
        if unicodedata.combining(mark) == _ABOVE:
            is_alike = (mark == _DIAERESIS) == (tile.accent == Accent.DOTS)
            shapes[letter] = _further(distance, max(accented, 1 if is_alike else _NEARLY))
            shapes[base] = _further(distance, bare)
        else:
            shapes[letter] = _further(distance, _NEARLY)
    return [shapes[letter] for letter in language.alphabet]


def stray_letter(tile: Tile, language: Language) -> str | None:
    """What the tile plainly shows, if the language neither has that letter nor plays it as another."""
    if not tile.distances or tile.covered or not is_readable(language):
        return None
    nearest = min(tile.distances[: len(ascii_lowercase)])
    letter = DRAWN[tile.distances.index(nearest)]
    if _further(tile.distances[_SHARP_S], _PLAINLY_NEARER) < nearest:
        letter = "ß"
    elif letter == "n" and tile.accent in (Accent.WIDE, Accent.DOTS):
        letter = "ñ"
    elif letter in "aou" and tile.accent == Accent.DOTS:
        letter = unicodedata.normalize("NFC", letter + _DIAERESIS)
    return None if letter in language.alphabet else language.stray(language.fold(letter))


def _parts(letter: str) -> tuple[str, str]:
    """The bare letter, and its last mark."""
    apart = unicodedata.normalize("NFD", letter)
    return apart[0], apart[-1]


def _further(distance: int, factor: float) -> int:
    return round((distance + NOISE) * factor) - NOISE
