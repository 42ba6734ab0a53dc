"""What the screen of several boards says of each board, and asks about the one that is shown."""

from typing import NamedTuple

from solver.app.wordle.boards import Cell, Panel
from solver.app.wordle.wording import named
from solver.lexicon import Lexicon
from solver.wordle.index import Index
from solver.wordle.outcomes import likeliest_outcomes
from solver.wordle.reading import Reading

_NO_ROOM_FOR_A_UNIT = 1000


class Glance(NamedTuple):
    state: str
    """One of solved, wrong, waiting, certain and open."""
    figure: str
    unit: str = ""


def glance(lexicon: Lexicon, reading: Reading, waiting: bool, no_spoilers: bool = False) -> Glance:
    words = reading.words
    if reading.repairs or not (words or reading.answer):
        return Glance("wrong", "Check")
    if reading.answer:
        return Glance("solved", reading.answer.upper())
    if waiting:
        return Glance("waiting", "Colours?")
    if len(words) == 1:
        return Glance("certain", "1", "word") if no_spoilers else Glance("certain", named(lexicon, words[0]))
    count = lexicon.counted(words) or len(words)
    if count >= _NO_ROOM_FOR_A_UNIT:
        return Glance("open", f"{count:,}")
    return Glance("open", str(count), "words" if count > 1 else f"+{len(words) - 1} new")


class Question(NamedTuple):
    title: str
    guess: str
    offered: list[str]
    plain: str | None
    """The marks for "All grey", if the guess can get them."""


def question(index: Index, panel: Panel, no_spoilers: bool = False) -> Question | None:
    """About the shown board's first row that waits for colours."""
    board = panel.shown
    if (row := panel.asking(board)) is None:
        return None
    guess, alone = panel.guesses[row], panel.game.alone(board)
    offered = [] if no_spoilers else likeliest_outcomes(index, alone, guess)
    if len(offered) == 1:
        return Question(f"Board {board + 1}: only this fits", guess, offered, None)
    plain = panel.with_cell(row, board, Cell()).marks(row, board)
    can_be_plain = plain in offered or not offered
    return Question(f"Board {board + 1}: which colours?", guess, offered, plain if can_be_plain else None)
