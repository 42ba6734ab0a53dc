"""A file that has been read but not yet kept: every line, what became of it, and the user's changes."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress
from typing import Generic, Literal, NamedTuple

from solver.app.wording import listing, quoted
from solver.errors import InputError
from solver.messages import _, ngettext
from solver.tables.parts import OUT, Line, Part, lost_words
from solver.tables.table import SAMPLE_ROWS, Table, has_letters, paced
from solver.work import Result, Work, between

CELLS = 6
"""A longer line is shown in pieces."""
_NAMED = 3


class Choice(NamedTuple):
    layout: str
    meaning: str
    example: str


class Outcome(NamedTuple, Generic[Result]):
    """What would be kept, and what is said of it."""

    result: Result
    summary: str
    groups: Sequence[tuple[str, str]] = ()
    """A name, and the first words under it."""
    clues: Sequence[tuple[str, str]] = ()
    warnings: Sequence[str] = ()
    doubt: str = ""
    """Why the other readings should be seen first."""


class Reader(ABC, Generic[Result]):
    """What one kind of list makes of a table."""

    parts: Sequence[Part] = ("word", OUT)
    """Those that a cell may have, in the order that taps go through them."""

    def choices(self, table: Table) -> Work[list[Choice]]:
        """The layouts on offer, with the likeliest first."""
        yield 1
        return []

    @abstractmethod
    def lines(self, table: Table, layout: str | None) -> Work[list[Line]]:
        """None stands for the likeliest layout."""

    @abstractmethod
    def outcome(self, table: Table, lines: Sequence[Line], layout: str | None) -> Work[Outcome[Result]]:
        """Raises InputError if there is nothing to keep."""

    @abstractmethod
    def refusal(self, text: str) -> str:
        """Why a cell cannot be a word, or nothing if it can."""

    def shown(self, text: str) -> str:
        """A cell as the page may show it."""
        return text


class Piece(NamedTuple):
    """Some of the filled cells of the line at an index."""

    place: int
    columns: Sequence[int]


class Column(NamedTuple):
    place: int
    part: Part
    example: str


class Correction(NamedTuple):
    """A tap: on the tick of the piece that starts at a cell, on a cell, or on a whole column."""

    on: Literal["piece", "cell", "column"]
    column: int
    place: int = 0
    """The index of the line."""


class Preview(NamedTuple, Generic[Result]):
    reader: Reader[Result]
    table: Table
    choices: list[Choice]
    layout: str | None
    guessed: list[Line]
    """As the layout gave them."""
    lines: list[Line]
    pieces: list[Piece]
    """Those least like the rest come first. A change does not move them."""
    outcome: Outcome[Result] | None = None
    problem: str = ""
    """Why there is no outcome."""
    dropped: frozenset[int] = frozenset()
    """The places of the lines in which the user left something out."""
    left_out: str = ""
    columns: Sequence[Column] = ()


def preview_of(reader: Reader[Result], table: Table, layout: str | None = None) -> Work[Preview[Result]]:
    """Raises InputError if there is nothing to keep, and no change could mend that."""
    choices = yield from between(0, 0.05, reader.choices(table))
    layout = None if choices and layout == choices[0].layout else layout
    lines = yield from between(0.05, 0.4, reader.lines(table, layout))
    pieces = yield from between(0.4, 0.6, _oddest_first(lines))
    start = Preview(reader, table, choices if len(choices) > 1 else [], layout, lines, lines, pieces)
    preview = yield from between(0.6, 1, _summed_up(start))
    cells = (cell for line in lines[:SAMPLE_ROWS] for cell in line.cells[:100])
    if not preview.outcome and all(map(reader.refusal, cells)):
        raise InputError(preview.problem)
    return preview


def corrected(preview: Preview[Result], corrections: Sequence[Correction]) -> Work[Preview[Result]]:
    """One that is refused changes nothing."""
    if not corrections:
        return preview
    lines, dropped = preview.lines.copy(), set(preview.dropped)
    preview = preview._replace(lines=lines)
    for correction in corrections:
        yield 0
        if correction.on == "column":
            turning = _turning_column(preview, correction.column, dropped)
            yield from between(0, 0.4, paced(turning, len(lines)))
            continue
        try:
            parts = parts_after(preview, correction)
        except InputError:
            continue
        lines[correction.place] = _changed(lines[correction.place], parts, _("you left it out"))
        if OUT in parts.values():
            dropped.add(correction.place)
    return (yield from between(0.4, 1, _summed_up(preview._replace(dropped=frozenset(dropped)))))


def parts_after(preview: Preview[Result], correction: Correction) -> dict[int, Part]:
    """By column, for a tap on a cell or a piece. Raises InputError if it would make a word of what cannot be.

    A cell takes the next part. A piece that is taken is left out, and one that is left out gets its parts
    back, or else becomes words.
    """
    reader, (on, column, place) = preview.reader, correction
    if not (0 <= place < len(preview.lines) and 0 <= column < len(preview.lines[place].cells)):
        raise InputError(_("That line is no longer there."))
    line, guessed = preview.lines[place], preview.guessed[place]
    if on == "cell":
        part = _after(reader, line.parts[column])
        if part == "word" and (refusal := reader.refusal(line.cells[column])):
            if len(reader.parts) == 2:
                raise InputError(refusal)
            part = _after(reader, part)
        return {column: part}
    piece = Piece(place, [each for each in range(column, len(line.cells)) if line.cells[each]][:CELLS])
    if is_taken(line, piece):
        return dict.fromkeys(piece.columns, OUT)
    if is_taken(guessed, piece):
        return {each: guessed.parts[each] for each in piece.columns}
    if not (fitting := [each for each in piece.columns if not reader.refusal(line.cells[each])]):
        raise InputError(reader.refusal(line.cells[column]))
    return dict.fromkeys(fitting, "word")


def is_taken(line: Line, piece: Piece) -> bool:
    return any(line.parts[column] != OUT for column in piece.columns)


def matching(lines: list[Line], pieces: list[Piece], wanted: str) -> Work[list[Piece]]:
    def found(piece: Piece) -> Piece | None:
        cells = lines[piece.place].cells
        return piece if any(wanted in cells[column].lower() for column in piece.columns) else None

    wanted = wanted.strip().lower()
    return paced(map(found, pieces), len(pieces))


def _turning_column(preview: Preview[Result], column: int, dropped: set[int]) -> Iterator[None]:
    """The column takes the next part, on every line but the headings and those that the user left out."""
    reader, lines, reason = preview.reader, preview.lines, _("in a column that is not read")
    part = _after(reader, next((each.part for each in _columns(lines) if each.place == column), OUT))
    for place, line in enumerate(lines):
        yield None
        was_dropped = place in dropped and set(line.parts) == {OUT}
        if line.is_entry and 0 <= column < len(line.cells) and not was_dropped:
            is_out = part == OUT or (part == "word" and reader.refusal(line.cells[column]))
            lines[place] = _changed(line, {column: OUT if is_out else part}, reason)
            if is_out:
                dropped.discard(place)


def _after(reader: Reader[Result], part: Part) -> Part:
    return reader.parts[(reader.parts.index(part) + 1) % len(reader.parts)]


def _changed(line: Line, parts: dict[int, Part], reason: str) -> Line:
    changed = [parts.get(column, part) for column, part in enumerate(line.parts)]
    return line._replace(parts=changed, reason=reason if OUT in parts.values() else line.reason)


def _summed_up(preview: Preview[Result]) -> Work[Preview[Result]]:
    left_out = yield from between(0, 0.1, _left_out(preview))
    preview = preview._replace(left_out=left_out, columns=_columns(preview.lines))
    try:
        work = preview.reader.outcome(preview.table, preview.lines, preview.layout)
        outcome = yield from between(0.1, 1, work)
    except InputError as error:
        return preview._replace(outcome=None, problem=str(error))
    return preview._replace(outcome=outcome, problem="")


def _columns(lines: list[Line]) -> list[Column]:
    """Each with its commonest part. Empty unless several lines have several cells."""
    lines = [line for line in lines[:SAMPLE_ROWS] if line.is_entry]
    columns = []
    for place in range(2 * CELLS):
        filled = [line for line in lines if any(line.cells[place : place + 1])]
        if len(filled) > 1:
            part = Counter(line.parts[place] for line in filled).most_common(1)[0][0]
            columns.append(Column(place, part, filled[0].cells[place]))
    return columns if len(columns) > 1 else []


def _left_out(preview: Preview[Result]) -> Work[str]:
    """Names the first words that were lost, and counts the other lines that are wholly left out."""
    lost: list[str] = []

    def whole(line: Line) -> Line | None:
        if OUT not in line.parts or not any(line.cells):
            return None
        is_out = set(compress(line.parts, line.cells)) == {OUT}
        words = lost_words(line) if len(lost) <= _NAMED else []
        lost.extend(words)
        return line if is_out and not words else None

    count = len((yield from paced(map(whole, preview.lines), len(preview.lines))))
    items = [quoted(preview.reader.shown(cell)[:20]) for cell in lost[:_NAMED]]
    items += [ngettext("{count:,} line", "{count:,} lines", count).format(count=count)] * bool(count)
    items += [_("more")] if lost[_NAMED:] else []
    sentence = ngettext(
        "{items} is left out. See below.", "{items} are left out. See below.", count + len(lost)
    )
    return sentence.format(items=listing(items)) if items else ""


def _oddest_first(lines: list[Line]) -> Work[list[Piece]]:
    """By how few lines have the same look. What is wholly left out comes before what is taken."""
    looks: dict[tuple[object, ...], list[Piece]] = {}

    def sort() -> Iterator[None]:
        for place, line in enumerate(lines):
            filled = [column for column, cell in enumerate(line.cells) if cell]
            for start in range(0, len(filled), CELLS):
                piece = Piece(place, filled[start : start + CELLS])
                looks.setdefault(_look(line, piece), []).append(piece)
                yield None

    yield from paced(sort(), len(lines))
    groups = sorted(looks.items(), key=lambda group: (group[0][0] != {OUT}, len(group[1])))
    return [piece for _, pieces in groups for piece in pieces]


def _look(line: Line, piece: Piece) -> tuple[object, ...]:
    parts = frozenset(line.parts[c] for c in piece.columns if has_letters(line.cells[c]))
    word = next((line.cells[c] for c in piece.columns if line.parts[c] == "word"), "")
    return parts, line.reason, min(word.count(" "), 3), word.replace(" ", "").isalpha(), word[:1].isupper()
