"""Pasted text: a shared result sets the colours, words fill rows, and `crane=bybbg` brings both."""

import re

from solver.app.wording import counted
from solver.app.wordle.entry import moves
from solver.app.wordle.entry.keystrokes import typing_fault
from solver.app.wordle.entry.rows import Colours, Entry, Row, entry_of, uncoloured_row
from solver.errors import InputError
from solver.wordle.notation import parse_boards
from solver.wordle.rules import fold
from solver.wordle.share import check_size, has_grid, has_heading, parse_share, words_beside

REPLACED = "It replaces the last game, which Undo brings back."


def is_more_than_a_word(text: str, length: int) -> bool:
    """Whether text that arrived in a row in one piece must have been pasted."""
    return len(text.strip()) > length + 1 or has_grid(text)


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\s,;.\d()\"'“”>→•*-]+", fold(text))


def pasted_in_play(entry: Entry, text: str, place: int | None = None) -> tuple[Entry, str]:
    """`pasted`, in a game that is being played. A game that is over makes way for another."""
    replaces = is_another_game(entry, text, place)
    start = moves.cleared(entry) if replaces else entry
    after, message = pasted(start, text, None if place is None else moves.row_for(start, place))
    if after.rules.boards == 1:
        after = moves.as_shown(after, above=after.rows_begun - 1)
    return moves.moved_on(after), f"{message} {REPLACED}" if replaces and REPLACED not in message else message


def is_another_game(entry: Entry, text: str, place: int | None) -> bool:
    """Whether the game is over, and the text is neither a correction to it nor its own shared result."""
    check_size(text)
    game = moves.as_shown(entry, above=len(entry.rows)).game
    if game.in_play:
        return False
    if not has_grid(text) or game.rules.boards > 1:
        return not place and len(words_in(text)) > 1
    grid, marks = parse_share(text, game.rules).grid, tuple(clue.marks for clue in game.clues)
    return grid != marks if entry.rows[0].pasted else len(grid) != len(marks)


def pasted(entry: Entry, text: str, place: int | None = None) -> tuple[Entry, str]:
    """Also returns what to tell. Words go in from the given row, or else from the next unfinished one."""
    check_size(text)
    length, words = entry.rules.length, words_in(text)
    if re.match(r"\s*[^\W\d]+=[\w-]", text):
        return _with_clues(entry, text.split())
    if len(words) == 1 and re.fullmatch("[a-z]+", words[0]) and len(words[0]) > length:
        words = _run_together(words[0], length)
    odd = next((word for word in words if not re.fullmatch(f"[a-z]{{{length}}}", word)), None)
    if words and odd is None:
        return _with_words(entry, words, entry.next_row if place is None else place)
    if entry.rules.boards > 1 and (has_grid(text) or re.search("\u20e3|🟥", text)):
        raise InputError("A shared result has no words. Type your guesses, or read a screenshot of the game.")
    if odd and not has_grid(text) and len(words) <= len(entry.rows) and "wordle" not in words:
        raise InputError(
            f"That text has no grid of coloured squares, and “{odd[:20]}” is not a word of {length} letters."
        )
    return _with_grid(entry, text)


def _run_together(letters: str, length: int) -> list[str]:
    if len(letters) % length:
        raise InputError(typing_fault(letters, length))
    return [letters[start : start + length] for start in range(0, len(letters), length)]


def _check_room(words: int, room: int) -> None:
    if words > room:
        raise InputError(f"That is {counted(words, 'word')}, and there is room for {room}.")


def _with_clues(entry: Entry, texts: list[str]) -> tuple[Entry, str]:
    _check_room(len(texts), len(entry.rows))
    filled = entry_of(parse_boards(texts, entry.rules))._replace(form=entry.form)
    return filled, f"Filled {counted(len(texts), 'row')}.{f' {REPLACED}' if entry.rows_begun else ''}"


def _with_words(entry: Entry, words: list[str], start: int | None) -> tuple[Entry, str]:
    _check_room(len(words), 0 if start is None else len(entry.rows) - start)
    for place, word in enumerate(words, start or 0):
        entry = moves.written(entry, place, word)
    return entry, f"Filled {counted(len(words), 'row')}."


def _with_grid(entry: Entry, text: str) -> tuple[Entry, str]:
    share, mode = parse_share(text, entry.rules), ""
    entry = with_wordless(entry, [Colours(marks) for marks in share.grid])
    if len(words := words_beside(text, entry.rules.length)) == len(share.grid):
        entry, _ = _with_words(entry, words, 0)
    if has_heading(text, entry.rules):
        entry, mode = (
            moves.with_hard_mode(entry, share.hard),
            f", with hard mode {'on' if share.hard else 'off'}",
        )
    return entry, coloured_rows(entry, len(share.grid), mode)


def with_wordless(entry: Entry, colours: list[Colours]) -> Entry:
    """Give the first rows of one board these colours, whatever their words are or will be."""
    for place, row in enumerate(entry.rows):
        if place < len(colours):
            entry = entry.with_row(place, Row(row.letters, (colours[place],), row.letters, pasted=True))
        elif not row.letters:
            entry = entry.with_row(place, uncoloured_row(entry.rules))
    return entry


def coloured_rows(entry: Entry, count: int, mode: str = "") -> str:
    next_step = "" if all(map(entry.is_whole, range(count))) else " Now type the words you played."
    return f"Coloured {counted(count, 'row')}{mode}.{next_step}"
