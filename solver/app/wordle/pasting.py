"""Pasted text on the board: a shared result sets the colours, and several words fill several rows."""

import re
from typing import NamedTuple

from solver.app.wording import counted
from solver.app.wordle.board import ANY_LETTER, Board, Row, empty_row, typed, typing_fault
from solver.errors import InputError
from solver.wordle.game import Game
from solver.wordle.rules import fold
from solver.wordle.share import check_size, has_grid, has_heading, parse_share, words_beside


class Pasted(NamedTuple):
    board: Board
    message: str
    hard: bool | None = None
    """None if the text does not say."""


def is_more_than_a_word(text: str, length: int) -> bool:
    """Whether text that arrived in a row in one piece must have been pasted."""
    return len(text.strip()) > length + 1 or has_grid(text)


def is_another_game(board: Board, text: str, place: int | None) -> bool:
    """Whether the board is over, and the text is neither a correction to it nor its own shared result."""
    check_size(text)
    if Game(board.clues, board.rules).in_play:
        return False
    if not has_grid(text):
        return not place and len(words_in(text)) > 1
    grid, marks = parse_share(text, board.rules).grid, tuple(clue.marks for clue in board.clues)
    return grid != marks if board.rows[0].pasted else len(grid) != len(marks)


def pasted(board: Board, text: str, place: int | None = None) -> Pasted:
    """Words go in from the given row, or else from the next unfinished one."""
    check_size(text)
    words = words_in(text)
    if len(words) == 1 and re.fullmatch("[a-z]+", words[0]) and len(words[0]) > board.length:
        words = _run_together(words[0], board.length)
    if words and all(re.fullmatch(f"[a-z]{{{board.length}}}", word) for word in words):
        return _with_words(board, words, board.next_row if place is None else place)
    if not has_grid(text) and 0 < len(words) <= len(board.rows) and "wordle" not in words:
        odd = next(word for word in words if not re.fullmatch(f"[a-z]{{{board.length}}}", word))
        raise InputError(
            "That text has no grid of coloured squares, "
            f"and “{odd[:20]}” is not a word of {board.length} letters."
        )
    return _with_grid(board, text)


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\s,;.\d()\"'“”>→•*-]+", fold(text))


def _run_together(letters: str, length: int) -> list[str]:
    if len(letters) % length:
        raise InputError(typing_fault(letters, length))
    return [letters[start : start + length] for start in range(0, len(letters), length)]


def _with_words(board: Board, words: list[str], start: int | None) -> Pasted:
    room = 0 if start is None else len(board.rows) - start
    if start is None or len(words) > room:
        raise InputError(f"That is {counted(len(words), 'word')}, and there is room for {room}.")
    for place, word in enumerate(words, start):
        board = typed(board, place, word)
    return Pasted(board, f"Filled {counted(len(words), 'row')}.")


def _with_grid(board: Board, text: str) -> Pasted:
    share = parse_share(text, board.rules)
    blank = empty_row(board.length)
    coloured = (
        Row(row.letters, marks, ANY_LETTER * board.length)
        for row, marks in zip(board.rows, share.grid, strict=False)
    )
    below = (blank if row.pasted and not row.letters else row for row in board.rows[len(share.grid) :])
    board = Board((*coloured, *below))
    if len(words := words_beside(text, board.length)) == len(share.grid):
        board = _with_words(board, words, 0).board
    hard = share.hard if has_heading(text, board.rules) else None
    mode = "" if hard is None else f", with hard mode {'on' if hard else 'off'}"
    next_step = (
        "" if all(row.full for row in board.rows[: len(share.grid)]) else " Now type the words you played."
    )
    message = f"Coloured {counted(len(share.grid), 'row')}{mode}.{next_step}"
    return Pasted(board, message, hard)
