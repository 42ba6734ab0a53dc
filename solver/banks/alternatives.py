"""The layouts that are worth offering beside the guess."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from solver.banks.document import Document, Notes
from solver.banks.guess import MOST, guess_layout, length, share
from solver.banks.labels import is_word_like
from solver.banks.layouts import cells_of, fitting_layouts
from solver.errors import InputError
from solver.hangman.bank import Cell

_TRIED_ROWS = 60
_TRIED_CELLS = 200


def distinct_layouts(document: Document) -> dict[str, Cell]:
    """Those that give playable words, no two the same, each with its first entry. The guess comes first."""
    likeliest, start = guess_layout(document), replace(document, rows=document.sample[:_TRIED_ROWS])
    results: dict[tuple[Cell, ...], str] = {}
    for layout in dict.fromkeys([likeliest, *fitting_layouts(document)]):
        try:
            filled = (cell for cell in cells_of(start, layout, Notes(), likeliest) if cell.text)
            cells = tuple(islice(filled, _TRIED_CELLS))
        except InputError:
            continue
        if cells and (layout == likeliest or _is_worth_offering(layout, cells, document)):
            results.setdefault(cells, layout)
    return {layout: cells[0] for cells, layout in results.items()}


def _is_worth_offering(layout: str, cells: Sequence[Cell], document: Document) -> bool:
    if share(is_word_like, (cell.text for cell in cells)) < MOST:
        return False
    width = len(document.columns)
    match layout.split("-"):
        case ["header" | "columns"]:
            return not (document.paired or document.layout or document.rows[0].heading)
        case ["headings"]:
            return length(["".join(row.cells) for row in document.sample]) >= 2
        case ["lines"]:
            return document.separator != ","  # a phrase would have a space after its comma
        case [_, _]:
            return width <= 2 or layout == "word-clue"
        case [first, _, _]:
            return width <= 4 and first != "clue" and length([cell.clue for cell in cells]) > 1
    return True
