"""Words that would fit, but for the rule that a guess shows every copy of its letter."""

from typing import NamedTuple

from solver.hangman.board import Board
from solver.hangman.index import Index
from solver.hangman.letters import BLANK


class NearMiss(NamedTuple):
    word: str
    pattern: str
    """The part of the board that it nearly fits."""
    letter: str
    """It shows on the board, and the word has it in a blank too."""


def near_miss(index: Index, pattern: str, board: Board) -> NearMiss | None:
    """The likeliest word that has a showing letter in a blank, and fits in every other way."""
    for word, _ in index.members(index.fitting(pattern, frozenset(board.wrong))):
        hidden = {char for char, seen in zip(word, pattern, strict=True) if seen == BLANK} & board.tried
        if len(hidden) == 1:
            return NearMiss(word, pattern, hidden.pop())
    return None
