"""Small phrases that every screen and command shares."""

import re
from collections.abc import Iterable

from solver.messages import _


def percent(chance: float) -> str:
    """Only what is certain reads 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listing(items: Iterable[str], last: str = "and") -> str:
    """`last` is "and" or "or"."""
    *most, final = items
    if not most:
        return final
    pattern = _("{items} or {last}") if last == "or" else _("{items} and {last}")
    return pattern.format(items=", ".join(most), last=final)


def masked(word: str) -> str:
    return word[0] + "•" * (len(word) - 1)


def in_high_contrast(text: str) -> str:
    """Orange for green, and blue for yellow. A guess is in capitals, so GREEN stays."""
    names = {
        "green": "orange",
        "Green": "Orange",
        "yellow": "blue",
        "Yellow": "Blue",
        "a green": "an orange",
        "A green": "An orange",
    }
    return re.sub(r"\b(?:[Aa] green|[Gg]reen|[Yy]ellow)(?=s?\b)", lambda found: names[found[0]], text)
