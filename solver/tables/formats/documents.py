"""The text of a PDF, a Word document or an OpenDocument one, and the cells of an OpenDocument sheet."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import count, repeat
from typing import TYPE_CHECKING, Literal

from solver.errors import InputError
from solver.messages import _
from solver.tables.formats.wrapping import shown_text
from solver.tables.table import MAX_BYTES, TOO_LARGE
from solver.work import Work

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

Kind = Literal["pdf", "docx", "odt", "ods", "xlsx"]
_MOST_PAGES, _MOST_COLUMNS = 200, 1000
_TABLE, _TEXT = (f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "text"))


def kind_of(data: bytes) -> Kind | None:
    """None for a file that is no PDF or archive."""
    if not data.startswith(b"PK\x03\x04"):
        return "pdf" if data.startswith(b"%PDF-") else None
    if b"word/document.xml" in data:
        return "docx"
    if b"content.xml" not in data or b"xl/workbook" in data:
        return "xlsx"
    return "odt" if b"opendocument.text" in data[:200] else "ods"


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except (InputError, ModuleNotFoundError):
        raise
    except Exception:  # zipfile, the XML parser and the libraries each have errors of many kinds
        raise InputError(
            _("The PDF or document is damaged or locked. Copy its words, and paste them.")
        ) from None


def _check_unpacked(data: bytes) -> None:
    from zipfile import ZipFile

    parts = ZipFile(BytesIO(data)).infolist()
    if sum(part.file_size for part in parts if part.filename.endswith((".xml", ".rels"))) > MAX_BYTES:
        raise InputError(_(TOO_LARGE))


def document_text(data: bytes, kind: Kind) -> Work[str]:
    with _refusing():
        if kind == "pdf":
            return (yield from _pdf_text(data))
        _check_unpacked(data)
        if kind == "odt":
            return "\n".join(_lines(_content(data)))
        import mammoth

        html: str = mammoth.convert_to_html(BytesIO(data), convert_image=lambda _picture: []).value
    return shown_text(re.sub(r"<h([1-6])>", lambda tag: f"{tag[0]}{'#' * int(tag[1])} ", html))


def _pdf_text(data: bytes) -> Work[str]:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it logs whatever it mends
    pages, texts = PdfReader(BytesIO(data)).pages, list[str]()
    if len(pages) > _MOST_PAGES:
        raise InputError(_("The PDF has over {most} pages, the limit.").format(most=_MOST_PAGES))
    for page in pages:
        yield len(texts) / len(pages)
        texts.append(page.extract_text())
    if not "".join(texts).strip():
        raise InputError(_("The PDF has no text, only pictures of it. Type the words, or paste them."))
    return re.sub("[\x00-\x08\x0e-\x1f\x7f\uf000-\uf8ff]", "•", "\n".join(texts))  # bullets from symbol fonts


def _content(data: bytes) -> "Element":
    from xml.etree.ElementTree import fromstring
    from zipfile import ZipFile

    return fromstring(ZipFile(BytesIO(data)).read("content.xml"))


def _lines(element: "Element") -> Iterator[str]:
    if element.tag == f"{_TABLE}table-row":
        yield "\t".join(_cells(element))
    elif element.tag in (f"{_TEXT}p", f"{_TEXT}h"):
        yield "## " * (element.tag == f"{_TEXT}h") + _text(element)
    elif not element.tag.endswith("}annotation"):
        for child in element:
            yield from _lines(child)


def _text(element: "Element") -> str:
    gap = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}.get(element.tag, "")
    return gap + (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element)


def _cells(row: "Element") -> list[str]:
    cells: list[str] = []
    for cell in row:
        times = min(int(cell.get(f"{_TABLE}number-columns-repeated", 1)), _MOST_COLUMNS - len(cells))
        cells += [" ".join(line for child in cell for line in _lines(child))] * times
    while cells and not cells[-1]:
        cells.pop()
    return cells


def sheet_rows(data: bytes) -> Iterator[tuple[tuple[str, str], int, tuple[str, ...]]]:
    """As `workbook` takes them: each row's sheet, its number and its cells."""
    with _refusing():
        _check_unpacked(data)
        for sheet in _content(data).iter(f"{_TABLE}table"):
            numbers = count(1)
            for row in sheet.iter(f"{_TABLE}table-row"):
                cells, times = tuple(_cells(row)), int(row.get(f"{_TABLE}number-rows-repeated", 1))
                for each in repeat(cells, times if cells else 1):
                    yield (sheet.get(f"{_TABLE}name", ""), ""), next(numbers), each
