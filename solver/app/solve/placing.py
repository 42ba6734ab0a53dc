"""Which boards of a game of several a screenshot shows."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from solver.app.advice.names import numbered, title_of
from solver.app.entry import moves
from solver.app.entry.pasting import losses
from solver.app.entry.rows import Entry
from solver.app.entry.screenshots import first_row_shown, with_grids, words_shown
from solver.errors import InputError
from solver.messages import _, ngettext
from solver.wordle.grid import Grid
from solver.wordle.rules import BOARDS

SIZES = BOARDS[1:]
MOST_CHOICES = 8


class Placing(NamedTuple):
    """One way to take a picture."""

    label: str
    entry: Entry
    """As it would then be."""
    read: str
    lost: str


def sizes_for(grids: Sequence[Grid]) -> list[int]:
    """The games that have room for the picture's boards."""
    if not all(grid.lettered for grid in grids):
        raise InputError(_("That picture has colours but no letters. Take a screenshot of the game itself."))
    if len(grids) > SIZES[-1]:
        too_many = _("A game has at most {most} boards. That picture has {count}.")
        raise InputError(too_many.format(most=SIZES[-1], count=len(grids)))
    return [size for size in SIZES if size >= len(grids)]


def placings(entries: Mapping[int, Entry], open_size: int, grids: Sequence[Grid]) -> list[Placing]:
    """The likeliest boards for the grids. If there are several ways, the player has to say.

    `entries` are the open games, by their number of boards. `placing` can make any other choice.
    """
    sizes = sizes_for(grids)
    size = max(open_size, sizes[0])
    entry, first = _for_picture(entries[size], grids)
    agreement = {boards: _agreement(entry, boards, grids, first) for boards in _ways(size, len(grids))}
    best = max(agreement.values())
    choices = [boards for boards, rows in agreement.items() if rows == best]
    if len(choices) > MOST_CHOICES:
        choices = [boards for boards in choices if boards[-1] - boards[0] < len(boards)] or choices
    if len(choices) > MOST_CHOICES:  # pictures of many boards come one screen after another
        start = min(entry.waiting, default=0)
        choices.sort(key=lambda boards: ((boards[0] - start) % len(boards), (boards[0] - start) % size))
    found = [placing(entries[size], boards, grids) for boards in choices[:MOST_CHOICES]]
    if len(grids) in SIZES and len(grids) < size and best <= 0:
        every = range(len(grids))
        label = _("A whole game of {game}").format(game=title_of(entries[len(grids)].rules))
        whole = placing(entries[len(grids)], every, grids)._replace(label=label)
        smaller, first = _for_picture(entries[len(grids)], grids)
        if _agreement(smaller, every, grids, first) > 0:
            return [whole]
        if best < 0 or min(len(entry.whole_rows), len(words_shown(grids))) < 2:  # many share an opener
            return [*found, whole] if size > MOST_CHOICES else [whole, *found]
    return found


def placing(before: Entry, boards: Sequence[int], grids: Sequence[Grid]) -> Placing:
    """A board with a doubtful tile is shown first, since the player is asked to check it."""
    start, first = _for_picture(before, grids)
    entry, rows = with_grids(start.said, boards, grids, first), len(words_shown(grids))
    numbers = numbered(board + 1 for board in boards)
    if boards[1:]:
        read = ngettext(
            "Read {count} guess on boards {numbers}.", "Read {count} guesses on boards {numbers}.", rows
        )
    else:
        read = ngettext(
            "Read {count} guess on board {numbers}.", "Read {count} guesses on board {numbers}.", rows
        )
    return Placing(
        ngettext("Board {numbers}", "Boards {numbers}", len(boards)).format(numbers=numbers),
        moves.showing(entry, next(filter(entry.unsure, boards), entry.shown)),
        read.format(count=rows, numbers=numbers),
        losses(before, entry),
    )


def _ways(size: int, count: int) -> list[tuple[int, ...]]:
    if size > MOST_CHOICES:
        return [tuple(range(start, start + count)) for start in range(size - count + 1)]
    return list(combinations(range(size), count))


def _for_picture(entry: Entry, grids: Sequence[Grid]) -> tuple[Entry, int]:
    """The game and the row at which the picture starts, or a blank one if the picture is of another.

    Many games start with the same word, so a picture that ends early must also show known colours.
    """
    first = first_row_shown(entry, grids)
    if first is not None:
        ways = _ways(entry.rules.boards, len(grids))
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
