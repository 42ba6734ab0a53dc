"""Stored openers: rated starting words, and the second moves after the best of them.

Searching a whole game's start takes minutes, so wordlists/make does it once. docs/advice.md has the format.
"""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from solver.wordle.rules import CLASSIC, Rules
from solver.wordle.search.lookahead import Breadth
from solver.wordle.search.passes import Advice, Suggestion
from solver.words.lexicon import Lexicon
from solver.words.word_set import ENGLISH_WORDS, WordSet

MODES = {False: "normal", True: "hard"}
WORDS = {True: "everyday", False: "any"}

GLANCE = Breadth(first=1, later=1, pair_limit=16)
"""The narrow search that rates a typed opener. Its time is much the same for any word."""


class Book(NamedTuple):
    """The part of the file for one choice of words and one mode."""

    openers: Advice = ()
    replies: Mapping[str, list[tuple[str, float, float]]] = {}
    """Suggestions, by first clue, such as `slate=bbybg`."""
    gain: float = 0
    """The guesses that the openers' wider search saves over a GLANCE, on average."""
    exact: bool = True
    """False where the figures were found for other weights or turns, and only the words still serve."""
    several: Mapping[int, list[str]] = {}
    """The best first guesses for games of several boards, by their number."""

    def inexact(self) -> "Book":
        return self._replace(replies={}, exact=False)


Books = Mapping[tuple[bool, bool], Book]
"""By whether the words are everyday ones, and whether the mode is hard."""


def replies_count_tail(rules: Rules) -> bool:
    """Most of the games that hard mode loses have a very unlikely answer, which a search leaves out."""
    return rules.hard


def openers_file(length: int, word_set: WordSet = ENGLISH_WORDS) -> str:
    if word_set != ENGLISH_WORDS:
        return f"openers-{word_set.language.code}.json"
    return "openers.json" if length == CLASSIC.length else f"openers{length}.json"


def parse_books(text: str, lexicon: Lexicon) -> Books:
    """A file that was made for other words or weights gives no books."""
    whole, digest = json.loads(text), lexicon.digest
    return {
        (everyday, hard): _book(stored.get(WORDS[everyday], stored[WORDS[True]])[MODES[hard]])
        for stored in whole.get("lengths", [whole])
        if stored["digest"] == digest
        for everyday in WORDS
        for hard in MODES
    }


def _book(part: Any) -> Book:
    several = {int(boards): words for boards, words in part.get("several", {}).items()}
    openers = tuple(Suggestion(*row) for row in part["openers"])
    return Book(openers, part["replies"], part["gain"], several=several)
