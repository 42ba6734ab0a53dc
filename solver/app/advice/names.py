"""How the helper names words, boards and games."""

from collections.abc import Iterable

from solver.app.wording import listing, masked
from solver.language import capitals
from solver.lexicon import Lexicon
from solver.messages import ngettext

GAMES = {1: "Wordle", 2: "Dordle", 4: "Quordle", 8: "Octordle"}


def spelt(lexicon: Lexicon, word: str) -> str:
    """In capitals, with its accents."""
    return capitals(lexicon.spelling(word))


def named(lexicon: Lexicon, word: str) -> str:
    """For a word that the helper brings up, which is masked if it is offensive."""
    return capitals(masked(word)) if word in lexicon.offensive else spelt(lexicon, word)


def some_named(lexicon: Lexicon, words: list[str], most: int) -> str:
    names = [named(lexicon, word) for word in words[:most]]
    if (more := len(words) - most) > 0:
        names.append(ngettext("{count:,} more", "{count:,} more", more).format(count=more))
    return listing(names)


def boards_named(numbers: Iterable[int]) -> str:
    """Such as "boards 1 and 4"."""
    names = list(map(str, numbers))
    return ngettext("board {numbers}", "boards {numbers}", len(names)).format(numbers=listing(names))
