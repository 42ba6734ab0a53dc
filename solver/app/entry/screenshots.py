"""Puts what a screenshot showed into an entry. Its doubts go into the rows, and stay with them."""

from collections.abc import Sequence
from unicodedata import normalize

from solver.app.entry import moves
from solver.app.entry.games import check_length
from solver.app.entry.pasting import coloured_rows, with_wordless
from solver.app.entry.rows import Colours, Entry, blank_entry
from solver.errors import InputError
from solver.messages import _, ngettext
from solver.wordle.grid import Grid
from solver.wordle.rules import GREEN, UNTOLD, Rules, most_turns
from solver.words.word_set import WordSet

MISREAD = 2
"""A word that differs from the typed one in more letters than this belongs to another game."""


def colours_in(grid: Grid) -> list[Colours]:
    colours = []
    for place, clue in enumerate(grid.clues):
        letters = {col: letters for row, col, letters in grid.likely if row == place}
        likely = tuple(letters.get(col, "") for col in range(grid.length)) if letters else ()
        colours.append(Colours(clue.marks, tuple(col for row, col in grid.unsure if row == place), likely))
    return colours


def read_as(grid: Grid, word_set: WordSet) -> Grid:
    """For a player who keeps to their language. A letter that it lacks loses its accent, and is in doubt."""
    language = word_set.language

    def plain(letters: str) -> str:
        bare = (each if each in language.alphabet else normalize("NFD", each)[0] for each in letters)
        return "".join(each if each in language.alphabet else language.alphabet[0] for each in bare)

    tiles = ((row, col, each) for row, clue in enumerate(grid.clues) for col, each in enumerate(clue.guess))
    changed = {(row, col) for row, col, letter in tiles if letter not in language.alphabet}
    return grid._replace(
        clues=tuple(clue._replace(guess=plain(clue.guess)) for clue in grid.clues),
        unsure=tuple(sorted({*grid.unsure, *changed})),
        likely=tuple((row, col, plain(letters)) for row, col, letters in grid.likely),
        word_set=word_set,
        game=None,
    )


def rules_shown(rules: Rules, grid: Grid) -> Rules:
    """Those of the open game, but for what the picture shows."""
    if grid.game:
        gives_first = grid.game.gives_first and rules.boards == 1
        rules = rules._replace(word_set=grid.word_set, first=UNTOLD * gives_first)
    elif grid.clues[0].marks[0] != GREEN:
        rules = rules._replace(first="")
    check_length(rules, grid.length)
    return rules._replace(length=grid.length)


def likely_letters(entry: Entry, place: int, col: int) -> str:
    """For a tile in doubt on the shown board. The one that it has comes first."""
    row = entry.rows[place]
    return "".join(dict.fromkeys(row.letters[col] + "".join(row.colours[entry.shown].likely[col : col + 1])))


def words_shown(grids: Sequence[Grid]) -> list[str]:
    return [clue.guess for clue in max((grid.clues for grid in grids), key=len)]


def first_row_shown(entry: Entry, grids: Sequence[Grid]) -> int | None:
    """Where the picture's words begin among the entry's, since its top may have scrolled away.

    None if they are another game's.
    """
    typed, words = [entry.rows[place].letters for place in entry.whole_rows], words_shown(grids)
    if grids[0].length != entry.rules.length:
        return None
    misread = {
        first: max(map(_letters_apart, typed[first:], words), default=0) for first in range(len(typed) or 1)
    }
    first = min(misread, key=misread.__getitem__)
    if first and not misread[first]:
        return entry.whole_rows[first]
    return 0 if misread[0] <= MISREAD else None


def _letters_apart(word: str, other: str) -> int:
    return sum(map(str.__ne__, word, other))


def with_room(entry: Entry, rows: int) -> Entry:
    if rows > (most := most_turns(entry.rules.boards)):
        too_many = _("That picture has {rows} rows, and a game has at most {most}.")
        raise InputError(too_many.format(rows=rows, most=most))
    return moves.with_turns(entry, max(entry.rules.turns, rows))


def with_grids(entry: Entry, boards: Sequence[int], grids: Sequence[Grid], first: int = 0) -> Entry:
    """Grids with letters, each on its board, from this row on. The entry gets more rows if they need them."""
    words = words_shown(grids)
    entry = with_room(entry, first + len(words))
    for place, word in enumerate(words, first):
        entry = entry.with_row(place, entry.rows[place]._replace(letters=word, coloured_as=word))
    for board, grid in zip(boards, grids, strict=True):
        for place, colours in enumerate(colours_in(grid), first):
            entry = entry.with_colours(place, board, colours)
    return entry


def with_grid(entry: Entry, grid: Grid) -> Entry:
    """The picture replaces a game of one board, unless it shows that game's later rows.

    A grid without letters colours the words that are there, unless they are another, finished game.
    """
    blank = blank_entry(rules_shown(entry.rules, grid))
    if grid.lettered:
        first = first_row_shown(entry, [grid])
        if first and entry.rules == blank.rules and entry.given(first, 0) in ("", grid.clues[0].marks):
            return with_grids(entry, [0], [grid], first)
        return with_grids(blank, [0], [grid])
    game = entry.game
    is_its_own = game.rules.told("") == blank.rules and (game.in_play or len(game.clues) == len(grid.clues))
    return with_wordless(with_room(entry if is_its_own else blank, len(grid.clues)), colours_in(grid))


def what_was_read(entry: Entry, grid: Grid) -> str:
    """`entry` is the result of `with_grid`."""
    rows = len(grid.clues)
    read = ngettext("Read {count} row from the picture.", "Read {count} rows from the picture.", rows)
    return read.format(count=rows) if grid.lettered else coloured_rows(entry, rows)


def request_to_check(count: int) -> str | None:
    request = ngettext(
        "One tile was hard to read. Tap its ? to check it.",
        "{count} tiles were hard to read. Tap each ? to check it.",
        count,
    )
    return request.format(count=count) if count else None
