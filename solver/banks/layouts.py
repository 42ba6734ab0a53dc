"""The named ways to make words, categories and clues of a document's rows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, permutations

from solver.banks.document import SAMPLE_ROWS, Document, Notes, Row, is_numbering, quoted, text_columns
from solver.banks.header import Columns, header_columns, is_all_labels, is_header, values_in
from solver.banks.labels import listed_words
from solver.errors import InputError
from solver.hangman.bank import Cell

_ORDERS = [
    order
    for width in (2, 3)
    for order in permutations(("word", "category", "clue"), width)
    if "word" in order
]

LAYOUTS = {
    "list": "Every item is a word",
    "lines": "Each line is one entry",
    "spaces": "Spaces stand between the words",
    "header": "The first row names the columns",
    "columns": "A column for each category",
    "rows": "A row for each category",
    **{"-".join(order): ", then ".join(order).capitalize() for order in _ORDERS},
    "headings": "Each heading is a word, over its clue",
    "subcategories": "The inner names are the categories",
}
"""Each name, with what it means."""


def fitting_layouts(document: Document) -> list[str]:
    """Those that the rows have enough cells for."""
    width = len(document.columns)
    names = ["list"]
    if document.separator in (", ", ",", " - ", ": ") and width > 1:
        names.append("lines")
    if width == 1 and 2 * sum(" " in "".join(row.cells) for row in document.sample) > len(document.sample):
        names.append("spaces")
    if len(document.rows) > 1:
        names += ["header", "columns"]
    if width > 1:
        names.append("rows")
    names += (
        "-".join(order) for order in _ORDERS if len(order) <= width or document.layout == "-".join(order)
    )
    if width == 1 and all(row.subheading for row in document.sample):
        names.append("headings")
    if any(row.subheading != row.heading for row in document.rows):
        names.append("subcategories")
    return names


def cells_of(document: Document, layout: str, notes: Notes, likeliest: str) -> Iterator[Cell]:
    """`subcategories` reads the cells as the likeliest layout does."""
    if layout == "subcategories":
        rows = [row._replace(heading=row.subheading) for row in document.rows]
        document, layout = replace(document, rows=rows), likeliest
    if likeliest == "header" and layout not in ("header", "columns") and is_all_labels(document.rows[0]):
        document = replace(document, rows=document.rows[1:])
    match layout:
        case "list":
            return _list(document)
        case "lines":
            return _lines(document)
        case "spaces":
            return (cell._replace(text=word) for cell in _list(document) for word in cell.text.split())
        case "header":
            return _header(document, notes)
        case "columns":
            return _columns(document)
        case "headings":
            return _headings(document)
        case "rows":
            return _rows(document)
    return _in_order(document, layout.split("-"), notes)


def _list(document: Document) -> Iterator[Cell]:
    """Leaves out a column that only numbers the others."""
    used, sample = text_columns(document.sample), document.sample
    numbering = {column for row in sample for column in row.filled}.difference(used) if used else set()
    for line, cells, heading, _ in document.rows:
        for column, cell in enumerate(cells):
            if column not in numbering:
                yield Cell(line, cell, heading)


def _lines(document: Document) -> Iterator[Cell]:
    for line, cells, heading, _ in document.rows:
        yield Cell(line, document.separator.join(filter(None, cells)), heading)


def _rows(document: Document) -> Iterator[Cell]:
    first, category = document.columns[0], ""
    for row in document.rows:
        name, *cells = row.cells[first:] or [""]
        if not any(cells) and document.paired:  # the list goes on from the line above
            name, cells = "", [name]
        category = name or category
        for cell in cells:
            for word in listed_words(cell) if len(document.columns) == 2 else [cell]:
                yield Cell(row.line, word, category)


def _sections(document: Document) -> Iterator[list[Row]]:
    """Each sheet, or each table under a heading, has its own header."""
    return (list(rows) for _, rows in groupby(document.rows, lambda row: row.subheading))


def _headings(document: Document) -> Iterator[Cell]:
    for rows in _sections(document):
        line, _, heading, word = rows[0]
        clue = "; ".join("".join(row.cells) for row in rows[:SAMPLE_ROWS])
        yield Cell(line, word, "" if heading == word else heading, clue)


def _columns(document: Document) -> Iterator[Cell]:
    for header, *rows in _sections(document):
        for row in rows:
            for column in row.filled if row.cells != header.cells else ():
                if name := header.cell(column):
                    if not (is_numbering(row.cells[column]) and column == 0):
                        yield Cell(row.line, row.cells[column], name.strip("[]"))
                elif not is_numbering(row.cells[column]):
                    where = f"{document.unit} {row.line}: column {column + 1}"
                    raise InputError(f"{where} has no category in {document.unit.lower()} {header.line}.")


def _header(document: Document, notes: Notes) -> Iterator[Cell]:
    header, columns = document.rows[0], None
    for rows in _sections(document):
        if columns is None or is_header(rows[0]):
            header, rows = rows[0], rows[1:]
            columns = header_columns(header, rows[:SAMPLE_ROWS])
            read = (*columns.words, columns.category, columns.clue, *columns.own_clues)
            if unread := [quoted(header.cells[column]) for column in header.filled if column not in read]:
                names = ", ".join(unread[:5])
                notes.add(f"{document.unit} {header.line}: these columns were not read: {names}.")
        if all(len(row.cells) == 1 for row in rows) and columns.words != (0,):  # a plain list among tables
            yield from (Cell(row.line, row.cells[0], row.heading) for row in rows)
        else:
            body = [row for row in rows if row.cells != header.cells]
            yield from _by_column(document, body, columns, len(header.cells))


def _in_order(document: Document, roles: list[str], notes: Notes) -> Iterator[Cell]:
    places = dict(zip(roles, document.columns, strict=False))
    columns = Columns((places.get("word", 0),), places.get("category"), places.get("clue"))
    width = max(places.values(), default=0) + 1
    rest = [column for column in text_columns(document.sample) if column not in places.values()]
    if rest and not (roles[-1] == "clue" and document.separator.startswith(",")):
        notes.add(f"These columns were not read: {', '.join(str(column + 1) for column in rest[:5])}.")
        width = rest[-1] + 1
    return _by_column(document, document.rows, columns, max(width, len(roles)))


def _by_column(document: Document, rows: Sequence[Row], columns: Columns, width: int) -> Iterator[Cell]:
    """Cells past the width come from commas that had no quotes. A clue or a list takes them back."""
    # Merged cells name each category once, at its top.
    merged = max(values_in(rows[:SAMPLE_ROWS], columns.category).values(), default=0) == 1
    category = ""
    for row in rows:
        cells = row.cells
        if len(cells) > width and not all(map(is_numbering, cells[width:])):
            if columns.clue != width - 1 and not (columns.lists and columns.words[-1] == width - 1):
                raise InputError(
                    f"{document.unit} {row.line} has more cells than the first row. "
                    "Put quotes round a phrase."
                )
            row = row._replace(cells=[*cells[: width - 1], ", ".join(filter(None, cells[width - 1 :]))])
        category = row.cell(columns.category) or (category if merged else "")
        name, clue = category or row.heading, row.cell(columns.clue)
        for place, column in enumerate(columns.words):
            if columns.own_clues:
                clue = row.cell(columns.own_clues[place])
            for word in listed_words(row.cell(column)) if columns.lists else (row.cell(column),):
                yield Cell(row.line, word, name, clue)
