"""The moves that change an entry, on any number of boards. Each returns a new entry, or raises InputError."""

from collections.abc import Iterable

from solver.app.entry.keystrokes import letters_in
from solver.app.entry.rows import Colours, Entry, blank_entry, uncoloured_row
from solver.errors import InputError
from solver.messages import _, ngettext
from solver.wordle.rules import GREEN, GREY, MARKS, Clues, Rules


def written(entry: Entry, place: int, text: str) -> Entry:
    """Set a row's letters. Its colours outlast a correction, but neither another word nor an emptied row."""
    rules, before, letters = entry.rules, entry.rows[place], letters_in(text, entry.rules.language)
    is_started = place and not before.letters and 0 < len(letters) < rules.length
    if is_started and not letters.startswith(entry.first):
        letters = entry.first + letters  # as in the game, the given letter need not be typed
    if entry.is_whole(place) and _has_one_more(letters, before.letters):
        return entry
    row = before._replace(letters=letters[: rules.length])
    if not row.begun or (len(letters) >= rules.length and not row.keeps_colours):
        return entry.with_row(place, uncoloured_row(rules, row.letters))
    if len(letters) >= rules.length and any(map(any, row.colours)):
        mended = {col for col, letter in enumerate(row.coloured_as) if letter != letters[col]}
        colours = (_corrected(entry, place, board, mended) for board in range(rules.boards))
        row = row._replace(coloured_as=row.letters, colours=tuple(colours))
    return entry.with_row(place, row)


def _corrected(entry: Entry, place: int, board: int, cols: set[int]) -> Colours:
    """A green that the wrong letter had from the rows above goes with that letter."""
    row, greens = entry.rows[place], entry.greens_above(place, board)
    lent = {col for col in cols if greens.get(col) == row.coloured_as[col] and not row.pasted}
    colours = _sure(row.colours[board], cols)
    marks = (GREY if col in lent and mark == GREEN else mark for col, mark in enumerate(colours.marks))
    return colours._replace(marks="".join(marks))


def _has_one_more(longer: str, word: str) -> bool:
    return any(longer[:col] + longer[col + 1 :] == word for col in range(len(word) + 1)) and longer != word


def _sure(colours: Colours, cols: set[int]) -> Colours:
    return colours._replace(unsure=tuple(col for col in colours.unsure if col not in cols))


def row_for(entry: Entry, place: int) -> int:
    """Where typing into this row lands: an empty row gives way to the first empty one."""
    return place if entry.rows[place].begun else next(n for n, row in enumerate(entry.rows) if not row.begun)


def _check_unsolved(entry: Entry) -> None:
    if entry.game.solved:
        raise InputError(_("This game is solved. Tap New game for another."))


def typed(entry: Entry, place: int, text: str) -> Entry:
    """`written`, in a game that is being played."""
    place = row_for(entry, place)
    after = written(entry, place, text)
    if after.rows[place].begun and place >= entry.rows_begun:
        _check_unsolved(entry)
    is_corrected = place in after.coloured(entry.shown)
    starts_a_round = after.waiting and not (entry.waiting or is_corrected)
    return showing(after, min(after.waiting)) if starts_a_round else after


def as_shown(entry: Entry) -> Entry:
    """Give the shown board's uncoloured rows the marks that their tiles show."""
    for place in entry.uncoloured(entry.shown):
        entry = entry.with_colours(place, entry.shown, Colours(entry.marks(place, entry.shown)))
    return entry


def played(entry: Entry, word: str) -> Entry:
    """Enter a word in the next row."""
    place = entry.next_row
    _check_unsolved(entry)
    if place is None:
        raise InputError(
            _("Every row is full. Clear the board, edit a row, or add turns under the game’s name.")
        )
    return typed(entry, place, word)


def tapped(entry: Entry, place: int, col: int) -> Entry:
    """Give a tile of the shown board its next colour."""
    mark = entry.marks(place, entry.shown)[col]
    return marked(entry, place, col, MARKS[(MARKS.index(mark) + 1) % len(MARKS)])


def marked(entry: Entry, place: int, col: int, mark: str) -> Entry:
    if col >= len(entry.rows[place].letters):
        return entry
    marks, colours = entry.marks(place, entry.shown), _sure(entry.rows[place].colours[entry.shown], {col})
    marks = marks[:col] + mark + marks[col + 1 :]
    return entry.with_colours(place, entry.shown, colours._replace(marks=marks))


def coloured(entry: Entry, marks: str, place: int | None = None) -> Entry:
    """Give a row of the shown board its colours: by default, the first that waits for them."""
    place = entry.asking if place is None else place
    return entry if place is None else entry.with_colours(place, entry.shown, Colours(marks))


def repaired(entry: Entry, places: Iterable[int], clues: Clues) -> Entry:
    """Give these rows of the shown board these clues' marks."""
    for place, clue in zip(places, clues, strict=True):
        for col, mark in enumerate(clue.marks):
            if mark != entry.marks(place, entry.shown)[col]:
                entry = marked(entry, place, col, mark)
    return entry


def confirmed(entry: Entry) -> Entry:
    """The tiles that a screenshot left in doubt are right."""
    rows = (row._replace(colours=tuple(Colours(each.marks) for each in row.colours)) for row in entry.rows)
    return entry._replace(rows=tuple(rows))


def confirmed_tile(entry: Entry, place: int, col: int) -> Entry:
    return entry.with_colours(place, entry.shown, _sure(entry.rows[place].colours[entry.shown], {col}))


def showing(entry: Entry, board: int) -> Entry:
    return entry if entry.is_hidden(board) else entry._replace(shown=board)


def moved_on(entry: Entry) -> Entry:
    """To the next board that waits for colours, or else away from one that is solved."""
    unsolved = [board for board in range(entry.rules.boards) if not entry.solved(board)]
    wanted = entry.waiting or ([] if entry.shown in unsolved else unsolved)
    return showing(entry, wanted[0]) if wanted else entry


def with_turns(entry: Entry, turns: int) -> Entry:
    if turns < entry.rows_begun:
        too_few = ngettext(
            "The game already has {count} row, so it needs that many turns.",
            "The game already has {count} rows, so it needs that many turns.",
            entry.rows_begun,
        )
        raise InputError(too_few.format(count=entry.rows_begun))
    rules = entry.rules._replace(turns=turns)
    return entry._replace(rules=rules, rows=(*entry.rows, *blank_entry(rules).rows)[:turns])


def with_hard_mode(entry: Entry, hard: bool) -> Entry:
    """Only a game of one board has it."""
    return entry._replace(rules=entry.rules._replace(hard=hard and entry.rules.boards == 1))


def under(entry: Entry, rules: Rules) -> Entry | None:
    """The same rows, if they can be played by these rules."""
    letters = "".join([*(row.letters + row.coloured_as for row in entry.rows), *entry.form.greens.values()])
    is_same_size = (rules.length, rules.boards) == (entry.rules.length, entry.rules.boards)
    if not is_same_size or rules.language.stray(letters):
        return None
    rules = rules.told("")._replace(turns=entry.rules.turns, hard=entry.rules.hard)
    return confirmed(entry)._replace(rules=rules)


def cleared(entry: Entry) -> Entry:
    return blank_entry(entry.rules)
