"""Makes sense of what arrives in a row's text field, from real keys and from a phone's input method."""

import re
from typing import NamedTuple

from solver.wordle.rules import fold

_BLANKS = re.compile(r"[_.?*–—·•-]")


class Typed(NamedTuple):
    own: str
    """For the row itself. It may be too long."""
    onward: str = ""
    """For the next row."""


def letters_in(text: str) -> str:
    """In lower case, without accents."""
    return re.sub("[^a-z]", "", fold(text))


def typing_fault(text: str, length: int) -> str | None:
    """Why some of the text will not be taken."""
    letters = letters_in(text)
    if len(letters) != len("".join(fold(text).split())):
        return "Use only the letters A to Z."
    if len(letters) > length:
        return f"{letters[:20].upper()} is too long: a word has only {length} letters."
    return None


def divided(text: str, letters: str, length: int, finished: bool) -> Typed:
    """Tell a word that is too long from the start of the next one.

    `letters` are those in the row. The next word starts after a space, after a row that the player has
    `finished` with, or once there are letters enough for two.
    """
    head, tail = text[:length], text[length:]
    onward = letters_in(tail) if len(letters) == length and letters_in(head) == letters else ""
    if onward and (finished or tail[0].isspace() or len(onward) == length):
        return Typed(head, onward)
    return Typed(text)


def as_pattern(text: str, length: int) -> str | None:
    """Text such as `_a__e` or `?A??E`, whole or begun, with `_` for each blank."""
    pattern = _BLANKS.sub("_", "".join(fold(text[: 4 * length]).split()))
    return pattern if "_" in pattern and re.fullmatch(f"[a-z_]{{1,{length}}}", pattern) else None
