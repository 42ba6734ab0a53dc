"""The helper's state."""

from solver.app.saves import Format
from solver.app.wordle.board import empty_board, read_board
from solver.wordle.rules import CLASSIC

BOARD = Format(
    "board", empty_board(CLASSIC), lambda data: read_board(data, CLASSIC), lambda board: board.rows
)
