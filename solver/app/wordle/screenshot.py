"""What a picture showed, on the board, and the tiles that the player has still to check."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from solver.app.saves import Format, expect
from solver.app.wording import counted
from solver.app.wordle.board import ANY_LETTER, Board, Row, empty_board, read_text
from solver.errors import InputError
from solver.wordle.game import Game
from solver.wordle.grid import Grid
from solver.wordle.rules import GREY, LENGTHS, MOST_TURNS, Clue


def with_grid(board: Board, grid: Grid) -> Board:
    """The picture replaces the board, which takes its length, and more rows if it needs them.

    A grid without letters colours the words that are there, unless they are another, finished game.
    """
    if len(grid.clues) > MOST_TURNS:
        raise InputError(f"That picture has {len(grid.clues)} rows, and a game has at most {MOST_TURNS}.")
    rules = board.rules._replace(length=grid.length, turns=max(len(board.rows), len(grid.clues)))
    rows = list(empty_board(rules).rows)
    if not grid.lettered and _is_same_game(board, grid):
        for place, row in enumerate(board.rows):
            if row.letters:
                rows[place] = row
    for place, (guess, marks) in enumerate(grid.clues):
        rows[place] = Row(guess or rows[place].letters, marks, guess or ANY_LETTER * grid.length)
    return Board(tuple(rows))


def _is_same_game(board: Board, grid: Grid) -> bool:
    if board.length != grid.length:
        return False
    return Game(board.clues, board.rules).in_play or len(board.clues) == len(grid.clues)


def what_was_read(board: Board, grid: Grid) -> str:
    """`board` is the result of `with_grid`."""
    rows = counted(len(grid.clues), "row")
    if grid.lettered:
        return f"Read {rows} from the picture."
    if all(row.full for row in board.rows[: len(grid.clues)]):
        return f"Coloured {rows}."
    return f"Coloured {rows}. Now type the words you played."


class Doubt(NamedTuple):
    """A row with unsure tiles. It finds its row again by what the row holds, so it follows Undo and Redo."""

    row: int
    clue: Clue
    cols: tuple[int, ...]

    def standing(self, rows: Sequence[tuple[str, str]]) -> list[int]:
        """The unsure tiles that the player has not changed, in a board's rows of letters and marks."""
        if self.row >= len(rows) or len(rows[self.row][1]) != len(self.clue.marks):
            return []
        (letters, marks), (guess, read_marks) = rows[self.row], self.clue
        unchanged = [
            mark == read_marks[col] and (not guess or letters[col : col + 1] == guess[col])
            for col, mark in enumerate(marks)
        ]
        other_changes = sum(not same for col, same in enumerate(unchanged) if col not in self.cols)
        is_cleared = not any(letters or marks.strip(GREY) for letters, marks in rows)
        return [] if other_changes > 1 or is_cleared else [col for col in self.cols if unchanged[col]]


def doubts_in(grids: Sequence[Grid]) -> tuple[Doubt, ...]:
    return tuple(
        Doubt(row, clue, cols)
        for grid in grids
        for row, clue in enumerate(grid.clues)
        if (cols := tuple(col for place, col in grid.unsure if place == row))
    )


def unsure_tiles(doubts: Sequence[Doubt], rows: Sequence[tuple[str, str]]) -> list[tuple[int, int]]:
    return sorted({(doubt.row, col) for doubt in doubts for col in doubt.standing(rows)})


def request_to_check(count: int) -> str | None:
    if not count:
        return None
    if count == 1:
        return "One tile was hard to read. Check its letter and colour."
    return f"{count} tiles were hard to read. Check their letters and colours."


def doubts_format(screen: str) -> Format[tuple[Doubt, ...]]:
    return Format(f"unsure-{screen}", (), _read_doubts, list)


def _read_doubts(data: Any) -> tuple[Doubt, ...]:
    doubts = []
    for row, (guess, marks), cols in data:
        clue = Clue(guess, read_text(marks, "byg", LENGTHS[0], LENGTHS[-1]))
        if guess != "":
            read_text(guess, "a-z", len(marks), len(marks))
        if expect(row, int) < 0 or not all(0 <= expect(col, int) < len(marks) for col in cols):
            raise ValueError("no such tile")
        doubts.append(Doubt(row, clue, tuple(cols)))
    return tuple(doubts)
