"""A player's own words, as the preview reads them. No dictionary can guide it, so their length does."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from solver.app.preview import Choice, Outcome, Reader
from solver.app.wording import listing, quoted
from solver.errors import InputError
from solver.messages import N_, _, ngettext
from solver.tables.labels import count_labels, label, role_of
from solver.tables.parts import OUT, Line, Part, whole
from solver.tables.table import SAMPLE_ROWS, Row, Table, paced
from solver.wordle.own_list import MOST_WORDS, letters_of
from solver.wordle.rules import LENGTHS
from solver.words.language import Language, capitals
from solver.work import Work, between

MOST_BYTES = 4 * 1024 * 1024
TOO_LARGE = N_("That is over 4 MB, which is the most that a list can be.")

_HEADINGS = ("heading", "hash", "named", "sheet")
_TITLES = frozenset({"word", "words", "answer", "answers", "solution", "guesses"})
_SPARE_LINES, _SECTIONS, _EXAMPLES = 1000, 6, 6


def check_size(data: bytes) -> None:
    """Refuses what plainly has too many words, before any time goes on reading it."""
    lines = data.count(b"\n") - data.count(b"\n\n") - data.count(b"\n\r\n")
    entries = lines if lines > _SPARE_LINES else max(map(data.count, (b",", b" ", b";", b"\t")))
    if entries > MOST_WORDS + _SPARE_LINES:
        raise _too_many()


def _too_many() -> InputError:
    text = _("That has over {most:,} words, which is the most that a list can have.")
    return InputError(text.format(most=MOST_WORDS))


def alphabet_of(text: str) -> Language:
    """Raises InputError if the text has too many different letters."""
    return letters_of(_("The list"), "\n".join(sorted(set(text))))


def answers_line(count: int, length: int) -> str:
    text = ngettext(
        "{count:,} possible answer of {length} letters",
        "{count:,} possible answers of {length} letters",
        count,
    )
    return text.format(count=count, length=length)


def _word(cell: str) -> str:
    """With each accent joined to its letter, or nothing if the cell is not all letters."""
    word = unicodedata.normalize("NFC", cell.strip(" \"'\u200b\u200e\u200f\ufeff")[:40])
    return word if word.isalpha() or all(unicodedata.category(char)[0] in "LM" for char in word) else ""


class ListReader(Reader[list[str]]):
    """A layout is a length, and perhaps the place of the only heading whose words are taken."""

    def __init__(self, length: int | None = None, takes_all: bool = False) -> None:
        """With a length, it reads the allowed guesses for answers of that length.

        With `takes_all`, a misfit among the words is taken too, for a command to refuse.
        """
        self._given, self._takes_all = length, takes_all
        self._length = self._usual = length or LENGTHS[0]
        self._rows: list[Row] = []
        self._sections: dict[int, str] = {}

    def choices(self, table: Table) -> Work[list[Choice]]:
        self._rows = rows = yield from between(0, 0.5, paced(_unspaced(table.rows), len(table.rows)))
        entries = (_word(cell) for row in rows if not row.aside for cell in _entries(row))
        words = yield from between(0.5, 1, paced((word or None for word in entries), len(rows)))
        counts = Counter(map(len, words))
        lengths = [self._given] if self._given else [n for n, _count in counts.most_common() if n in LENGTHS]
        if not lengths and not self._takes_all:
            text = _("That holds no words of {least} to {most} letters.")
            raise InputError(text.format(least=LENGTHS[0], most=LENGTHS[-1]))
        self._usual = next(iter(lengths), LENGTHS[0])
        headings = {
            place: row.text[:40] for place, row in enumerate(rows) if row.mark in ("heading", "named")
        }
        self._sections = headings if 1 < len(headings) <= _SECTIONS else {}
        choices = []
        for length in lengths:
            meaning = _("The words of {length} letters").format(length=length)
            choices.append(Choice(str(length), meaning, _examples(w for w in words if len(w) == length)))
        for place, name in self._sections.items():
            meaning = _("Only those under “{heading}”").format(heading=name)
            choices.append(Choice(f"{self._usual} {place}", meaning, _first_below(rows, place)))
        return choices

    def lines(self, table: Table, layout: str | None) -> Work[list[Line]]:
        self._length, *section = map(int, (layout or str(self._usual)).split())
        return paced(self._lines(section[0] if section else None), len(self._rows))

    def _lines(self, section: int | None) -> Iterator[Line]:
        body = [row for row in self._rows if not row.aside and row.mark not in _HEADINGS]
        header = body[0] if len(body) > 1 and self._is_header(body[0]) else None
        columns, under = self._word_columns(header, body[bool(header) : SAMPLE_ROWS]), None
        for place, row in enumerate(self._rows):
            under = place if place in self._sections else under
            if row.aside or row.mark in _HEADINGS or row is header:
                yield whole(row, OUT, row.aside or _("a heading"))
            elif section not in (None, under):
                yield whole(row, OUT, _("under another heading"))
            else:
                yield self._line(row, {0} if row.is_pair and not columns else columns)

    def _line(self, row: Row, columns: set[int]) -> Line:
        def fault_at(column: int, cell: str) -> str:
            if columns and column not in columns:
                return _("beside the word")
            return "" if self._takes_all else self._fault(cell)

        faults = [fault_at(*each) for each in enumerate(row.cells)]
        reason = next((faults[column] for column in reversed(row.filled) if faults[column]), "")
        is_whole = bool(columns) and not any(faults[column] for column in columns if column < len(faults))
        parts: list[Part] = [OUT if fault else "word" for fault in faults]
        return Line(row.line, row.cells, parts, reason, kind="answer" if is_whole else "")

    def _fault(self, cell: str) -> str:
        size = len(_word(cell))
        if size == self._length:
            return ""
        text = ngettext("{count} letter", "{count} letters", size) if size else _("not all letters")
        return text.format(count=size)

    def _is_header(self, row: Row) -> bool:
        names = [label(cell) for cell in row.cells[:100] if cell]
        is_titled = not _TITLES.isdisjoint(names) and (len(names) == 1 or any(map(self._fault, row.cells)))
        return is_titled or (count_labels(row.cells) > 1 and len(names) < 10)

    def _word_columns(self, header: Row | None, sample: list[Row]) -> set[int]:
        """Where words stand beside their meanings or counts. Empty if any column may hold them."""
        if header and (named := {c for c, cell in enumerate(header.cells) if role_of(cell) == "word"}):
            return named
        filled = Counter(column for row in sample for column in row.filled[:100])
        fitting = Counter(c for row in sample for c in row.filled[:100] if not self._fault(row.cells[c]))
        good = {column for column, count in filled.items() if count > 1 and fitting[column] > 0.7 * count}
        has_others = any(count > 1 and fitting[column] <= count / 2 for column, count in filled.items())
        return good if has_others and len(good) <= 2 else set()

    def outcome(self, table: Table, lines: Sequence[Line], layout: str | None) -> Work[Outcome[list[str]]]:
        cells = (
            _word(cell) if part == "word" else None
            for line in lines
            for cell, part in zip(line.cells, line.parts, strict=True)
        )
        written = yield from between(0, 0.5, paced(cells, len(lines)))
        if not written:
            raise InputError(_("That holds no words of {length} letters.").format(length=self._length))
        language = alphabet_of("".join(written))
        folded = yield from between(0.5, 1, paced(map(language.fold, written), len(written)))
        words = list(dict.fromkeys(folded))
        if len(words) > MOST_WORDS:
            raise _too_many()
        letters = sorted(set("".join(words)))
        guesses = ngettext(
            "{count:,} allowed guess of {length} letters",
            "{count:,} allowed guesses of {length} letters",
            len(words),
        )
        return Outcome(
            words,
            guesses.format(count=len(words), length=self._length)
            if self._given
            else answers_line(len(words), self._length),
            [(_("Words"), _examples(iter(words))), (_("Letters"), capitals(" ".join(letters)))],
            warnings=[*self._warnings(len(folded) - len(words), layout)],
        )

    def _warnings(self, repeats: int, layout: str | None) -> Iterator[str]:
        if repeats:
            text = ngettext("{count:,} repeat is left out.", "{count:,} repeats are left out.", repeats)
            yield text.format(count=repeats)
        if self._sections and " " not in (layout or ""):
            names = listing(map(quoted, self._sections.values()))
            text = _("This takes the words under {headings}. You can pick one heading further down.")
            yield text.format(headings=names)

    def refusal(self, text: str) -> str:
        refusal = _("“{text}” is not a word of {length} letters.")
        return refusal.format(text=text[:40], length=self._length) if self._fault(text) else ""


def _entries(row: Row) -> Sequence[str]:
    return () if row.mark in _HEADINGS else row.cells[:1] if row.is_pair else row.cells


def _unspaced(rows: list[Row]) -> Iterator[Row]:
    """Where most lines have only spaces between their words, each word gets a cell."""
    sample = [row for row in rows[:SAMPLE_ROWS] if row.filled and not row.aside and row.mark not in _HEADINGS]
    if 2 * sum(len(row.cells) == 1 and " " in row.cells[0] for row in sample) < len(sample):
        return iter(rows)
    return (
        row._replace(cells=row.cells[0].split()) if len(row.cells) == 1 and _entries(row) else row
        for row in rows
    )


def _examples(words: Iterator[str]) -> str:
    return capitals(", ".join(islice(words, _EXAMPLES)))


def _first_below(rows: list[Row], place: int) -> str:
    return capitals(", ".join(cell[:20] for row in rows[place + 1 : place + 3] for cell in row.cells[:2]))
