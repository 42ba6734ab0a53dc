"""The solver's fields: the board they describe, and how a guess changes them."""

from collections.abc import Collection

from solver.app.hangman.saves import Query
from solver.hangman.board import Board, parse_board
from solver.hangman.letters import BLANK
from solver.hangman.pattern import blanks_for_lengths, typed


def board_of(query: Query) -> Board:
    return parse_board(query.pattern, query.wrong, query.lives)


def with_blank(query: Query) -> Query:
    """One more than there were, also where they were given as a length."""
    return query._replace(pattern=blanks_for_lengths(query.pattern) + BLANK)


def after_guess(query: Query, letter: str, places: Collection[int]) -> Query:
    """The letter showed in these places of the pattern. In none, it was wrong."""
    board = board_of(query)
    pattern = "".join(letter if place in places else char for place, char in enumerate(board.pattern))
    return query._replace(pattern=typed(pattern), wrong=board.wrong + ("" if places else letter))
