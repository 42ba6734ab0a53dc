"""The rule that chooses the newer words: those ENABLE lacks but the game might set."""

import re
from functools import cache
from itertools import islice

from wordlists.make import sources
from wordlists.make.offensive import offensive_words

IN_USE = 2.0
"""A Zipf frequency: once in ten million words."""

WEB_EVERYDAY = 5000
"""This many of Norvig's most frequent words are too common to be set aside for having a possessive."""

REFUSED = {"multi"}
"""Passes the rule, but the game does not accept it."""


def newer_words(length: int) -> set[str]:
    known = {*sources.scowl(), *sources.scowl("british"), *sources.letterpress()}
    shape = re.compile(f"[a-z]{{{length}}}")
    outside = set(filter(shape.fullmatch, known)) - sources.enable() - offensive_words() - REFUSED
    return set(filter(_qualifies, outside))


def _qualifies(word: str) -> bool:
    playable = word in sources.letterpress()
    in_use = sources.zipf().get(word, 0) >= IN_USE
    size = min(sources.scowl(dialect).get(word, 99) for dialect in ("american", "british"))
    if size <= 60:
        return playable or in_use
    return playable and in_use and (size <= 70 or not _is_mostly_a_name(word))


def _is_mostly_a_name(word: str) -> bool:
    """Letterpress has BARRY as a term of heraldry, but its frequency is the name's."""
    if word in _capitalised_in_wordnet():
        return True
    return f"{word}'s" in sources.zipf() and word not in islice(sources.norvig_counts(), WEB_EVERYDAY)


@cache
def _capitalised_in_wordnet() -> frozenset[str]:
    texts = (" ".join([*synset.words, synset.gloss]) for synset in sources.wordnet().synsets.values())
    return frozenset(word.lower() for text in texts for word in re.findall("[A-Z][a-z]+", text))
