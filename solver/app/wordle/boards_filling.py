"""Fills several boards at once, from a picture or from pasted text."""

import re
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from solver.app.wording import counted
from solver.app.wordle import boards as moves
from solver.app.wordle.boards import Panel
from solver.app.wordle.boards_notes import GAMES, boards_named
from solver.app.wordle.boards_saves import SIZES, OpenGames
from solver.errors import InputError
from solver.wordle.boards import about_a_guess, parse_boards
from solver.wordle.grid import Grid
from solver.wordle.rules import CLASSIC, MOST_TURNS, Clues, parse_word
from solver.wordle.share import check_size, has_grid

MOST_CHOICES = 8
MISREAD = 2
"""A word that differs from the typed one in more letters than this belongs to another game."""


class Placing(NamedTuple):
    """One way to take a picture."""

    label: str
    panel: Panel
    """As it would then be."""
    message: str


def placings(games: OpenGames, grids: Sequence[Grid], size_is_known: bool = False) -> list[Placing]:
    """The boards that the grids could be. If there is more than one way, the player has to say."""
    _check(grids)
    shown = [grid.clues for grid in grids]
    size = max(games.size, next(size for size in SIZES if size >= len(shown)))
    panel = _for_picture(games.of_size(size), shown)
    agreement = {boards: _agreement(panel, boards, shown) for boards in combinations(range(size), len(shown))}
    best = max(agreement.values())
    choices = [boards for boards, rows in agreement.items() if rows == best]
    if len(choices) > MOST_CHOICES:
        choices = [boards for boards in choices if boards[-1] - boards[0] < len(boards)] or choices
    found = [_placing(panel, boards, shown) for boards in choices[:MOST_CHOICES]]
    if len(shown) in SIZES and len(shown) < size and not (panel.turns or size_is_known):
        whole = _placing(_for_picture(games.of_size(len(shown)), shown), range(len(shown)), shown)
        found.insert(0, whole._replace(label=f"A whole game of {GAMES[len(shown)]}"))
    return found


def _check(grids: Sequence[Grid]) -> None:
    if not all(grid.lettered for grid in grids):
        raise InputError("That picture has colours but no letters. Take a screenshot of the game itself.")
    if odd := next((grid.length for grid in grids if grid.length != CLASSIC.length), None):
        raise InputError(f"That picture has words of {odd} letters, and these games have {CLASSIC.length}.")
    if len(grids) > SIZES[-1] or max(len(grid.clues) for grid in grids) > MOST_TURNS:
        raise InputError(
            f"A game has at most {SIZES[-1]} boards of {MOST_TURNS} rows. That picture has more."
        )


def _words(shown: Sequence[Clues]) -> list[str]:
    return [clue.guess for clue in max(shown, key=len)]


def _for_picture(panel: Panel, shown: Sequence[Clues]) -> Panel:
    """The panel, or an empty one if the picture is of another game.

    Many games start with the same word, so a picture that has fewer rows must also show known colours.
    """
    words = _words(shown)
    misread = (sum(map(str.__ne__, old, new)) for old, new in zip(panel.guesses, words, strict=False))
    is_known = any(
        _agreement(panel, boards, shown) >= 0
        for boards in combinations(range(panel.rules.boards), len(shown))
    )
    is_another = max(misread, default=0) > MISREAD or (len(words) < len(panel.guesses) and not is_known)
    return Panel(panel.rules) if is_another else panel


def _agreement(panel: Panel, boards: Sequence[int], shown: Sequence[Clues]) -> int:
    """The rows whose colours are the same in both, or, as a negative number, those that differ."""
    same = [
        old.marks == new.marks
        for board, clues in zip(boards, shown, strict=True)
        for old, new in zip(panel.clues(board), clues, strict=False)
    ]
    return -same.count(False) or len(same)


def _placing(panel: Panel, boards: Sequence[int], shown: Sequence[Clues]) -> Placing:
    name, words = boards_named(board + 1 for board in boards), _words(shown)
    panel = moves.with_turns(panel, max(panel.rules.turns, len(words)))
    for row, word in enumerate(words):
        panel = moves.typed(panel, row, word)
    for board, clues in zip(boards, shown, strict=True):
        panel = moves.with_clues(panel, board, clues)
    message = f"Read {counted(len(words), 'guess', 'guesses')} on {name}."
    if panel.waiting:
        message += " Colour the other boards, or add a picture of them."
    return Placing(name.capitalize(), moves.moved_on(panel), message)


def pasted(panel: Panel, text: str, row: int | None = None) -> tuple[Panel, str]:
    """Words go in from this row, or the next. Guesses with marks, as the command takes them, are a game."""
    check_size(text)
    if has_grid(text) or re.search("\u20e3|🟥", text):
        raise InputError("A shared result has no words. Type your guesses, or read a screenshot of the game.")
    texts = text.split() if "=" in text else re.findall(r"[^\s,;.\d()\"'“”>→•*-]+", text)
    start = 0 if "=" in text else min(len(panel.guesses) if row is None else row, len(panel.turns))
    room = panel.rules.turns - start
    if not 0 < len(texts) <= room:
        raise InputError(f"That is {counted(len(texts), 'word')}, and there is room for {room}.")
    boards: Sequence[Clues] = ()
    if "=" in text:
        boards, panel = parse_boards(texts, panel.rules).boards, Panel(panel.rules)
        texts = _words(boards)
    for place, word in enumerate(texts, start):
        try:
            panel = moves.typed(panel, place, parse_word(word, panel.rules.length))
        except InputError as error:
            raise InputError(about_a_guess(place + 1, str(error))) from None
    for board, clues in enumerate(boards):
        panel = moves.with_clues(panel, board, clues)
    return moves.moved_on(panel), f"Filled {counted(len(texts), 'row')}."
