"""Reads a word bank as people have it, in two steps. docs/banks.md lists the forms and the layouts.

1. `forms` turns a file into a `Document`: rows of cells, each under its headings. Nested data, from JSON,
   YAML or source code, becomes rows too.
2. `layouts` turns the rows into words, categories and clues. `guess` says which layout to try first.

A library is imported only by the function that needs it, so plain text that is already decoded needs none.
"""

from dataclasses import replace

from solver.banks.document import Document, Notes
from solver.banks.forms import open_file, open_text
from solver.banks.guess import guess_layout
from solver.banks.layouts import LAYOUTS, cells_of, fitting_layouts
from solver.errors import InputError
from solver.hangman.bank import Bank, collect
from solver.hangman.letters import is_guessable
from solver.hangman.progress import batches, stage
from solver.work import Work

_OPENED = 0.5


def read_bank(data: bytes, name: str = "", layout: str | None = None) -> Work[Bank]:
    """The bank in a file, or an InputError that names the cause."""
    document = yield from stage(open_file(data, name), 0, _OPENED)
    return (yield from stage(arrange(document, layout), _OPENED, 1))


def read_text(text: str) -> Work[Bank]:
    document = yield from stage(open_text(text), 0, _OPENED)
    return (yield from stage(arrange(document), _OPENED, 1))


def arrange(document: Document, layout: str | None = None) -> Work[Bank]:
    """The bank that a layout makes of a document. The default is the likeliest layout."""
    if layout is not None and layout not in (fitting := fitting_layouts(document)):
        fault = "does not fit this file" if layout in LAYOUTS else "does not exist"
        raise InputError(f"The layout {layout!r} {fault}. Choose from: {', '.join(fitting)}.")
    likeliest = guess_layout(document)
    notes = Notes(document.notes)
    cells = cells_of(document, layout or likeliest, notes, likeliest)
    bank = yield from collect(cells, document.rows[-1].line, document.unit)
    for _, entries in batches(bank.entries):
        yield 1
        if any(is_guessable(entry.word) for entry in entries):
            return replace(bank, layout=layout or likeliest, notes=notes.sentences)
    raise InputError("No entry can be played with A to Z.")
