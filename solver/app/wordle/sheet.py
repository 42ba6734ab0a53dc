"""One game as the player enters it, and the moves that change it."""

from typing import NamedTuple

from solver.app.wording import counted
from solver.app.wordle import board as moves
from solver.app.wordle.board import Board
from solver.app.wordle.form import Form
from solver.errors import InputError
from solver.wordle.game import Game
from solver.wordle.rules import GREEN, GREY, Clues, Rules

SOLVED = "This game is solved. Tap New board for another."


class Sheet(NamedTuple):
    board: Board
    uncoloured: int | None = None
    """The new row, until one of its tiles is tapped, a colouring is chosen, or the next row is begun."""
    form: Form = Form()
    """Letters that are known apart from the board."""

    @property
    def asking(self) -> int | None:
        """The uncoloured row, once its word is whole."""
        is_whole = self.uncoloured is not None and self.board.rows[self.uncoloured].full
        return self.uncoloured if is_whole else None

    @property
    def newest(self) -> int | None:
        """The last row with a whole word."""
        return self.board.numbers[-1] - 1 if self.board.numbers else None

    @property
    def winning_row(self) -> int | None:
        solved = (
            number - 1
            for number, clue in zip(self.board.numbers, self.board.clues, strict=True)
            if clue.solved
        )
        return next(solved, None)

    @property
    def blank(self) -> bool:
        return self.board.blank and not any(self.form)

    def coloured_clues(self) -> Clues:
        board = self.counted_board()
        return board.clues if self.asking is None else board.without_row(self.asking).clues

    def counted_board(self) -> Board:
        """Without the rows after the winning one."""
        end = len(self.board.rows) if self.winning_row is None else self.winning_row + 1
        return Board(self.board.rows[:end] + moves.empty_board(self.board.rules).rows[end:])

    def game(self, hard: bool, board: Board | None = None) -> Game:
        board = board or self.counted_board()
        return Game(board.clues, board.rules._replace(hard=hard), self.form.read(board.length)[0])


def empty_sheet(rules: Rules) -> Sheet:
    return Sheet(moves.empty_board(rules))


def row_for(sheet: Sheet, place: int) -> int:
    """Where typing into this row lands: an empty row gives way to the first empty one."""
    rows = sheet.board.rows
    return place if rows[place].begun else next(free for free, row in enumerate(rows) if not row.begun)


def typed(sheet: Sheet, place: int, text: str) -> Sheet:
    place = row_for(sheet, place)
    before, board = sheet.board.rows[place], moves.typed(sheet.board, place, text)
    row, waiting = board.rows[place], sheet.uncoloured
    if row.letters == before.letters:
        return sheet
    if sheet.winning_row is not None and place > sheet.winning_row and not before.begun:
        raise InputError(SOLVED)
    if waiting is not None and place < waiting:
        return _with_known_greens(sheet._replace(board=board))
    is_new = not before.letters or place in (waiting, board.rows_begun - 1)
    is_untouched = place == waiting or row.marks == _afresh(board, place).rows[place].marks
    is_open = bool(row.letters) and is_new and is_untouched and not row.pasted
    return _with_known_greens(sheet._replace(board=board, uncoloured=place if is_open else None))


def played(sheet: Sheet, word: str, instead: bool = False) -> Sheet:
    """Enter a word in the next row, or `instead` of the one that waits for its colours."""
    place = sheet.asking if instead and sheet.asking is not None else sheet.board.next_row
    if sheet.winning_row is not None:
        raise InputError(SOLVED)
    if place is None:
        raise InputError("Every row is full. Clear the board, edit a row, or add turns under Game.")
    return typed(sheet, place, word)


def pressed(sheet: Sheet, key: str) -> tuple[int, str] | None:
    """The row and its new text after a letter or Backspace on the page's own keyboard."""
    rows, place = sheet.board.rows, sheet.board.next_row
    if key != "Backspace":
        return None if place is None else (place, rows[place].letters + key)
    if place is None or not rows[place].letters:
        place = sheet.newest
    return None if place is None else (place, rows[place].letters[:-1])


def tapped(sheet: Sheet, place: int, col: int) -> Sheet:
    waiting = None if place == sheet.uncoloured else sheet.uncoloured
    return _with_known_greens(sheet._replace(board=moves.tapped(sheet.board, place, col), uncoloured=waiting))


def coloured(sheet: Sheet, marks: str) -> Sheet:
    """Give the uncoloured row its colours."""
    if (place := sheet.asking) is None:
        return sheet
    row = sheet.board.rows[place]._replace(marks=marks)
    return sheet._replace(board=sheet.board.with_row(place, row), uncoloured=None)


def with_board(sheet: Sheet, board: Board) -> Sheet:
    """After a paste. Its last word is uncoloured, unless colours came with it or were there before."""
    if board.blank or board == sheet.board:
        return sheet._replace(board=board, uncoloured=sheet.uncoloured if board == sheet.board else None)
    last = board.rows_begun - 1
    row = board.rows[last]
    is_new = last == sheet.uncoloured or row != sheet.board.rows[last]
    is_open = is_new and not row.pasted and row.marks == _afresh(board, last).rows[last].marks
    return _with_known_greens(sheet._replace(board=board, uncoloured=last if is_open else None))


def with_turns(sheet: Sheet, turns: int) -> Sheet:
    board = sheet.board
    if turns < board.rows_begun:
        raise InputError(
            f"The board already has {counted(board.rows_begun, 'row')}, so it needs that many turns."
        )
    spare = (moves.empty_row(board.length),) * turns
    return sheet._replace(board=Board((*board.rows, *spare)[:turns]))


def with_form(sheet: Sheet, form: Form) -> Sheet:
    return _with_known_greens(sheet._replace(form=form))


def _with_known_greens(sheet: Sheet) -> Sheet:
    """The uncoloured row shows only the greens that are certain. If all are, there is nothing to ask."""
    if (place := sheet.uncoloured) is None:
        return sheet
    board = _afresh(sheet.board, place, sheet.form.green)
    return sheet._replace(board=board, uncoloured=place if GREY in board.rows[place].marks else None)


def _afresh(board: Board, place: int, greens: str = "") -> Board:
    """As if the row's letters had just been typed. `greens` are known apart from the board."""
    letters = board.rows[place].letters
    row = moves.typed(board.without_row(place), place, letters).rows[place]
    known = {col for col, letter in enumerate(letters) if greens[col : col + 1] == letter}
    marks = "".join(GREEN if col in known else mark for col, mark in enumerate(row.marks))
    return board.with_row(place, row._replace(marks=marks))
