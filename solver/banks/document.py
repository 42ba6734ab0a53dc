"""What every form of file becomes: rows of cells, each under its headings."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from solver.errors import InputError
from solver.hangman.bank import MAX_ENTRIES, TOO_MANY
from solver.hangman.progress import BATCH
from solver.work import Work

MAX_ROWS = MAX_ENTRIES + 10 * BATCH
"""Leaves room for headers. The entries themselves are counted exactly, later."""
SAMPLE_ROWS = 500
SAMPLE_CHARACTERS = 20_000
"""Guesses look only this far into a file."""

_NUMBERING = re.compile(r"[\W\d_]*")
_LEVELS = frozenset({"", "easy", "medium", "normal", "hard", "difficult", "expert"})
_MAX_NOTES = 20
_MAX_COLUMNS = 100
_QUOTED = 40


class Row(NamedTuple):
    line: int
    cells: Sequence[str]
    """At least one is not empty."""
    heading: str = ""
    """The outermost name that it stands under."""
    subheading: str = ""
    """The innermost, if there are several."""

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]


@dataclass(frozen=True)
class Document:
    rows: list[Row]
    notes: tuple[str, ...] = ()
    unit: str = "Line"
    """What a row's `line` counts."""
    separator: str = ""
    """What stood between the cells, in plain text."""
    paired: bool = False
    """Whether the rows are names with values, as in `Peru - Lima`, and so have no header."""
    layout: str | None = None
    """Known when the file itself says which cell is the word."""

    def __post_init__(self) -> None:
        if not self.rows:
            raise InputError("The file holds no words.")

    @cached_property
    def sample(self) -> list[Row]:
        return [row._replace(cells=row.cells[:_MAX_COLUMNS]) for row in self.rows[:SAMPLE_ROWS]]

    @cached_property
    def columns(self) -> list[int]:
        """Those with text. Of more than three, one that only grades the words is left out."""
        used = text_columns(self.sample)
        if len(used) <= 3:
            return used
        return [c for c in used if any(row.cell(c).lower() not in _LEVELS for row in self.sample)] or used


def text_columns(rows: Sequence[Row]) -> list[int]:
    """The columns in use, without those that only hold numbers or bullets."""
    return sorted({column for row in rows for column in row.filled if not is_numbering(row.cells[column])})


def is_numbering(cell: str) -> bool:
    return bool(_NUMBERING.fullmatch(cell))


def gather(rows: Iterable[Row | None], lines: int) -> Work[list[Row]]:
    """The rows of a file of so many lines, within the limit. None stands for a line that gives no row."""
    kept: list[Row] = []
    for count, row in enumerate(rows):
        if count % BATCH == 0:
            yield min(kept[-1].line / lines, 1) if kept else 0
            if len(kept) > MAX_ROWS:
                raise InputError(TOO_MANY)
        if row:
            kept.append(row)
    return kept


class Notes:
    """Sentences on what the reader skipped or assumed. Past the first few, it only counts them."""

    def __init__(self, sentences: Iterable[str] = ()) -> None:
        self._sentences = dict.fromkeys(sentences)
        self._more = 0

    def add(self, sentence: str) -> None:
        if len(self._sentences) < _MAX_NOTES:
            self._sentences[sentence] = None
        elif sentence not in self._sentences:
            self._more += 1

    def skipped(self, line: int, text: str, kind: str, unit: str = "Line") -> None:
        self.add(f"{unit} {line} ({quoted(text)}) was skipped as {kind}.")

    @property
    def sentences(self) -> tuple[str, ...]:
        if self._more:
            return (*self._sentences, f"And {self._more:,} more like these.")
        return tuple(self._sentences)


def quoted(text: str) -> str:
    return repr(text if len(text) <= _QUOTED else f"{text[:_QUOTED]}...")
