"""A word bank, its limits, and the text in which a device stores it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from solver.errors import InputError
from solver.hangman.alphabets import MOST_LETTERS, SCRIPTS, Alphabet
from solver.hangman.letters import ALPHABET, fold, plain, tidy
from solver.hangman.pattern import MAX_LENGTH
from solver.hangman.steps import BATCH, batches
from solver.messages import _
from solver.tables.parts import LeftOut, Word
from solver.tables.table import MAX_ENTRIES, Unit, place_name, too_many
from solver.work import Work

MAX_CLUE = 500
ENGLISH = Alphabet()
UNCATEGORIZED = "uncategorized"

_IN_A_TO_Z, _STORED = "cluewise bank 1", "cluewise bank 2"
"""The second is followed by the language and its letters."""
_BEFORE_CLUE = "\x1f"
"""Python counts it as a space, so no tidy text holds it."""
_SURROGATE = re.compile("[\ud800-\udfff]")
_NAMES_IN_MESSAGE = 10


class _Spelt(NamedTuple):
    word: str
    """Lower case, and without the accents that have no key."""
    category: str
    """With the capitals that the file gave it."""
    spelling: str
    """The word with its accents."""


class Entry(_Spelt):
    clue = ""
    """No part of the tuple: a word that is listed twice is one word, though each listing has its own clue."""


@dataclass(frozen=True)
class Bank:
    entries: tuple[Entry, ...]
    categories: tuple[str, ...]
    layout: str = field(default="", compare=False)
    """The name of the layout that it was read in."""
    left_out: tuple[LeftOut, ...] = field(default=(), compare=False)
    alphabet: Alphabet = ENGLISH

    def find_category(self, name: str) -> str:
        """The bank's own name for a category typed in any case, with or without accents."""
        for same in (tidy, plain):
            if found := next((each for each in self.categories if same(each) == same(name)), None):
                return found
        names = ", ".join(self.categories[:_NAMES_IN_MESSAGE])
        if len(self.categories) > _NAMES_IN_MESSAGE:
            text = _("The word list has no category {name!r}. It has {names} and others.")
        else:
            text = _("The word list has no category {name!r}. It has {names}.")
        raise InputError(text.format(name=name, names=names))


def collect(
    words: Iterable[Word], lines: int, unit: Unit = "Line", alphabet: Alphabet = ENGLISH
) -> Work[Bank]:
    """Gather the words of a file of so many lines into a bank, within the limits."""
    entries: list[Entry] = []
    names: dict[str, str] = {}
    first_spellings: dict[str, str] = {}
    for count, (line, text, category, clue) in enumerate(words):
        if count % BATCH == 0:
            yield min(count / lines, 1)
        if not (spelling := _tidy_cell(text, line, unit, alphabet.letters)):
            continue
        if spelling[0] == spelling[-1] == '"' and spelling.count('"') == 2:  # a word processor curled them
            spelling = spelling[1:-1].strip() or spelling
        if spelling.rstrip(".*†‡").isalpha():  # one word is no sentence, and a star is a footnote's mark
            spelling = spelling.rstrip(".*†‡")
        if len(entries) == MAX_ENTRIES:
            raise too_many(place_name(unit, line))
        if category not in names:
            key = _tidy_cell(category, line, unit).rstrip(".: ")
            written = _tidy_clue(category).rstrip(".: ")
            name = written if tidy(written) == key and len(written) <= MAX_LENGTH else key
            names[category] = first_spellings.setdefault(key or UNCATEGORIZED, name or UNCATEGORIZED)
        entries.append(entry := Entry(fold(spelling, alphabet.letters), names[category], spelling))
        if clue:
            entry.clue = _tidy_clue(clue)
    if not entries:
        raise InputError(_("The file holds no words."))
    return Bank(tuple(entries), tuple(first_spellings.values()), alphabet=alphabet)


def _tidy_cell(text: str, line: int, unit: Unit, letters: str = ALPHABET) -> str:
    text = text.strip()
    if len(text) > MAX_LENGTH or len(text := tidy(text, letters)) > MAX_LENGTH:
        raise InputError(
            _("{place}: {text!r}... is longer than {most} characters. Put one word a line.").format(
                place=place_name(unit, line), text=text[:20], most=MAX_LENGTH
            )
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
    parts = [_IN_A_TO_Z if bank.alphabet == ENGLISH else " ".join([_STORED, *bank.alphabet])]
    for done, entries in batches(bank.entries):
        yield done
        category = None
        for entry in entries:
            if entry.category != category:
                category = entry.category
                parts.append(f"\n{category}")
            parts.append(f"\t{entry.spelling}")
            if entry.clue:
                parts.append(_BEFORE_CLUE + entry.clue)
    return "".join(parts)


def restore_bank(text: str) -> Work[Bank]:
    lines = text.split("\n")
    match lines[0].split(" "):
        case ["cluewise", "bank", "1"]:
            alphabet = ENGLISH
        case ["cluewise", "bank", "2", code, letters] if code in SCRIPTS and _are_keys(letters):
            alphabet = Alphabet(code, letters)
        case _unknown:
            raise InputError(_("The saved word list is damaged, or comes from another version."))
    return (yield from collect(_stored_cells(lines), text.count("\t") + 1, alphabet=alphabet))


def _are_keys(letters: str) -> bool:
    are_letters = all(unicodedata.category(each)[0] in "LM" for each in letters)
    return are_letters and 0 < len(set(letters)) == len(letters) <= MOST_LETTERS


def _stored_cells(lines: list[str]) -> Iterator[Word]:
    for number, line in enumerate(lines, 1):
        category, *entries = line.split("\t")
        for entry in entries:
            word, _mark, clue = entry.partition(_BEFORE_CLUE)
            yield Word(number, word, category, clue)


def parse_meanings(text: str) -> dict[tuple[str, str], str]:
    """The built-in bank's meanings by (word, category), from lines of `word, category, meaning`."""
    rows = (line.split("\t") for line in text.splitlines() if not line.startswith("#"))
    return {(word, category): meaning for word, category, meaning in rows}
