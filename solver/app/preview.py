"""A file that has been read but not yet kept: every line, what became of it, and the user's changes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress, islice
from typing import Generic, NamedTuple, Protocol

from solver.app.wording import counted, listing
from solver.errors import InputError
from solver.tables.parts import OUT, Line, Part
from solver.tables.table import SAMPLE_ROWS, Table, has_letters, paced
from solver.work import Result, Work, between

CELLS = 6
"""A longer line is shown in pieces."""
BY_YOU = "you left it out"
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


class Reader(Protocol[Result]):
    """What one kind of list makes of a table."""

    @property
    def parts(self) -> Sequence[Part]:
        """Those that a cell may have, in the order that taps go through them."""

    def choices(self, table: Table) -> Work[list[Choice]]:
        """The layouts on offer, with the likeliest first. There may be none."""

    def lines(self, table: Table, layout: str | None) -> Work[list[Line]]:
        """None stands for the likeliest layout."""

    def outcome(self, table: Table, lines: Sequence[Line], layout: str | None) -> Work[Outcome[Result]]:
        """Raises InputError if there is nothing to keep."""

    def refusal(self, text: str) -> str:
        """Why a cell cannot be a word, or nothing if it can."""

    def shown(self, text: str) -> str:
        """A cell as the page may show it."""


class Piece(NamedTuple):
    """Some of the filled cells of the line at an index."""

    place: int
    columns: Sequence[int]


class Column(NamedTuple):
    place: int
    part: Part
    example: str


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


def preview_of(reader: Reader[Result], table: Table, layout: str | None = None) -> Work[Preview[Result]]:
    """Raises InputError if there is nothing to keep, and no change could mend that."""
    choices = yield from between(0, 0.05, reader.choices(table))
    layout = None if choices and layout == choices[0].layout else layout
    lines = yield from between(0.05, 0.4, reader.lines(table, layout))
    pieces = yield from between(0.4, 0.6, _oddest_first(lines))
    start = Preview(reader, table, choices if len(choices) > 1 else [], layout, lines, lines, pieces)
    preview = yield from between(0.6, 1, _with_lines(start, lines))
    cells = (cell for line in lines[:SAMPLE_ROWS] for cell in line.cells[:100])
    if not preview.outcome and all(map(reader.refusal, cells)):
        raise InputError(preview.problem)
    return preview


def with_cell(preview: Preview[Result], place: int, column: int) -> Work[Preview[Result]]:
    """The cell takes the next part."""
    line = preview.lines[place]
    part = _after(preview.reader, line.parts[column])
    if part == "word" and (refusal := preview.reader.refusal(line.cells[column])):
        if len(preview.reader.parts) == 2:
            raise InputError(refusal)
        part = _after(preview.reader, part)
    return (yield from _with_line(preview, place, {column: part}))


def with_piece(preview: Preview[Result], piece: Piece) -> Work[Preview[Result]]:
    """A piece that is taken is left out. One that is left out gets its parts back, or else becomes words."""
    line, guessed = preview.lines[piece.place], preview.guessed[piece.place]
    parts: dict[int, Part]
    if is_taken(line, piece):
        parts = dict.fromkeys(piece.columns, OUT)
    elif is_taken(guessed, piece):
        parts = {column: guessed.parts[column] for column in piece.columns}
    else:
        refusals = {column: preview.reader.refusal(line.cells[column]) for column in piece.columns}
        if all(refusals.values()):
            raise InputError(refusals[piece.columns[0]])
        parts = {column: "word" for column, refusal in refusals.items() if not refusal}
    return (yield from _with_line(preview, piece.place, parts))


def with_column(preview: Preview[Result], column: int) -> Work[Preview[Result]]:
    """The column takes the next part, on every line but the headings and those that the user left out."""
    reader = preview.reader
    part = _after(reader, next(each.part for each in columns_of(preview) if each.place == column))

    def changed(line: Line) -> Line:
        is_dropped = line.reason == BY_YOU and set(line.parts) == {OUT}
        if not line.is_entry or is_dropped or column >= len(line.cells):
            return line
        is_refused = part == "word" and reader.refusal(line.cells[column])
        return _changed(line, {column: OUT if is_refused else part}, "in a column that is not read")

    lines = yield from between(0, 0.4, paced(map(changed, preview.lines), len(preview.lines)))
    return (yield from between(0.4, 1, _with_lines(preview, lines)))


def is_taken(line: Line, piece: Piece) -> bool:
    return any(line.parts[column] != OUT for column in piece.columns)


def columns_of(preview: Preview[Result]) -> list[Column]:
    """Each with its commonest part. Empty unless several lines have several cells."""
    lines = [line for line in preview.lines[:SAMPLE_ROWS] if line.is_entry]
    columns = []
    for place in range(2 * CELLS):
        filled = [line for line in lines if any(line.cells[place : place + 1])]
        if len(filled) > 1:
            ((part, _),) = Counter(line.parts[place] for line in filled).most_common(1)
            columns.append(Column(place, part, filled[0].cells[place]))
    return columns if len(columns) > 1 else []


def left_out_line(preview: Preview[Result]) -> str:
    """Counts the lines that are wholly left out, and names the first words left out of the others."""
    lines = [line for line in preview.lines if OUT in line.parts and any(line.cells)]
    partly = [line for line in lines if set(compress(line.parts, line.cells)) - {OUT}]
    cells = (
        f"“{preview.reader.shown(cell)[:20]}”"
        for line in partly
        if line.is_entry
        for cell, part in zip(line.cells, line.parts, strict=True)
        if part == OUT and has_letters(cell)
    )
    named = list(islice(cells, _NAMED + 1))
    named[_NAMED:] = ["more"] * (len(named) > _NAMED)
    whole = len(lines) - len(partly)
    if not (items := [counted(whole, "line")] * bool(whole) + named):
        return ""
    return f"{listing(items, 'and')} {'is' if whole + len(named) == 1 else 'are'} left out. See below."


def matching(preview: Preview[Result], wanted: str) -> Work[list[Piece]]:
    def kept(piece: Piece) -> Piece | None:
        cells = preview.lines[piece.place].cells
        return piece if any(wanted in cells[column].lower() for column in piece.columns) else None

    wanted = wanted.strip().lower()
    return paced(map(kept, preview.pieces), len(preview.pieces))


def _after(reader: Reader[Result], part: Part) -> Part:
    return reader.parts[(reader.parts.index(part) + 1) % len(reader.parts)]


def _changed(line: Line, parts: dict[int, Part], reason: str) -> Line:
    changed = [parts.get(column, part) for column, part in enumerate(line.parts)]
    return line._replace(parts=changed, reason=reason if OUT in parts.values() else line.reason)


def _with_line(preview: Preview[Result], place: int, parts: dict[int, Part]) -> Work[Preview[Result]]:
    lines = preview.lines.copy()
    lines[place] = _changed(lines[place], parts, BY_YOU)
    return _with_lines(preview, lines)


def _with_lines(preview: Preview[Result], lines: list[Line]) -> Work[Preview[Result]]:
    try:
        outcome = yield from preview.reader.outcome(preview.table, lines, preview.layout)
    except InputError as error:
        return preview._replace(lines=lines, outcome=None, problem=str(error))
    return preview._replace(lines=lines, outcome=outcome, problem="")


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
