"""Reads a word bank as people save it. docs/hangman.md lists the forms."""

import re
from collections.abc import Iterator
from dataclasses import replace

from solver.banks.colons import colon_cells, uses_colons
from solver.banks.json_bank import json_cells, looks_like_json
from solver.banks.lines import list_cells, numbered_lines
from solver.banks.table import find_delimiter, table_cells
from solver.errors import InputError
from solver.hangman.bank import MAX_BYTES, Bank, Cell, collect
from solver.hangman.progress import stage
from solver.text import decode
from solver.work import Work

_NOT_TEXT = {
    b"PK\x03\x04": "a workbook, a document or a zip archive",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
}
_UNREADABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\ufffd]")
_FENCE = "```"
_SCAN = 1 << 16
_CHECKED = 0.05


def read_bank(data: bytes) -> Work[Bank]:
    """The bank in a file, or an InputError that names the line and the cause."""
    _check_file(data)
    text = decode(data)
    yield 0
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")  # DOS ends a file with Ctrl-Z
    lines = yield from stage(_count_lines(text), 0, _CHECKED)
    if text.lstrip().startswith(_FENCE):  # pasted from Markdown or a chat
        text = re.sub(f"{_FENCE}.*", "", text)
    notes: list[str] = []
    cells = yield from stage(_cells(text, notes), _CHECKED, _CHECKED)
    bank = yield from stage(collect(cells, lines), _CHECKED, 1)
    return replace(bank, notes=tuple(notes))


def _check_file(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise InputError(f"The file is larger than {MAX_BYTES >> 20} MB, the limit for a bank.")
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise InputError(f"The file is {kind}. Save it as CSV or plain text.")


def _count_lines(text: str) -> Work[int]:
    """Also refuses what no text file holds."""
    lines = 1
    for start in range(0, len(text), _SCAN):
        yield start / len(text)
        if found := _UNREADABLE.search(text, start, start + _SCAN):
            line = lines + text.count("\n", start, found.start())
            raise InputError(f"Line {line} holds bytes that are not text. Save the file as UTF-8 text.")
        lines += text.count("\n", start, start + _SCAN)
    return lines


def _cells(text: str, notes: list[str]) -> Work[Iterator[Cell]]:
    if looks_like_json(text):
        return (yield from json_cells(text))
    if uses_colons(text):
        return colon_cells(text, notes)
    if delimiter := find_delimiter(text):
        return table_cells(text, delimiter, notes)
    return list_cells(numbered_lines(text), notes)
