"""What can be guessed, and how typed text is brought to that form."""

import re
import unicodedata
from collections.abc import Collection

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
BLANK = "_"
SEPARATORS = " -',.!?:;&/()\""
"""Spaces and punctuation: shown from the start, and never guessed."""

_PLAIN = str.maketrans(
    {"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i"}
    | dict.fromkeys("‘’‛ʼ´", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", "")
)
_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")
_UNGUESSABLE = re.compile(f"[^a-z{re.escape(SEPARATORS)}]")
_TO_BLANKS = str.maketrans(ALPHABET, BLANK * len(ALPHABET))


def tidy(text: str) -> str:
    """Lower case, single spaces, plain hyphens and apostrophes. Accents stay."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.lower().translate(_PLAIN)).lower().translate(_PLAIN)
        text = _ACCENTS.sub("", unicodedata.normalize("NFC", text))  # marks that no single character holds
    return " ".join(text.lower().split())


def fold(spelling: str) -> str:
    """Tidy text without its accents: the guess E reveals É."""
    if spelling.isascii():
        return spelling
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", spelling))
    return unicodedata.normalize("NFC", bare)


def plain(text: str) -> str:
    return fold(tidy(text))


def unguessable(word: str) -> str:
    """The characters of a plain word that are neither letters nor separators, once each."""
    return "".join(dict.fromkeys(_UNGUESSABLE.findall(word)))


def is_guessable(word: str) -> bool:
    return not _UNGUESSABLE.search(word) and bool(word.strip(SEPARATORS))


def shape_of(word: str) -> str:
    """What shows before the first guess: `wi-fi` is `__-__`."""
    return word.translate(_TO_BLANKS)


def reveal(word: str, tried: Collection[str]) -> str:
    return "".join(BLANK if char in ALPHABET and char not in tried else char for char in word)
