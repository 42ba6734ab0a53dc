"""Stored openers: rated starting words, and the second moves after the best of them.

Searching a whole game's start takes minutes, so wordlists/make does it once. docs/data.md has the format.
"""

import json
from collections.abc import Mapping
from typing import NamedTuple

from solver.lexicon import Lexicon
from solver.wordle.search.lookahead import Breadth
from solver.wordle.search.passes import Advice, Suggestion

MODES = {False: "normal", True: "hard"}

RATING = Breadth(first=1, later=8, pair_limit=50)
"""Every opener, stored or typed, is rated this widely, so that the ratings compare."""


class Book(NamedTuple):
    """One mode's part of the file."""

    openers: Advice = ()
    replies: Mapping[str, list[tuple[str, float, float]]] = {}
    """Suggestions, by first clue, such as `slate=bbybg`."""


def parse_books(text: str, lexicon: Lexicon) -> dict[bool, Book]:
    """The book for each mode. A file that was made for other words gives empty books."""
    stored = json.loads(text)
    if stored["words_sha256"] != lexicon.digest:
        return dict.fromkeys(MODES, Book())
    return {
        hard: Book(tuple(Suggestion(*row) for row in stored[mode]["openers"]), stored[mode]["replies"])
        for hard, mode in MODES.items()
    }
