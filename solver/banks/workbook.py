"""Excel workbooks, through openpyxl. Formulas give the values that were saved with them."""

import io
import re
import warnings
from collections.abc import Iterator
from typing import Any

from solver.banks.delimited import table_body
from solver.banks.document import MAX_ROWS, Document, Notes, Row, quoted
from solver.banks.labels import is_container, label
from solver.errors import InputError
from solver.hangman.bank import MAX_BYTES, MAX_ENTRIES, TOO_MANY
from solver.hangman.progress import stage
from solver.work import Work

_UNREADABLE = (
    "The file is a zip archive or a document, or a damaged workbook. Save it as .xlsx, CSV or plain text."
)
_UNNAMED = re.compile(r"sheet|tabelle|feuil|hoja|blad|foglio")
_NO_WORDS = re.compile(r"read ?me|instructions?|notes?|about|info|help|cover")
_MAX_CELLS = 20 * MAX_ENTRIES
"""Empty ones too, which openpyxl makes up to the last that is filled."""
_STEP = 50


def read_workbook(data: bytes) -> Work[Document]:
    """If several sheets hold words, each one's name is their category."""
    notes = Notes()
    sheets = yield from _read_sheets(data, notes)
    rows: list[Row] = []
    for name, found in sheets.items():
        body = yield from stage(table_body(_left_aligned(found), notes, "Row"), 1, 1)
        if len(sheets) > 1 and not _UNNAMED.fullmatch(label(name)) and not is_container(name):
            if body and [cell.lower() for cell in body[0].cells] == [name.lower()]:
                del body[0]
            body = [row._replace(heading=name, subheading=row.subheading or name) for row in body]
        rows += body
    return Document(rows, notes.sentences, unit="Row")


def _read_sheets(data: bytes, notes: Notes) -> Work[dict[str, list[Row]]]:
    sheets: dict[str, list[Row]] = {}
    cells = rows = 0
    for count, (name, number, values) in enumerate(_values(data, notes)):
        cells += len(values) + 10
        if cells > _MAX_CELLS:
            raise InputError("The workbook's cells are too many or too far apart. Save the words as CSV.")
        if any(texts := ["" if value is None else str(value).strip() for value in values]):
            sheets.setdefault(name, []).append(Row(number, texts))
            if (rows := rows + 1) > MAX_ROWS:
                raise InputError(TOO_MANY)
        if count % _STEP == 0:
            yield 0
    return sheets


def _values(data: bytes, notes: Notes) -> Iterator[tuple[str, int, tuple[Any, ...]]]:
    """Each row's sheet, number and values."""
    from zipfile import ZipFile

    from openpyxl import load_workbook

    warnings.filterwarnings("ignore", module="openpyxl")  # they are about styles and other extras
    try:
        # zipfile never unpacks more than the size that the archive declares.
        if sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()) > MAX_BYTES:
            raise InputError(
                f"The workbook unpacks to more than {MAX_BYTES >> 20} MB, the limit. Save the words as CSV."
            )
        sheets: list[Any] = load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
        for sheet in sheets:
            if sheet.sheet_state != "visible" or (
                len(sheets) > 1 and _NO_WORDS.fullmatch(label(sheet.title))
            ):
                notes.add(f"The sheet {quoted(sheet.title)} was not read.")
                continue
            sheet.reset_dimensions()  # some programs declare a wrong size
            for number, values in enumerate(sheet.values, 1):
                yield sheet.title, number, values
    except InputError:
        raise
    except Exception:  # zipfile, the XML parser and openpyxl each have errors of many kinds
        raise InputError(_UNREADABLE) from None


def _left_aligned(rows: list[Row]) -> list[Row]:
    """So that the sheets' columns match, wherever each table starts."""
    if any(row.cells[0] for row in rows):
        return rows
    margin = min(row.filled[0] for row in rows)
    return [row._replace(cells=row.cells[margin:]) for row in rows]
