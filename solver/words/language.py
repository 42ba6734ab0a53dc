"""A language as data: its letters, its keyboard, and how typed text folds to them. See docs/solve.md."""

import re
import unicodedata
from itertools import filterfalse
from string import ascii_lowercase as a_to_z
from typing import NamedTuple

from solver.errors import InputError
from solver.messages import N_, _

_QWERTY = "qwertyuiop", "asdfghjkl", "zxcvbnm"
FINALS = dict(zip("ךםןףץ", "כמנפצ", strict=True))
"""Hebrew's final letters count as their ordinary forms."""
_SPELT_OUT = {"œ": "oe", "æ": "ae"} | FINALS
_UMLAUTS = {"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"}
_DOTLESS = str.maketrans("Iİ", "ıi")


class Language(NamedTuple):
    code: str
    """Such as `es`, or `und` where only the letters are known."""
    name: str
    native_name: str
    alphabet: str
    """In lower case. Each letter fills one tile."""
    keyboard: tuple[str, ...]
    foreign: str = ""
    """Letters of other alphabets that are refused, where any other accented letter loses its accent."""
    spells_out_umlauts: bool = False

    @property
    def shown_name(self) -> str:
        """In the reader's language."""
        return _(self.name)

    @property
    def is_right_to_left(self) -> bool:
        return unicodedata.bidirectional(self.alphabet[len(self.alphabet) // 2]) in ("R", "AL")

    def fold(self, text: str) -> str:
        """As the game plays it: in lower case, and without the accents that make no letter of their own."""
        text = lower_case(text, dotless="ı" in self.alphabet)
        return text if text.isascii() else text.translate({ord(c): self._folded(c) for c in set(text)})

    def _folded(self, char: str) -> str:
        if char in self.alphabet or char in self.foreign:
            return char
        if self.spells_out_umlauts and char in _UMLAUTS:
            return _UMLAUTS[char]
        bare = "".join(filterfalse(unicodedata.combining, unicodedata.normalize("NFKD", char))).lower()
        bare = _SPELT_OUT.get(bare, bare)
        return char if char.isalpha() and self.stray(bare) else bare

    def stray(self, folded: str) -> str | None:
        """The first character that is not in the alphabet."""
        return next(filterfalse(self.alphabet.__contains__, folded), None)

    def refusal(self, stray: str) -> str:
        """What to say of a character that is not in the alphabet."""
        if other := language_with(stray, besides=self):
            return _("{letter} is a letter in {other}, but not in {language}.").format(
                letter=capitals(stray), other=other.shown_name, language=self.shown_name
            )
        if not (extra := " ".join(capitals(self.alphabet.removeprefix(a_to_z)))):
            return _("Use only the letters A to Z.")
        if self.alphabet.startswith(a_to_z):
            return _("Use only the letters A to Z and {letters}.").format(letters=extra)
        return _("Use only the letters {letters}.").format(letters=extra)


class ForeignLetterError(InputError):
    """Another of our languages has the letter, so whoever shows the message can offer it."""

    def __init__(self, message: str, language: Language) -> None:
        super().__init__(message)
        self.language = language


ENGLISH = Language("en", N_("English"), "English", a_to_z, _QWERTY, "ñäöüß")
LANGUAGES = {
    language.code: language
    for language in (
        ENGLISH,
        Language(
            "es", N_("Spanish"), "Español", a_to_z + "ñ", ("qwertyuiop", "asdfghjklñ", "zxcvbnm"), "äöß"
        ),
        Language("pt", N_("Portuguese"), "Português", a_to_z, _QWERTY, "ñäöß"),
        Language("fr", N_("French"), "Français", a_to_z, ("azertyuiop", "qsdfghjklm", "wxcvbn"), "ñäöß"),
        Language("it", N_("Italian"), "Italiano", a_to_z, _QWERTY, "ñäöüß"),
        Language("nl", N_("Dutch"), "Nederlands", a_to_z, _QWERTY, "ñß"),
        Language(
            "de", N_("German"), "Deutsch", a_to_z + "äöüß", ("qwertzuiopü", "asdfghjklöä", "yxcvbnmß"), "ñ"
        ),
    )
}


def unnamed(alphabet: str, keyboard: tuple[str, ...]) -> Language:
    """That of a list, which brings its own letters."""
    return Language("und", N_("this list"), "", alphabet, keyboard, ENGLISH.foreign)


def language_with(letter: str, besides: Language = ENGLISH) -> Language | None:
    """The language to offer for a letter that the chosen one lacks."""
    having = (each for each in LANGUAGES.values() if letter in each.alphabet)
    return None if letter in besides.alphabet else next(having, None)


def stray_error(lead: str, stray: str, language: Language) -> InputError:
    """`lead` is a sentence that says where the character stands."""
    message, other = f"{lead} {language.refusal(stray)}", language_with(stray, besides=language)
    return ForeignLetterError(message, other) if other else InputError(message)


def lower_case(text: str, dotless: bool = False) -> str:
    """With each accent joined to its letter. Greek has one sigma. With `dotless`, I is Turkish."""
    if not text.isascii():
        # In pieces, since normalising a long run of marks takes quadratic time.
        text = re.sub(r"\S{1,64}", lambda piece: unicodedata.normalize("NFC", piece[0]), text)
    return (text.translate(_DOTLESS) if dotless else text).lower().replace("ς", "σ")


def capitals(text: str) -> str:
    """One capital for each tile, where `str.upper` would make two of ß."""
    return text.replace("ß", "ẞ").upper()
