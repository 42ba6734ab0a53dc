"""The solver's fields: the board they describe, and how taps and typing change them."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from solver.app.hangman.saves import Identity
from solver.app.lists.shelf import Name
from solver.app.storage.slots import Format, Place
from solver.hangman.board import LIVES, Board, parse_board
from solver.hangman.letters import ALPHABET, BLANK, SEPARATORS
from solver.hangman.pattern import blanks_for_lengths, is_lengths, typed

FIRST_BLANKS = BLANK * 5
"""What an empty pattern stands for, so that there is always something to tap."""


class Query(NamedTuple):
    """The fields as typed, and the guess that is being recorded."""

    pattern: str = ""
    wrong: str = ""
    lives: int = LIVES
    source: Literal["dictionary"] | Identity = "dictionary"
    category: Name = ""
    letter: str = ""
    """Empty for the best one."""
    places: frozenset[int] = frozenset()
    """The blanks where it showed."""
    language: Literal["en", "es", "pt", "fr", "it", "nl", "de"] = "en"
    """Of the dictionary."""

    @property
    def is_sound(self) -> bool:
        return 1 <= self.lives <= len(ALPHABET)

    @property
    def settled(self) -> "Query":
        return self._replace(letter="", places=frozenset())


QUERY = Format("hangman-query", Query, Query(), Place.TAB)


def board_of(query: Query, letters: str = "") -> Board:
    """With no `letters`, whichever the fields hold are taken as they are, as an edit needs."""
    letters = letters or ALPHABET + "".join(filter(str.isalpha, query.pattern.lower() + query.wrong.lower()))
    return parse_board(_pattern(query), query.wrong, query.lives, letters)


def _pattern(query: Query) -> str:
    return query.pattern if query.pattern.strip() else FIRST_BLANKS


def field_text(query: Query) -> str:
    """A finished answer shows its question mark plainly, as no blank is left to confuse it with."""
    return query.pattern if BLANK in query.pattern else query.pattern.replace("\\", "")


def with_blank(query: Query) -> Query:
    """One more than there were, also where they were given as a length."""
    if is_lengths(query.pattern):
        return query._replace(pattern=blanks_for_lengths(query.pattern) + BLANK)
    return _with_pattern(query, board_of(query).pattern + BLANK)


def without_blank(query: Query) -> Query:
    return _with_pattern(query, board_of(query).pattern.rstrip(SEPARATORS)[:-1].rstrip(SEPARATORS) or BLANK)


def with_word(query: Query) -> Query:
    return _with_pattern(query, f"{board_of(query).pattern} {BLANK * 3}")


def with_typed_pattern(query: Query, text: str, *, wrong_came_first: bool) -> Query:
    """A length starts a new word, unless it goes on from the last, or the wrong letters came ahead of it."""
    before = query.pattern.strip()
    goes_on = bool(before) and (text.startswith(before) or before.startswith(text.strip()))
    is_new = is_lengths(text) and not wrong_came_first and not goes_on
    return query._replace(pattern=text, wrong="" if is_new else query.wrong)


def after_guess(query: Query, letter: str, places: Collection[int]) -> Query:
    """The letter showed in these places of the pattern. In none, it was wrong."""
    board = board_of(query)
    pattern = "".join(letter if place in places else char for place, char in enumerate(board.pattern))
    return _with_pattern(query, pattern)._replace(wrong=board.wrong + ("" if places else letter))


def _with_pattern(query: Query, pattern: str) -> Query:
    return query._replace(pattern=typed(pattern, ALPHABET + pattern.replace(BLANK, "")))
