"""Makes sense of what arrives in a row's text field, from real keys and from a phone's input method."""

import re
from typing import NamedTuple

from solver.messages import _
from solver.words.language import ENGLISH, Language, capitals, language_with

_BLANKS = re.compile(r"[_.?*–—·•-]")


class Typed(NamedTuple):
    own: str
    """For the row itself. It may be too long."""
    onward: str = ""
    """For the next row."""


def letters_in(text: str, language: Language = ENGLISH) -> str:
    """Those of the alphabet, as the game plays them."""
    return "".join(filter(language.alphabet.__contains__, language.fold(text)))


def typing_fault(text: str, length: int, language: Language = ENGLISH) -> str | None:
    """Why some of the text will not be taken."""
    letters = "".join(language.fold(text).split())
    if stray := language.stray(letters):
        return language.refusal(stray)
    if len(letters) > length:
        too_long = _("{word} is too long: a word has only {length} letters.")
        return too_long.format(word=capitals(letters[:20]), length=length)
    return None


def foreign_letter(text: str, language: Language) -> tuple[str, Language] | None:
    """What to say of the first letter that only another of our languages has, and that language."""
    for letter in dict.fromkeys(language.fold(re.sub(r"=\S*", "", text[:200]))):
        if other := language_with(letter, besides=language):
            return language.refusal(letter), other
    return None


def divided(text: str, letters: str, length: int, finished: bool, language: Language = ENGLISH) -> Typed:
    """Tell a word that is too long from the start of the next one.

    `letters` are those in the row. The next word starts after a space, after a row that the player has
    `finished` with, or once there are letters enough for two.
    """
    head, tail = text[:length], text[length:]
    onward = (
        letters_in(tail, language) if len(letters) == length and letters_in(head, language) == letters else ""
    )
    if onward and (finished or tail[0].isspace() or len(onward) == length):
        return Typed(head, onward)
    return Typed(text)


def as_pattern(text: str, length: int, language: Language = ENGLISH) -> str | None:
    """Text such as `_a__e` or `?A??E`, whole or begun, with `_` for each blank."""
    pattern = _BLANKS.sub("_", "".join(language.fold(text[: 4 * length]).split()))
    return (
        pattern if "_" in pattern and re.fullmatch(f"[{language.alphabet}_]{{1,{length}}}", pattern) else None
    )
