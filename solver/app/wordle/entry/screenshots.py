"""Puts what a screenshot showed into an entry. Its doubts go into the rows, and stay with them."""

from collections.abc import Sequence

from solver.app.wording import counted
from solver.app.wordle.entry import moves
from solver.app.wordle.entry.pasting import coloured_rows, with_wordless
from solver.app.wordle.entry.rows import Colours, Entry, blank_entry
from solver.errors import InputError
from solver.wordle.grid import Grid
from solver.wordle.rules import MOST_TURNS


def colours_in(grid: Grid) -> list[Colours]:
    return [
        Colours(clue.marks, tuple(col for row, col in grid.unsure if row == place))
        for place, clue in enumerate(grid.clues)
    ]


def with_room(entry: Entry, rows: int) -> Entry:
    if rows > MOST_TURNS:
        raise InputError(f"That picture has {rows} rows, and a game has at most {MOST_TURNS}.")
    return moves.with_turns(entry, max(entry.rules.turns, rows))


def with_grids(entry: Entry, boards: Sequence[int], grids: Sequence[Grid]) -> Entry:
    """Grids with letters, each on its board. The entry gets more rows if they need them."""
    longest = max((grid.clues for grid in grids), key=len)
    entry = with_room(entry, len(longest))
    for place, clue in enumerate(longest):
        entry = entry.with_row(place, entry.rows[place]._replace(letters=clue.guess, coloured_as=clue.guess))
    for board, grid in zip(boards, grids, strict=True):
        for place, colours in enumerate(colours_in(grid)):
            entry = entry.with_colours(place, board, colours)
    return entry


def with_grid(entry: Entry, grid: Grid) -> Entry:
    """The picture replaces a game of one board, which takes its length.

    A grid without letters colours the words that are there, unless they are another, finished game.
    """
    blank = blank_entry(entry.rules._replace(length=grid.length))
    if grid.lettered:
        return with_grids(blank, [0], [grid])
    game = entry.game
    is_its_own = game.rules == blank.rules and (game.in_play or len(game.clues) == len(grid.clues))
    return with_wordless(with_room(entry if is_its_own else blank, len(grid.clues)), colours_in(grid))


def what_was_read(entry: Entry, grid: Grid) -> str:
    """`entry` is the result of `with_grid`."""
    if grid.lettered:
        return f"Read {counted(len(grid.clues), 'row')} from the picture."
    return coloured_rows(entry, len(grid.clues))


def request_to_check(count: int) -> str | None:
    if not count:
        return None
    if count == 1:
        return "One tile was hard to read. Check its letter and colour."
    return f"{count} tiles were hard to read. Check their letters and colours."
