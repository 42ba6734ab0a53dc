"""Taps that were made on the picture of the board, before Python had started."""

from collections.abc import Mapping

from solver.app.wordle.sheet import Sheet, tapped
from solver.wordle.rules import COLOURS


def with_early_marks(sheet: Sheet, place: int, marks: Mapping[int, str]) -> Sheet:
    """Tap each tile until it has the mark that the player saw, whatever mark it starts with here."""
    for col, mark in marks.items():
        if col < len(sheet.board.rows[place].letters):
            for _ in COLOURS:
                sheet = tapped(sheet, place, col)
                if sheet.board.rows[place].marks[col] == mark:
                    break
    return sheet
