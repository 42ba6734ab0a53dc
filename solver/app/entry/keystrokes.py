"""Makes sense of what arrives in a row's text field, from real keys and from a phone's input method."""

import re

from solver.messages import _
from solver.words.language import ENGLISH, Language, capitals, language_with

_BLANKS = re.compile(r"[_.?*–—·•-]")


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


def run_over(text: str, letters: str, length: int, finished: bool, language: Language) -> str:
    """The start of the next word, if the text is not just a word that is too long.

    `letters` are those in the row. The next word starts after a space, after a row that the player has
    `finished` with, or once there are letters enough for two.
    """
    if len(letters) != length or letters_in(text[:length], language) != letters:
        return ""
    onward = letters_in(text[length:], language)
    return onward if onward and (finished or text[length].isspace() or len(onward) == length) else ""


def as_pattern(text: str, length: int, language: Language = ENGLISH) -> str | None:
    """Text such as `_a__e` or `?A??E`, whole or begun, with `_` for each blank."""
    pattern = _BLANKS.sub("_", "".join(language.fold(text[: 4 * length]).split()))
    is_pattern = "_" in pattern and re.fullmatch(f"[{language.alphabet}_]{{1,{length}}}", pattern)
    return pattern if is_pattern else None
