"""Opens the files that the hangman commands need."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from solver.banks import arrange, read_text
from solver.banks.alternatives import distinct_layouts
from solver.banks.layouts import LAYOUTS, first_grid, fitting_layouts
from solver.cli.common import file_name, read_bytes, with_progress
from solver.errors import InputError
from solver.files import read_wordlist
from solver.hangman.bank import Bank, collect
from solver.hangman.dictionary import Dictionary
from solver.hangman.offensive import parse_offensive
from solver.tables.formats import open_file
from solver.tables.parts import Word, left_out_lines
from solver.tables.table import MAX_BYTES, Table
from solver.work import finish


class BankFiles:
    """The banks of one command. `--layout` applies to each file that it fits, and must fit one."""

    def __init__(self, *paths: str | None, layout: str | None = None) -> None:
        self._tables = {path: _open(path) for path in dict.fromkeys(paths) if path is not None}
        self._remarks: list[str] = []
        self._layout = layout
        if layout is not None and not self._tables:
            raise InputError("--layout says how to read a file of your own, and none is given.")

    def bank(self, path: str | None) -> Bank:
        """A user's bank, or the built-in one."""
        if path is None:
            return finish(read_text(read_wordlist("bank.txt")))
        table = self._tables[path]
        fitted = [each for each in self._tables if self._layout and self._fits(each)]
        layout = self._layout if path in fitted or not fitted else None
        with _naming(path):
            bank = with_progress(arrange(table, layout), "Reading")
        others = ", ".join(each for each in finish(distinct_layouts(table)) if each != bank.layout)
        line = f"Read with --layout {bank.layout} ({LAYOUTS[bank.layout].lower()})."
        for remark in (
            f"{line} Others that fit: {others}." if others else line,
            *left_out_lines(bank.left_out),
        ):
            self._remarks.append(f"{file_name(path)}: {remark}")
        if len(self._tables) > 1:  # the two files' categories must match, whatever their capitals
            words = (Word(1, each.spelling, each.category.lower(), each.clue) for each in bank.entries)
            return finish(collect(words, len(bank.entries)))
        return bank

    def report(self) -> None:
        """How the files were read goes to standard error, once no fault can follow it."""
        if sys.stderr is None:  # closed, and `print` would fall back on standard output
            return
        for remark in dict.fromkeys(self._remarks):
            print(remark, file=sys.stderr)

    def _fits(self, path: str) -> bool:
        table = self._tables[path]
        return len(first_grid(table).columns) > 1 and self._layout in fitting_layouts(table)


def _open(path: str) -> Table:
    data = read_bytes(path, MAX_BYTES)
    with _naming(path):
        return with_progress(open_file(data, path), "Opening")


@contextmanager
def _naming(path: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{file_name(path)}: {error}") from None


def open_dictionary() -> Dictionary:
    return Dictionary(read_wordlist("enable.txt"))


def open_offensive() -> frozenset[str]:
    return parse_offensive(read_wordlist("hangman-offensive.txt"))
