"""Opens the files that the hangman commands need."""

import sys

from solver.banks import read_bank
from solver.cli.common import file_name, read_bytes, with_progress
from solver.errors import InputError
from solver.files import read_wordlist
from solver.hangman.bank import MAX_BYTES, Bank
from solver.hangman.dictionary import Dictionary
from solver.hangman.offensive import parse_offensive
from solver.work import finish


def open_bank(path: str | None) -> Bank:
    """A user's bank, or the built-in one. What the reader assumed goes to standard error."""
    if path is None:
        return finish(read_bank(read_wordlist("bank.txt").encode()))
    data = read_bytes(path, MAX_BYTES)
    try:
        bank = with_progress(read_bank(data), "Reading")
    except InputError as error:
        raise InputError(f"{file_name(path)}: {error}") from None
    for note in bank.notes:
        print(f"{file_name(path)}: {note}", file=sys.stderr)
    return bank


def open_dictionary() -> Dictionary:
    return Dictionary(read_wordlist("enable.txt"))


def open_offensive() -> frozenset[str]:
    return parse_offensive(read_wordlist("hangman-offensive.txt"))
