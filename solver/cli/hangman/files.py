"""Opens the lists that the hangman commands are given."""

import argparse
import sys

from solver.api.hangman import bank_in, language_tag, other_layouts
from solver.banks.layouts import LAYOUTS, first_grid, fitting_layouts
from solver.cli.common import file_name, progress_bar
from solver.cli.lists import naming, open_table
from solver.errors import InputError
from solver.hangman.bank import ENGLISH, Bank, collect
from solver.tables.parts import Word, left_out_lines
from solver.work import finish


class BankFiles:
    """The banks of one command. `--layout` applies to each file that it fits, and must fit one."""

    def __init__(self, *paths: str | None, args: argparse.Namespace) -> None:
        self._tables = {path: open_table(path) for path in dict.fromkeys(paths) if path is not None}
        self._remarks: list[str] = []
        self._layout, self._is_guessed = args.layout, not args.language
        self.tag = language_tag(args.language, args.accents)
        if self._layout is not None and not self._tables:
            raise InputError("--layout says how to read a file of your own, and none is given.")

    def bank(self, path: str | None) -> Bank | None:
        if path is None:
            return None
        table = self._tables[path]
        fitted = [each for each in self._tables if self._layout and self._fits(each)]
        with naming(path), progress_bar("Reading") as progress:
            bank = bank_in(table, self._layout if path in fitted or not fitted else None, self.tag, progress)
        others = other_layouts(table, bank)
        line = f"Read with --layout {bank.layout} ({LAYOUTS[bank.layout].lower()})."
        remarks = [f"{line} Others that fit: {others}." if others else line, *left_out_lines(bank.left_out)]
        if self._is_guessed and bank.alphabet != ENGLISH:
            remarks.insert(0, f"Read with --language {bank.alphabet.language}.")
        self._remarks += (f"{file_name(path)}: {remark}" for remark in remarks)
        if len(self._tables) > 1:  # the two files' categories must match, whatever their capitals
            words = (Word(1, each.spelling, each.category.lower(), each.clue) for each in bank.entries)
            return finish(collect(words, len(bank.entries), alphabet=bank.alphabet))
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
