"""Makes a hangman bank of a table. `frame` and `layouts` give each cell a part, and `guess` says how."""

from collections.abc import Sequence
from dataclasses import replace

from solver.banks.layouts import LAYOUTS, fitting_layouts, likeliest_layout, lines_of
from solver.errors import InputError
from solver.hangman.bank import Bank, collect
from solver.hangman.letters import is_guessable
from solver.hangman.progress import batches
from solver.messages import _
from solver.tables.formats import open_text
from solver.tables.parts import Line, gather
from solver.tables.table import Table, Unit, paced
from solver.work import Work, between

_OPENED = 0.5


def read_text(text: str) -> Work[Bank]:
    table = yield from between(0, _OPENED, open_text(text))
    return (yield from between(_OPENED, 1, arrange(table)))


def arrange(table: Table, layout: str | None = None) -> Work[Bank]:
    """The bank that a layout makes of a table. The default is the likeliest layout."""
    if layout is not None and layout not in (fitting := fitting_layouts(table)):
        if layout in LAYOUTS:
            fault = _("The layout {layout!r} does not fit this file. Choose from: {layouts}.")
        else:
            fault = _("The layout {layout!r} does not exist. Choose from: {layouts}.")
        raise InputError(fault.format(layout=layout, layouts=", ".join(fitting)))
    lines = yield from between(0, 0.4, paced(lines_of(table, layout), len(table.rows)))
    return (yield from between(0.4, 1, bank_of(lines, layout or likeliest_layout(table), table.unit)))


def bank_of(lines: Sequence[Line], layout: str, unit: Unit) -> Work[Bank]:
    words, left_out = yield from between(0, 0.5, gather(lines))
    bank = yield from between(0.5, 1, collect(words, len(words), unit))
    for _done, entries in batches(bank.entries):
        yield 1
        if any(is_guessable(entry.word) for entry in entries):
            return replace(bank, layout=layout, left_out=tuple(left_out))
    raise InputError(_("No word can be played with A to Z."))
