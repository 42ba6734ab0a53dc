"""How the helper names the words that it brings up."""

from solver.app.wording import listing, masked
from solver.lexicon import Lexicon


def named(lexicon: Lexicon, word: str) -> str:
    """In capitals, and masked if it is offensive."""
    return (masked(word) if word in lexicon.offensive else word).upper()


def some_named(lexicon: Lexicon, words: list[str], most: int) -> str:
    names = [named(lexicon, word) for word in words[:most]]
    return listing([*names, f"{len(words) - most:,} more"] if len(words) > most else names)
