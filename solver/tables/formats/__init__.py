"""Tells a file's format from its contents and the end of its name, and has it read. Nothing is ever run.

A library is imported only by the function that needs it, so plain text that is already decoded needs none.
"""

import re
from collections.abc import Iterator

from solver.errors import InputError
from solver.messages import N_, _
from solver.tables.formats.delimited import OWN_LIST, find_delimiter, read_delimited, read_own_list
from solver.tables.formats.documents import document_text, kind_of, sheet_rows
from solver.tables.formats.lines import read_lines
from solver.tables.formats.nested import flatten
from solver.tables.formats.source import looks_like_json, looks_like_source, read_json, read_source
from solver.tables.formats.workbook import read_workbook, workbook_rows
from solver.tables.formats.wrapping import page_text, unfenced
from solver.tables.formats.yaml_file import looks_like_yaml, read_yaml
from solver.tables.table import MAX_BYTES, TOO_LARGE, Row, Table, paced
from solver.text import decode
from solver.work import Work, between

_PICTURE = N_("The file is a picture. Save it as .xlsx, CSV or plain text.")
_NOT_TEXT = {
    b"\xd0\xcf\x11\xe0": N_(
        "The file is an old or locked Excel or Word file. Save it as .xlsx, CSV or plain text."
    ),
    b"{\\rtf": N_("The file is rich text. Save it as .xlsx, CSV or plain text."),
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,
}
_SOURCE_SUFFIXES = "js jsx mjs cjs ts tsx py java kt cs c h cpp go rs rb php swift dart lua html htm vue sql"
_UNREADABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\ufffd]")
_WORD = re.compile(r"[^\W\d_]{2,}")
_SCAN = 1 << 16


def open_file(data: bytes, name: str = "") -> Work[Table]:
    _check_size(len(data))
    for start, refusal in _NOT_TEXT.items():
        if data.startswith(start):
            raise InputError(_(refusal))
    yield 0
    if (kind := kind_of(data)) in ("xlsx", "ods"):
        return (yield from read_workbook(sheet_rows(data) if kind == "ods" else workbook_rows(data)))
    if kind:
        text = yield from between(0, 0.5, document_text(data, kind))
        return (yield from between(0.5, 1, open_text(text)))
    return (yield from open_text(decode(data), name))


def open_text(text: str, name: str = "") -> Work[Table]:
    _check_size(len(text))
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")  # DOS ends a file with Ctrl-Z
    text = text.removeprefix("\ufeff").replace("\u00a0", " ")
    for start in range(0, len(text), _SCAN):
        yield 0
        if found := _UNREADABLE.search(text, start, start + _SCAN):
            line = text.count("\n", 0, found.start()) + 1
            raise InputError(
                _("Line {line} holds bytes that are not text. Save the file as UTF-8 text.").format(line=line)
            )
    suffix = name.lower().rpartition(".")[2] if "." in name else ""
    table = yield from between(0, 0.8, _read(text, suffix))
    rest = yield from between(0.8, 1, paced(_the_rest(text, table.rows), 2 * len(table.rows)))
    return table._replace(rows=table.rows + rest)


def _read(text: str, suffix: str) -> Work[Table]:
    if text.lstrip().startswith(OWN_LIST):
        return (yield from read_own_list(text))
    text = page_text(unfenced(text))
    is_source, is_yaml = suffix in _SOURCE_SUFFIXES.split(), suffix in ("yml", "yaml")
    if looks_like_json(text):
        return (yield from read_json(text))
    may_be_yaml = is_yaml or (not is_source and looks_like_yaml(text))
    if may_be_yaml and (tree := (yield from between(0, 0.7, read_yaml(text, certain=is_yaml)))):
        return (yield from between(0.7, 1, flatten(tree)))
    if suffix not in ("csv", "tsv") and looks_like_source(text, is_named_so=is_source):
        return (yield from read_source(text))
    if delimiter := find_delimiter(text):
        return (yield from read_delimited(text, delimiter))
    return (yield from read_lines(text))


def _the_rest(text: str, rows: list[Row]) -> Iterator[Row | None]:
    """A row for each line with words that no cell has: keys, code, addresses. So reading loses nothing."""
    held: set[str] = set()
    for row in rows:
        yield None
        held.update(_WORD.findall(" ".join(row.cells)))
    for number, line in enumerate(text.split("\n"), 1):
        line = "" if line.lstrip().startswith(OWN_LIST) else line
        missing = [word for word in dict.fromkeys(_WORD.findall(line)) if word not in held]
        held.update(missing)
        yield Row(number, (" ".join(missing),), aside=_("around the list")) if missing else None


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(_(TOO_LARGE))
