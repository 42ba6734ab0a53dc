"""Reads a player's list of past answers, as web pages and spreadsheets give it.

Dates, links and markup go first. What is left falls into cells. A cell that holds only words of the right
length is part of the list, and a word in a sentence counts only if it stands out in capitals.
"""

import re
from collections.abc import Generator, Iterator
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
    rf"|(?P<bare>{_DAY} (?:of )?{_MONTH})"
    rf"|{_MONTH},?[-/ ](?:{_YEAR}|['’][0-9]{{2}})"
    rf"|[0-9]{{1,4}}[-/.][0-9]{{1,2}}[-/.][0-9]{{1,4}}(?:T[0-9:.]{{5,15}}Z?)?"
    r")(?!\w)",
    re.IGNORECASE,
)
_CALENDAR_WORD = re.compile(f"{_MONTH}|{_WEEKDAY}", re.IGNORECASE)
_NO_TEXT = re.compile(r"</?[a-zA-Z][^<>]{0,500}>|&#?\w{1,8};|https?://[^\s,;\"]+|\"\w{1,30}\" ?:")
_CELL = re.compile(r"[^\W\d_](?:[^\W\d_]|['’/-](?=[^\W\d_])| (?=[^\W\d_]))*")
_LABEL = re.compile(
    "(?:answer|archive|count|date|day|game|guess|history|index|latest|level|list|month|name|note|number"
    "|order|past|previous|puzzle|rank|rating|repeat|result|score|sheet|solution|solved|source|table|title"
    "|today|total|tries|used|value|week|weekday|word|wordle|year)(?:e?s)?",
    re.IGNORECASE,
)
"""What columns and lists are called. Some are also answers, so they are passed over only in a heading."""
_LONGEST_LINE = 2000


class _Line(NamedTuple):
    words: list[str]
    """As they were written."""
    numbered: bool
    """Whether a date or a number stands on it."""
    labels: bool
    """Whether it could be a heading: it names columns, or a month."""
    in_sentence: bool


def read_past(text: str, lexicon: Lexicon) -> frozenset[str]:
    """The answers in the text, in lower case. Raises InputError if there are none."""
    return finish(reading_past(text, lexicon))


def reading_past(text: str, lexicon: Lexicon) -> Generator[None, None, frozenset[str]]:
    if len(text[: MOST_BYTES + 1].encode(errors="replace")) > MOST_BYTES:
        raise InputError(TOO_LARGE)
    lines: list[_Line] = []
    since_pause = 0
    for piece in _pieces(text):
        if (line := _read_line(piece, lexicon.length)).words:
            lines.append(line)
        since_pause += 20 + len(piece)
        if since_pause > _LONGEST_LINE:
            since_pause = 0
            yield
    if words := _answers(lines):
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


def _read_line(text: str, length: int) -> _Line:
    text = re.sub(r"[^\S\t]", " ", _NO_TEXT.sub("\t", text))
    undated = _without_dates(text, length)
    numbered = any(map(str.isdigit, text))
    cells = [cell.split() for cell in _CELL.findall(undated)]

    def fits(word: str) -> bool:
        return len(word) == length and word.isascii() and word.isalpha()

    listed = [word for cell in cells if all(map(fits, cell)) for word in cell]
    in_sentences = [word for cell in cells if not all(map(fits, cell)) for word in cell if fits(word)]
    every = [word.lower() for cell in cells for word in cell]
    named = len(list(filter(_LABEL.fullmatch, every)))
    labels = not numbered and (
        (named > 0 and (len(every) <= 2 * named or len(listed) < len(every) <= 12))
        or all(map(_CALENDAR_WORD.fullmatch, every))
    )
    shouting = undated.isupper() and not numbered
    capitals = [] if shouting else [word for word in in_sentences if word.isupper()]
    if numbered:
        words = _entries([*listed, *capitals] or _last_word(cells, in_sentences))
        return _Line(words, numbered, labels, in_sentence=False)
    is_prose = any(len(cell) > 2 and not all(map(fits, cell)) for cell in cells) and len(listed) < 3
    if is_prose:
        return _Line([*filter(str.isupper, listed), *capitals], numbered, labels, in_sentence=True)
    return _Line([*listed, *capitals], numbered, labels, in_sentence=False)


def _without_dates(text: str, length: int) -> str:
    """`12 MARCH` is a date beside another word, but alone it is the twelfth answer. So is `MARCH 12`."""
    undated = _DATE.sub("\t", text)
    only = _DATE.fullmatch(text.strip())
    if only and re.fullmatch(rf"[0-9]+ [A-Z]{{{length}}}|[A-Z]{{{length}}} [0-9]{{1,2}}", only[0]):
        return text
    return undated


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


def _answers(lines: list[_Line]) -> frozenset[str]:
    """Leaves out the lines that are unlike the list's own: headings, menus and remarks."""
    entries = [line for line in lines if not line.labels and not line.in_sentence] or [
        line for line in lines if len(line.words) == 1 and not line.labels
    ]
    mostly_numbered = 3 * sum(len(line.words) for line in entries if line.numbered) > 2 * sum(
        len(line.words) for line in entries
    )
    styles = [_style(word) for line in entries for word in line.words]
    usual = max("ULT", key=styles.count)
    uniform = 5 * styles.count(usual) >= 4 * len(styles)
    words: set[str] = set()
    for place, line in enumerate(lines):
        if line.labels:
            names_a_month = bool(_CALENDAR_WORD.fullmatch(line.words[0]))
            heads_the_list = place == 0 and not names_a_month
            if mostly_numbered or heads_the_list or len(line.words) > 1 or _style(line.words[0]) != usual:
                continue
        elif not line.numbered and uniform and usual == "U":
            words.update(filter(str.isupper, line.words))
            continue
        elif not line.numbered and mostly_numbered and _style(line.words[0]) != usual:
            continue
        words.update(line.words)
    return frozenset(map(str.lower, words))


def _style(word: str) -> str:
    return "U" if word.isupper() else "L" if word.islower() else "T"
