"""Reads a player's list of past answers, as web pages and spreadsheets give it.

Dates, links and markup go first. What is left falls into cells. A cell that holds only words of the right
length is part of the list, and a word in a sentence counts only if it stands out in capitals.
"""

import csv
import re
from collections import Counter
from collections.abc import Generator, Iterator
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from solver.errors import InputError
from solver.lexicon import Lexicon
from solver.work import finish

MOST_BYTES = 1_000_000
TOO_LARGE = "That is over 1 MB, far more than a list of past answers. Copy only the list."

_MONTH = (
    "(?:january|february|march|april|may|june|july|august|september|october|november|december"
    "|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)"
)
_WEEKDAY = "(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun)"
_DAY = "(?:3[01]|[12][0-9]|0?[1-9])(?:st|nd|rd|th)?"
_YEAR = "20[2-9][0-9]"
_DATE = re.compile(
    rf"(?<![\w#])(?:{_WEEKDAY}\.?,? )?(?:"
    rf"{_YEAR}[-/. ]{_MONTH}[-/. ]{_DAY}"
    rf"|{_DAY}(?:\.? (?:of )?|[-/.]){_MONTH}\.?(?:,? |[-/.]){_YEAR}"
    rf"|{_DAY}[-/]{_MONTH}(?:[-/][0-9]{{2}})?"
    rf"|{_MONTH}(?:\.? (?:the )?|[-/]){_DAY}(?:(?:,? ?|[-/]){_YEAR})?"
    rf"|{_DAY} (?:of )?{_MONTH}"
    rf"|{_MONTH},?[-/ ](?:{_YEAR}|['’][0-9]{{2}})"
    rf"|[0-9]{{1,4}}[-/.][0-9]{{1,2}}[-/.][0-9]{{1,4}}(?:T[0-9:.]{{5,15}}Z?)?"
    r")(?!\w)",
    re.IGNORECASE,
)
_CALENDAR_WORD = re.compile(f"{_MONTH}|{_WEEKDAY}", re.IGNORECASE)
_NO_TEXT = re.compile(r"</?[a-zA-Z][^<>]{0,500}>|&#?\w{1,8};|https?://[^\s,;\"]+|\"\w{1,30}\" ?:")
_CODE = re.compile(r"<(script|style)\b[^<>]{0,500}>.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_ASIDE = re.compile(r"^(\W{0,5}[a-zA-Z]{4,8})\W{0,2} (?:\([a-z ]+\)|[-–—] [a-z]+(?: [a-z]+)+)\s*$")
"""A remark after a lone word, as in `OTTER (repeat)` or `otter - a river animal`."""
_CELL = re.compile(r"[^\W\d_](?:[^\W\d_]|['’/-](?=[^\W\d_])| (?=[^\W\d_]))*")
_LABEL = re.compile(
    "(?:answer|archive|count|date|day|game|guess|history|index|latest|level|list|month|name|note|number"
    "|order|past|previous|puzzle|rank|rating|repeat|result|score|sheet|solution|solved|source|table|title"
    "|today|total|tries|used|value|week|weekday|word|wordle|year)(?:e?s)?",
    re.IGNORECASE,
)
"""What columns and lists are called. Some are also answers, so they are passed over only in a heading."""
_ANSWER_LABEL = re.compile("(?:wordle )?(?:answer|solution|word)", re.IGNORECASE)
_ROW_LABEL = re.compile(r"date|day|number|no\.?|#|puzzle", re.IGNORECASE)
_LONE_MONTH = re.compile(rf"\s*({_MONTH})\W*", re.IGNORECASE)
_LONGEST_LINE = 2000


class _Kind(Enum):
    NUMBERED = auto()
    """A date or a number stands beside the words."""
    PLAIN = auto()
    SENTENCE = auto()
    LABELS = auto()
    """It could be a heading: it names columns, or a month."""
    DATE = auto()
    """Such as `12 MARCH`, which in some lists is the twelfth answer."""


class _Line(NamedTuple):
    kind: _Kind
    words: list[str]
    """As they were written."""
    shape: str
    """The line with each word and each number as one sign."""
    columns: tuple[int, ...] = ()
    """On a numbered line, how many cells stand before each word."""


class _Table(NamedTuple):
    """One whose header says which column holds the answers."""

    mark: str
    width: int
    column: int


def read_past(text: str, lexicon: Lexicon) -> frozenset[str]:
    """The answers in the text, in lower case. Raises InputError if there are none."""
    return finish(reading_past(text, lexicon))


def reading_past(text: str, lexicon: Lexicon) -> Generator[None, None, frozenset[str]]:
    if len(text[: MOST_BYTES + 1].encode(errors="replace")) > MOST_BYTES:
        raise InputError(TOO_LARGE)
    if text.startswith("PK\x03\x04") or "\0" in text:
        raise InputError("That file is not text. Save it as CSV, or copy its cells and paste them.")
    lines: list[_Line] = []
    since_pause, table = 0, None
    months: dict[str, set[str]] = {}
    for piece in _pieces(_CODE.sub("\n", text)):
        if month := _LONE_MONTH.fullmatch(piece):
            months.setdefault(_style(month[1]), set()).add(month[1])
        if header := _read_header(piece):
            table = header
        elif (line := _read_row(piece, table, lexicon.length) or _read_line(piece, lexicon.length)).words:
            lines.append(line)
        since_pause += 20 + len(piece)
        if since_pause > _LONGEST_LINE:
            since_pause = 0
            yield
    headings = {name for names in months.values() if len(names) > 1 for name in names}
    lines = [line for line in lines if line.kind is not _Kind.LABELS or line.words[0] not in headings]
    if words := _answers(_without_notes(lines)):
        return words
    raise InputError(f"That holds no list of words of {lexicon.length} letters.")


def _pieces(text: str) -> Iterator[str]:
    """The lines. A very long one is cut after a word, so that no step takes long."""
    for line in text.splitlines():
        start = 0
        while len(line) - start > _LONGEST_LINE:
            end = start + _LONGEST_LINE
            cut = max(line.rfind(mark, start, end) for mark in "<{\t")
            cut = cut if cut > start else max(line.rfind(mark, start, end) for mark in " ,;")
            cut = cut if cut > start else end
            yield line[start:cut]
            start = cut
        yield line[start:]


def _cells(text: str, mark: str) -> list[str]:
    return [cell.strip(" *") for cell in next(csv.reader([text], delimiter=mark), [])]


def _read_header(text: str) -> _Table | None:
    if not _ANSWER_LABEL.search(text):
        return None
    names = _cells(text, mark := max("\t,;|", key=text.count))
    columns = [column for column, name in enumerate(names) if _ANSWER_LABEL.fullmatch(name)]
    is_header = len(columns) == 1 and any(map(_ROW_LABEL.fullmatch, names)) and not re.search(r"\d", text)
    return _Table(mark, len(names), columns[0]) if is_header else None


def _read_row(text: str, table: _Table | None, length: int) -> _Line | None:
    if table and len(cells := _cells(text, table.mark)) == table.width and _fits(cells[table.column], length):
        return _Line(_Kind.NUMBERED, [cells[table.column]], "row", (table.column,))
    return None


def _fits(word: str, length: int) -> bool:
    return len(word) == length and word.isascii() and word.isalpha()


def _read_line(text: str, length: int) -> _Line:
    fits = partial(_fits, length=length)
    text = _ASIDE.sub(r"\1", text, count=1)
    text = re.sub(r"[^\S\t]", " ", _NO_TEXT.sub("\t", text)).strip()
    shape = re.sub(r"\d+", "9", re.sub(r"[^\W\d]+", "w", text))
    cells = [cell.split() for cell in _CELL.findall(_DATE.sub("\t", text))]
    listed = [word for cell in cells if all(map(fits, cell)) for word in cell]
    in_sentences = [word for cell in cells if not all(map(fits, cell)) for word in cell if fits(word)]
    capitals = list(filter(str.isupper, in_sentences))
    if not cells:
        return _Line(_Kind.DATE, list(filter(fits, _CELL.findall(text)))[:1], shape)
    if "9" in shape:
        words = _entries([*listed, *capitals] or _last_word(cells, in_sentences))
        columns = (sum(text.count(mark, 0, text.rfind(word)) for mark in "\t,;|") for word in words)
        return _Line(_Kind.NUMBERED, words, shape, tuple(columns))
    words = listed if text.isupper() else [*listed, *capitals]
    every = [word for cell in cells for word in cell]
    named = len(list(filter(_LABEL.fullmatch, every)))
    names_columns = named and (len(every) <= 2 * named or len(listed) < len(every) <= 12)
    if names_columns or all(map(_CALENDAR_WORD.fullmatch, every)):
        return _Line(_Kind.LABELS, words, shape)
    if len(listed) < 3 and any(len(cell) > 2 and not all(map(fits, cell)) for cell in cells):
        return _Line(_Kind.SENTENCE, list(filter(str.isupper, words)), shape)
    return _Line(_Kind.PLAIN, words, shape)


def _last_word(cells: list[list[str]], in_sentences: list[str]) -> list[str]:
    """The answer in `Wordle 12 answer is cigar`, or in `Monday cigar 12`."""
    if not (in_sentences and cells and in_sentences[-1] == cells[-1][-1]):
        return []
    lead_in = (word.lower() for word in cells[-1][:-1])
    is_label = all(
        _LABEL.fullmatch(word) or word in ("is", "was", "the") or _CALENDAR_WORD.fullmatch(word)
        for word in lead_in
    )
    return in_sentences[-1:] if is_label and not _LABEL.fullmatch(in_sentences[-1]) else []


def _entries(words: list[str]) -> list[str]:
    """On a dated or numbered line, a month or a label beside another word belongs to the date or number."""
    if len(words) > 4:
        return words
    plain = [word for word in words if not _CALENDAR_WORD.fullmatch(word) and not _LABEL.fullmatch(word)]
    return list(filter(str.isupper, plain)) or list(filter(str.isupper, words))[-1:] or plain or words[-1:]


def _without_notes(lines: list[_Line]) -> list[_Line]:
    """In a table with one answer to a row, a word in another column is a note."""
    rows = [line.columns for line in lines if line.kind is _Kind.NUMBERED]
    usual = Counter(columns for columns in rows if len(columns) == 1).most_common(1)
    if not usual or 2 * usual[0][1] < len(rows):
        return lines
    (column,) = usual[0][0]
    return [
        line._replace(words=[line.words[line.columns.index(column)]])
        if line.columns.count(column) == 1
        else line
        for line in lines
    ]


def _answers(lines: list[_Line]) -> frozenset[str]:
    """Leaves out the lines that are unlike the list's own: headings, menus and remarks."""
    entries = [line for line in lines if line.kind in (_Kind.NUMBERED, _Kind.PLAIN)]
    styles = Counter(_style(word) for line in entries for word in line.words)
    shapes = Counter(line.shape for line in entries)
    numbered = sum(len(line.words) for line in entries if line.kind is _Kind.NUMBERED)
    mostly_numbered = 3 * numbered > 2 * styles.total()
    usual_style = max(styles, key=styles.__getitem__, default=None)
    in_capitals = 5 * styles["upper"] > 3 * styles.total()

    def belongs(place: int, line: _Line) -> bool:
        in_style = _style(line.words[0]) == usual_style
        if line.kind is _Kind.DATE:
            return in_style and 2 * shapes[line.shape] > shapes.total()
        if line.kind is _Kind.LABELS:
            heads_the_list = place == 0 and not _CALENDAR_WORD.fullmatch(line.words[0])
            return line.shape.count("w") == 1 and in_style and not (mostly_numbered or heads_the_list)
        if line.kind is _Kind.NUMBERED:
            if line.words[0].lower() in ("total", "today") and line.shape.startswith("w"):
                return shapes[line.shape] > 1 or len(entries) == 1
            return in_style or 2 * shapes[line.shape] > shapes.total() or len(line.words) == 1
        if in_capitals:
            return any(map(str.isupper, line.words))
        return in_style or not mostly_numbered

    return frozenset(
        word.lower() for place, line in enumerate(lines) if belongs(place, line) for word in line.words
    )


def _style(word: str) -> str:
    return "upper" if word.isupper() else "lower" if word.islower() else "mixed"
