"""Excel workbooks, through openpyxl. Formulas give the values that were saved with them."""

import io
import re
import warnings
from collections.abc import Iterator
from typing import Any

from solver.errors import InputError
from solver.messages import N_, _
from solver.tables.formats.delimited import as_list_if_one_column
from solver.tables.labels import label
from solver.tables.table import MAX_BYTES, MAX_ENTRIES, MAX_ROWS, Row, Table, too_many
from solver.work import Work, between

_UNREADABLE = N_(
    "The file is a zip archive or a document, or a damaged workbook. Save it as .xlsx, CSV or plain text."
)
_NO_WORDS = ("readme", "read me", "instruction", "note", "about", "info", "help", "cover")
_MAX_CELLS = 20 * MAX_ENTRIES
"""Empty ones too, which openpyxl makes up to the last that is filled."""
_STEP = 50


Values = Iterator[tuple[tuple[str, str], int, tuple[Any, ...]]]
_NO_VALUE = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")


def read_workbook(data: Values) -> Work[Table]:
    """Each sheet starts with a row that names it."""
    rows: list[Row] = []
    for (name, aside), found in (yield from _read_sheets(data)).items():
        body = yield from between(1, 1, as_list_if_one_column(_left_aligned(found)))
        rows.append(Row(0, (name,), "sheet", aside=aside))
        rows += (row._replace(aside=aside) for row in body) if aside else body
    return Table(rows, "Row")


def _read_sheets(data: Values) -> Work[dict[tuple[str, str], list[Row]]]:
    sheets: dict[tuple[str, str], list[Row]] = {}
    cells = rows = 0
    for count, (sheet, number, values) in enumerate(data):
        cells += len(values) + 10
        if cells > _MAX_CELLS:
            raise InputError(_("The workbook's cells are too many or too far apart. Save the words as CSV."))
        if any(texts := ["" if value is None else str(value).strip() for value in values]):
            sheets.setdefault(sheet, []).append(Row(number, texts))
            if (rows := rows + 1) > MAX_ROWS:
                raise too_many()
        if count % _STEP == 0:
            yield 0
    return sheets


def workbook_rows(data: bytes) -> Values:
    """Each row's sheet, with why that is set aside if it is, and the row's number and values."""
    from zipfile import ZipFile

    from openpyxl import load_workbook

    warnings.filterwarnings("ignore", module="openpyxl")  # they are about styles and other extras
    try:
        archive = ZipFile(io.BytesIO(data))  # it never unpacks more than the size that it declares
        if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
            text = _("The workbook unpacks to more than {size} MB, the limit. Save the words as CSV.")
            raise InputError(text.format(size=MAX_BYTES >> 20))
        sheets: list[Any] = load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
        if any(_NO_VALUE.search(archive.read(name)) for name in archive.namelist() if "worksheets/" in name):
            yield from _unsaved(sheets, load_workbook(io.BytesIO(data), read_only=True).worksheets)
        for sheet in sheets:
            is_notes = len(sheets) > 1 and label(sheet.title).removesuffix("s") in _NO_WORDS
            is_hidden = sheet.sheet_state != "visible"
            aside = _("on a hidden sheet") if is_hidden else _("on a sheet of notes") * is_notes
            sheet.reset_dimensions()  # some programs declare a wrong size
            for number, values in enumerate(sheet.values, 1):
                yield (sheet.title, aside), number, values
    except InputError:
        raise
    except Exception:  # zipfile, the XML parser and openpyxl each have errors of many kinds
        raise InputError(_(_UNREADABLE)) from None


def _left_aligned(rows: list[Row]) -> list[Row]:
    """So that the sheets' columns match, wherever each table starts."""
    if any(row.cells[0] for row in rows):
        return rows
    margin = min(row.filled[0] for row in rows)
    return [row._replace(cells=row.cells[margin:]) for row in rows]


def _unsaved(sheets: list[Any], formulas: list[Any]) -> Values:
    """A script saves its formulas with no values. They are listed as a sheet of their own, set aside."""
    for sheet, written in zip(sheets, formulas, strict=True):
        for number, rows in enumerate(zip(sheet.values, written.values, strict=False), 1):
            if lost := tuple(text for value, text in zip(*rows, strict=False) if value is None and text):
                yield (sheet.title, _("a formula with no saved value")), number, lost
