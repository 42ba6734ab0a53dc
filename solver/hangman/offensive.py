"""Words that the game never draws, the audit reports and the page masks."""

import re
from collections.abc import Collection
from itertools import pairwise

_SUFFIX = re.compile(r"'(?:s|re|ll)\b")
_PIECE = re.compile(r"[a-z]+")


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
