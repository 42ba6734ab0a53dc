"""On several boards, fills in the colours of a guess where only one colouring is possible."""

from solver.app.entry import moves
from solver.app.entry.rows import Colours, Entry
from solver.wordle.game import Game
from solver.wordle.index import Index
from solver.wordle.reading import candidates
from solver.wordle.rules import score


def only_colouring(index: Index, entry: Entry, place: int, board: int, guess: str) -> str | None:
    """Going by the rows above this one."""
    clues = entry.clues(board)[: sum(above < place for above in entry.coloured(board))]
    words = candidates(index, Game.of(clues, entry.rules._replace(boards=1))) if clues else []
    marks = score(guess, words[0]) if words else None
    return marks if all(score(guess, word) == marks for word in words) else None


def with_forced(index: Index, before: Entry, after: Entry) -> tuple[Entry, list[int]]:
    """The entry `after` a move, and the boards that were filled in. A corrected word is filled in afresh."""
    entry, filled = after, list[int]()
    if after.rules.boards == 1 or before.rules != after.rules:
        return entry, filled
    for board in range(entry.rules.boards):
        for place in entry.coloured(board):
            old = before.rows[place].coloured_as
            is_corrected = len(old) == entry.rules.length and old != entry.rows[place].letters
            if is_corrected and only_colouring(index, entry, place, board, old) == entry.given(place, board):
                entry = entry.with_colours(place, board, Colours())
        while (waiting := entry.uncoloured(board)) and (
            marks := only_colouring(index, entry, waiting[0], board, entry.rows[waiting[0]].letters)
        ):
            entry = entry.with_colours(waiting[0], board, Colours(marks))
            filled.append(board)
    return moves.moved_on(entry) if entry.shown in filled else entry, sorted(set(filled))
