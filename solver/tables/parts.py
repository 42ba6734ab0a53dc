"""Rows whose cells each have a part, and the words that they give."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from solver.messages import N_, _, ngettext
from solver.tables.table import Row, has_letters
from solver.work import Work

Part = Literal["word", "clue", "category", "left out"]
OUT: Part = "left out"

Kind = Literal["", "title", "subheading", "answer", "aside"]
"""An `answer` is a line that gave its word, and whose other cells only date, number or explain it."""

PART_NAMES = {"word": N_("word"), "clue": N_("clue"), "category": N_("category"), OUT: N_("left out")}
_STEP = 500
_NAMED = 20


class Line(NamedTuple):
    """A category lasts until the next, and several alone on a line each head their column.

    A clue belongs to its line's word, or else to the last word above it.
    """

    number: int
    cells: Sequence[str]
    parts: Sequence[Part]
    reason: str = ""
    """Why cells are left out. It is only shown."""
    is_entry: bool = True
    """False for a title, header or heading, which a change to a column passes by."""
    kind: Kind = ""


class Word(NamedTuple):
    line: int
    text: str
    category: str = ""
    clue: str = ""


class LeftOut(NamedTuple):
    text: str
    reason: str


def left_out_lines(left_out: Sequence[LeftOut]) -> tuple[str, ...]:
    """A sentence for each of the first few."""
    lines = [
        _("Left out “{text}”: {reason}.").format(text=text[:60] + "…" * (len(text) > 60), reason=reason)
        for text, reason in left_out[:_NAMED]
    ]
    if (more := len(left_out) - _NAMED) > 0:
        lines.append(ngettext("And {count:,} more.", "And {count:,} more.", more).format(count=more))
    return tuple(lines)


def lost_words(line: Line) -> list[str]:
    """What was left out that may have been meant as a word."""
    if line.kind or not line.is_entry:
        return []
    pairs = zip(line.cells, line.parts, strict=True)
    return [cell for cell, part in pairs if part == OUT and cell.isalpha()]


def whole(row: Row, part: Part, reason: str = "", kind: Kind = "") -> Line:
    """The row with one part for all of its cells."""
    return Line(
        row.line, row.cells, (part,) * len(row.cells), reason, part == "word", "aside" if row.aside else kind
    )


def gather(lines: Sequence[Line]) -> Work[tuple[list[Word], list[LeftOut]]]:
    """Each cell with a letter in it ends up in a word or is listed as left out."""
    gathering = _Gathering()
    for count, line in enumerate(lines):
        if count % _STEP == 0:
            yield count / len(lines)
        gathering.take(line)
    gathering.head({})
    return gathering.words, gathering.left_out


def _having(line: Line, part: Part) -> Iterator[tuple[int, str]]:
    return ((column, line.cells[column]) for column, each in enumerate(line.parts) if each == part)


class _Gathering:
    def __init__(self) -> None:
        self.words: list[Word] = []
        self.left_out: list[LeftOut] = []
        self._categories: dict[int, str] = {}
        self._only = ""
        self._unused: set[str] = set()
        self._follows_word = False

    def head(self, categories: dict[int, str]) -> None:
        self.left_out += (
            LeftOut(name, _("a heading with no words")) for name in sorted(self._unused) if name
        )
        self._categories, self._unused = categories, set(categories.values())
        self._only = next(iter(categories.values())) if len(categories) == 1 else ""

    def take(self, line: Line) -> None:
        words = [(column, cell) for column, cell in _having(line, "word") if cell]
        clues: dict[int, str] = {}
        if len(words) < len(line.cells):
            if names := dict(_having(line, "category")):
                self.head({0: " ".join(filter(None, names.values()))} if words else names)
            clues = {column: cell for column, cell in _having(line, "clue") if cell}
            out = [cell for _column, cell in _having(line, OUT) if has_letters(cell) or (cell and not words)]
            if out:
                self.left_out.append(LeftOut(" ".join(out), line.reason or _("not chosen")))
        if clues and not words:
            self._add_clue("; ".join(clues.values()))
            return
        is_side_by_side = len(clues) == len(words) > 1
        own = list(clues.values()) if is_side_by_side else ["; ".join(clues.values())] * len(words)
        for (column, text), clue in zip(words, own, strict=True):
            category = self._only or self._categories.get(column, "")
            self._unused.discard(category)
            self.words.append(Word(line.number, text, category, clue))
        self._follows_word = bool(words)

    def _add_clue(self, clue: str) -> None:
        if self._follows_word and len((last := self.words[-1]).clue) < _STEP:
            self.words[-1] = last._replace(clue="; ".join(filter(None, (last.clue, clue))))
        else:
            self.left_out.append(LeftOut(clue, _("a clue with no word")))
