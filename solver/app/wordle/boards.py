"""A game of several boards as the player enters it: each guess once, and its colours on every board."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from solver.app.wording import counted
from solver.app.wordle.board import Board, Row, letters_in
from solver.errors import InputError
from solver.wordle.facts import known_greens
from solver.wordle.game import Game
from solver.wordle.rules import GREEN, GREY, MARKS, Clue, Clues, Rules


class Cell(NamedTuple):
    """The colours of one guess on one board."""

    marks: str = ""
    """Empty until a tile is tapped or a colouring is chosen."""
    given: bool = False
    """Whether the player has finished with them. Until then they count for nothing."""


class Turn(NamedTuple):
    letters: str
    cells: tuple[Cell, ...]


class Panel(NamedTuple):
    """Boards and rows count from 0."""

    rules: Rules
    turns: tuple[Turn, ...] = ()
    """Down to the last row that has letters."""
    shown: int = 0
    """The board that is drawn large."""

    @property
    def guesses(self) -> list[str]:
        """Those above the first unfinished row."""
        words = (turn.letters for turn in self.turns)
        return list(takewhile(lambda word: len(word) == self.rules.length, words))

    def clues(self, board: int) -> Clues:
        """Down to the row that solves the board, or the first that waits for colours."""
        clues: Clues = ()
        won = GREEN * self.rules.length
        for letters, cells in self.turns:
            marks, given = cells[board]
            if not given or len(letters) < len(won):
                break
            clues += (Clue(letters, marks),)
            if marks == won:
                break
        return clues

    def solved(self, board: int) -> bool:
        return any(clue.solved for clue in self.clues(board)[-1:])

    def asking(self, board: int) -> int | None:
        """The board's first row that waits for colours."""
        row = len(self.clues(board))
        return row if row < len(self.guesses) and not self.solved(board) else None

    @property
    def unsolved(self) -> list[int]:
        return [board for board in range(self.rules.boards) if not self.solved(board)]

    @property
    def waiting(self) -> list[int]:
        """The boards that wait for colours, from the shown one on and round again."""
        boards = [*range(self.shown, self.rules.boards), *range(self.shown)]
        return [board for board in boards if self.asking(board) is not None]

    @property
    def gap(self) -> int | None:
        """An unfinished row that has others below it."""
        return len(self.guesses) if len(self.turns) > len(self.guesses) + 1 else None

    @property
    def game(self) -> Game:
        return Game.of_boards([self.clues(board) for board in range(self.rules.boards)], self.rules)

    def marks(self, row: int, board: int) -> str:
        """Untouched tiles are grey, or green where the board has shown that letter."""
        greens, letters = known_greens(self.clues(board)[:row]), self.turns[row].letters
        known = (GREEN if greens.get(col) == letter else GREY for col, letter in enumerate(letters))
        return self.turns[row].cells[board].marks or "".join(known).ljust(self.rules.length, GREY)

    def as_board(self) -> Board:
        """The shown board, to be drawn. A solved one ends at its answer."""
        count = len(self.clues(self.shown)) if self.solved(self.shown) else self.rules.turns
        rows = [
            Row(turn.letters, self.marks(row, self.shown), turn.letters)
            for row, turn in enumerate(self.turns)
        ]
        spare = Row("", GREY * self.rules.length, "")
        return Board((*rows, *[spare] * count)[:count])

    def with_cell(self, row: int, board: int, cell: Cell) -> "Panel":
        turn = self.turns[row]
        turn = turn._replace(cells=(*turn.cells[:board], cell, *turn.cells[board + 1 :]))
        return self._replace(turns=(*self.turns[:row], turn, *self.turns[row + 1 :]))


def typed(panel: Panel, row: int, text: str) -> Panel:
    """Set a guess's letters. Its colours outlast a correction, but not the deletion of the whole word."""
    blank = Turn("", (Cell(),) * panel.rules.boards)
    row, letters = min(row, len(panel.turns)), letters_in(text)[: panel.rules.length]
    turns = [*panel.turns, blank]
    if len(turns[row].letters) == panel.rules.length < len(letters_in(text)):
        return panel  # no room for one more letter
    turns[row] = turns[row]._replace(letters=letters) if letters else blank
    while turns and not turns[-1].letters:
        turns.pop()
    after = panel._replace(turns=tuple(turns))
    return after._replace(shown=min(after.waiting)) if after.waiting and not panel.waiting else after


def played(panel: Panel, word: str) -> Panel:
    """Enter a word in the next row."""
    if not panel.unsolved:
        raise InputError("Every board is solved. Tap New game for another.")
    if len(panel.guesses) == panel.rules.turns:
        raise InputError("Every row is full. Clear the boards, edit a row, or add turns under Game.")
    return typed(panel, len(panel.guesses), word)


def tapped(panel: Panel, row: int, col: int) -> Panel:
    """Give a tile of the shown board its next colour."""
    marks, cell = panel.marks(row, panel.shown), panel.turns[row].cells[panel.shown]
    following = MARKS[(MARKS.index(marks[col]) + 1) % len(MARKS)]
    return panel.with_cell(row, panel.shown, cell._replace(marks=marks[:col] + following + marks[col + 1 :]))


def coloured(panel: Panel, marks: str) -> Panel:
    """Finish the shown board's waiting row with these marks."""
    row = panel.asking(panel.shown)
    return panel if row is None else _taps_kept(panel.with_cell(row, panel.shown, Cell(marks, given=True)))


def showing(panel: Panel, board: int) -> Panel:
    """To leave a board is to have finished with the tiles that were tapped on it."""
    return panel if board == panel.shown else _taps_kept(panel)._replace(shown=board)


def moved_on(panel: Panel) -> Panel:
    """To the next board that waits for colours, or else away from one that is solved."""
    if panel.waiting:
        return showing(panel, panel.waiting[0])
    return showing(panel, panel.unsolved[0]) if panel.unsolved and panel.solved(panel.shown) else panel


def _taps_kept(panel: Panel) -> Panel:
    board = panel.shown
    while (row := panel.asking(board)) is not None and (marks := panel.turns[row].cells[board].marks):
        panel = panel.with_cell(row, board, Cell(marks, given=True))
    return panel


def with_clues(panel: Panel, board: int, clues: Sequence[Clue]) -> Panel:
    """Give a board's first rows these clues' marks."""
    for row, clue in enumerate(clues):
        panel = panel.with_cell(row, board, Cell(clue.marks, given=True))
    return panel


def with_turns(panel: Panel, turns: int) -> Panel:
    if turns < len(panel.turns):
        raise InputError(f"The boards already have {counted(len(panel.turns), 'row')}.")
    return panel._replace(rules=panel.rules._replace(turns=turns))
