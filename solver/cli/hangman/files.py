"""Opens the files that the hangman commands need."""

import argparse
import sys
from itertools import islice

from solver.banks import BUILT_IN_FILES, arrange, read_text
from solver.banks.alternatives import distinct_layouts, doubt_about
from solver.banks.layouts import LAYOUTS, first_grid, fitting_layouts, lines_of
from solver.cli.common import file_name, with_progress
from solver.cli.lists import naming, open_table
from solver.errors import InputError
from solver.files import read_wordlist
from solver.hangman.alphabets import ACCENTS, Alphabet, alphabet_of
from solver.hangman.bank import ENGLISH, Bank, collect
from solver.hangman.dictionary import Dictionary, dictionary_file
from solver.tables.parts import Word, left_out_lines
from solver.tables.table import SAMPLE_ROWS
from solver.work import finish


class BankFiles:
    """The banks of one command. `--layout` applies to each file that it fits, and must fit one."""

    def __init__(self, *paths: str | None, args: argparse.Namespace) -> None:
        self._tables = {path: open_table(path) for path in dict.fromkeys(paths) if path is not None}
        self._remarks: list[str] = []
        self._layout = layout = args.layout
        self._code, self._accents = (args.language or "").lower(), ACCENTS * args.accents
        self.alphabet = alphabet_of([], self._code or "en")
        """That of the last bank, once one has been read."""
        if layout is not None and not self._tables:
            raise InputError("--layout says how to read a file of your own, and none is given.")

    def bank(self, path: str | None) -> Bank:
        """A user's bank, or the built-in one."""
        if path is None:
            if (name := BUILT_IN_FILES.get(self.alphabet.language)) is None:
                raise InputError(f"There is a built-in list only for {', '.join(BUILT_IN_FILES)}.")
            bank = finish(read_text(read_wordlist(name), self.alphabet.language + self._accents))
            self.alphabet = bank.alphabet
            return bank
        table = self._tables[path]
        fitted = [each for each in self._tables if self._layout and self._fits(each)]
        layout = self._layout if path in fitted or not fitted else None
        with naming(path):
            bank = with_progress(arrange(table, layout, self._code + self._accents), "Reading")
        others = ", ".join(each for each in finish(distinct_layouts(table)) if each != bank.layout)
        if layout is None and (doubt := doubt_about(list(islice(lines_of(table), SAMPLE_ROWS)), bank)):
            readings = f"--layout {bank.layout}" + (f", or another that fits: {others}" if others else "")
            raise InputError(f"{file_name(path)}: {doubt} Say how to read it, with {readings}.")
        if bank.alphabet != ENGLISH and not self._code:
            self._remarks.append(f"{file_name(path)}: Read with --language {bank.alphabet.language}.")
        self.alphabet = bank.alphabet
        line = f"Read with --layout {bank.layout} ({LAYOUTS[bank.layout].lower()})."
        for remark in (
            f"{line} Others that fit: {others}." if others else line,
            *left_out_lines(bank.left_out),
        ):
            self._remarks.append(f"{file_name(path)}: {remark}")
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


def open_dictionary(alphabet: Alphabet = ENGLISH) -> Dictionary:
    name = dictionary_file(alphabet.language)
    return Dictionary(read_wordlist(name) if name else "", alphabet.letters)
