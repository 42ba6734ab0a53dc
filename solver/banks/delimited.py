"""CSV and TSV, and what they share with a workbook's sheets: titles above a table, or one lone column."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from solver.banks.document import SAMPLE_ROWS, Document, Notes, Row, gather
from solver.banks.labels import role_of
from solver.banks.marks import RULE, Line, is_comment, line_of, lines_of, style_of
from solver.banks.outline import outline_rows
from solver.banks.worksheet import plain_lines
from solver.errors import InputError
from solver.hangman.bank import MAX_ENTRIES, TOO_MANY
from solver.hangman.progress import stage
from solver.work import Work

_DELIMITERS = "\t;,|"
_DECLARED = re.compile(r'"?sep=([\t;,|])"?\n', re.IGNORECASE)
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_QUOTED_CELL = re.compile(r'(?<![^\t;,| ])"[^"]*"')
_END = "\x03"  # fed in as a last line: if a cell swallows it, a quote was left open
_TITLE_ROWS = 10


def find_delimiter(sample: str) -> str | None:
    """What splits the cells, or None if the text is no table."""
    if declared := _DECLARED.match(sample):
        return declared[1]
    marked = list(islice(lines_of(sample), SAMPLE_ROWS))
    style, whole = style_of(marked), sample.split("\n")
    lines = [
        _QUOTED_CELL.sub("x", whole[line.number - 1]) for line in marked if line.text and not is_comment(line)
    ]
    delimiter = max(_DELIMITERS, key=lambda mark: sum(mark in line for line in lines))
    if style.brackets or style.hashes or any(line.lstrip().startswith("|") for line in lines):
        return None
    if any(_count_labels(line.split(delimiter)) > 1 for line in lines[:_TITLE_ROWS]):
        return delimiter
    split = [delimiter in line for line in lines]
    labelled = split[:1] == [True] and _count_labels(lines[0].split(delimiter)) > 0
    ragged = split[:2] == [True] * 2 or split[1:4] == [True] * 3  # short columns end early
    is_table = labelled or ragged or 2 * sum(split) > len(lines)
    return delimiter if is_table and not style.is_outline else None


def read_delimited(text: str, delimiter: str, notes: Notes) -> Work[Document]:
    lines = text.count("\n") + 1
    rows = yield from gather(_rows(text, delimiter), lines)
    rows = yield from table_body(rows, notes)
    is_spaced = delimiter == "," and 2 * text.count(", ", 0, 5000) > text.count(",", 0, 5000)
    return Document(rows, separator=", " if is_spaced else delimiter)


def table_body(rows: list[Row], notes: Notes, unit: str = "Line") -> Work[list[Row]]:
    """The rows without their titles. A lone column is a list, which may have headings."""
    if all(len(row.filled) == 1 for row in rows):
        margin = rows[0].filled[0] if rows else 0
        lines: Iterator[Line] = (
            line_of(row.line, "".join(row.cells), max(row.filled[0] - margin, 0)) for row in rows
        )
        lines = plain_lines(list(islice(lines, SAMPLE_ROWS)), lines)
        head = list(islice(lines, SAMPLE_ROWS))
        style = style_of(head)._replace(commas=False)
        return (yield from stage(gather(outline_rows(head, lines, style, notes), 1), 1, 1))
    start = _find_start(rows[: _TITLE_ROWS + 1])
    for row in rows[:start]:
        notes.skipped(row.line, row.cells[row.filled[0]], "a title", unit)
    return rows[start:]


def _rows(text: str, delimiter: str) -> Iterator[Row | None]:
    lines = chain((found[0] for found in _LINE.finditer(text)), ["\n", _END])
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in islice(reader, bool(_DECLARED.match(text.lstrip("\n"))), None):
            if cells and cells[-1].endswith(_END):
                if cells == [_END]:
                    return
                raise csv.Error
            if len(cells) > MAX_ENTRIES:
                raise InputError(f"Line {line}: {TOO_MANY}")
            tidied = tuple(map(str.strip, cells))
            joined = "".join(tidied)
            is_kept = joined and not tidied[0].startswith("# ") and not RULE.fullmatch(joined)
            yield Row(reader.line_num, tidied) if is_kept else None
            line = reader.line_num + 1
    except csv.Error:
        raise InputError(f"Line {line}: a quotation mark is never closed, or a cell is too long.") from None


def _count_labels(cells: Sequence[str]) -> int:
    return len({role_of(cell) for cell in cells[:100] if ":" not in cell} - {None})


def _find_start(rows: list[Row]) -> int:
    """The first row that is no title."""
    for place, row in enumerate(rows[:-1]):
        if _count_labels(row.cells) > 1 and all(len(each.filled) <= 2 for each in rows[:place]):
            return place
    return next((place for place, row in enumerate(rows) if len(row.filled) > 1), 0)
