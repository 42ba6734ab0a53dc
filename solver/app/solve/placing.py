"""Which boards of a game of several a screenshot shows."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from solver.app.advice.names import GAMES, boards_named
from solver.app.entry import moves
from solver.app.entry.open_games import OpenGames, switched
from solver.app.entry.pasting import with_losses
from solver.app.entry.rows import Entry
from solver.app.entry.screenshots import first_row_shown, with_grids, words_shown
from solver.app.wording import counted
from solver.errors import InputError
from solver.wordle.grid import Grid
from solver.wordle.rules import BOARDS

SIZES = BOARDS[1:]
MOST_CHOICES = 8


class Placing(NamedTuple):
    """One way to take a picture."""

    label: str
    entry: Entry
    """As it would then be."""
    message: str


def sizes_for(grids: Sequence[Grid]) -> list[int]:
    """The games that have room for the picture's boards."""
    if not all(grid.lettered for grid in grids):
        raise InputError("That picture has colours but no letters. Take a screenshot of the game itself.")
    if len(grids) > SIZES[-1]:
        raise InputError(f"A game has at most {SIZES[-1]} boards. That picture has {len(grids)}.")
    return [size for size in SIZES if size >= len(grids)]


def placings(games: OpenGames, grids: Sequence[Grid]) -> list[Placing]:
    """The likeliest boards for the grids. If there are several ways, the player has to say.

    They can always choose others, through `placing`.
    """
    sizes = sizes_for(grids)
    size = max(games.entry.rules.boards, sizes[0])
    entry, first = _for_picture(games, size, grids)
    agreement = {
        boards: _agreement(entry, boards, grids, first) for boards in combinations(range(size), len(grids))
    }
    best = max(agreement.values())
    choices = [boards for boards, rows in agreement.items() if rows == best]
    if len(choices) > MOST_CHOICES:
        choices = [boards for boards in choices if boards[-1] - boards[0] < len(boards)] or choices
    found = [placing(games, size, boards, grids) for boards in choices[:MOST_CHOICES]]
    if len(grids) in SIZES and len(grids) < size and best <= 0:
        every = range(len(grids))
        whole = placing(games, len(grids), every, grids)._replace(
            label=f"A whole game of {GAMES[len(grids)]}"
        )
        smaller, first = _for_picture(games, len(grids), grids)
        if _agreement(smaller, every, grids, first) > 0:
            return [whole]
        if best < 0 or min(len(entry.whole_rows), len(words_shown(grids))) < 2:  # many share an opener
            return [whole, *found]
    return found


def placing(games: OpenGames, size: int, boards: Sequence[int], grids: Sequence[Grid]) -> Placing:
    """A board with a doubtful tile is shown first, since the player is asked to check it."""
    start, first = _for_picture(games, size, grids)
    name = boards_named(board + 1 for board in boards)
    entry = moves.moved_on(with_grids(start, boards, grids, first))
    message = f"Read {counted(len(words_shown(grids)), 'guess', 'guesses')} on {name}."
    message = with_losses(message, switched(games, grids[0].length, size).entry, entry)
    if entry.waiting:
        message += " Colour the other boards, or add a picture of them."
    shown = next(filter(entry.unsure, boards), entry.shown)
    return Placing(name.capitalize(), moves.showing(entry, shown), message)


def _for_picture(games: OpenGames, size: int, grids: Sequence[Grid]) -> tuple[Entry, int]:
    """The open game of that size and the row at which the picture starts, or a blank one if it is another.

    Many games start with the same word, so a picture that ends early must also show known colours.
    """
    entry = switched(games, grids[0].length, size).entry
    first = first_row_shown(entry, grids)
    if first is not None:
        ways = combinations(range(size), len(grids))
        ends_early = first + len(words_shown(grids)) < len(entry.whole_rows)
        if not ends_early or any(_agreement(entry, boards, grids, first) >= 0 for boards in ways):
            return entry, first
    return moves.cleared(entry), 0


def _agreement(entry: Entry, boards: Sequence[int], grids: Sequence[Grid], first: int) -> int:
    """The rows whose colours are the same in both, or, as a negative number, those that differ."""
    same = [
        row.colours[board].marks == new.marks
        for board, grid in zip(boards, grids, strict=True)
        for row, new in zip(entry.rows[first:], grid.clues, strict=False)
        if row.colours[board].marks
    ]
    return -same.count(False) or len(same)
