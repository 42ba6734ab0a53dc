"""The solver's fields: the board they describe, and how a guess changes them."""

import re
from collections.abc import Collection

from solver.app.hangman.saves import Query
from solver.hangman.board import Board, parse_board
from solver.hangman.letters import BLANK

_LENGTHS = re.compile(r"\s*[1-9]\d?(?:[ ,'-]+[1-9]\d?)*[ ,'-]*")


def board_of(query: Query) -> Board:
    """Numbers alone are lengths, as in a crossword: `3 5` is a phrase of two words."""
    pattern = query.pattern
    if _LENGTHS.fullmatch(pattern):
        lengths = pattern.replace(",", " ").strip(" '-")
        pattern = re.sub(r"\d+", lambda length: BLANK * int(length[0]), lengths)
    return parse_board(pattern, query.wrong, query.lives)


def after_guess(query: Query, letter: str, places: Collection[int]) -> Query:
    """The letter showed in these places of the pattern. In none, it was wrong."""
    board = board_of(query)
    pattern = "".join(letter if place in places else char for place, char in enumerate(board.pattern))
    return query._replace(pattern=pattern, wrong=board.wrong + ("" if places else letter))
