"""Makes a hangman bank of a table. `frame` and `layouts` give each cell a part, and `guess` says how."""

from collections.abc import Sequence
from dataclasses import replace

from solver.banks.layouts import LAYOUTS, fitting_layouts, likeliest_layout, lines_of
from solver.errors import InputError
from solver.hangman.alphabets import alphabet_of, language_name
from solver.hangman.bank import Bank, collect
from solver.hangman.letters import is_guessable
from solver.hangman.steps import batches
from solver.messages import _
from solver.tables.formats import open_text
from solver.tables.parts import Line, gather
from solver.tables.table import Table, paced
from solver.work import Work, between

BUILT_IN_FILES = {
    "en": "bank.txt",
    "es": "bank-es.txt",
    "pt": "bank-pt.txt",
    "fr": "bank-fr.txt",
    "it": "bank-it.txt",
    "nl": "bank-nl.txt",
    "de": "bank-de.txt",
}
"""By language. The site's builder finds the files to pack by these names."""


def read_text(text: str, language: str = "") -> Work[Bank]:
    table = yield from between(0, 0.5, open_text(text))
    return (yield from between(0.5, 1, arrange(table, None, language)))


def arrange(table: Table, layout: str | None = None, language: str = "") -> Work[Bank]:
    """The bank that a layout makes of a table. The default is the likeliest layout."""
    if layout is not None and layout not in (fitting := fitting_layouts(table)):
        if layout in LAYOUTS:
            fault = _("The layout {layout!r} does not fit this file. Choose from: {layouts}.")
        else:
            fault = _("The layout {layout!r} does not exist. Choose from: {layouts}.")
        raise InputError(fault.format(layout=layout, layouts=", ".join(fitting)))
    lines = yield from between(0, 0.4, paced(lines_of(table, layout), len(table.rows)))
    return (yield from between(0.4, 1, bank_of(lines, layout or likeliest_layout(table), table, language)))


def bank_of(
    lines: Sequence[Line], layout: str, table: Table, language: str = "", usual: str = "en"
) -> Work[Bank]:
    """`language` is a tag for `alphabet_of`, and `usual` the one to take if the words do not tell."""
    words, left_out = yield from between(0, 0.5, gather(lines))
    alphabet = alphabet_of([word.text for word in words], language or table.language, usual)
    bank = yield from between(0.5, 1, collect(words, len(words), table.unit, alphabet))
    for _done, entries in batches(bank.entries):
        yield 1
        if any(is_guessable(entry.word, alphabet.letters) for entry in entries):
            return replace(bank, layout=layout, left_out=tuple(left_out))
    text = _("No word can be played with the keys of {language}.")
    raise InputError(text.format(language=language_name(alphabet.language)))
