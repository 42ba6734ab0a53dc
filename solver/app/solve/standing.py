"""Which game the results are for, while a row waits for its colours or is being tapped."""

from typing import NamedTuple

from solver.app.advice import sentences
from solver.app.entry.moves import as_shown
from solver.app.entry.rows import Colours, Entry
from solver.wordle.game import Game
from solver.wordle.index import Index
from solver.wordle.outcomes import likeliest_outcomes
from solver.wordle.reading import candidates, read
from solver.wordle.rules import GREY

IF_ALL_GREY = "if all grey"
OFFERED, OFFERED_FOR_SEVERAL = 6, 12
"""The colourings on offer. Several boards ask so often that more are worth their room."""


class Standing(NamedTuple):
    game: Game
    board: int
    """The one whose words are listed."""
    rows: list[int]
    """The number, from 1, of the row that each of its clues came from."""
    settled: bool = True
    """Whether its colours are the player's last word. Until they are, nothing is called wrong or over."""
    proviso: str = ""
    """To follow the count."""
    suspect: tuple[int | None, int | None] = (None, None)
    """The clue to blame first, and its tile."""
    listed: bool = True
    """Whether its words are shown. They are not while they would be those of other tiles."""
    advised: bool = True
    """Whether every row has its word and its colours, as advice needs."""


def standing(
    index: Index, entry: Entry, tapped: tuple[int, int] | None = None, paused: bool = True
) -> Standing:
    """`tapped` is the tile that the player last tapped, and `paused` whether they have since stopped."""
    now = _as_entered(entry)
    if entry.asking is not None:
        grey = _as_entered(as_shown(entry, above=len(entry.rows)))
        if entry.rules.boards == 1 and candidates(index, grey.game):
            return grey._replace(settled=False, proviso=IF_ALL_GREY, advised=False)
        return now._replace(settled=False, listed=False)
    if tapped is None or tapped[0] + 1 not in now.rows:
        return now._replace(suspect=(len(now.rows) - 1 if now.rows else None, None))
    (place, col), alone = tapped, now.game.alone(entry.shown)
    if paused or not sentences.trouble(read(index, alone)):
        return now._replace(suspect=(now.rows.index(place + 1), col))
    if candidates(index, alone):
        return now._replace(settled=False)
    return _as_entered(entry.with_colours(place, entry.shown, Colours()))._replace(
        settled=False, listed=False
    )


def _as_entered(entry: Entry) -> Standing:
    rows = [place + 1 for place in entry.coloured(entry.shown)]
    lacking = entry.wordless
    proviso = "so far" if lacking and rows else ""
    return Standing(entry.game, entry.shown, rows, proviso=proviso, advised=not (entry.waiting or lacking))


def offered_colourings(index: Index, entry: Entry, place: int) -> list[str]:
    """For a row of the shown board, likeliest first. Those of its tiles that were tapped stay coloured."""
    shown = entry.marks(place, entry.shown)
    rest = entry.with_colours(place, entry.shown, Colours()).game.alone(entry.shown)
    tapped = [col for col, mark in enumerate(entry.given(place, entry.shown)) if mark != GREY]
    outcomes = likeliest_outcomes(index, rest, entry.rows[place].letters)
    offered = [marks for marks in outcomes if marks != shown and all(marks[col] != GREY for col in tapped)]
    return offered[: OFFERED if entry.rules.boards == 1 else OFFERED_FOR_SEVERAL]
