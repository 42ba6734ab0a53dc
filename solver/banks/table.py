"""Banks in CSV or TSV: a word column and a category column, or one column per category."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from solver.banks.lines import HEADING, list_cells, numbered_lines, skipped_title
from solver.errors import InputError
from solver.hangman.bank import MAX_ENTRIES, Cell
from solver.hangman.letters import plain

WORD_LABELS = frozenset({"word", "words", "answer", "answers", "entry", "entries", "term", "terms", "phrase"})
CATEGORY_LABELS = frozenset({"category", "categories", "topic", "theme", "group", "type", "subject", "kind"})

_DELIMITERS = "\t;,|"
_DECLARED = re.compile(r'"?sep=([\t;,|])"?\n', re.IGNORECASE)
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_END = "\x03"  # fed in as a last line: if a cell swallows it, a quote was left open
_SAMPLE_CHARACTERS = 20_000
_SAMPLE_ROWS = 500
_TITLE_ROWS = 10


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]


class Columns(NamedTuple):
    word: int
    category: int | None


def find_delimiter(text: str) -> str | None:
    """What splits the cells, or None if the text is no table."""
    if declared := _DECLARED.match(text):
        return declared[1]
    sample = text.lstrip()[:_SAMPLE_CHARACTERS]
    cells = [cell for cell in numbered_lines(sample) if cell.text]
    if any(HEADING.fullmatch(cell.text) for cell in cells):
        return None
    whole = sample.split("\n")
    lines = [whole[cell.line - 1] for cell in cells]
    delimiter = max(_DELIMITERS, key=lambda mark: sum(mark in line for line in lines))
    split = [delimiter in line for line in lines]
    labelled = any(_labels(line.split(delimiter)) for line in lines[:1] if delimiter in line)
    ragged = split[:2] == [True] * 2 or split[1:4] == [True] * 3  # short columns end early
    return delimiter if labelled or ragged or 2 * sum(split) > len(lines) else None


def table_cells(text: str, delimiter: str, notes: list[str]) -> Iterator[Cell]:
    rows = _rows(text, delimiter)
    sample: list[Row] = []
    for row in rows:
        yield Cell(row.line)
        if any(row.cells):
            sample.append(row)
        if len(sample) == _SAMPLE_ROWS:
            break
    if all(len(row.filled) == 1 for row in sample):
        yield from list_cells(_lone_cells(chain(sample, rows)), notes)
        return
    start = _find_start(sample)
    notes.extend(skipped_title(row.line, row.cells[row.filled[0]]) for row in sample[:start])
    yield from _read_layout(sample[start:], rows, notes)


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    lines = chain((found[0] for found in _LINE.finditer(text)), ["\n", _END])
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in islice(reader, bool(_DECLARED.match(text)), None):
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                raise csv.Error
            if len(cells) > MAX_ENTRIES:
                raise InputError(f"Line {line} has more than {MAX_ENTRIES:,} entries, the limit.")
            cells = [cell.strip() for cell in cells]
            yield Row(reader.line_num, [] if cells and cells[0].startswith("# ") else cells)
            line = reader.line_num + 1
    except csv.Error:
        raise InputError(f"Line {line}: a quotation mark is never closed, or a cell is too long.") from None


def _lone_cells(rows: Iterable[Row]) -> Iterator[Cell]:
    for row in rows:
        if len(row.filled) > 1:
            raise InputError(f"Line {row.line} has several cells, but the lines above it have one.")
        yield Cell(row.line, "".join(row.cells))


def _label(cell: str) -> str:
    return re.sub(r"[^a-z]+", " ", plain(cell[:40])).strip().removesuffix(" name")


def _labels(cells: list[str]) -> dict[str, int]:
    """Where a row says "word" and "category"."""
    labels = [_label(cell) for cell in cells[:100]]
    found = {}
    for role, names in (("word", WORD_LABELS), ("category", CATEGORY_LABELS)):
        if columns := [column for column, label in enumerate(labels) if label in names]:
            found[role] = labels.index(role) if role in labels else columns[0]
    return found


def _find_start(sample: list[Row]) -> int:
    """The first row that is no title."""
    for place, row in enumerate(sample[:_TITLE_ROWS]):
        if len(_labels(row.cells)) == 2:
            return place
    start = next(place for place, row in enumerate(sample) if len(row.filled) > 1)
    if start > _TITLE_ROWS:
        raise InputError(f"Line {sample[start].line} has several cells, but the lines above it have one.")
    return start


def _read_layout(sample: list[Row], rest: Iterator[Row], notes: list[str]) -> Iterator[Cell]:
    first, *body = sample
    if labels := _labels(first.cells):
        labelled = _labelled_columns(first, body, labels)
        if ignored := [repr(first.cells[column][:40]) for column in first.filled if column not in labelled]:
            notes.append(f"Line {first.line}: these columns were not read: {', '.join(ignored[:10])}.")
        return _pair_cells(chain(body, rest), labelled, first, body)
    if not body:
        return (Cell(first.line, cell) for cell in first.cells)
    if columns := _unlabelled_columns(sample):
        notes.append(f"There is no header, so column {columns.word + 1} was read as the words.")
        return _pair_cells(chain(sample, rest), columns, None, sample)
    notes.append(f"Line {first.line} was read as the names of the categories, one for each column.")
    return _column_cells(first, chain(body, rest))


def _values(rows: list[Row], column: int) -> Counter[str]:
    return Counter(cell.lower() for row in rows if (cell := row.cell(column)))


def _text_columns(rows: list[Row]) -> list[int]:
    """The columns in use, without those that only number the rows."""
    return sorted({column for row in rows for column in row.filled if not row.cells[column].isdigit()})


def _labelled_columns(header: Row, body: list[Row], labels: dict[str, int]) -> Columns:
    if len(labels) == 2:
        return Columns(labels["word"], labels["category"])
    others = [column for column in _text_columns(body) if column not in labels.values()]
    if "word" in labels:
        repeats = (
            len(others) == 1 and 1 < 2 * len(_values(body, others[0])) <= _values(body, others[0]).total()
        )
        return Columns(labels["word"], others[0] if repeats else None)
    named = [column for column in others if _label(header.cell(column)) == "name"]
    if len(named or others) != 1:
        raise InputError(f"Line {header.line}: no column is headed 'word'. Give the words that heading.")
    return Columns((named or others)[0], labels["category"])


def _unlabelled_columns(rows: list[Row]) -> Columns | None:
    """A column that keeps repeating itself holds categories. None if there is no such column."""
    used = _text_columns(rows)
    if len(used) == 1:
        return Columns(used[0], None)
    variety = {column: len(_values(rows, column)) for column in used[:10] if _repeats(rows, column)}
    if not variety:
        return None
    if len(used) > 2 or len(set(variety.values())) < len(variety):
        raise InputError(
            f"Line {rows[0].line}: cannot tell which column holds the words. "
            "Add a header row that says 'category' and 'word'."
        )
    category = min(variety, key=variety.__getitem__)
    return Columns(next(column for column in used if column != category), category)


def _repeats(rows: list[Row], column: int) -> bool:
    values = _values(rows, column)
    top_returns = values[rows[0].cell(column).lower()] > 1  # a heading would not
    return len(values) <= values.total() * (0.8 if top_returns else 0.5)


def _pair_cells(
    rows: Iterable[Row], columns: Columns, header: Row | None, sample: list[Row]
) -> Iterator[Cell]:
    width = len(header.cells) if header else max(columns.word, columns.category or 0) + 1
    named = Counter(name for row in sample if (name := row.cell(columns.category)))
    merged = max(named.values(), default=0) == 1  # merged cells name each category once, at its top
    category = ""
    for row in rows:
        if any(cell and not cell.isdigit() for cell in row.cells[width:]):
            raise InputError(f"Line {row.line} has more cells than the first row. Put quotes round a phrase.")
        category = row.cell(columns.category) or (category if merged else "")
        is_header = header is not None and row.cells == header.cells
        yield Cell(row.line, "" if is_header else row.cell(columns.word), category)


def _column_cells(header: Row, rows: Iterable[Row]) -> Iterator[Cell]:
    for row in rows:
        yield Cell(row.line)
        for column in row.filled if row.cells != header.cells else ():
            if name := header.cell(column):
                yield Cell(row.line, row.cells[column], name.strip("[]"))
            elif not row.cells[column].isdigit():
                raise InputError(
                    f"Line {row.line}: column {column + 1} has no category in line {header.line}."
                )
