"""A word bank, its limits, and the text in which a device stores it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from solver.errors import InputError
from solver.hangman.letters import fold, plain, tidy
from solver.hangman.pattern import MAX_LENGTH
from solver.hangman.progress import BATCH, batches
from solver.work import Work

MAX_ENTRIES = 250_000
MAX_BYTES = 10 * 1024 * 1024
MAX_CLUE = 500
UNCATEGORIZED = "uncategorized"
TOO_MANY = f"The bank has more than {MAX_ENTRIES:,} entries, the limit."

_STORED = "cluewise bank 1"
_BEFORE_CLUE = "\x1f"
"""Python counts it as a space, so no tidy text holds it."""
_SURROGATE = re.compile("[\ud800-\udfff]")
_QUOTED = re.compile(r'"([^" ](?:[^"]*[^" ])?)"')
_NAMES_IN_MESSAGE = 10


class Entry(NamedTuple):
    word: str
    """Lower case and without accents."""
    category: str
    spelling: str
    """The word with its accents."""


class Cell(NamedTuple):
    """A word as a file gives it."""

    line: int
    text: str
    category: str = ""
    clue: str = ""


@dataclass(frozen=True)
class Bank:
    entries: tuple[Entry, ...]
    categories: tuple[str, ...]
    clues: Mapping[Entry, str] = field(default_factory=dict, hash=False)
    layout: str = field(default="", compare=False)
    """The name of the layout that it was read in."""
    notes: tuple[str, ...] = field(default=(), compare=False)
    """Sentences on what the reader skipped or assumed."""

    def clue(self, entry: Entry) -> str:
        return self.clues.get(entry, "")

    def find_category(self, name: str) -> str:
        """The bank's own name for a category typed in any case, with or without accents."""
        if tidy(name) in self.categories:
            return tidy(name)
        wanted = plain(name)
        for category in self.categories:
            if fold(category) == wanted:
                return category
        names = ", ".join(self.categories[:_NAMES_IN_MESSAGE])
        more = " and others" if len(self.categories) > _NAMES_IN_MESSAGE else ""
        raise InputError(f"The bank has no category {name!r}. It has {names}{more}.")


def collect(cells: Iterable[Cell], lines: int, unit: str = "Line") -> Work[Bank]:
    """Gather the cells of a file of so many lines into a bank, within the limits."""
    entries: list[Entry] = []
    names: dict[str, str] = {}
    clues: dict[Entry, str] = {}
    for count, (line, text, category, clue) in enumerate(cells):
        if count % BATCH == 0:
            yield min(line / lines, 1)
        if not (spelling := _tidy_cell(text, line, unit)):
            continue
        if spelling[0] == '"' and (inner := _QUOTED.fullmatch(spelling)):  # a word processor curled them
            spelling = inner[1]
        if spelling[-1] == "." and spelling[:-1].isalpha():  # one word is no sentence
            spelling = spelling[:-1]
        if len(entries) == MAX_ENTRIES:
            raise InputError(f"{unit} {line}: {TOO_MANY}")
        if category not in names:
            names[category] = _tidy_cell(category, line, unit).rstrip(".: ") or UNCATEGORIZED
        entries.append(entry := Entry(fold(spelling), names[category], spelling))
        if clue and (clue := _tidy_clue(clue)):
            clues.setdefault(entry, clue)
    if not entries:
        raise InputError("The file holds no words.")
    return Bank(tuple(entries), tuple(dict.fromkeys(names.values())), clues)


def _tidy_cell(text: str, line: int, unit: str) -> str:
    text = text.strip()
    if len(text) > MAX_LENGTH or len(text := tidy(text)) > MAX_LENGTH:
        raise InputError(
            f"{unit} {line}: {text[:20]!r}... is longer than {MAX_LENGTH} characters. Put one word a line."
        )
    return text if text.isascii() else _storable(text)


def _tidy_clue(text: str) -> str:
    text = _storable(unicodedata.normalize("NFC", " ".join(text[: 4 * MAX_CLUE].split())))
    return text if len(text) <= MAX_CLUE else text[: MAX_CLUE - 1] + "…"


def _storable(text: str) -> str:
    """An escape in a file can give half of a character, which no encoding holds."""
    return _SURROGATE.sub("?", text)


def store_bank(bank: Bank) -> Work[str]:
    """Text that `restore_bank` turns into an equal bank, with no guessing at the format.

    Each line after the first is a category and some of its words, split by tabs.
    """
    parts = [_STORED]
    for done, entries in batches(bank.entries):
        yield done
        category = None
        for entry in entries:
            if entry.category != category:
                category = entry.category
                parts.append(f"\n{category}")
            parts.append(f"\t{entry.spelling}")
            if clue := bank.clue(entry):
                parts.append(_BEFORE_CLUE + clue)
    return "".join(parts)


def restore_bank(text: str) -> Work[Bank]:
    lines = text.split("\n")
    if lines[0] != _STORED:
        raise InputError("The saved bank is damaged, or comes from another version.")
    return (yield from collect(_stored_cells(lines), len(lines)))


def _stored_cells(lines: list[str]) -> Iterator[Cell]:
    for number, line in enumerate(lines, 1):
        category, *entries = line.split("\t")
        for entry in entries:
            word, _, clue = entry.partition(_BEFORE_CLUE)
            yield Cell(number, word, category, clue)


def parse_meanings(text: str) -> dict[tuple[str, str], str]:
    """The built-in bank's meanings by (word, category), from lines of `word, category, meaning`."""
    rows = (line.split("\t") for line in text.splitlines() if not line.startswith("#"))
    return {(word, category): meaning for word, category, meaning in rows}
