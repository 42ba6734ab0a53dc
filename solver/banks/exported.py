"""The list that a bank is exported and edited as. Its first line turns all guessing off."""

import csv
import re
from collections.abc import Iterator

from solver.banks.document import Document, Row, gather
from solver.errors import InputError
from solver.hangman.bank import UNCATEGORIZED, Bank, Entry
from solver.hangman.progress import batches
from solver.work import Work

_MARK = "# Cluewise list"
_FIRST_LINE = f"{_MARK}: one entry a line, with any clue after a |"
_NEEDS_QUOTES = re.compile(r'^["#\[]|\|')


def export_list(bank: Bank) -> Work[str]:
    categories: dict[str, list[str]] = {name: [] for name in bank.categories}
    for done, entries in batches(bank.entries):
        yield done
        for entry in entries:
            categories[entry.category].append(_line(entry, bank.clue(entry)))
    lines = [_FIRST_LINE]
    for name, members in categories.items():
        if bank.categories != (UNCATEGORIZED,):
            lines.append(f"\n[{name}]")
        lines += members
    return "\n".join(lines) + "\n"


def _line(entry: Entry, clue: str) -> str:
    return f"{_quoted(entry.spelling)} | {_quoted(clue)}" if clue else _quoted(entry.spelling)


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def is_exported(text: str) -> bool:
    return text.lstrip().startswith(_MARK)


def read_exported(text: str) -> Work[Document]:
    rows = yield from gather(_rows(text), text.count("\n") + 1)
    return Document(rows, layout="word-clue" if any(len(row.cells) > 1 for row in rows) else "list")


def _rows(text: str) -> Iterator[Row | None]:
    heading = ""
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.startswith("[") and line.endswith("]"):
            heading = line[1:-1]
        if not line or line.startswith("#") or line == f"[{heading}]":
            yield None
            continue
        try:
            word, *clue = map(str.strip, next(csv.reader([line], delimiter="|", skipinitialspace=True)))
        except csv.Error:
            raise InputError(f"Line {number} is too long. Put one word a line.") from None
        yield Row(number, (word, " | ".join(clue)) if any(clue) else (word,), heading, heading)
