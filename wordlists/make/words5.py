"""The five-letter words and their weights. Only at this length is it known what the game accepts."""

from wordlists.make import sources
from wordlists.make.newer import newer_words
from wordlists.make.weights import weight

LENGTH = 5

REFUSED = {"hafis"}
"""In ENABLE, so it is counted, but the game does not accept it."""

GUESS_ONLY = ("roate", "salet", "soare", "tarse")
"""Well-known openers that the game accepts and ENABLE lacks."""


def all_words() -> list[str]:
    """Every possible answer."""
    return sorted({word for word in sources.enable() if len(word) == LENGTH} | newer_words(LENGTH))


def weights() -> dict[str, int]:
    answers = {word: 1 if word in REFUSED else weight(word) for word in all_words()}
    return answers | dict.fromkeys(GUESS_ONLY, 0)
