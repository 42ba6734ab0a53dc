"""Pasted text: a shared result sets the colours, words fill rows, and `crane=bybbg` brings both."""

import re

from solver.app.advice.names import GAMES, title_of
from solver.app.entry import moves
from solver.app.entry.keystrokes import typing_fault
from solver.app.entry.rows import Colours, Entry, Row, blank_entry, entry_of, uncoloured_row
from solver.app.wording import listing
from solver.errors import InputError
from solver.messages import N_, _, ngettext
from solver.wordle.notation import parse_boards
from solver.wordle.share import (
    further_results,
    has_grid,
    has_heading,
    is_result,
    parse_share,
    shared_rules,
    words_beside,
)
from solver.wordle.share_text import check_size
from solver.words.language import ENGLISH, Language

REPLACED = N_("It replaces the last game, which Undo brings back.")


def is_more_than_a_word(text: str, length: int) -> bool:
    """Whether text that arrived in a row in one piece must have been pasted."""
    return len(text.strip()) > length + 1 or has_grid(text)


def has_clues(text: str) -> bool:
    return bool(re.match(r"\s*[^\W\d]+=[\w-]", text))


def words_in(text: str, language: Language = ENGLISH) -> list[str]:
    return re.findall(r"[^\s,;.\d()\"'“”>→•*-]+", language.fold(text))


def losses(before: Entry, after: Entry) -> str:
    """What has become of anything that the player had entered."""
    before = before.said
    pairs = list(zip(before.rows, (*after.rows, *blank_entry(before.rules).rows), strict=False))
    reworded = [n for n, (old, new) in enumerate(pairs, 1) if not new.letters.startswith(old.letters)]
    recoloured = [
        number
        for number, (old, new) in enumerate(pairs, 1)
        if any(was.marks not in ("", now.marks) for was, now in zip(old.colours, new.colours, strict=False))
    ]
    if 2 * len(reworded) > before.rows_begun or before.form != after.form:
        return _(REPLACED)
    changed = sorted({*reworded, *recoloured})
    lost = ngettext(
        "It changes what you had in row {rows}, which Undo brings back.",
        "It changes what you had in rows {rows}, which Undo brings back.",
        len(changed),
    )
    return lost.format(rows=listing(map(str, changed))) if changed else ""


def pasted_in_play(entry: Entry, text: str, place: int | None = None) -> tuple[Entry, str, bool]:
    """`pasted`, in a game that is being played. One that is over makes way: the flag says whether it did."""
    is_another = is_another_game(entry, text, place)
    start = moves.cleared(entry) if is_another else entry
    after, message = pasted(start, text, None if place is None else moves.row_for(start, place))
    lost = _(REPLACED) if is_another else losses(entry, after) if has_grid(text) else ""
    return after, f"{message} {lost}".strip(), is_another


def is_another_game(entry: Entry, text: str, place: int | None) -> bool:
    """Whether the game is over, and the text is neither a correction to it nor its own shared result."""
    check_size(text)
    game = moves.as_shown(entry).game
    if game.in_play:
        return False
    if not has_grid(text):
        return not place and len(words_in(text, entry.rules.language)) > 1
    grids = parse_share(text, game.rules).boards
    marks = tuple(tuple(clue.marks for clue in clues) for clues in game.boards)
    return grids != marks if entry.rows[0].pasted else list(map(len, grids)) != list(map(len, marks))


def pasted(entry: Entry, text: str, place: int | None = None) -> tuple[Entry, str]:
    """Also returns what to tell. Words go in from the given row, or else from the next unfinished one."""
    check_size(text)
    length, language = entry.rules.length, entry.rules.language
    words = words_in(text, language)
    if has_clues(text):
        return _with_clues(entry, text.split())
    if len(words) == 1 and not language.stray(words[0]) and len(words[0]) > length:
        words = _run_together(words[0], length, language)
    odd = next((word for word in words if len(word) != length or language.stray(word)), None)
    if words and odd is None:
        return _with_words(entry, words, entry.next_row if place is None else place)
    if odd and len(words) <= len(entry.rows) and not is_result(text):
        no_word = _(
            "That text has no grid of coloured squares, and “{text}” is not a word of {length} letters."
        )
        raise InputError(no_word.format(text=odd[:20], length=length))
    return _with_grid(entry, text)


def _run_together(letters: str, length: int, language: Language) -> list[str]:
    if len(letters) % length:
        raise InputError(typing_fault(letters, length, language))
    return [letters[start : start + length] for start in range(0, len(letters), length)]


def _check_room(words: int, room: int) -> None:
    if words > room:
        too_many = ngettext(
            "That is {count:,} word, and there is room for {room}.",
            "That is {count:,} words, and there is room for {room}.",
            words,
        )
        raise InputError(too_many.format(count=words, room=room))


def _filled(rows: int) -> str:
    return ngettext("Filled {count} row.", "Filled {count} rows.", rows).format(count=rows)


def _with_clues(entry: Entry, texts: list[str]) -> tuple[Entry, str]:
    _check_room(len(texts), len(entry.rows))
    filled = entry_of(parse_boards(texts, entry.rules))._replace(form=entry.form)
    return filled, " ".join([_filled(len(texts)), *[_(REPLACED)] * bool(entry.rows_begun)])


def _with_words(entry: Entry, words: list[str], start: int | None) -> tuple[Entry, str]:
    _check_room(len(words), 0 if start is None else len(entry.rows) - start)
    for place, word in enumerate(words, start or 0):
        entry = moves.written(entry, place, word)
    return entry, _filled(len(words))


def _with_grid(entry: Entry, text: str) -> tuple[Entry, str]:
    share, hard = parse_share(text, entry.rules), None
    if len(share.boards) != entry.rules.boards:
        other_game = _("That result is from {other}, and this is {game}.")
        raise InputError(other_game.format(other=GAMES[len(share.boards)], game=title_of(entry.rules)))
    rows = max(map(len, share.boards))
    turns = shared_rules(text, entry.rules).turns if share.game else entry.rules.turns
    entry = moves.with_turns(entry, max(rows, turns, entry.rows_begun))
    entry = with_wordless(entry, *([Colours(marks) for marks in grid] for grid in share.boards))
    entry = entry._replace(number=share.number)
    entry = moves.showing(entry, [len(grid) for grid in share.boards].index(rows))  # it has every row
    if not share.other_grids:
        if len(words := words_beside(text, entry.rules.length, entry.rules.language)) == rows:
            entry = _with_words(entry, words, 0)[0]
        if has_heading(text, entry.rules):
            entry, hard = moves.with_hard_mode(entry, share.hard), share.hard
    more = further_results(text, entry.rules)
    others = ngettext("The text has {count} more result.", "The text has {count} more results.", more)
    return entry, " ".join([coloured_rows(entry, rows, hard), *[others.format(count=more)] * bool(more)])


def with_wordless(entry: Entry, *boards: list[Colours]) -> Entry:
    """Give the first rows of each board these colours, whatever their words are or will be."""
    entry = entry.said
    for place, row in enumerate(entry.rows):
        if place < max(map(len, boards)):
            colours = tuple(each[place] if each[place:] else Colours() for each in boards)
            entry = entry.with_row(place, Row(row.letters, colours, row.letters, pasted=True))
        elif not row.letters:
            entry = entry.with_row(place, uncoloured_row(entry.rules))
    return entry


def coloured_rows(entry: Entry, count: int, hard: bool | None = None) -> str:
    """`hard` is the mode that the colours came with, if they named one."""
    if entry.rules.boards > 1:
        done = ngettext(
            "Coloured {count} row on {boards} boards.", "Coloured {count} rows on {boards} boards.", count
        )
    elif hard is None:
        done = ngettext("Coloured {count} row.", "Coloured {count} rows.", count)
    elif hard:
        done = ngettext(
            "Coloured {count} row, with hard mode on.", "Coloured {count} rows, with hard mode on.", count
        )
    else:
        done = ngettext(
            "Coloured {count} row, with hard mode off.", "Coloured {count} rows, with hard mode off.", count
        )
    done = done.format(count=count, boards=entry.rules.boards)
    has_words = all(map(entry.is_whole, range(count)))
    return done if has_words else " ".join([done, _("Now type the words you played.")])
