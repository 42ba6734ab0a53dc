"""The colours that follow from what the player has said. They are worked out afresh, and never stored."""

from functools import lru_cache

from solver.app.entry.rows import Colours, Entry
from solver.wordle.game import Game
from solver.wordle.index import Index
from solver.wordle.reading import candidates
from solver.wordle.rules import GREEN, Clues, score


@lru_cache(maxsize=4)
def filled_in(index: Index | None, entry: Entry, no_spoilers: bool = False) -> Entry:
    """On one board, to go on to the next word is to accept the tiles above as they stand. On several, a
    guess gets the only colours that it can have. No row is made all green: only the player says that.

    With `no_spoilers` the newest guess gets none, since it may not have been played yet.
    """
    for board in range(entry.rules.boards):
        for place in entry.uncoloured(board):
            if entry.rules.boards == 1:
                marks = entry.marks(place, board) if place + 1 < entry.rows_begun else None
            elif no_spoilers and place == entry.whole_rows[-1]:
                break
            else:
                above = entry.clues(board)[: sum(each < place for each in entry.coloured(board))]
                marks = _only_colouring(index, above, entry.rows[place].letters) if index else None
            if not marks or set(marks) == {GREEN}:
                break
            entry = entry.with_colours(place, board, Colours(marks))
            entry = entry._replace(filled=entry.filled | {(place, board)})
    return entry


@lru_cache(maxsize=256)
def _only_colouring(index: Index, clues: Clues, guess: str) -> str | None:
    words = candidates(index, Game.of(clues)) if clues else []
    marks = score(guess, words[0]) if words else None
    return marks if all(score(guess, word) == marks for word in words) else None
