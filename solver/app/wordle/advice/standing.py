"""Which game the results are for, while a row waits for its colours or is being tapped."""

from typing import NamedTuple

from solver.app.wording import counted, listing
from solver.app.wordle.advice import sentences
from solver.app.wordle.entry.moves import as_shown
from solver.app.wordle.entry.rows import Colours, Entry
from solver.wordle.game import Game
from solver.wordle.index import Index
from solver.wordle.outcomes import likeliest_outcomes
from solver.wordle.reading import candidates, read

IF_ALL_GREY = "if all grey"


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
    suspect: int | None = None
    """The clue to blame first."""
    listed: bool = True
    """Whether its words are shown. They are not while they would be those of other tiles."""
    advised: bool = True
    """Whether there are colours enough for advice."""

    @property
    def lags(self) -> bool:
        """Whether a row is left out of the game."""
        return self.proviso not in ("", IF_ALL_GREY)

    @property
    def advice_title(self) -> str:
        if self.proviso:
            return "Last advice" if self.lags else f"Next, {IF_ALL_GREY}"
        left = f" · {counted(self.game.turns_left, 'turn')} left" if self.game.rules.boards > 1 else ""
        return "Best first guess" if self.game.fresh else f"Best next guess{left}"


def standing(index: Index, entry: Entry, tapped: int | None = None, paused: bool = True) -> Standing:
    """`tapped` is the row that the player last tapped, and `paused` whether they have since stopped."""
    board, now = entry.shown, _as_entered(entry)
    if uncoloured := entry.uncoloured(board):
        without = now._replace(settled=False, proviso=_without(entry, uncoloured))
        if entry.rules.boards > 1:  # all grey would be a guess for each of the boards
            return without._replace(listed=False)
        grey = _as_entered(as_shown(entry, above=len(entry.rows)))
        return grey._replace(settled=False, proviso=IF_ALL_GREY) if candidates(index, grey.game) else without
    if tapped is None or tapped + 1 not in now.rows:
        return now._replace(suspect=len(now.rows) - 1 if now.rows else None)
    alone = now.game.alone(board)
    if paused or not sentences.trouble(read(index, alone)):
        return now._replace(suspect=now.rows.index(tapped + 1))
    if candidates(index, alone):
        return now._replace(settled=False)
    rest = _as_entered(entry.with_colours(tapped, board, Colours()))
    return rest._replace(settled=False, proviso=_without(entry, [tapped]), listed=False, advised=False)


def _as_entered(entry: Entry) -> Standing:
    rows = [place + 1 for place in entry.coloured(entry.shown)]
    return Standing(entry.game, entry.shown, rows, advised=entry.rules.boards == 1 or not entry.waiting)


def _without(entry: Entry, places: list[int]) -> str:
    return f"without {listing(entry.rows[place].letters.upper() for place in places)}"


def offered_colourings(index: Index, entry: Entry) -> list[str]:
    """For the row that waits for its colours, likeliest first."""
    if entry.asking is None:
        return []
    return likeliest_outcomes(index, entry.game.alone(entry.shown), entry.rows[entry.asking].letters)
