"""Which game the results are for, while a row waits for its colours or is being tapped."""

from functools import lru_cache
from typing import NamedTuple

from solver.app.entry.moves import as_shown
from solver.app.entry.rows import Colours, Entry, Tile
from solver.messages import N_
from solver.wordle.game import Game
from solver.wordle.index import Index
from solver.wordle.outcomes import likeliest_outcomes
from solver.wordle.reading import candidates, read
from solver.wordle.rules import GREY, UNTOLD, rescore

OFFERED, OFFERED_FOR_SEVERAL = 6, 12
"""The colourings on offer. Several boards ask so often that more are worth their room."""


class Tap(NamedTuple):
    tile: Tile
    has_paused: bool = False
    """Until then another tap may follow."""
    is_new_row: bool = False
    """Whether its row is getting its first colours, and not being put right."""


class Standing(NamedTuple):
    game: Game
    board: int
    """The one whose words are listed."""
    rows: list[int]
    """The number, from 1, of the row that each of its clues came from."""
    settled: bool = True
    """Whether its colours are the player's last word. Until they are, nothing is called wrong or over."""
    proviso: str = ""
    """To follow the count, once it is translated."""
    suspect: tuple[int | None, int | None] = (None, None)
    """Where the marks do not fit, the clue to blame first, and its tile."""
    listed: bool = True
    """Whether its words are shown. They are not while they would be those of other tiles."""
    advised: bool = True
    """Whether every row has its word and its colours, as advice needs."""


@lru_cache(maxsize=2)
def standing(index: Index, entry: Entry, tap: Tap | None = None) -> Standing:
    now = _as_entered(index, entry)
    if entry.asking is not None:
        grey = _as_entered(index, as_shown(entry))
        if entry.rules.boards == 1 and not grey.game.solved and candidates(index, grey.game):
            return grey._replace(settled=False, proviso=N_("if all {grey}"), advised=False)
        return now._replace(settled=False, listed=False)
    if fits(index, alone := now.game.alone(entry.shown)):
        return now
    if tap is None or tap.tile[0] + 1 not in now.rows:
        return now._replace(suspect=(len(now.rows) - 1 if now.rows else None, None))
    place, col = tap.tile
    if tap.has_paused:
        return now._replace(suspect=(now.rows.index(place + 1), col))
    if candidates(index, alone):
        return now._replace(settled=False)
    without = _as_entered(index, entry.with_colours(place, entry.shown, Colours()))
    return without._replace(settled=False, listed=False)


@lru_cache(maxsize=32)
def fits(index: Index, game: Game) -> bool:
    """Whether a game of one board could have had these marks, for a listed word or for its own winner."""
    witnesses = candidates(index, game)[:1] or [clue.guess for clue in game.clues if clue.solved]
    return bool(witnesses) and rescore(game.clues, witnesses[0]) == game.clues


@lru_cache(maxsize=8)
def has_repairs(index: Index, game: Game) -> bool:
    return bool(read(index, game).repairs)


def _as_entered(index: Index, entry: Entry) -> Standing:
    """Colours that were filled in from a wrong tile would hide its repair, so they are left out."""
    is_whole, lacking, game = not entry.waiting, entry.wordless, entry.game
    if entry.rules.boards > 1:
        filled = {board for _place, board in entry.filled}
        wrong = {board for board in filled if not fits(index, game.alone(board))}
        for place, board in entry.filled:
            entry = entry.with_colours(place, board, Colours()) if board in wrong else entry
        game = entry.game if wrong else game
    rows = [place + 1 for place in entry.coloured(entry.shown)]
    proviso = N_("so far") if lacking and rows else ""
    may_be_refused = game.rules.hard and bool(game.letters.doubtful)  # until the player says how many
    advised = is_whole and not (lacking or may_be_refused or game.rules.first == UNTOLD)
    return Standing(game, entry.shown, rows, proviso=proviso, advised=advised)


def offered_colourings(index: Index, entry: Entry, place: int) -> list[str]:
    """For a row of the shown board, likeliest first. Those of its tiles that were tapped stay coloured."""
    shown = entry.marks(place, entry.shown)
    rest = entry.with_colours(place, entry.shown, Colours()).game.alone(entry.shown)
    tapped = [col for col, mark in enumerate(entry.given(place, entry.shown)) if mark != GREY]
    outcomes = likeliest_outcomes(index, rest, entry.rows[place].letters)
    offered = [marks for marks in outcomes if marks != shown and all(marks[col] != GREY for col in tapped)]
    return offered[: OFFERED if entry.rules.boards == 1 else OFFERED_FOR_SEVERAL]
