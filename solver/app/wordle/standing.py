"""Which game the results are for, while a row waits for its colours or is being tapped."""

from typing import NamedTuple

from solver.app.wordle import notes
from solver.app.wordle.board import Board, empty_row
from solver.app.wordle.sheet import Sheet
from solver.wordle.game import Game
from solver.wordle.index import Index
from solver.wordle.outcomes import likeliest_outcomes
from solver.wordle.reading import candidates, read

IF_ALL_GREY = "if all grey"


class Standing(NamedTuple):
    game: Game
    board: Board
    """Only the rows that count, so that a word half typed changes nothing here."""
    settled: bool = True
    """Whether the colours are the player's last word. Until they are, nothing is called wrong or over."""
    proviso: str = ""
    """To follow the count."""
    suspect: int | None = None
    """The clue to blame first."""
    withheld: bool = False
    """Whether the words and advice stay out of sight: they are not those of the tiles being tapped."""

    @property
    def lags(self) -> bool:
        """Whether a row is left out, since no word would fit it as it stands."""
        return self.proviso not in ("", IF_ALL_GREY)

    @property
    def advice_title(self) -> str:
        if self.proviso:
            return "Last advice" if self.lags else f"Next, {IF_ALL_GREY}"
        return "Best first guess" if self.game.fresh else "Best next guess"


def standing(
    index: Index, sheet: Sheet, hard: bool, tapped: int | None = None, paused: bool = True
) -> Standing:
    """`tapped` is the row that the player last tapped, and `paused` whether they have since stopped."""
    board = sheet.counted_board()
    board = Board(tuple(row if row.full else empty_row(board.length) for row in board.rows))
    game = sheet.game(hard, board)
    blamed = board.numbers.index(tapped + 1) if tapped is not None and tapped + 1 in board.numbers else None
    if sheet.asking is not None and board.rows[sheet.asking].full:
        doubtful, proviso = sheet.asking, IF_ALL_GREY
    elif tapped is not None and not paused and blamed is not None and notes.trouble(read(index, game)):
        doubtful, proviso = tapped, ""
    else:
        newest = len(game.clues) - 1 if game.clues else None
        return Standing(game, board, suspect=newest if blamed is None else blamed)
    if candidates(index, game):
        return Standing(game, board, settled=False, proviso=proviso)
    rest = board.without_row(doubtful)
    proviso = f"without {board.rows[doubtful].letters.upper()}"
    return Standing(
        sheet.game(hard, rest), rest, settled=False, proviso=proviso, withheld=sheet.asking is None
    )


def offered_colourings(index: Index, sheet: Sheet, hard: bool) -> list[str]:
    """For the row that waits for its colours, likeliest first."""
    if (place := sheet.asking) is None:
        return []
    others = sheet.game(hard, sheet.counted_board().without_row(place))
    return likeliest_outcomes(index, others, sheet.board.rows[place].letters)
