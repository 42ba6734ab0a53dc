"""What can be guessed, and how typed text is brought to that form. `letters` are those that have a key."""

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache

from solver.words.language import FINALS, capitals

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
OWN_LETTERS = "ñłøđðþ"
"""They get a key in any list that has them."""
BLANK = "_"
SEPARATORS = " -',.!?:;&/()\"¿¡"
"""Spaces and punctuation: shown from the start, and never guessed."""

_SPELT_OUT = {"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i"}
_PLAIN = (
    dict.fromkeys("‘’‛ʼ´", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", "")
)
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u0655]+")
_OTHER_FORMS = FINALS | {"ς": "σ", "ş": "ș", "ţ": "ț"}
_DOTLESS, _DOTTED = str.maketrans("Iİ", "ıi"), str.maketrans("i", "İ")


@lru_cache(maxsize=16)
def _plainer(letters: str) -> dict[int, str]:
    return str.maketrans({char: text for char, text in _SPELT_OUT.items() if char not in letters} | _PLAIN)


def tidy(text: str, letters: str = ALPHABET) -> str:
    """Lower case, single spaces, plain hyphens and apostrophes. Accents stay."""
    text = text.translate(_DOTLESS) if "ı" in letters else text
    if not text.isascii():
        table = _plainer(letters)
        text = unicodedata.normalize("NFKC", text.lower().translate(table)).lower().translate(table)
        text = _ACCENTS.sub("", unicodedata.normalize("NFC", text))  # marks that no single character holds
    return " ".join(text.lower().split())


def fold(spelling: str, letters: str = ALPHABET) -> str:
    """Tidy text without the accents that have no key: the guess E reveals É."""
    return spelling if spelling.isascii() else "".join([_key_of(char, letters) for char in spelling])


@lru_cache(maxsize=1024)
def _key_of(char: str, letters: str) -> str:
    forms = char, _OTHER_FORMS.get(char, char), unicodedata.normalize("NFD", char)[0]
    return next((form for form in forms if form in letters), char)


def plain(text: str, letters: str = ALPHABET) -> str:
    return fold(tidy(text, letters), letters)


def upper(text: str, letters: str = ALPHABET) -> str:
    """One capital for each letter. Turkish has two Is."""
    return capitals(text.translate(_DOTTED) if "ı" in letters else text)


def unguessable(word: str, letters: str = ALPHABET) -> str:
    """The characters of a plain word that are neither letters nor separators, once each."""
    return "".join(dict.fromkeys(char for char in word if char not in letters + SEPARATORS))


def is_guessable(word: str, letters: str = ALPHABET) -> bool:
    return not word.strip(letters + SEPARATORS) and bool(word.strip(SEPARATORS))


def shape_of(word: str) -> str:
    """What shows before the first guess: `wi-fi` is `__-__`."""
    return BLANK * len(word) if word.isalpha() else reveal(word, "")


def reveal(word: str, tried: Collection[str]) -> str:
    return "".join(char if char in SEPARATORS or char in tried else BLANK for char in word)
