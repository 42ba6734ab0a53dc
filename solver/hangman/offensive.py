"""Words that the game never draws, the audit reports and the page masks."""

import re
from collections.abc import Callable, Collection
from itertools import pairwise

from solver.hangman.alphabets import SCRIPTS
from solver.hangman.letters import plain

_SUFFIX = re.compile(r"'(?:s|re|ll)\b")
_PIECE = re.compile(r"[^\W\d_]+")


def offensive_in(language: str, read: Callable[[str], str]) -> frozenset[str]:
    """`read` gives a file of wordlists/. Only Cluewise's own seven languages have such words listed."""
    if language == "en":
        return parse_offensive(read("hangman-offensive.txt"))
    lines = (line.split("\t") for line in read("hangman-offensive-others.txt").splitlines())
    words = [word for code, *rest in lines if code == language for word in rest[0].split()]
    return frozenset([*words, *(plain(word, SCRIPTS[language].letters) for word in words)])


def parse_offensive(text: str) -> frozenset[str]:
    return frozenset(line for line in text.splitlines() if line and line[0] != "#")


def is_barred(word: str, offensive: frozenset[str], allowed: Collection[str]) -> bool:
    """`allowed` holds the entries that the bank's owner has vouched for, such as BLUE TIT."""
    return is_offensive(word, offensive) and word not in allowed


def is_offensive(word: str, offensive: frozenset[str]) -> bool:
    """Whether a plain word, a word in it, or two neighbours in it are listed. SCUNTHORPE is innocent."""
    if word.isalpha():
        return word in offensive
    pieces = _PIECE.findall(_SUFFIX.sub("", word))
    pairs = map(" ".join, pairwise(pieces))
    return not offensive.isdisjoint([*pieces, *pairs, " ".join(pieces), "".join(pieces)])
