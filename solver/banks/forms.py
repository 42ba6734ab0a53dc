"""Tells which form a file has, from its contents and the end of its name, and has it read."""

import re
from dataclasses import replace

from solver.banks.delimited import find_delimiter, read_delimited
from solver.banks.document import SAMPLE_CHARACTERS, Document, Notes
from solver.banks.exported import is_exported, read_exported
from solver.banks.markdown import without_wrapping
from solver.banks.nested import flatten
from solver.banks.outline import read_outline
from solver.banks.records import looks_like_records, read_records
from solver.banks.source import looks_like_json, looks_like_source, read_json, read_source
from solver.banks.workbook import read_workbook
from solver.banks.yaml_file import looks_like_yaml, read_yaml
from solver.errors import InputError
from solver.hangman.bank import MAX_BYTES
from solver.hangman.progress import stage
from solver.text import decode
from solver.work import Work

_ZIP = b"PK\x03\x04"
_NOT_TEXT = {
    b"\xd0\xcf\x11\xe0": "an old or locked Excel or Word file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_UNREADABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\ufffd]")
_SOURCE_SUFFIX = re.compile("[cm]?[jt]sx?|py|java|kt|cs|c|h|cpp|go|rs|rb|php|swift|dart|lua|html?|vue|sql")
_SCAN = 1 << 16
_PARSED = 0.7


def open_file(data: bytes, name: str = "") -> Work[Document]:
    _check_size(len(data))
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise InputError(f"The file is {kind}. Save it as .xlsx, CSV or plain text.")
    yield 0
    if data.startswith(_ZIP):
        return (yield from read_workbook(data))
    return (yield from open_text(decode(data), name))


def open_text(text: str, name: str = "") -> Work[Document]:
    _check_size(len(text))
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")  # DOS ends a file with Ctrl-Z
    text = text.removeprefix("\ufeff").replace("\u00a0", " ")
    yield from _check_characters(text)
    if is_exported(text):
        return (yield from read_exported(text))
    notes = Notes()
    suffix = name.lower().rpartition(".")[2] if "." in name else ""
    document = yield from _read(text, suffix, notes)
    return replace(document, notes=notes.sentences)


def _read(text: str, suffix: str, notes: Notes) -> Work[Document]:
    is_source, is_yaml = bool(_SOURCE_SUFFIX.fullmatch(suffix)), suffix in ("yml", "yaml")
    if not (is_yaml or is_source) or text.lstrip().startswith("```"):
        text = without_wrapping(text, notes)
    tree = None
    if looks_like_json(text):
        tree = yield from stage(read_json(text), 0, _PARSED)
    elif not (is_yaml or is_source) and looks_like_records(text):
        return (yield from read_records(text, notes))
    elif is_yaml or (not is_source and looks_like_yaml(text)):
        tree = yield from stage(read_yaml(text, certain=is_yaml), 0, _PARSED)
    if tree is None and (is_source or (suffix not in ("csv", "tsv") and looks_like_source(text))):
        tree = yield from stage(read_source(text, notes), 0, _PARSED)
    if tree is not None:
        return (yield from stage(flatten(tree, notes), _PARSED, 1))
    if delimiter := find_delimiter(text.lstrip("\n")[:SAMPLE_CHARACTERS]):
        return (yield from read_delimited(text, delimiter, notes))
    return (yield from read_outline(text, notes))


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"The file is larger than {MAX_BYTES >> 20} MB, the limit for a bank.")


def _check_characters(text: str) -> Work[None]:
    for start in range(0, len(text), _SCAN):
        yield 0
        if found := _UNREADABLE.search(text, start, start + _SCAN):
            line = text.count("\n", 0, found.start()) + 1
            raise InputError(f"Line {line} holds bytes that are not text. Save the file as UTF-8 text.")
