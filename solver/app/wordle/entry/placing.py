"""Which boards of a game of several a screenshot shows."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from solver.app.wording import counted
from solver.app.wordle.entry import moves
from solver.app.wordle.entry.open_games import OpenGames, switched
from solver.app.wordle.entry.rows import Entry
from solver.app.wordle.entry.screenshots import with_grids
from solver.app.wordle.wording import GAMES, boards_named
from solver.errors import InputError
from solver.wordle.grid import Grid
from solver.wordle.rules import BOARDS

SIZES = BOARDS[1:]
MOST_CHOICES = 8
MISREAD = 2
"""A word that differs from the typed one in more letters than this belongs to another game."""


class Placing(NamedTuple):
    """One way to take a picture."""

    label: str
    entry: Entry
    """As it would then be."""
    message: str


def placings(games: OpenGames, grids: Sequence[Grid], size_is_known: bool = False) -> list[Placing]:
    """The boards that the grids could be. If there is more than one way, the player has to say."""
    if not all(grid.lettered for grid in grids):
        raise InputError("That picture has colours but no letters. Take a screenshot of the game itself.")
    if len(grids) > SIZES[-1]:
        raise InputError(f"A game has at most {SIZES[-1]} boards. That picture has {len(grids)}.")
    size = max(games.entry.rules.boards, next(size for size in SIZES if size >= len(grids)))
    entry = _for_picture(games, size, grids)
    agreement = {boards: _agreement(entry, boards, grids) for boards in combinations(range(size), len(grids))}
    best = max(agreement.values())
    choices = [boards for boards, rows in agreement.items() if rows == best]
    if len(choices) > MOST_CHOICES:
        choices = [boards for boards in choices if boards[-1] - boards[0] < len(boards)] or choices
    found = [_placing(entry, boards, grids) for boards in choices[:MOST_CHOICES]]
    if len(grids) in SIZES and len(grids) < size and (entry.blank and not size_is_known):
        whole = _placing(_for_picture(games, len(grids), grids), range(len(grids)), grids)
        found.insert(0, whole._replace(label=f"A whole game of {GAMES[len(grids)]}"))
    return found


def _words(grids: Sequence[Grid]) -> list[str]:
    return [clue.guess for clue in max((grid.clues for grid in grids), key=len)]


def _for_picture(games: OpenGames, size: int, grids: Sequence[Grid]) -> Entry:
    """The open game of that size, or a blank one if the picture is of another.

    Many games start with the same word, so a picture that has fewer rows must also show known colours.
    """
    entry, words = switched(games, grids[0].length, size).entry, _words(grids)
    typed = [entry.rows[place].letters for place in entry.whole_rows]
    misread = (sum(map(str.__ne__, old, new)) for old, new in zip(typed, words, strict=False))
    is_known = any(_agreement(entry, boards, grids) >= 0 for boards in combinations(range(size), len(grids)))
    is_another = max(misread, default=0) > MISREAD or (len(words) < len(typed) and not is_known)
    return moves.cleared(entry) if is_another else entry


def _agreement(entry: Entry, boards: Sequence[int], grids: Sequence[Grid]) -> int:
    """The rows whose colours are the same in both, or, as a negative number, those that differ."""
    same = [
        row.colours[board].marks == new.marks
        for board, grid in zip(boards, grids, strict=True)
        for row, new in zip(entry.rows, grid.clues, strict=False)
        if row.colours[board].marks
    ]
    return -same.count(False) or len(same)


def _placing(entry: Entry, boards: Sequence[int], grids: Sequence[Grid]) -> Placing:
    """A board with a doubtful tile is shown first, since the player is asked to check it."""
    name, entry = (
        boards_named(board + 1 for board in boards),
        moves.moved_on(with_grids(entry, boards, grids)),
    )
    message = f"Read {counted(len(_words(grids)), 'guess', 'guesses')} on {name}."
    if entry.waiting:
        message += " Colour the other boards, or add a picture of them."
    return Placing(
        name.capitalize(), moves.showing(entry, next(filter(entry.unsure, boards), entry.shown)), message
    )
